"""Run as `sentiment.py`, it sets a batch of sentiment beside embedding the same texts alone.

The texts are those of any file that `finswarm learn` reads, by default the built-in examples. Each is numbered, so that
no cache can help.
"""

import argparse
import json
import os
import random
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from usage import Usage, measure

from finswarm import Desk
from finswarm.nodes.sentiment.examples import built_in_examples
from finswarm.sources.labelled import read_labelled

EMBED = """
import sys
from finswarm.retrievers.embedders import SentenceEmbeddings
from finswarm.schemas.settings import Settings
texts, model = open(sys.argv[1], encoding="utf-8").read().splitlines(), SentenceEmbeddings(Settings().embeddings)
for start in range(0, len(texts), 256):
    model.embed_documents(texts[start : start + 256])
"""


def write_texts(path: Path, pool: list[str], rows: int) -> list[str]:
    texts = [f"{' '.join(text.split())} ({number})" for number, text in enumerate(islice(cycle(pool), rows))]
    path.write_text("\n".join(texts), encoding="utf-8")
    return texts


def label(path: Path) -> Usage:
    return measure([sys.executable, "-m", "finswarm.app", "sentiment", "--batch", path, "--json"], os.environ)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--rows", type=int, default=2000)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    pool = [example.text for example in (read_labelled(options.file) if options.file else built_in_examples())]
    random.Random(0).shuffle(pool)
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.txt"), Path(folder, "large.txt")
        texts = write_texts(small, pool, options.rows)
        write_texts(large, pool, 10 * options.rows)
        pairs = [(measure([sys.executable, "-c", EMBED, small], os.environ), label(small)) for _ in range(options.runs)]
        tenfold = label(large)
    batch, desk = pairs[0][1], Desk()
    in_batch = [(one["label"], one["confidence"]) for one in map(json.loads, batch.output.splitlines())]
    alone = [(one.label, one.confidence) for one in map(desk.sentiment, texts)]
    for clock in ("cpu_seconds", "wall_seconds"):
        ratio = median(getattr(embedded, clock) / getattr(labelled, clock) for embedded, labelled in pairs)
        print(f"Speed as a share of embedding alone, by {clock.replace('_', ' ')}: {ratio:.2f}")
    print(f"Texts a second, start-up included: {10 * options.rows / tenfold.wall_seconds:.0f}")
    print(f"Peak memory: {batch.peak_bytes / 1e6:.0f} MB, and {tenfold.peak_bytes / 1e6:.0f} MB at ten times the rows")
    same = sum(one == other for one, other in zip(alone, in_batch, strict=True))
    print(f"Same label and confidence as one call each: {same} of {len(texts)}")


if __name__ == "__main__":
    main()
