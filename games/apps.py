from importlib import import_module

from django.apps import AppConfig
from django.urls import register_converter

from games.codes import CodeConverter


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        register_converter(CodeConverter, "code")
        import_module("games.signals")
