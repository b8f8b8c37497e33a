from games.store.publishing import LOBBY_GROUP
from infra.realtime.changes import ChangesConsumer


class LobbyConsumer(ChangesConsumer):
    def group(self) -> str:
        return LOBBY_GROUP
