"""A real `finswarm serve` on a free port."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

STOP_SECONDS = 60


class Server(NamedTuple):
    url: str
    home: Path
    log: Path
    process: subprocess.Popen


@contextmanager
def running(home, *flags, env=None, program=("-m", "finswarm.app")):
    """It starts in an empty folder, and prints its address once it answers."""
    env = os.environ | {"FINSWARM_HOME": str(home), "FINSWARM_EMBEDDINGS": "none"} | (env or {})
    command = [sys.executable, *program, "serve", "--port", "0", "--json", *flags]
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
