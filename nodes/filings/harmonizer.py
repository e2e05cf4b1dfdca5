"""Merges the experts' posts, and settles or reports their conflicts."""

from ...schemas.answer import Decline
from ...schemas.board import Post, Task
from ...schemas.filings_state import FilingsState
from ...schemas.plan import Among
from .agent import Agent, Update, listing
from .findings import Findings

MOST_ROUNDS = 8


class Harmonizer(Agent):
    name = "harmonize"

    def __call__(self, state: FilingsState) -> Update:
        rounds = state["rounds"] + 1
        tasks = [
            self._merge(task, [p for p in state["board"] if (p.task, p.revision) == (number, task.revision)])
            for number, task in enumerate(state["tasks"])
        ]
        if rounds >= MOST_ROUNDS:
            spent = Decline(status="unsupported", text=f"The experts did not settle on a plan in {MOST_ROUNDS} rounds.")
            tasks = [
                task if task.is_ready or task.decline else task.model_copy(update={"decline": spent}) for task in tasks
            ]
        return {"tasks": tasks, "rounds": rounds} | self.says(*map(_told, tasks))

    def _merge(self, task: Task, board: list[Post]) -> Task:
        grounded = dict(task.grounded)
        for step in task.open_steps:
            posts = sorted((post for post in board if post.step == step.id), key=lambda p: step.forms.index(p.form))
            if foreign := next((post.cannot_resolve for post in posts if post.cannot_resolve), None):
                return task.model_copy(update={"cannot_resolve": foreign})
            wanted = {key: name for among in step.filters_of(Among) for key, name in grounded[among.step].keys.items()}
            assert task.plan
            findings = Findings(step, self.services.catalogue.datasets[step.dataset], posts, wanted)
            if decline := findings.decline(needs_keys=task.plan.builds_on(step)):
                return task.model_copy(update={"decline": decline})
            grounded[step.id] = findings.grounding()
        task = task.model_copy(update={"grounded": grounded})
        return task.model_copy(update={"decline": _unlike(task)}) if task.is_ready else task


def _unlike(task: Task) -> Decline | None:
    """A change over time is of the same funds at both ends."""
    if not {"earlier", "later"} <= task.grounded.keys():
        return None
    earlier, later = ({report.entity for report in task.grounded[end].reports} for end in ("earlier", "later"))
    text = f"Only one of the two periods has a report of {listing(sorted(earlier ^ later))}, so they do not compare."
    return Decline(status="no_data", text=text) if earlier != later else None


def _told(task: Task) -> str:
    if task.decline:
        return f"{task.decline.status}: {task.decline.text}"
    if task.cannot_resolve:
        return f"The {task.cannot_resolve} must come from another form, so the plan needs a step more."
    if task.is_ready:
        return "Every step is grounded, and the findings agree."
    return f"Passes the findings on, for {listing([step.id for step in task.open_steps])}."
