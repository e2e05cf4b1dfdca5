"""Which rows of the chosen reports a topic's words describe."""

from ...schemas.answer import Decline
from ...schemas.board import Grounding
from ...schemas.plan import Step
from ...warehouse.store import Snapshot
from ..services import Services


def ground_topics(step: Step, grounding: Grounding, snapshot: Snapshot, services: Services) -> Grounding | Decline:
    return Decline(status="unsupported", text=f"{step.dataset} cannot be searched by topic.")
