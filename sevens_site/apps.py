from importlib import import_module

from django.apps import AppConfig
from django.core import checks

from sevens_site.checks import postgresql_accepts_us


class SiteConfig(AppConfig):
    name = "sevens_site"

    def ready(self) -> None:
        import_module("sevens_site.celery")
        checks.register(postgresql_accepts_us)
