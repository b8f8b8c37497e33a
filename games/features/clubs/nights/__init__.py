"""A club night: everyone is seated for each of a few games, and their points add up."""
