"""A conversation at the terminal, or from piped lines."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from . import terminal

PROMPT = "finswarm> "
GREETING = "Ask a question, and then follow it up. Ctrl-C drops a line or an answer, and Ctrl-D leaves."
LEAVING = frozenset({"exit", "quit"})
KEPT_LINES = 1000


def converse(answer: Callable[[str], None], thread: str, history: Path) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if not sys.stdin.isatty():
        for line in _until_leaving(iter(sys.stdin)):
            answer(line)
        return
    terminal.say(GREETING, "dim", stderr=True)
    keep_history = _edit_lines(history)
    for line in _until_leaving(_typed()):
        keep_history()
        try:
            answer(line)
        except KeyboardInterrupt:
            terminal.say("Stopped.", "dim", stderr=True)
    terminal.say(f"To go on later: finswarm ask --thread {thread}", "dim", stderr=True)


def _until_leaving(lines: Iterator[str]) -> Iterator[str]:
    for line in filter(None, (line.lstrip("\ufeff").strip() for line in lines)):
        if line.lower() in LEAVING:
            return
        yield line


def _typed() -> Iterator[str]:
    while True:
        try:
            if not sys.stdout.isatty():  # `input` would write its prompt among the data
                print(PROMPT, end="", file=sys.stderr, flush=True)
            yield input(PROMPT if sys.stdout.isatty() else "")
        except KeyboardInterrupt:
            print(file=sys.stderr)
        except EOFError:
            print(file=sys.stderr)
            return


def _edit_lines(history: Path) -> Callable[[], None]:
    """Gives the way to save the history, which is done at each line so that a killed prompt loses none."""
    try:
        import readline
    except ImportError:  # Windows has none, and its console edits lines by itself
        return lambda: None

    def keep() -> None:
        with suppress(OSError):
            history.parent.mkdir(parents=True, exist_ok=True)
            readline.write_history_file(history)

    readline.set_history_length(KEPT_LINES)
    with suppress(OSError):
        readline.read_history_file(history)
    return keep
