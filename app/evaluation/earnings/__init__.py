"""`finswarm eval earnings`: the calls against returns, the highlights against summaries, and a judge."""
