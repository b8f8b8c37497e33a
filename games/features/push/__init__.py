"""Sends a player's calls by Web Push while they have no page open."""
