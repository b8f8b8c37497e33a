"""The home page, "Play now", and the rules."""
