"""Runs the real site and its services on loopback, for the tests and the benchmarks."""
