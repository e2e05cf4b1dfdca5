"""The Analyst's work: figures from the call and from its tools, set against each other."""
