from importlib import import_module

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"
    verbose_name = "Players"  # allauth's section of the admin is already called Accounts.

    def ready(self) -> None:
        import_module("accounts.signals")
