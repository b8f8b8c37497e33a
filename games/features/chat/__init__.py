"""Chat, for those seated at a casual table that is not listed."""
