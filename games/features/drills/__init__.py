"""“Find the better card”: a player's own mistakes, and starters for those who have made none yet."""
