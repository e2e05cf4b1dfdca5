"""A sentiment, and a set of examples, as a person reads them in a terminal."""

from collections.abc import Sequence

from ...schemas.sentiment import LABELS, Sentiment, SetSummary, View
from ..terminal import say, show_pairs, show_rows

STYLES = {"positive": "bold green", "negative": "bold red"}


def show_sentiment(found: Sentiment) -> None:
    say(f"{found.label} ({found.confidence:.0%})", STYLES.get(found.label or "", "bold"))
    say(found.explanation)
    if found.sentences:
        show_rows(["label", "confidence", "sentence"], [[s.label, s.confidence, s.text] for s in found.sentences])
    elif found.generator and found.discriminator:
        stance = "accepts" if found.discriminator.accepts else "challenges with"
        examples = [f"{example.similarity:.2f} {example.label}: {example.text}" for example in found.examples]
        say()
        show_pairs(
            [
                ("Generator", _told(found.generator)),
                ("Discriminator", f"{stance} {_told(found.discriminator)}"),
                *(("" if at else "Examples", line) for at, line in enumerate(examples)),
            ]
        )
    for caveat in found.caveats:
        say(caveat, "yellow")
    if found.usage:
        say(str(found.usage), "dim")


def show_learned(summary: SetSummary) -> None:
    counts = ", ".join(f"{count:,} {label}" for label, count in summary.labels.items())
    say(f"Learned {summary.name} from {summary.examples:,} examples: {counts}.", "bold")
    if scores := summary.held_out:
        say(f"On examples held out: accuracy {scores.accuracy:.1f}%, macro F1 {scores.macro_f1:.1f}.")
        rows = [[truth, *(given[label] for label in LABELS)] for truth, given in scores.confusion.items()]
        show_rows(["true label", *(f"called {label}" for label in LABELS)], rows)
    for note in summary.notes:
        say(note, "yellow")
    say(f'Use it with: finswarm sentiment "TEXT" --examples {summary.name}', "dim")


def show_sets(sets: Sequence[SetSummary]) -> None:
    rows = [
        [one.name, one.examples, *one.labels.values(), one.held_out and one.held_out.accuracy, "yes" * one.tuned]
        for one in sets
    ]
    show_rows(["name", "examples", *LABELS, "held-out accuracy", "tuned"], rows)


def _told(view: View) -> str:
    practice = view.practice
    learned = f" It first got {practice.mistakes} of its examples wrong" if practice.mistakes else ""
    moved = f", and would have said {practice.label_before}" if practice.label_before not in (None, view.label) else ""
    return f"{view.label}. {view.reason}{learned}{moved}{'.' * bool(learned)}"
