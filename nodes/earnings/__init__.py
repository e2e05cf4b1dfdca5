"""The agents of the earnings graph, and what they read a call with."""
