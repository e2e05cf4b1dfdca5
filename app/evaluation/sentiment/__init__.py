"""The measurements of the RAMAS paper, on the sentiment graph."""
