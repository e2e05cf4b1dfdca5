import shutil

import pytest
from talking import Talk

from finswarm import Desk
from finswarm.nodes.services import Services


@pytest.fixture(scope="module")
def services(desk):
    return Services(desk.settings)


@pytest.fixture
def talk(services):
    return Talk(services)


@pytest.fixture
def advised(desk, server, tmp_path):
    """The demo's filings with the scripted model, in a copy of the store so that it remembers on its own."""
    shutil.copytree(desk.settings.home, tmp_path / "advised", ignore=shutil.ignore_patterns("*.sqlite*"))
    return lambda model="openai:scripted": Desk(tmp_path / "advised", model=model)
