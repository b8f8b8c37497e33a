"""A match as immutable values, and the pure steps that change it. Nothing here knows of Django or the database."""
