from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2(Argon2PasswordHasher):
    """Takes less memory than Django's 100 MB a hash, which a room signing in together would multiply by sixty."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
