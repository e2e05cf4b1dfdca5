"""Fine-tuning an encoder, with the `tune` extra. It is saved as ONNX, so that using it needs no extra."""

# pyright: reportMissingImports=false
import os
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ....retrievers.embedders import SentenceEmbeddings
from ....retrievers.examples import as_encoded
from ....schemas.errors import FinswarmError
from ....schemas.sentiment import LABELS, Example
from .training import is_kept_from_tuning

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
try:
    import onnx  # noqa: F401  # torch writes the file through it
    import torch
    import transformers
except ImportError as error:
    raise FinswarmError(f"Tuning needs {error.name}. Install it with: pip install 'finswarm[tune]'") from None

EPOCHS = 3
BATCH = 32
RATE = 1e-4
WIDTH_FOR_RATE = 384
"""A wider model takes a lower rate."""
SMOOTHING = 0.1


class _States(torch.nn.Module):
    """The inputs and the output that `SentenceEmbeddings` expects."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: Any, attention_mask: Any) -> Any:
        return self.model(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state


def tune_encoder(base: str, examples: Sequence[Example], folder: Path, say: Callable[[str], None]) -> None:
    """`base` is a Hugging Face model or a folder. A fifth of the examples is kept back, for the arbitrator."""
    transformers.logging.disable_progress_bar()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(base)
        encoder = _States(transformers.AutoModel.from_pretrained(base, use_safetensors=True))
    except (OSError, ValueError) as error:
        raise FinswarmError(f"The model {base} cannot be loaded: {str(error).splitlines()[0]}") from None
    _train(encoder, tokenizer, [example for example in examples if not is_kept_from_tuning(example)], say)
    (folder / "onnx").mkdir(parents=True)
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    sample, names = (
        tokenizer(["Sales rose.", "Costs fell a lot."], padding=True, return_tensors="pt"),
        ["input_ids", "attention_mask"],
    )
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            encoder.eval(),
            tuple(sample[name] for name in names),
            str(folder / "onnx" / "model.onnx"),
            input_names=names,
            dynamic_axes={name: {0: "texts", 1: "tokens"} for name in names},
            dynamo=False,
        )


def _train(encoder: _States, tokenizer: Any, examples: Sequence[Example], say: Callable[[str], None]) -> None:
    """Through a linear head on the mean of the states, which is then dropped."""
    torch.manual_seed(0)
    random, width = np.random.default_rng(0), encoder.model.config.hidden_size
    head, texts = torch.nn.Linear(width, len(LABELS)), [as_encoded(example.text) for example in examples]
    labels = torch.tensor([LABELS.index(example.label) for example in examples])
    steps = EPOCHS * -(-len(texts) // BATCH)
    encoder.model.get_input_embeddings().requires_grad_(False)  # half the weights, and most see no example
    weights = [weight for weight in (*encoder.parameters(), *head.parameters()) if weight.requires_grad]
    optimizer = torch.optim.AdamW(weights, lr=RATE * (WIDTH_FOR_RATE / width) ** 2)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, steps // 10, steps)
    encoder.train()
    for epoch in range(1, EPOCHS + 1):
        say(f"Tuning the encoder, pass {epoch} of {EPOCHS}")
        by_length = np.argsort([len(text) * random.uniform(0.8, 1.2) for text in texts])  # so that little is padding
        for start in random.permutation(range(0, len(texts), BATCH)):
            rows = by_length[start : start + BATCH]
            given = tokenizer(
                [texts[at] for at in rows],
                padding=True,
                truncation=True,
                max_length=SentenceEmbeddings.max_tokens,
                return_tensors="pt",
            )
            mask = given["attention_mask"]
            means = (encoder(given["input_ids"], mask) * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
            torch.nn.functional.cross_entropy(head(means), labels[rows], label_smoothing=SMOOTHING).backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
