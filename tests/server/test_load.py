"""Twenty clients at once, while the store changes under them."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

from serving import SECONDS, WITH_TOKENS, running, write_13f

from finswarm import Desk

FIRMS = [
    start + end for start in ("Alder", "Birch", "Cedar", "Hazel", "Maple") for end in ("by", "gate", "holm", "wick")
]


def test_twenty_clients_get_their_own_right_answers_while_ingests_run(tmp_path):
    """Each asks about a firm of its own, and then follows up without naming it."""
    desk, all_ready, all_done = Desk(tmp_path / "home"), Barrier(len(FIRMS) + 1), Event()
    desk.ingest(*(write_13f(tmp_path, firm, 8000 + size, size) for size, firm in enumerate(FIRMS, 2)))

    def converse(server, size, firm):
        with server.sdk(["ann", "bo"][size % 2]) as client:
            thread = client.threads.create()["thread_id"]
            all_ready.wait(SECONDS)
            questions = [f"What is the cash equity of {firm} Trust?", "How many positions does it have?"]
            answers = [client.runs.wait(thread, "filings", input={"question": text})["answer"] for text in questions]
        return [(answer["value"], *(cited["accession"] for cited in answer["citations"])) for answer in answers]

    def keep_ingesting():
        all_ready.wait(SECONDS)
        done = 0
        while not all_done.is_set():
            done += desk.ingest(write_13f(tmp_path, f"Newcomer{done}", 9000 + done, 300)).ingested
        return done

    with running(desk.settings.home, env=WITH_TOKENS) as server, ThreadPoolExecutor(len(FIRMS) + 1) as pool:
        ingests = pool.submit(keep_ingesting)
        talks = {size: pool.submit(converse, server, size, firm) for size, firm in enumerate(FIRMS, 2)}
        try:
            found = {size: talk.result() for size, talk in talks.items()}
        finally:
            all_done.set()
        log = server.log.read_text(encoding="utf-8")

    for size, answers in found.items():
        accession = f"{8000 + size:010}-24-000001"
        assert answers == [(1000 * size, accession), (size, accession)]
    assert ingests.result() >= 2
    assert log.count("\n") == 1, log
