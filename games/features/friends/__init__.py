"""Friends, and inviting people to a table."""
