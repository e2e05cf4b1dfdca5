"""`finswarm eval earnings`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...options import Json

if TYPE_CHECKING:
    from .protocol import Evaluation

MODEL = "PROVIDER:NAME"
CAUTION = "In brackets are 95% intervals. Where those of the calls and of always Buy overlap, no edge has been shown."


def earnings(
    calls: Annotated[Path | None, typer.Argument(help="A table of calls, with the returns that followed.")] = None,
    ectsum: Annotated[Path | None, typer.Option(help="A folder with ects/ and gt_summaries/.")] = None,
    model: Annotated[str | None, typer.Option(metavar=MODEL, help="Let this LLM write the reports, and judge.")] = None,
    judge: Annotated[str | None, typer.Option(metavar=MODEL, help="Let this LLM judge the table's reports.")] = None,
    against: Annotated[Path | None, typer.Option(help="A folder of rival reports, named as the calls are.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first so many of each.")] = None,
    as_json: Json = False,
) -> None:
    """Score the earnings graph: its calls beside always Buy, its highlights, and an LLM's view of its reports."""
    if not (calls or ectsum):
        raise typer.BadParameter("Give a table of calls, --ectsum, or both.")
    from ...terminal import say
    from .decisions import read_calls
    from .protocol import Experiment
    from .summaries import read_pairs

    listed, pairs = read_calls(calls) if calls else [], read_pairs(ectsum) if ectsum else {}
    experiment = Experiment(model, judge, against, lambda step: say(step, "dim", stderr=True))
    evaluation = experiment.run(listed[:limit], dict(list(pairs.items())[:limit]))
    if as_json:
        print(evaluation.model_dump_json())
    else:
        _show(evaluation)


def _show(found: "Evaluation") -> None:
    from ...terminal import say, show_pairs, show_rows

    say(f"Approved: {found.approved}.", "bold")
    show_pairs([("Refused", reason) for reason in found.refused])
    if found.decisions:
        rows = [[a.horizon, *map(str, (a.right, a.always_buy, a.always_buy_on_all))] for a in found.decisions]
        show_rows(["horizon", "Buy or Sell right", "always Buy, same calls", "always Buy, all calls"], rows)
        say(CAUTION)
    if found.summaries:
        show_rows(["figures", "share"], [[name.replace("_", " "), str(share)] for name, share in found.summaries])
    if judgement := found.judgement:
        say(f"{judgement.judge} scored {judgement.scored} reports, from 1 to 7.", "bold")
        show_pairs([(name.capitalize(), f"{mean:.2f}") for name, mean in judgement.means.items()])
        show_pairs([("Wins", f"{judgement.wins}, beside {judgement.ties} ties")] * bool(judgement.wins))
        show_pairs([("No verdict", fault) for fault in dict.fromkeys(judgement.faults)])
