"""Checks a remark against the true deal by laying cards, with none of the code that made it."""

from dataclasses import replace
from functools import cache
from itertools import permutations
from math import inf
from typing import NamedTuple

from games.rules import DROP, GIVE, PASS, Card, FaceDown, Grid, Passing, Round
from games.rules.cards import in_public
from games.rules.remarks import Effect

NONE = frozenset()


@cache
def left_over(grid, kept):
    """The cards that do not get down if everything else is played as soon as it fits, and those `kept` are not."""
    left = frozenset(grid.rules.deck.cards) - grid.down - kept
    while fitting := set(filter(grid.fits, left)):
        grid, left = Grid(grid.rules, grid.down | fitting), left - fitting
    return left


def has_turned(grid, suit):
    return grid.rules.tunnel and any(grid.down.issuperset(side) for side in grid.rules.rows.sides[suit])


@cache
def stranded(grid, kept):
    """The cards that wait on those `kept`, if no more tunnels open."""
    plain = Grid(replace(grid.rules, tunnel=False), grid.down)
    either = left_over(grid, kept) | left_over(plain, kept)
    return frozenset(card for card in either if card in left_over(grid if has_turned(grid, card.suit) else plain, kept))


def cut_off(grid, kept):
    """The cards that wait on those `kept`, whatever tunnels open."""
    return stranded(grid, kept) & left_over(grid, kept)


@cache
def waits_in_row(grid, left, hand):
    """Tries every order of a row's cards, to find the fewest from outside the hand that come before each."""
    waits = {}
    for card in filter(grid.fits, left):
        later = waits_in_row(Grid(grid.rules, grid.down | {card}), left - {card}, hand - {card})
        waits |= {far: min(wait + (card not in hand), waits.get(far, inf)) for far, wait in later.items()} | {card: 0}
    return waits


# These say or imply that playing one card means waiting for a later turn to play the other.
ONE_OR_THE_OTHER = set(Effect) - {
    Effect.EARNS_TURN,
    Effect.ENDS_TURN,
    Effect.SPARE_TURN,
    Effect.PASS_SAVES_CARD,
    Effect.ALIKE,
    *(effect for effect in Effect if "tunnel" in effect),
}


# These count unseen cards as being in the others' hands.
IN_HANDS = {
    Effect.OPENS_ONLY_OWN,
    Effect.KEEPS_BLOCKER,
    Effect.FREES_FEWER,
    Effect.BLOCKS_COSTLIER,
    Effect.FREES_OTHERS,
    Effect.OPENS_BOTH,
    Effect.LETS_IN,
    Effect.FREES_COSTLIER,
}
# These speak of a pass, or of being caught with cards.
NOT_WITH_DISCARDS = {
    Effect.BLOCKS_PASSER,
    Effect.BLOCKS_LEADER,
    Effect.KEEPS_STUCK,
    Effect.SHUTS_OUT_SHORT_HAND,
    Effect.USES_EXTRA_TURN,
    *(effect for effect in Effect if "sheds" in effect),
}


class Does(NamedTuple):
    move: object
    card: Card | None = None
    points: int = 0
    mine: frozenset = NONE
    theirs: frozenset = NONE
    opened: frozenset = NONE
    freed: frozenset = NONE  # What the others can then lay with no more help from this hand.
    wait: int = 0  # The longest among `mine`; or, of a card that goes face down, its own.
    moves_again: bool = False


class Position:
    def __init__(self, round_: Round, totals):
        self.round, self.totals, self.grid, self.me = round_, totals, round_.grid, round_.turn
        self.hand, self.view = round_.hand(self.me), round_.view(self.me, totals)
        self.face_down = NONE.union(*map(round_.dropped_by, round_.rules.seats))
        others = [seat for seat in round_.rules.seats if seat != self.me and round_.hand(seat)]
        proven = {card for card in self.face_down if all(card in NONE.union(*self.lacks(seat)) for seat in others)}
        self.gone = round_.dropped_by(self.me) | proven
        self.unseen = frozenset(round_.rules.deck.cards) - self.grid.down - self.hand - self.gone

    def __repr__(self):
        return f"{self.round.rules}, {self.hand}, after {' '.join(map(str, self.round.moves))}"

    def worth(self, cards):
        return sum(map(self.round.rules.points, cards))

    def wait(self, card):
        row = frozenset(each for each in self.round.rules.deck.cards if each.suit is card.suit)
        grid = Grid(self.grid.rules, self.grid.down & (row | {self.grid.rules.rows.lead}))
        return waits_in_row(grid, row - grid.down - self.gone, row & self.hand).get(card, 0)

    def before(self, card, grid):
        """The cards that this one waits on."""
        row = {each for each in self.hand | self.unseen | self.gone if each.suit is card.suit} - grid.down
        return {each for each in row if card in stranded(grid, frozenset([each]))}

    def does(self, move):
        if move is PASS:
            return Does(move)
        card, after = move.card if isinstance(move, FaceDown) else move, self.round.play(self.me, move)
        held_up = cut_off if in_public(move) is DROP else stranded
        behind = held_up(self.grid, self.gone | {card}) - held_up(self.grid, self.gone)
        mine, theirs = behind & self.hand, behind - self.hand
        if isinstance(move, FaceDown):
            return Does(move, card, self.worth([card]), mine, theirs, wait=self.wait(card))
        opened = frozenset(after.grid.playable(self.unseen)).difference(self.grid.playable(self.unseen))
        freed = theirs - stranded(after.grid, self.hand - {move})
        wait = max(map(self.wait, mine), default=0)
        return Does(move, card, self.worth([card]), mine, theirs, opened, freed, wait, after.is_extra_turn)

    def may_play_both(self, one, other):
        """Whether the rules let the seat lay both cards, in either order, before anybody else moves."""
        orders = permutations((one, other)) if isinstance(one, Card) and isinstance(other, Card) else ()
        return any(
            second in self.round.play(self.me, first).view(self.me).playable
            for first, second in orders
            if self.round.play(self.me, first).is_extra_turn
        )

    def lacks(self, seat):
        """What fitted whenever the seat passed or discarded and had no right to choose, and it still does not hold."""
        round_ = self.round
        stuck = [round_.before(at) for at in round_.turns_of(seat) if in_public(round_.moves[at]) in (PASS, DROP)]
        fitted = [set(then.grid.playable(round_.rules.deck.cards)) for then in stuck if not then.may_pass_by_choice]
        return [cards - round_.hand(seat) for cards in fitted]

    def turned_by(self, card):
        """The own cards to which this one's tunnel makes the way shorter, and those to which it makes it longer."""
        after = Grid(self.grid.rules, self.grid.down | {card})
        assert has_turned(after, card.suit) > has_turned(self.grid, card.suit)

        def length(own, grid):
            way = self.before(own, grid) - {card}
            return inf if way & self.gone else len(way)

        lengths = {own: (length(own, self.grid), length(own, after)) for own in self.hand - {card}}
        return [own for own, (a, b) in lengths.items() if b < a], [own for own, (a, b) in lengths.items() if b > a]


def holds(remark, this, other, at):
    """Whether the remark on `this` move is true, and is a point for it, or against it, beside the `other`."""
    round_, effect, seat, named = at.round, remark.effect, remark.seat, set(remark.named)
    me, target = round_.turn, round_.rules.target
    mine, rivals = at.totals[me], [total for each, total in enumerate(at.totals) if each != me]
    grid, wait, other_wait = round_.grid, this.wait, other.wait
    figures, may_stick = (remark.points, remark.other_points), bool(at.hand & stranded(grid, at.unseen | at.gone))
    sheds, shuts = figures == (this.points, other.points) and figures[0] > figures[1], other.opened and not this.opened
    frees, keeps = (at.worth(this.freed), at.worth(other.freed)), at.worth(other.theirs)
    is_spare = round_.is_extra_turn if PASS in (this.move, other.move) else this.moves_again != other.moves_again

    def own(cards):
        return cards and remark.own == len(cards) and named == (set(cards) if len(cards) <= 3 else set())

    def must_hold(behind):
        return round_.counts[seat] > len(at.unseen.difference(behind, *at.lacks(seat)))

    def blocks():
        return at.lacks(seat) and round_.hand(seat) & other.theirs and must_hold(other.theirs) > must_hold(this.theirs)

    def will_still_fit(card):
        return all(
            Grid(grid.rules, grid.down.union(side)).fits(card)
            for side in grid.rows.sides[card.suit]
            if card not in side
        )

    def is_dead(card, by):
        return by <= at.face_down and card in cut_off(grid, frozenset(by))

    def is_receiver():
        return this.move.way is GIVE and this.card in round_.play(me, this.move).hand(seat)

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
        Effect.KEEPS_DISCARDING: lambda: (
            shuts and round_.dropped_by(seat) and not round_.play(me, this.move).grid.playable(round_.hand(seat))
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
            own([card for card in this.mine if at.wait(card) == wait]) and remark.theirs == wait > other_wait
        ),
        Effect.OPENS_MORE: lambda: own(this.mine) and len(this.mine) > len(other.mine) == remark.count > 0,
        Effect.OPENS_ONLY_OWN: lambda: shuts and named == other.opened,
        Effect.KEEPS_BLOCKER: lambda: (
            remark.theirs == len(other.theirs & cut_off(grid, frozenset([other.card]))) > len(this.theirs)
        ),
        Effect.KEEPS_AHEAD: lambda: remark.theirs == len(other.theirs) > len(this.theirs),
        Effect.FREES_FEWER: lambda: remark.theirs == len(other.freed) > len(this.freed) == remark.count > 0,
        Effect.OPENS_COSTLIER: lambda: (
            own(this.mine) and figures == (at.worth(this.mine), at.worth(other.mine)) and figures[0] > figures[1]
        ),
        Effect.BLOCKS_COSTLIER: lambda: figures == (frees[0], keeps) and frees[0] < keeps,
        Effect.SHEDS_MORE: lambda: sheds,
        Effect.NEEDS_NOBODY: lambda: other.move is PASS and not may_stick,
        Effect.SAVES_PASS: lambda: round_.play(me, other.move).passes_left[me] == remark.count - 1,
        Effect.USES_EXTRA_TURN: lambda: other.move is PASS and round_.is_extra_turn,
        Effect.PASS_SAVES_CARD: lambda: (
            is_spare and other.card and will_still_fit(other.card) and not this.moves_again and may_stick
        ),
        Effect.ALIKE: lambda: (
            remark.is_close
            and this.moves_again == other.moves_again
            and (this.points, len(this.mine), len(this.theirs)) == (other.points, len(other.mine), len(other.theirs))
        ),
        Effect.ENDS_TURN: lambda: other.moves_again and not this.moves_again,
        Effect.FREES_OTHERS: lambda: (
            not this.mine and remark.theirs == len(this.freed) > 0 and (other.mine or remark.theirs > len(other.theirs))
        ),
        Effect.FREES_UNSEEN: lambda: not this.mine and remark.theirs == len(this.theirs) > 0,
        Effect.LEAVES_OWN: lambda: (
            own(other.mine)
            and (other_wait > wait or len(other.mine) > len(this.mine) or at.worth(other.mine) > at.worth(this.mine))
        ),
        Effect.OPENS_BOTH: lambda: own(this.mine) and remark.theirs == len(this.theirs) > len(other.theirs),
        Effect.LETS_IN: lambda: named and named == this.opened and not other.opened,
        Effect.FREES_COSTLIER: lambda: figures == frees and frees[0] > frees[1],
        Effect.SHEDS_LESS: lambda: remark.other_points == other.points > this.points,
        Effect.SPARE_TURN: lambda: (
            is_spare and not other.moves_again and not this.theirs and will_still_fit(this.card) and may_stick
        ),
        Effect.SPENDS_PASS: lambda: (
            round_.rules.passing is Passing.THREE and round_.play(me, this.move).passes_left != round_.passes_left
        ),
        Effect.WASTES_TURN: lambda: this.move is PASS and isinstance(other.move, Card) and round_.is_extra_turn,
        Effect.TUNNEL_BRINGS_NEARER: lambda: own(at.turned_by(this.card)[0]),
        Effect.TUNNEL_SHUTS_OTHERS: lambda: (
            len(named) == 1
            and named == set(grid.playable(at.unseen)) - set(round_.play(me, this.move).grid.playable(at.unseen))
        ),
        Effect.PUTS_OFF_TUNNEL: lambda: own(at.turned_by(other.card)[1]),
        Effect.TUNNEL_SETS_BACK: lambda: own(at.turned_by(this.card)[1]),
        Effect.MISSES_TUNNEL: lambda: own(at.turned_by(other.card)[0]),
        Effect.GIVES_NO_PLAY: lambda: is_receiver() and grid.fits(other.card) > grid.fits(this.card),
        Effect.GIVES_BLOCKED: lambda: is_receiver() and own(at.before(this.card, grid) & at.hand),
        Effect.KEEPS_OWN_WAY: lambda: own(other.mine) and not this.mine,
        Effect.ENDS_LONGER_WAIT: lambda: remark.theirs == wait > other_wait and not is_dead(other.card, at.gone),
        Effect.ALREADY_CUT_OFF: lambda: is_dead(this.card, named) and not is_dead(other.card, at.gone),
        Effect.STRANDS_NONE: lambda: this.move.way is DROP and own(other.mine) and not this.mine,
        Effect.COSTS_LESS: lambda: (
            figures == (at.worth({this.card, *this.mine}), other.points) and figures[0] < figures[1]
        ),
        Effect.CUTS_OFF_OTHERS: lambda: this.move.way is DROP and remark.theirs == len(this.theirs) > len(other.theirs),
        Effect.GIVES_A_PLAY: lambda: is_receiver() and grid.fits(this.card) > grid.fits(other.card),
        Effect.GIVES_OWN_WAY: lambda: is_receiver() and own(this.mine) and len(this.mine) > len(other.mine),
        Effect.KEEPS_LONGER_WAIT: lambda: remark.theirs == other_wait > wait,
        Effect.KEEPS_CUT_OFF: lambda: is_dead(other.card, named) and not is_dead(this.card, at.gone),
        Effect.STRANDS_OWN: lambda: this.move.way is DROP and own(this.mine) and len(this.mine) > len(other.mine),
        Effect.COSTS_MORE: lambda: (
            figures == (this.points, at.worth({other.card, *other.mine})) and figures[0] > figures[1]
        ),
    }
    if effect in IN_HANDS and at.face_down - round_.dropped_by(me):
        return False
    if effect in NOT_WITH_DISCARDS and round_.rules.passing is Passing.DISCARD:
        return False
    if effect in ONE_OR_THE_OTHER and at.may_play_both(this.move, other.move):
        return False
    is_of_an_opponent = seat is None or (seat != me and round_.hand(seat))
    return bool(remark.other in (None, other.move) and is_of_an_opponent and claims[effect]())
