"""The agents, and the services that they are handed."""
