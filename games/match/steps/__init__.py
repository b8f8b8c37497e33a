"""Every way in which a match can change. A step takes a `Change` and returns a further one, or raises `Refused`."""
