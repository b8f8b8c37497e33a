"""A player's past, and their data: downloading it, handing it on, and deleting it."""
