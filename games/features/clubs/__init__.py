"""Clubs and their nights. A club's tables are ordinary matches, which `ClubTable` rows point at."""
