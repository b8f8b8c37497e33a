"""Do ratings find out who is stronger? Simulated players meet at random tables, and the two orders are compared."""

import statistics
from concurrent.futures import ProcessPoolExecutor
from random import Random

from games.match.ratings import Skill, rate
from games.rules import CLASSIC, DECK, Card, places_of

PLAYERS, MATCHES_EACH, SEEDS = 100, 200, 5
LEAD = Card.parse(CLASSIC.opening)

# Looked up rather than worked out, because there are ten million turns.
NEEDS = {card: card.needs for card in DECK}
BEYOND = {card: card.beyond for card in DECK}


def advised(playable: list[Card], hand: set[Card]) -> Card:
    """The usual advice: open the way for your own cards, and not for other people's."""
    return max(playable, key=lambda card: (2 * len(BEYOND[card] & hand) - len(BEYOND[card] - hand), card.points))


def play_round(heeding: list[float], rng: Random) -> list[int]:
    deck = rng.sample(DECK, len(DECK))
    hands = [set(deck[seat :: CLASSIC.players]) for seat in CLASSIC.seats]
    seat = next(seat for seat in CLASSIC.seats if LEAD in hands[seat])
    hands[seat].remove(LEAD)
    down = {None, LEAD}  # A seven needs None.
    while all(hands):
        seat = (seat + 1) % CLASSIC.players
        if playable := sorted(card for card in hands[seat] if NEEDS[card] in down):
            card = advised(playable, hands[seat]) if rng.random() < heeding[seat] else rng.choice(playable)
            hands[seat].remove(card)
            down.add(card)
    return [sum(map(CLASSIC.points, hand)) for hand in hands]


def play_match(heeding: list[float], rng: Random) -> tuple[int, ...]:
    scores: list[list[int]] = []
    while not CLASSIC.ends_match(totals := CLASSIC.totals(scores), len(scores)):
        scores.append(play_round(heeding, rng))
    return places_of(totals)


def rank_correlation(seed: int) -> float:
    rng = Random(seed)
    # How often each follows the advice is their true strength, so the list is in its true order.
    heeding = [0.5 + 0.5 * player / (PLAYERS - 1) for player in range(PLAYERS)]
    skills = [Skill()] * PLAYERS
    for _ in range(MATCHES_EACH):
        order = rng.sample(range(PLAYERS), PLAYERS)
        for start in range(0, PLAYERS, CLASSIC.players):
            table = order[start : start + CLASSIC.players]
            places = play_match([heeding[player] for player in table], rng)
            for player, skill in zip(table, rate([skills[player] for player in table], places), strict=True):
                skills[player] = skill
    by_rating = sorted(range(PLAYERS), key=lambda player: skills[player].mu)
    return statistics.correlation(by_rating, range(PLAYERS))


def main() -> None:
    with ProcessPoolExecutor() as pool:
        found = list(pool.map(rank_correlation, range(SEEDS)))
    print(f"rank correlation {statistics.mean(found):.3f}; by seed {', '.join(f'{each:.3f}' for each in found)}")


if __name__ == "__main__":
    main()
