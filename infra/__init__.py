"""Machinery that knows neither people nor cards."""
