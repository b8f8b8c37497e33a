"""The bots. Each sees only a `SeatView`, and needs no Django."""

import os

from games.bots.levels import LEVELS, Bot, bot_for
from games.words.language import ENGLISH
from games.words.names import bot_names

# Read when NumPy is first imported. Our matrices are small, so more threads would only spin and starve the server.
for library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(library, "1")

BOT_NAMES = bot_names(ENGLISH)

__all__ = ["BOT_NAMES", "LEVELS", "Bot", "bot_for"]
