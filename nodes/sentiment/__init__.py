"""The agents of the sentiment graph."""
