"""The sentiment graph on the command line and in Python."""
