"""Who wants nothing to do with whom, and who has chosen whose company, as far as any feature knows."""

from games import hooks
from infra.signals import gathered


def people_avoided_by(player_id: int | None) -> set[int]:
    return set(gathered(hooks.avoids, player_id=player_id)) if player_id else set()


def people_avoiding(player_id: int | None) -> set[int]:
    return set(gathered(hooks.avoided_by, player_id=player_id)) if player_id else set()


def companions_of(player_id: int | None) -> set[int]:
    """Gives the people whom a player has chosen to play with, apart from any whom they now avoid."""
    if not player_id:
        return set()
    return set(gathered(hooks.companions, player_id=player_id)) - people_avoided_by(player_id) - {player_id}
