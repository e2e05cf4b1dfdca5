import pytest

from finswarm.graphs.sentiment import build
from finswarm.nodes.services import Services
from finswarm.retrievers.embedders import ModelUnavailableError, SentenceEmbeddings
from finswarm.schemas.settings import Settings


@pytest.fixture(scope="session")
def sentence_model():
    model = SentenceEmbeddings(Settings.model_fields["embeddings"].default)
    try:
        model.embed_query("probe")
    except ModelUnavailableError as error:
        pytest.skip(f"{error} cannot be downloaded")
    return model


@pytest.fixture(scope="session")
def services(sentence_model, tmp_path_factory):
    return Services(Settings(home=tmp_path_factory.mktemp("sentiment")), sentence_model)


@pytest.fixture(scope="session")
def graph(services):
    return build(services)


@pytest.fixture(scope="session")
def judge(graph):
    return lambda text, **options: graph.invoke({"text": text, **options})["sentiment"]


@pytest.fixture
def with_model(sentence_model, monkeypatch):
    """For commands, which read the sentence model's name from the environment."""
    monkeypatch.setenv("FINSWARM_EMBEDDINGS", sentence_model.name)


@pytest.fixture(scope="session")
def weather():
    """Labels that the built-in examples would never give, so that only learning explains them."""
    skies = {"positive": "sunny", "negative": "stormy", "neutral": "overcast"}
    towns = ["Oslo", "Lima", "Pune", "Cork", "Graz", "Kobe", "Nice", "Riga", "Bern", "Doha"]
    return [(f"It is {sky} in {town} today", label) for label, sky in skies.items() for town in towns]
