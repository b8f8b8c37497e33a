"""The daily deal: the same five rounds for everyone, one try each, and a board for the day."""
