"""Writes the reports, and measures them."""

from collections.abc import Callable
from pathlib import Path
from typing import Unpack

from ....nodes.llm import Model
from ....schemas.errors import FinswarmError
from ....schemas.plan import Frozen
from ....schemas.settings import Settings
from ....sources.values import decode
from ...desk import Desk
from ...report.document import CallReport
from ...report.inputs import ReportOptions, entries_of
from .decisions import Accuracy, Listed, accuracies
from .judge import Judgement, judged
from .shares import Share, share_of
from .summaries import Recall, recall_of


class Evaluation(Frozen):
    approved: Share
    refused: tuple[str, ...]
    decisions: tuple[Accuracy, ...]
    summaries: Recall | None
    judgement: Judgement | None


class Experiment:
    """`model` writes the reports, and `judge` judges them. Their rivals are in `against`, or else written locally."""

    def __init__(self, model: str | None, judge: str | None, against: Path | None, say: Callable[[str], None]) -> None:
        self._desk, self._say, self._refused = Desk(model=model), say, []
        self._judge = judge or self._desk.settings.model
        if against and not self._judge:
            raise FinswarmError("Only a language model can compare reports. Give one with --judge.")
        self._rivals = {file.stem: decode(file.read_bytes()) for file in entries_of(against)} if against else None
        self._local = Desk()
        self._local.settings = self._local.settings.model_copy(update={"model": None})

    def run(self, calls: list[Listed], pairs: dict[Path, str]) -> Evaluation:
        written = [(report, call) for call in calls if (report := self._report(call.file, **call.options))]
        summed_up = [(self._report(file), summary) for file, summary in pairs.items()]
        reports = [report for report, _ in (*written, *summed_up) if report]
        if not reports:
            raise FinswarmError(self._refused[0] if self._refused else "There is no call to measure.")
        rivalries = [(report.markdown, self._rival(call)) for report, call in written] if self._judge else []
        return Evaluation(
            approved=share_of(report.status == "approved" for report in reports),
            refused=tuple(self._refused),
            decisions=tuple(accuracies([(report, call.returns) for report, call in written])),
            summaries=recall_of(summed_up) if summed_up else None,
            judgement=judged(Model(Settings(model=self._judge)), rivalries) if rivalries else None,
        )

    def _report(self, file: Path, **options: Unpack[ReportOptions]) -> CallReport | None:
        self._say(file.name)
        try:
            return self._desk.report(file, **options)
        except FinswarmError as error:
            self._refused.append(f"{file.name}: {error}")
            return None

    def _rival(self, call: Listed) -> str | None:
        if self._rivals is not None:
            return self._rivals.get(call.file.stem)
        return self._local.report(call.file, **call.options).markdown if self._desk.settings.model else None
