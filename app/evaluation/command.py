"""The `eval` commands. They import their work only when they run, so that `--help` stays quick."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..options import Json
from .earnings.command import earnings
from .sentiment.command import sentiment

evaluate = typer.Typer(help="Measure a graph as its paper does.", no_args_is_help=True)
evaluate.command()(earnings)
evaluate.command()(sentiment)


class PartName(StrEnum):
    SUCCESS = "success"
    RETRIEVAL = "retrieval"
    ROUTING = "routing"
    ABLATIONS = "ablations"


@evaluate.command()
def filings(
    gold: Annotated[list[Path], typer.Argument(help="Questions with known answers, a JSON object a line.")],
    part: Annotated[list[PartName] | None, typer.Option(help="Measure only this. It can be repeated.")] = None,
    sample: Annotated[int, typer.Option(min=1, help="The most rows of each table to embed, for retrieval.")] = 200,
    model: Annotated[str | None, typer.Option(metavar="PROVIDER:NAME", help="Let this LLM judge.")] = None,
    as_json: Json = False,
) -> None:
    """Score the filings graph on gold files, over the filings in the store."""
    from ...nodes.services import Services
    from ...schemas.settings import Settings
    from .filings import evaluate_filings, show_evaluation
    from .gold import read_gold

    services = Services(Settings(model=model) if model else Settings())
    evaluation = evaluate_filings(read_gold(gold), services, part or list(PartName), sample)
    if as_json:
        print(evaluation.model_dump_json())
    else:
        show_evaluation(evaluation)
