"""The options of `finswarm serve` that choose a team's server."""

import sys
from importlib.util import find_spec
from typing import Annotated, NamedTuple

import typer

from ....schemas.errors import FinswarmError

WORKERS = 2
Postgres = Annotated[
    str | None, typer.Option(metavar="URL", envvar="FINSWARM_POSTGRES", help="For a team: keep the threads here.")
]
Redis = Annotated[
    str | None, typer.Option(metavar="URL", envvar="FINSWARM_REDIS", help="For a team: queue the runs here.")
]
WorkerCount = Annotated[
    int | None, typer.Option(min=1, envvar="FINSWARM_WORKERS", help=f"For a team: the processes, {WORKERS} by default.")
]


class Team(NamedTuple):
    postgres: str
    redis: str
    workers: int


def team_of(postgres: str | None, redis: str | None, workers: int | None) -> Team | None:
    if not (postgres or redis or workers):
        return None
    if not (postgres and redis):
        raise typer.BadParameter("A team's server needs both --postgres and --redis.")
    if not find_spec("aegra_api"):
        python = "" if sys.version_info >= (3, 12) else " with Python 3.12 or later"
        raise FinswarmError(
            f"Postgres needs the team extra. In a clone of finswarm{python}, run: pip install '.[team]'"
        )
    return Team(postgres, redis, workers or WORKERS)
