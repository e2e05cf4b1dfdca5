import os
import socket
import subprocess
import sys

import pytest

from finswarm.graphs.filings import build
from finswarm.nodes.services import Services
from finswarm.retrievers.embedders import ModelUnavailableError, NgramEmbeddings, SentenceEmbeddings
from finswarm.retrievers.vectors import VectorIndex
from finswarm.schemas.settings import Settings

NAMES = ["acme capital", "birch partners", "cedar trust"]


class Counting(NgramEmbeddings):
    documents = 0

    def embed_documents(self, texts):
        self.documents += len(texts)
        return super().embed_documents(texts)


def test_an_index_is_kept_and_is_built_again_when_damaged_or_out_of_date(tmp_path):
    embeddings = Counting()

    def nearest(names):
        return names[VectorIndex(names, embeddings, tmp_path).search("birch parnters", 1)[0][0]]

    assert (nearest(NAMES), nearest(NAMES), embeddings.documents) == ("birch partners", "birch partners", 3)
    next(tmp_path.iterdir()).write_bytes(b"damaged")
    assert (nearest(NAMES), embeddings.documents) == ("birch partners", 6)
    assert (nearest(NAMES[1:]), embeddings.documents) == ("birch partners", 8)
    assert len(list(tmp_path.iterdir())) == 1


def test_each_expert_has_retrievers_over_its_own_names(desk):
    retrievers = Services(desk.settings).directory().retrievers

    assert {form for form, _ in retrievers} == {"13F", "N-PORT", "N-CEN", "N-MFP", "N-CSR", "ADV"}
    assert {d.page_content for d in retrievers["N-MFP", "fund"].invoke("Meridale")} == {
        "Meridale Cash Reserves Fund",
        "Meridale Government Money Market Fund",
    }
    assert retrievers["N-PORT", "counterparty"].invoke("Brenmore Bnak")[0].page_content == "Brenmoor Bank, N.A."


def test_the_sentence_model_suggests_a_term_and_never_answers_from_it(desk):
    model = SentenceEmbeddings(Settings.model_fields["embeddings"].default)
    try:
        model.embed_query("probe")
    except ModelUnavailableError as error:
        pytest.skip(f"{error} cannot be downloaded")

    answer = build(Services(desk.settings, model)).invoke({"question": "Larkspur workforce"})["answer"]

    assert (answer.status, answer.choices[0]) == ("clarify", "employees")


def test_with_no_network_it_says_so_once_and_answers(desk, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}", "HF_HOME": str(tmp_path)}
        settings = {"FINSWARM_HOME": str(desk.settings.home), "FINSWARM_EMBEDDINGS": "", "HF_HUB_CACHE": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, "-m", "finswarm.app", "ask", "--batch", "-"],
            input="Larkspur workforce\nLarkspur puts\nLarkspur payroll\n",
            env=os.environ | hub | settings,
            capture_output=True,
            text=True,
            timeout=60,
        )

    assert done.returncode == 0
    assert '"value": 14470000' in done.stdout.splitlines()[1]
    [message] = done.stderr.splitlines()
    assert "Going on from the wording alone" in message
