"""The Editor's checks, which are computation and need no model."""
