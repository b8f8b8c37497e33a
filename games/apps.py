from importlib import import_module

from django.apps import AppConfig
from django.urls import register_converter

from games.codes import CodeConverter

# The modules that register something when they are imported. Clubs come first, as their locks must, but for
# moderation, which reads a deleted player's names before the others forget them.
LISTENERS = (
    "moderation.deleting",
    "clubs.signals",
    "clubs.subscribers",
    "daily.subscribers",
    "drills.signals",
    "lobby.subscribers",
    "moderation.admin",
    "moderation.match_admin",
    "moderation.signals",
    "operating.admin",
    "operating.signals",
    "profiles.signals",
    "ranked.subscribers",
)


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        register_converter(CodeConverter, "code")
        for module in LISTENERS:
            import_module(f"games.features.{module}")
