"""One reader for each format: bytes in, typed rows out."""
