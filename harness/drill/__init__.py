"""Plays many tables over real sockets while parts of the site are killed, then checks that nothing was lost."""
