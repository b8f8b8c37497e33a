from games.pages.choosing import GameForm
from games.pages.forms import LevelForm


class PlayForm(GameForm, LevelForm):
    pass
