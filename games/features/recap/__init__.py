"""What happened at a slow table while a player was not looking."""
