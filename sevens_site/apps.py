from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "sevens_site"

    def ready(self) -> None:
        import_module("sevens_site.celery")
