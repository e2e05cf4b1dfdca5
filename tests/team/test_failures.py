"""What is killed, stopped or missing loses no run and no thread."""

import os
import signal
import socket
import subprocess
import sys

import pytest
from team.databases import eventually

RAUM = {"question": "Larkspur RAUM"}
WAITING = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'store'::regclass"


def kill_the_worker(team, run):
    """Aegra names a worker by its host, its process and its place in that."""
    [(name,)] = team.rows("SELECT claimed_by FROM runs WHERE run_id = %s", run)
    os.kill(int(name.split("-")[-3]), signal.SIGKILL)
    return name


def test_a_run_whose_worker_is_killed_goes_on_from_its_checkpoint_on_another(team):
    """It is a follow-up that would go back two quarters if it were read twice."""
    with team.server("--workers", "2") as served, team.client(served) as client, team.database() as holding:
        thread = client.threads.create()["thread_id"]
        first = client.runs.wait(thread, "filings", input={"question": "Larkspur cash equity in Q2 2024"})
        expected = client.runs.wait(None, "filings", input={"question": "Larkspur cash equity in Q1 2024"})
        assert first["answer"]["value"] != expected["answer"]["value"]

        holding.execute("DELETE FROM store")
        holding.commit()
        holding.execute("LOCK store IN EXCLUSIVE MODE")  # the run gets as far as keeping its plan
        run = client.runs.create(thread, "filings", input={"question": "the quarter before"})["run_id"]
        eventually(lambda: team.rows(WAITING))
        killed = kill_the_worker(team, run)
        eventually(lambda: team.rows("SELECT 1 FROM runs WHERE run_id = %s AND claimed_by != %s", run, killed))
        holding.rollback()

        with team.client(served) as client:
            assert client.runs.join(thread, run)["answer"]["value"] == expected["answer"]["value"]
            steps = [state["next"] for state in client.threads.get_history(thread, limit=100)]
        assert steps.count(["receive"]) == 2


def test_a_stream_from_one_server_outlasts_the_kill_of_the_other_that_ran_it(team):
    with (
        team.server("--workers", "1") as doomed,
        team.database() as holding,
        team.client(doomed) as client,
    ):
        thread = client.threads.create()["thread_id"]
        holding.execute("LOCK store")
        run = client.runs.create(thread, "filings", input=RAUM, stream_mode="values")["run_id"]
        eventually(lambda: team.rows(WAITING))
        with team.server("--workers", "1") as other, team.client(other) as client:
            parts = client.runs.join_stream(thread, run)
            assert next(parts).event == "metadata"
            doomed.process.kill()
            kill_the_worker(team, run)
            holding.rollback()
            assert [part.data for part in parts if part.event == "values"][-1]["answer"]["value"] == 4_184_600_000


def test_a_paused_thread_and_a_reply_outlive_a_restart(team):
    question = {"question": "Tidewater Quill RAUM"}
    with team.server("--workers", "1") as served, team.client(served, "bo") as client:
        thread = client.threads.create(metadata={"title": "Tidewater"})["thread_id"]
        assert client.runs.wait(thread, "filings", input=question)["__interrupt__"]
        served.process.terminate()
        assert (served.process.wait(120), served.process.stdout.read()) == (0, b"")
        assert served.log.read_text().splitlines()[1:] == []

    with team.server("--workers", "1") as served, team.client(served, "bo") as client:
        [found] = client.threads.search()
        assert (found["metadata"]["title"], found["status"]) == ("Tidewater", "interrupted")
        assert client.runs.wait(thread, "filings", command={"resume": "Advisors"})["answer"]["value"] == 925_550_000
        assert client.runs.wait(None, "filings", input=question)["answer"]["value"] == 925_550_000


def test_the_health_check_fails_while_a_database_is_down_and_the_server_recovers(team, databases):
    with team.server("--workers", "1") as served, team.http(served, None) as http, team.client(served) as client:
        for name in ("redis", "postgres"):
            databases.stop(name)
            try:
                assert http.get("/ok").status_code == 503
            finally:
                databases.start(name)
            eventually(lambda: http.get("/ok").status_code == 200)
            assert client.runs.wait(None, "filings", input=RAUM)["answer"]["value"] == 4_184_600_000


def test_the_workers_of_a_killed_command_give_up_its_port(team):
    with team.server("--workers", "1") as served:
        served.process.kill()
        address = ("127.0.0.1", int(served.url.rpartition(":")[2]))
        eventually(lambda: socket.create_server(address).close() or True, OSError)


@pytest.mark.parametrize(
    ("variable", "change", "cause"),
    [
        ("FINSWARM_POSTGRES", lambda url: url.replace("@", "secret@"), "password authentication failed"),
        ("FINSWARM_POSTGRES", lambda url: f"{url}_missing", "does not exist"),
        ("FINSWARM_POSTGRES", lambda url: url.replace("@", "%secret@"), "must be like postgresql://"),
        ("FINSWARM_POSTGRES", lambda url: "secret", "must be like postgresql://"),
        ("FINSWARM_REDIS", lambda url: url.replace("@", "secret@"), "Redis cannot be used: invalid username-password"),
        ("FINSWARM_REDIS", lambda url: "secret", "must be like redis://"),
    ],
)
def test_a_database_that_cannot_be_used_is_told_in_one_line_without_its_password(team, variable, change, cause):
    env = os.environ | team.env | {variable: change(team.env[variable])}
    command = [sys.executable, "-m", "finswarm.app", "serve", "--port", "0"]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    assert cause in done.stderr
    assert "secret" not in done.stderr
