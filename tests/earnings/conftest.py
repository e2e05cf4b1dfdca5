import pytest
from made_calls import CALL

from finswarm.graphs.earnings import build
from finswarm.nodes.services import Services
from finswarm.schemas.settings import Settings
from finswarm.sources.transcript import parse_transcript


@pytest.fixture(scope="session")
def earnings_home(tmp_path_factory):
    return tmp_path_factory.mktemp("earnings")


@pytest.fixture(scope="session")
def earnings(earnings_home):
    """One graph for all, since its sentiment agents take a second to open."""
    return build(Services(Settings(home=earnings_home)))


@pytest.fixture(scope="session")
def call():
    return parse_transcript(CALL)


@pytest.fixture(scope="session")
def report(earnings, call):
    return earnings.invoke({"transcript": call})["report"]
