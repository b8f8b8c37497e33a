"""How often one Medium wins against a table of Easy bots, in each of the named games."""

from dataclasses import replace
from statistics import fmean

from games.bots import bot_for
from games.bots.arena.matches import play_match
from games.rules import GAMES, Rules, places_of

MATCHES = 240  # A multiple of each number of players.
PLAYERS = (3, 4, 6)


def share_of_first(rules: Rules, match: int) -> float:
    deals, own = divmod(match, rules.players)  # The same deals from each seat.
    bots = [bot_for("medium" if seat == own else "easy") for seat in rules.seats]
    places = places_of(rules.totals([round_.penalties for round_ in play_match(bots, str(deals), rules)]))
    return (places[own] == 1) / places.count(1)


def main() -> None:
    for game, named in GAMES.items():
        for rules in (replace(named, players=players) for players in PLAYERS):
            wins = fmean(share_of_first(rules, match) for match in range(MATCHES))
            print(f"{game} for {rules.players}: wins {wins:.0%} of {MATCHES} matches, par {1 / rules.players:.0%}")


if __name__ == "__main__":
    main()
