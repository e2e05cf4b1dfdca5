"""`finswarm eval`: the measurements of the papers, on any gold file."""
