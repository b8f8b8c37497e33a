"""The home page, and its two ways to start: alone, and with friends."""
