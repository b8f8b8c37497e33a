"""Clubs and their nights. No other feature imports this one: it hears of them through events and signals."""
