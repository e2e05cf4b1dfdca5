"""From the words of a question to tags: periods, numbers, names and catalogue terms."""
