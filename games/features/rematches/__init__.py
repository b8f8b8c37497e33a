"""Playing again with the same people. The first to ask opens a table, which starts when the rest have come."""
