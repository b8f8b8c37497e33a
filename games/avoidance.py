"""Who wants nothing to do with whom, as far as any feature knows."""

from games import hooks
from infra.signals import gathered


def people_avoided_by(player_id: int | None) -> set[int]:
    return set(gathered(hooks.avoids, player_id=player_id)) if player_id else set()


def people_avoiding(player_id: int | None) -> set[int]:
    return set(gathered(hooks.avoided_by, player_id=player_id)) if player_id else set()
