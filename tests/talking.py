"""A graph with threads and a memory of its own, over a store that other tests share."""

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command

from finswarm.checkpoints.serializer import StateSerializer
from finswarm.graphs.filings import build

AMBIGUOUS = "Tidewater Quill RAUM"
ADVISORS, PARTNERS = 925_550_000, 142_750_000
"""The regulatory AUM of the demo's two firms that are called Tidewater Quill."""
TIE = "I'm reviewing their swaps. What is the notional of {}?"


class Talk:
    def __init__(self, services, agents=()):
        self.store = InMemoryStore()
        self.graph = build(services, InMemorySaver(serde=StateSerializer()), self.store, agents)
        self.lone = build(services, store=self.store, agents=agents)

    def run(self, given, thread="t", **context):
        return self.graph.invoke(given, {"configurable": {"thread_id": thread}}, context=context)

    def says(self, *messages, thread="t", **context):
        """The last answer."""
        return [self.run({"question": message}, thread, **context) for message in messages][-1]["answer"]

    def resumes(self, reply):
        return self.run(Command(resume=reply))["answer"]

    def asks(self, question, **context):
        """On no thread."""
        return self.lone.invoke({"question": question}, context=context)["answer"]
