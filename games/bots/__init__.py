"""The bots. Each sees only a `SeatView`, and needs no Django."""

from games.bots.levels import LEVELS, Bot, bot_for

__all__ = ["LEVELS", "Bot", "bot_for"]
