import pytest
from made_calls import CALL
from scripted_model import ScriptedModel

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


@pytest.fixture
def server(monkeypatch):
    """A scripted model at OPENAI_BASE_URL, with no key in the environment."""
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr("finswarm.nodes.judges.PAUSES", (0, 0))
    with ScriptedModel() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server
