"""What a language model is asked in each role, and the checks on what it replies."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...schemas.plan import Frozen
from ...schemas.sentiment import Label, Neighbour, Practice, Role, View
from ...schemas.sentiment_state import Item, Request
from ..judges import Case, ModelJudge
from ..prompts import Prompt, RejectedError, load_prompt

MOST_TRIES = 3
LONGEST_REASON = 500
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")


def prompt_of(name: str) -> Prompt:
    return load_prompt("finswarm.nodes.sentiment", name)


class Guesses(Frozen):
    labels: list[Label]


class Opinion(Frozen):
    reason: str
    words: list[str]
    label: Label


@dataclass(frozen=True)
class Practising(Case[Guesses]):
    examples: Sequence[Neighbour]
    mistakes: Sequence[Mapping[str, str]]

    def prompt(self) -> Prompt:
        return prompt_of("practice")

    def facts(self) -> dict[str, object]:
        return {"texts": [example.text for example in self.examples], "mistakes": self.mistakes}

    def checked(self, verdict: Guesses) -> Guesses:
        if len(verdict.labels) != len(self.examples):
            raise RejectedError(f"it must have {len(self.examples)} labels, one for each text")
        return verdict


@dataclass(frozen=True)
class Judging(Case[Opinion]):
    role: str
    given: Mapping[str, object]

    def prompt(self) -> Prompt:
        return prompt_of(self.role)

    def facts(self) -> Mapping[str, object]:
        return self.given

    def checked(self, verdict: Opinion) -> Opinion:
        text = str(self.given["text"])
        if not 0 < len(verdict.reason.strip()) <= LONGEST_REASON:
            raise RejectedError("the reason must be one or two sentences")
        if not set(_FIGURE.findall(verdict.reason)) <= set(_FIGURE.findall(text)):
            raise RejectedError("the reason must have no figure but those of the text")
        if not all(word.strip() and word.casefold() in text.casefold() for word in verdict.words):
            raise RejectedError("each of the words must be copied from the text")
        return verdict


def subject_of(item: Item, request: Request) -> dict[str, object]:
    """A model gets the whole sentence, and finds the target's part for itself."""
    return {"text": item.sentence} if request.target is None else {"text": item.sentence, "target": request.target}


def consulted_view(judge: ModelJudge, role: Role, facts: Mapping[str, object], item: Item) -> View | None:
    """The model learns adaptively from the role's examples, and then judges the text. None where it fails."""
    examples, local = item.examples_of(role), item.views[role == "discriminator"]
    mistakes: list[dict[str, str]] = []
    counts: list[int] = []
    while examples and counts[-1:] != [0] and len(counts) < MOST_TRIES:
        guesses = judge.ask(Practising(Guesses(labels=[e.label for e in examples]), examples, tuple(mistakes)))
        if guesses is None:
            return None
        wrong = [
            (example, said) for example, said in zip(examples, guesses.labels, strict=True) if said != example.label
        ]
        mistakes += [{"text": example.text, "you_said": said, "right": example.label} for example, said in wrong]
        counts.append(len(wrong))
    lessons = {"examples": [{"text": e.text, "label": e.label} for e in examples], "mistakes": mistakes}
    own = Opinion(label=local.label, reason=local.reason, words=list(local.words))
    opinion = judge.ask(Judging(own, role, {**lessons, **facts}))
    if opinion is None:
        return None
    practice = Practice(mistakes=counts[0], tries=len(counts), unlearned=counts[-1]) if counts else Practice()
    return View(
        label=opinion.label, reason=opinion.reason, words=tuple(opinion.words), practice=practice, judge="model"
    )
