"""A real Postgres and a real Redis on free ports of loopback, with their files in a temporary folder."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import redis

WAIT_SECONDS = 120
USER = "nobody" if os.geteuid() == 0 else None
"""Postgres refuses to run as root."""


def eventually(find, errors=()):
    """What `find` gives, once that is something."""
    deadline = time.monotonic() + WAIT_SECONDS
    while time.monotonic() < deadline:
        try:
            if found := find():
                return found
        except errors:
            pass
        time.sleep(0.05)
    raise TimeoutError(f"Nothing came within {WAIT_SECONDS} s.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Databases:
    def __init__(self, folder):
        self._folder, self._password = folder, secrets.token_hex(12)
        self._ports, self._numbers = {"postgres": free_port(), "redis": free_port()}, count()
        self._running = {name: ExitStack() for name in self._ports}
        if USER:
            shutil.chown(folder, USER)
        (folder / "password").write_text(self._password)
        command = [
            "initdb",
            "-D",
            "data",
            "-U",
            "finswarm",
            "--pwfile",
            "password",
            "-A",
            "scram-sha-256",
            "-E",
            "UTF8",
        ]
        subprocess.run([*command, "--no-locale", "--no-sync"], cwd=folder, user=USER, check=True, capture_output=True)

    def fresh(self):
        """The settings for a server with an empty database and queue of its own."""
        number = next(self._numbers)
        with psycopg.connect(self._postgres("postgres"), autocommit=True) as database:
            database.execute(f"CREATE DATABASE desk{number}")
        return {"FINSWARM_POSTGRES": self._postgres(f"desk{number}"), "FINSWARM_REDIS": self._redis(number)}

    def start(self, name):
        port = str(self._ports[name])
        if name == "postgres":
            command = ["postgres", "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "", "-F"]
            self._running[name].enter_context(self._process(command))
            eventually(lambda: psycopg.connect(self._postgres("postgres")).close() or True, psycopg.OperationalError)
        else:
            command = ["redis-server", "--bind", "127.0.0.1", "--port", port, "--requirepass", self._password]
            self._running[name].enter_context(self._process([*command, "--save", "", "--databases", "256"]))
            eventually(redis.Redis.from_url(self._redis(0)).ping, redis.RedisError)

    def stop(self, name):
        self._running[name].close()

    @contextmanager
    def _process(self, command):
        with (
            (self._folder / f"{command[0]}.log").open("ab") as log,
            subprocess.Popen(command, cwd=self._folder, user=USER, stdout=log, stderr=log) as process,
        ):
            try:
                yield
            finally:
                process.send_signal(signal.SIGINT)

    def _postgres(self, database):
        return f"postgresql://finswarm:{self._password}@127.0.0.1:{self._ports['postgres']}/{database}"

    def _redis(self, number):
        return f"redis://:{self._password}@127.0.0.1:{self._ports['redis']}/{number}"


@contextmanager
def running_databases():
    with TemporaryDirectory(prefix="finswarm-") as folder, ExitStack() as stack:
        databases = Databases(Path(folder))
        for name in ("postgres", "redis"):
            stack.callback(databases.stop, name)
            databases.start(name)
        yield databases
