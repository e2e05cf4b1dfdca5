"""Which rows of the chosen reports a topic's words describe."""

from ...schemas.board import Grounding
from ...schemas.decline import Decline
from ...schemas.plan import About, Step
from ...warehouse.store import Snapshot
from ..services import Services
from .lines import find_lines
from .passages import find_passages


def ground_topics(step: Step, grounding: Grounding, snapshot: Snapshot, services: Services) -> Grounding | Decline:
    topics = step.filters_of(About)
    if len(topics) > 1:
        return Decline(status="clarify", text="Which is meant?", choices=tuple(topic.words for topic in topics))
    [topic] = topics
    if topic.dimension == "line":
        found = find_lines(topic, step, grounding.reports, snapshot)
    else:
        found = find_passages(topic, step, grounding.reports, snapshot, services)
    if isinstance(found, Decline):
        return found
    keys, caveats = found
    return grounding.model_copy(
        update={"topics": {topic.words: tuple(keys)}, "caveats": (*grounding.caveats, *caveats)}
    )
