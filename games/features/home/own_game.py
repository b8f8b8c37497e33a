"""The game of the visitor's own country, as far as their language tells."""

from django.http import HttpRequest

from accounts.languages import in_use
from games.rules import Game

BY_COUNTRY = {
    "in": Game.BADAM_SATTI,
    "jp": Game.SHICHI_NARABE,
    "fi": Game.RISTISEISKA_GIVEN,
    "es": Game.CINQUILLO,
    "cn": Game.PAI_QI,
}
# These are spoken in many countries, and their game goes with them.
BY_LANGUAGE = {"es": Game.CINQUILLO, "zh": Game.PAI_QI}
# A browser often names no country with these.
COUNTRIES = {
    "ja": "jp",
    "fi": "fi",
    **dict.fromkeys(("hi", "gu", "kn", "ml", "mr", "ta", "te"), "in"),
    **dict.fromkeys(("ca", "eu", "gl"), "es"),
}


def own_game(request: HttpRequest) -> Game | None:
    accepted = [each.partition(";")[0].strip() for each in request.headers.get("Accept-Language", "").split(",")]
    for tag in (in_use(), *accepted):
        language, *rest = tag.lower().split("-")
        if game := BY_COUNTRY.get(rest[-1] if rest else COUNTRIES.get(language, "")) or BY_LANGUAGE.get(language):
            return game
    return None
