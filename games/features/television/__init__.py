"""A table on a television, and a phone that shows only its hand."""
