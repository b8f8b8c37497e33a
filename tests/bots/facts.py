"""Checks a remark against the true deal by laying cards, with none of the code that made it."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

from games.rules import DECK, PASS, Card, Grid, Passing, Round
from games.rules.remarks import Effect

EVERY_CARD = frozenset(DECK)


@cache
def stranded(grid, kept):
    """The cards that never get down if everything else is played and those `kept` are not."""
    left = EVERY_CARD - grid.down - kept
    while fitting := set(filter(grid.fits, left)):
        grid, left = Grid(grid.rules, grid.down | fitting), left - fitting
    return left


@cache
def waiting_for(card, rules):
    return stranded(Grid(rules, frozenset()), frozenset([card]))


# These say or imply that playing one card means waiting for a later turn to play the other.
ONE_OR_THE_OTHER = set(Effect) - {
    Effect.EARNS_TURN,
    Effect.ENDS_TURN,
    Effect.SPARE_TURN,
    Effect.PASS_SAVES_CARD,
    Effect.ALIKE,
}


class Does(NamedTuple):
    move: object
    points: int
    mine: frozenset
    theirs: frozenset
    opened: frozenset
    freed: frozenset  # What the others can then lay with no more help from this hand.
    waits: dict
    moves_again: bool


class Position(NamedTuple):
    round: Round
    totals: tuple

    @property
    def hand(self):
        return self.round.hand(self.round.turn)

    @property
    def unseen(self):
        return EVERY_CARD - self.round.grid.down - self.hand

    def worth(self, cards):
        return sum(map(self.round.rules.points, cards))

    def does(self, move):
        if move is PASS:
            return Does(move, 0, frozenset(), frozenset(), frozenset(), frozenset(), {}, False)
        grid, after = self.round.grid, self.round.play(self.round.turn, move)
        behind = stranded(grid, frozenset([move]))
        mine, theirs = behind & self.hand, behind - self.hand
        opened = frozenset(after.grid.playable(theirs))
        waits = {card: sum(card in waiting_for(far, grid.rules) for far in theirs) for card in mine}
        freed = theirs - stranded(after.grid, self.hand - {move})
        return Does(move, self.worth([move]), mine, theirs, opened, freed, waits, after.is_extra_turn)

    def may_play_both(self, one, other):
        """Whether the rules let the seat lay both cards, in either order, before anybody else moves."""
        me = self.round.turn
        if PASS in (one, other):
            return False
        return any(second in self.round.play(me, first).view(me).legal for first, second in permutations((one, other)))

    def lacks(self, seat):
        """What fitted whenever the seat passed and had no right to do so by choice."""
        passes = [self.round.before(at) for at in self.round.turns_of(seat) if self.round.moves[at] is PASS]
        return [set(then.grid.playable(DECK)) for then in passes if not then.may_pass_by_choice]


def holds(remark, this, other, at):
    """Whether the remark on `this` move is true, and is a point for it, or against it, beside the `other`."""
    round_, effect, seat, named = at.round, remark.effect, remark.seat, set(remark.named)
    me, target = round_.turn, round_.rules.target
    mine, rivals = at.totals[me], [total for each, total in enumerate(at.totals) if each != me]
    wait, other_wait = (max(each.waits.values(), default=0) for each in (this, other))
    figures, may_stick = (remark.points, remark.other_points), bool(at.hand & stranded(round_.grid, at.unseen))
    sheds, shuts = figures == (this.points, other.points) and figures[0] > figures[1], other.opened and not this.opened
    frees, keeps = (at.worth(this.freed), at.worth(other.freed)), at.worth(other.theirs)
    is_spare = round_.is_extra_turn if PASS in (this.move, other.move) else this.moves_again != other.moves_again

    def own(cards):
        return cards and remark.own == len(cards) and named == (set(cards) if len(cards) <= 3 else set())

    def must_hold(behind):
        return round_.counts[seat] > len(at.unseen.difference(behind, *at.lacks(seat)))

    def blocks():
        return at.lacks(seat) and round_.hand(seat) & other.theirs and must_hold(other.theirs) > must_hold(this.theirs)

    claims = {
        Effect.LAST_CARD: lambda: at.hand == {this.move},
        Effect.EARNS_TURN: lambda: this.moves_again and not other.moves_again,
        Effect.BLOCKS_PASSER: blocks,
        Effect.BLOCKS_LEADER: lambda: blocks() and sum(total <= at.totals[seat] for total in at.totals) == 1,
        Effect.KEEPS_STUCK: lambda: (
            shuts
            and at.lacks(seat)
            and named == set(round_.grid.playable(at.unseen)) <= set().union(*at.lacks(seat))
            and not round_.play(me, this.move).grid.playable(round_.hand(seat))
        ),
        Effect.SHUTS_OUT_SHORT_HAND: lambda: shuts and len(round_.hand(seat)) == remark.count <= 2,
        Effect.SHUTS_OUT_PASSLESS: lambda: shuts and round_.passes_left[seat] == 0,
        Effect.SHEDS_NEAR_TARGET: lambda: sheds and other.points < target - mine == remark.count <= this.points,
        Effect.SHEDS_BEFORE_END: lambda: sheds and len(round_.hand(seat)) == remark.count <= 2,
        Effect.SHEDS_IN_RACE: lambda: (
            sheds
            and at.totals[seat] == min(rivals)
            and abs(min(rivals) - mine) == remark.count <= this.points - other.points
            and (2 * max(at.totals) >= target if target else round_.number == round_.rules.rounds)
        ),
        Effect.OPENS_OWN: lambda: own(this.mine) and not other.mine,
        Effect.MORE_URGENT: lambda: (
            own([card for card in this.mine if this.waits[card] == wait]) and remark.theirs == wait > other_wait
        ),
        Effect.OPENS_MORE: lambda: own(this.mine) and len(this.mine) > len(other.mine) == remark.count > 0,
        Effect.OPENS_ONLY_OWN: lambda: shuts and named == other.opened,
        Effect.KEEPS_BLOCKER: lambda: remark.theirs == len(other.theirs) > len(this.theirs),
        Effect.FREES_FEWER: lambda: remark.theirs == len(other.freed) > len(this.freed) == remark.count > 0,
        Effect.OPENS_COSTLIER: lambda: (
            own(this.mine) and figures == (at.worth(this.mine), at.worth(other.mine)) and figures[0] > figures[1]
        ),
        Effect.BLOCKS_COSTLIER: lambda: figures == (frees[0], keeps) and frees[0] < keeps,
        Effect.SHEDS_MORE: lambda: sheds,
        Effect.NEEDS_NOBODY: lambda: other.move is PASS and not may_stick,
        Effect.SAVES_PASS: lambda: round_.play(me, other.move).passes_left[me] == remark.count - 1,
        Effect.USES_EXTRA_TURN: lambda: other.move is PASS and round_.is_extra_turn,
        Effect.PASS_SAVES_CARD: lambda: is_spare and other.move is not PASS and not this.moves_again and may_stick,
        Effect.ALIKE: lambda: (
            remark.is_close
            and this.moves_again == other.moves_again
            and (this.points, len(this.mine), len(this.theirs)) == (other.points, len(other.mine), len(other.theirs))
        ),
        Effect.ENDS_TURN: lambda: other.moves_again and not this.moves_again,
        Effect.FREES_OTHERS: lambda: (
            not this.mine and remark.theirs == len(this.freed) > 0 and (other.mine or remark.theirs > len(other.theirs))
        ),
        Effect.LEAVES_OWN: lambda: (
            own(other.mine)
            and (other_wait > wait or len(other.mine) > len(this.mine) or at.worth(other.mine) > at.worth(this.mine))
        ),
        Effect.OPENS_BOTH: lambda: own(this.mine) and remark.theirs == len(this.theirs) > len(other.theirs),
        Effect.LETS_IN: lambda: named and named == this.opened and not other.opened,
        Effect.FREES_COSTLIER: lambda: figures == frees and frees[0] > frees[1],
        Effect.SHEDS_LESS: lambda: remark.other_points == other.points > this.points,
        Effect.SPARE_TURN: lambda: is_spare and not other.moves_again and not this.theirs and may_stick,
        Effect.SPENDS_PASS: lambda: (
            round_.rules.passing is Passing.THREE and round_.play(me, this.move).passes_left != round_.passes_left
        ),
        Effect.WASTES_TURN: lambda: this.move is PASS and isinstance(other.move, Card) and round_.is_extra_turn,
    }
    if effect in ONE_OR_THE_OTHER and at.may_play_both(this.move, other.move):
        return False
    is_of_an_opponent = seat is None or (seat != me and round_.hand(seat))
    return bool(remark.other in (None, other.move) and is_of_an_opponent and claims[effect]())
