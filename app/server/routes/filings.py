"""What the store holds, and adding uploaded filings to it."""

import json
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue
from tempfile import mkdtemp

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from .. import ingestion
from ..graphs import services
from .uploads import Upload, form_of

FIELD = "files"


def status(request: Request) -> Response:
    return JSONResponse(services.warehouse.snapshot().status().model_dump(mode="json", exclude={"home"}))


async def add(request: Request) -> Response:
    async with form_of(request) as form:
        folder = Path(await run_in_threadpool(mkdtemp, prefix="finswarm-"))
        try:
            await run_in_threadpool(Upload(form, folder).files, FIELD, required=True)
        except BaseException:
            await run_in_threadpool(shutil.rmtree, folder)
            raise
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_ingest, args=(folder, lines), daemon=True).start()
    return StreamingResponse(iter(lines.get, b""), media_type="application/x-ndjson")


def _ingest(folder: Path, lines: SimpleQueue[bytes]) -> None:
    """It goes on to the end, whether or not the sender still listens."""
    try:
        for line in _told(folder / FIELD):
            lines.put(line)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        lines.put(b"")


def _told(folder: Path) -> Iterator[bytes]:
    """In a process of its own, so that neither its work nor a reader's crash holds up a question."""
    command = [sys.executable, "-P", "-m", ingestion.__name__, folder, services.settings.home]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        yield from process.stdout or ()
    if process.returncode:
        yield json.dumps({"error": "The ingest crashed or ran out of memory. The store is whole."}).encode() + b"\n"


ROUTES = [Route("/desk/status", status), Route("/desk/filings", add, methods=["POST"])]
