"""Reports and blocks by players, and what the operator can do about them."""
