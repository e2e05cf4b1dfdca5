"""The local agents' models: what they see of a text, and how they are fitted."""
