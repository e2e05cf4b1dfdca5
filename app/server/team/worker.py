"""One worker process. It answers requests, and takes runs from the queue that all the workers share."""
# pyright: reportMissingImports=false

import os
import signal
import sys
from multiprocessing import parent_process
from threading import Thread

from aegra_api.utils.setup_logging import setup_logging
from starlette.types import ASGIApp


def build() -> ASGIApp:
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Aegra logs to standard output, which is for data
    Thread(target=_stop_with_parent, daemon=True).start()
    setup_logging()  # before its other modules, which log as they are imported
    from .web import guarded

    return guarded()


def _stop_with_parent() -> None:
    """A worker that outlived a killed command would keep its port."""
    if parent := parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
