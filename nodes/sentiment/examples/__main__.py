"""Fit the agents on the built-in examples. Run it after a change to the examples, the lexicon or the features."""

from ....retrievers.embedders import SentenceEmbeddings
from ....retrievers.examples import Encoder
from ....schemas.settings import Settings
from ..learning.training import Training
from . import FITTED, built_in_examples

encoder = Encoder(SentenceEmbeddings(Settings.model_fields["embeddings"].default))
fitted, scores = Training(built_in_examples(), encoder).fit()
fitted.save(FITTED)
print(f"Wrote {FITTED}. Held-out accuracy is {scores.accuracy}%.")
