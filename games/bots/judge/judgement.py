"""Which card is best, and how much worse each of the others is."""

from dataclasses import dataclass
from random import Random

import numpy as np

from games.bots.classic import require_known
from games.bots.judge.trial import Gap, Trial
from games.bots.network.favourite import favourite
from games.bots.reasons import against, in_favour
from games.rules import Card, SeatView
from games.rules.remarks import Remark
from games.words.language import ENGLISH
from games.words.remarks import reason_for

# Effort is the most cards to play out, so it takes much the same time early in a round and late.
HINT_EFFORT = 12_000
REVIEW_EFFORT = 240_000
FIRST_LOOK = 15_000

MISTAKE = 1.5  # Points. A card that costs less is not worth a player's worry.
CLOSE = 0.5  # Points. A card that costs less is about as good as the best.


@dataclass(frozen=True)
class Option:
    card: Card
    cost: float  # Points worse than the best card.
    margin: float  # The true cost is within this of `cost` about 19 times in 20.
    remark: Remark

    @property
    def reason(self) -> str:
        """In English, reading on from the card's name: "The 9♥ opens the way to your J♥"."""
        return reason_for(self.card, self.remark, ENGLISH)

    @property
    def is_mistake(self) -> bool:
        return self.cost >= MISTAKE and self.cost > self.margin


@dataclass(frozen=True)
class Judgement:
    options: tuple[Option, ...]  # Best first.
    expected: float  # The penalty that good play averages from here.

    def option(self, card: Card) -> Option:
        return {option.card: option for option in self.options}[card]


def judge(view: SeatView, rng: Random, effort: int = HINT_EFFORT, *, played: Card | None = None) -> Judgement:
    """The seat must be on its turn, with a card to play.

    Stops short of `effort` once every verdict is clear; or, given the card that was `played`, once that one's is.
    """
    require_known(view.rules)
    if view.turn != view.seat or not view.playable:
        raise ValueError("There is nothing to judge: this seat has no card to play now.")
    if played and played not in view.playable:
        raise ValueError(f"The {played.label} cannot be played here.")
    trial = Trial(view, np.random.default_rng(rng.getrandbits(128)))
    cards, spent = list(view.playable), 0
    best = favourite(view) if len(cards) > 1 else cards[0]
    while True:
        step = min(max(spent, FIRST_LOOK), effort - spent)
        trial.extend(cards, step)
        spent += step
        best = unless_beaten(best, cards, trial)
        gaps = {card: trial.gap(card, best) for card in view.playable}
        cards = in_doubt([played] if played else cards, best, cards, trial)
        if spent >= effort or not cards:
            return Judgement(options(view, best, gaps, played), trial.penalty(best))


def unless_beaten(best: Card, cards: list[Card], trial: Trial) -> Card:
    """Hard's card rests on far more play than one trial does, so it takes a clear result to overrule it."""
    return min([best, *cards], key=lambda card: trial.gap(card, best).most)


def in_doubt(graded: list[Card], best: Card, cards: list[Card], trial: Trial) -> list[Card]:
    """The cards to go on trying, if any graded one may or may not be a mistake: it, and all that may yet be best."""
    contenders = [card for card in cards if trial.gap(card, best).least <= 0]
    doubtful = [
        card
        for card in graded
        if trial.gap(card, best).least < MISTAKE <= max(trial.gap(card, other).most for other in contenders)
    ]
    return sorted({*doubtful, *contenders}) if doubtful else []


def options(view: SeatView, best: Card, gaps: dict[Card, Gap], played: Card | None) -> tuple[Option, ...]:
    others = sorted((card for card in gaps if card != best), key=gaps.__getitem__)
    rival = played if played in others else next(iter(others), None)
    is_close = rival is not None and (gaps[rival].points <= gaps[rival].margin or gaps[rival].points < CLOSE)
    return (
        Option(best, 0.0, 0.0, in_favour(best, rival, view, is_close=is_close)),
        *(Option(card, max(gaps[card].points, 0.0), gaps[card].margin, against(card, best, view)) for card in others),
    )
