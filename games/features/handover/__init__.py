"""Lets a guest carry on in another browser, by a link that works once."""
