from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2(Argon2PasswordHasher):
    """Argon2 with less memory. Django's takes 100 MB a hash, too much when sixty people sign in together."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
