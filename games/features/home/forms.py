from games.pages.choosing import GameForm
from games.pages.forms import LevelForm
from games.rules import Game
from infra.forms import Choice


class PlayForm(GameForm, LevelForm):
    # The button "Or play Badam Satti", which changes the game and keeps every other choice.
    own_game = Choice(choices={game: game for game in Game}, initial="", required=False)

    def clean(self) -> None:
        if own_game := self.cleaned_data.get("own_game"):
            self.cleaned_data["game"] = own_game
        super().clean()
