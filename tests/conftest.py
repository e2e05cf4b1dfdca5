import os
import sys
from pathlib import Path

import pytest
from made_filings import MadeStore
from scripted_model import ScriptedModel

from finswarm import Desk
from finswarm.app.cli import main
from finswarm.app.demo import FILINGS

# No answer may depend on the sentence model. The tests of the model itself ask for it by name.
os.environ["FINSWARM_EMBEDDINGS"] = "none"

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """Real filings and graders, which lie beside the checkout where they are to be had."""
    if not SHARED.is_dir():
        pytest.skip("no ../shared folder")
    return SHARED


@pytest.fixture(scope="session")
def desk(tmp_path_factory):
    """The demo's fictional filings, ingested once."""
    desk = Desk(tmp_path_factory.mktemp("demo"))
    assert not desk.ingest(FILINGS).failed
    return desk


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("FINSWARM_HOME", str(tmp_path / "home"))


@pytest.fixture
def made(tmp_path, monkeypatch):
    """A store for filings that are made as rows, with no reader in between."""
    return MadeStore(tmp_path, monkeypatch)


@pytest.fixture
def run(monkeypatch, capsys):
    """The exit code, standard output and standard error of a command."""
    monkeypatch.setenv("COLUMNS", "160")

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["finswarm", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return command


@pytest.fixture
def server(monkeypatch):
    """A scripted model at OPENAI_BASE_URL, with no key in the environment."""
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr("finswarm.nodes.judges.PAUSES", (0, 0))
    with ScriptedModel() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server
