"""What a new turn keeps of the thread: two turns at most, so that a long thread is as quick as a short one."""

from ....schemas.answer import Answer
from ....schemas.board import Task
from ....schemas.conversation import Turn
from ....schemas.filings_state import FilingsState
from ....schemas.plan import Plan

MOST_DAYS = 24


def history(state: FilingsState) -> tuple[Turn | None, Turn | None]:
    """The question that a follow-up would lean on, and the one that waits for a reply.

    A follow-up that was not understood leaves the question before it as the topic.
    """
    answer, topic = state.get("answer"), state.get("topic")
    if not isinstance(answer, Answer):  # the last run was cut off
        return topic, None
    if not state.get("wording"):  # the last message was turned away unread
        return topic, state.get("pending")
    turn = _turn(state, answer)
    is_topic = answer.status in ("answered", "no_data") or not state.get("keeps_topic")
    return turn if is_topic else topic, turn if answer.status == "clarify" else None


def ungrounded(task: Task) -> Task:
    """Ready for the experts once more. Only a doubt between plans stays."""
    is_open = task.decline and (task.decline.plans or not task.plan)
    return Task(readings=task.readings[:1], plan=task.plan, decline=task.decline if is_open else None)


def _turn(state: FilingsState, answer: Answer) -> Turn:
    tasks, is_open = state["tasks"], answer.status == "clarify"
    groundings = [task.grounded.get(task.plan.main.id) for task in tasks if task.plan]
    days = {report.period for grounding in groundings if grounding for report in grounding.reports}
    is_list = len(tasks) == 1 and _lists_things(tasks[0].plan)
    names = [cell for row in answer.rows[:1] for cell in row[:1] if isinstance(cell, str)]
    is_asked = any(tag.text.casefold() in "".join(names).casefold() for t in tasks for tag in t.readings[0].of("name"))
    return Turn(
        wording=state["wording"],
        known_on=state.get("known_on"),
        tasks=tuple(map(ungrounded, tasks)),
        days=tuple(sorted(days)[-MOST_DAYS:]),
        is_own=bool(state.get("given") or (state.get("recalled") and not state.get("settled"))),
        is_list=is_list and len(answer.rows) > 1,
        named=names[0] if is_list and names and len(answer.rows) == 1 and not is_asked else None,
        doubt=state.get("doubt") if is_open else None,
        settled=state.get("settled"),
        lessons=tuple(state.get("lessons", ())) if is_open else (),
    )


def _lists_things(plan: Plan | None) -> bool:
    return bool(plan and plan.main.group_by and not {"period", "country"} & set(plan.main.group_by))
