"""From tags to a plan, and the check that a plan accounts for every tag."""
