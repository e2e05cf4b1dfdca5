"""What the store holds, and adding uploaded filings to it."""

import json
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue
from tempfile import TemporaryDirectory

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from .. import ingestion
from ..graphs import services
from ..limits import LIMITS
from .uploads import Upload, form_of

FIELD = "files"
_PLACES = threading.Semaphore(LIMITS.ingests)


def status(request: Request) -> Response:
    return JSONResponse(services.warehouse.snapshot().status().model_dump(mode="json", exclude={"home"}))


async def add(request: Request) -> Response:
    if not _PLACES.acquire(blocking=False):
        raise HTTPException(429, f"{LIMITS.ingests} uploads are being ingested. Send this one when one has ended.")
    with ExitStack() as held:
        held.callback(_PLACES.release)
        folder = Path(held.enter_context(await run_in_threadpool(TemporaryDirectory, prefix="finswarm-")))
        async with form_of(request) as form:
            await run_in_threadpool(Upload(form, folder).files, FIELD, required=True)
        lines: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=_ingest, args=(folder / FIELD, lines, held.pop_all()), daemon=True).start()
    return StreamingResponse(iter(lines.get, b""), media_type="application/x-ndjson")


def _ingest(folder: Path, lines: SimpleQueue[bytes], held: ExitStack) -> None:
    """It goes on to the end, whether or not the sender still listens."""
    try:
        with held:
            for line in _told(folder):
                lines.put(line)
    finally:
        lines.put(b"")


def _told(folder: Path) -> Iterator[bytes]:
    """In a process of its own, so that neither its work nor a reader's crash holds up a question."""
    command = [sys.executable, "-P", "-m", ingestion.__name__, folder, services.settings.home]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        yield from process.stdout or ()
    if process.returncode:
        yield json.dumps({"error": "The ingest crashed or ran out of memory. The store is whole."}).encode() + b"\n"


ROUTES = [Route("/desk/status", status), Route("/desk/filings", add, methods=["POST"])]
