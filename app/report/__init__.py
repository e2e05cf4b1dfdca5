"""Reports on earnings calls: the command, the Python entry points, and HTML and PDF."""
