import pytest
from made_filings import MadeStore


@pytest.fixture
def made(tmp_path, monkeypatch):
    return MadeStore(tmp_path, monkeypatch)
