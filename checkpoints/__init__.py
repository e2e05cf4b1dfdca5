"""What outlives a run: checkpoints and plan memory."""
