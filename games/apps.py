from django.apps import AppConfig
from django.urls import register_converter
from django.utils.module_loading import autodiscover_modules

from games.codes import CodeConverter


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        register_converter(CodeConverter, "code")
        autodiscover_modules("formats", "receivers", "tasks")
