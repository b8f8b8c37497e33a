"""How to play: an illustrated page for each game."""
