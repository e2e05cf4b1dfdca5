"""The judgements of the Editor and the Client that computation cannot make."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ....schemas.earnings_verdicts import Choices, Misreadings, Unmet
from ....schemas.report import Claim, Draft, Signal
from ...judges import Case
from ...prompts import Prompt, RejectedError
from . import prompt_of


@dataclass(frozen=True)
class Proofreading(Case[Misreadings]):
    """Rewordings whose figures are right, and which may still twist their quote."""

    claims: Sequence[Claim]

    def is_open(self) -> bool:
        return bool(self.claims)

    def prompt(self) -> Prompt:
        return prompt_of("editor")

    def facts(self) -> dict[str, object]:
        return {"claims": {n: {"text": claim.text, "quote": claim.quote} for n, claim in enumerate(self.claims)}}

    def checked(self, verdict: Misreadings) -> Misreadings:
        _check_numbers(verdict.misread, len(self.claims))
        return verdict


@dataclass(frozen=True)
class Calling(Case[Choices]):
    signals: Sequence[Signal]

    def is_open(self) -> bool:
        return bool(self.signals)

    def prompt(self) -> Prompt:
        return prompt_of("calls")

    def facts(self) -> dict[str, object]:
        return {"signals": {s.name: {"strength": s.strength, "evidence": s.reason.text} for s in self.signals}}

    def checked(self, verdict: Choices) -> Choices:
        strengths = {signal.name: signal.strength for signal in self.signals}
        for horizon, choice in verdict:
            if not set(choice.reasons) <= set(strengths):
                raise RejectedError(f"the reasons for {horizon} must be names of signals")
            way = {"Buy": 1, "Sell": -1}.get(choice.call)
            if way and way * sum(strengths[name] for name in choice.reasons) <= 0:
                raise RejectedError(f"the reasons for {horizon} do not add up to {choice.call}")
        return verdict


@dataclass(frozen=True)
class Accepting(Case[Unmet]):
    asks: Sequence[str]
    draft: Draft

    def is_open(self) -> bool:
        return bool(self.asks)

    def prompt(self) -> Prompt:
        return prompt_of("client")

    def facts(self) -> dict[str, object]:
        report = [f"{part}: {claim.text}" for part, claim in self.draft.claims()]
        return {"demands": dict(enumerate(self.asks)), "report": report}

    def checked(self, verdict: Unmet) -> Unmet:
        _check_numbers(verdict.unmet, len(self.asks))
        return verdict


def _check_numbers(numbers: Iterable[int], count: int) -> None:
    if any(number not in range(count) for number in numbers):
        raise RejectedError(f"the numbers must be from 0 to {count - 1}")
