import os
from pathlib import Path

import pytest
from made_filings import MadeStore

from finswarm import Desk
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
