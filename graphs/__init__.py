"""The state machines: nodes and edges, and no logic."""
