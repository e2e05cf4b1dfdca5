"""A real `finswarm serve` on a free port, and what the tests ask of it."""

import json
import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx
from edgar_files import cover_13f, position, submission, table
from langgraph_sdk import get_sync_client

TOKENS = {"ann": "token-of-ann-0123456789", "bo": "token-of-bo-0123456789"}
WITH_TOKENS = {"FINSWARM_TOKENS": ",".join(f"{user}:{token}" for user, token in TOKENS.items())}
SECONDS = 120
BIG_POSITIONS = 10_050
CASH_EQUITY = {"question": "What was the cash equity of Larkspur Capital in Q2 2024?"}
TWO_FORMS = {"question": "What is the country-level AUM of Larkspur Capital?"}


class Server(NamedTuple):
    url: str
    home: Path
    log: Path
    process: subprocess.Popen

    def sdk(self, user=None):
        return get_sync_client(url=self.url, api_key=TOKENS.get(user), timeout=SECONDS)

    def http(self, user=None):
        headers = {"x-api-key": TOKENS[user]} if user else {}
        return httpx.Client(base_url=self.url, headers=headers, timeout=SECONDS, trust_env=False)

    def announce(self, path, size):
        """A connection on which an upload has been announced, and none of it sent."""
        address = httpx.URL(self.url)
        connection = socket.create_connection((address.host, address.port), SECONDS)
        head = [f"POST {path} HTTP/1.1", "Host: localhost", f"x-api-key: {TOKENS['ann']}", f"Content-Length: {size}"]
        head += ["Content-Type: multipart/form-data; boundary=b", "Expect: 100-continue", "", ""]
        connection.sendall("\r\n".join(head).encode())
        return connection


@contextmanager
def running(home, *flags, env=None, program=(sys.executable, "-m", "finswarm.app")):
    """It starts in an empty folder, and prints its address once it answers."""
    env = os.environ | {"FINSWARM_HOME": str(home), "FINSWARM_EMBEDDINGS": "none"} | (env or {})
    command = [*program, "serve", "--port", "0", "--json", *flags]
    with TemporaryDirectory() as folder:
        log = Path(folder, "log")
        with (
            log.open("wb") as errors,
            subprocess.Popen(
                command, cwd=folder, env=env | {"TMPDIR": folder}, stdout=subprocess.PIPE, stderr=errors
            ) as process,
        ):
            try:
                line = process.stdout.readline()
                assert line, f"The server did not start:\n{log.read_text(encoding='utf-8')}"
                yield Server(json.loads(line)["url"], Path(home), log, process)
            finally:
                process.kill()


def write_13f(folder, name, cik, positions):
    """A manager whose every position is worth 1,000 dollars."""
    rows = table(*(position(number, 1000, 10) for number in range(positions)))
    text = submission("13F-HR", cover_13f(positions, 1000 * positions), ("INFORMATION TABLE", rows))
    for old, new in {"Quillon": name, "QUILLON": name.upper(), "0000000042": f"{cik:010}", ">42<": f">{cik}<"}.items():
        text = text.replace(old, new)
    (path := Path(folder, f"{name}.txt")).write_text(text, encoding="utf-8")
    return path
