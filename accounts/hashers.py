from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2(Argon2PasswordHasher):
    """Django's own settings take 100 MB a hash, which a room full of people signing in together would multiply by sixty."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
