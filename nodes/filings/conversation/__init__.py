"""How a message on a thread becomes a question that stands alone."""
