"""The tour, and the pages of the opponents whom it meets."""
