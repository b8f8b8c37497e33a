from importlib import import_module

from django.apps import AppConfig
from django.core import checks

from sevens_site.checks import check_database, check_redis


class SiteConfig(AppConfig):
    name = "sevens_site"

    def ready(self) -> None:
        import_module("sevens_site.celery")
        checks.register(check_database)
        checks.register(check_redis)
