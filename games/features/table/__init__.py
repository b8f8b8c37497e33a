"""A table's page and socket, and the workers' turns at it."""
