"""How a match moves on, from its first deal to its result. The other steps are made of these."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from games.match import events
from games.match.change import Change
from games.match.terms import Forfeit, Level, MadeBy, Phase, Presence
from games.rules import Move, Reason, Refused, Round, Why, deal_from, places_of, seed_of
from games.rules.cards import in_public


def start(change: Change, set_cards: Round | None = None) -> Change:
    table = change.table
    seats = tuple(replace(seat, presence=Presence.BOT if seat.is_empty else Presence.PRESENT) for seat in table.seats)
    set_moves = len(set_cards.moves) if set_cards else 0
    table = replace(table, seats=seats, started_at=change.now, set_moves=set_moves)
    change = change.to(table, events.MatchStarted())
    return _begin_round(change, set_cards, is_set=True) if set_cards else deal(change)


def deal(change: Change) -> Change:
    table, number = change.table, change.table.round_number + 1
    seed = seed_of(change.whole.secrets.secret, number)
    hands = deal_from(seed, table.rules, number)
    return _begin_round(change, Round(hands, rules=table.rules, number=number), is_set=False)


def deal_if_all_are_ready(change: Change) -> Change:
    table = change.table
    return deal(change) if table.phase is Phase.SCORED and table.present and not table.awaited else change


def take_turn(change: Change, position: int, move: Move, made_by: MadeBy) -> Change:
    table, seat = change.table, change.table.seats[position]
    if not table.round or table.has_ended:
        raise Refused(Reason.NOT_YOUR_TURN, Why.MATCH_OVER if table.round else Why.NOT_STARTED)
    play = change.whole.play.play(position, move)
    if made_by is MadeBy.BOT and not seat.character and seat.weakest_bot is not table.level:
        weakest = next(level for level in Level if level in (seat.weakest_bot, table.level))
        seat = replace(seat, weakest_bot=weakest)
    if seat.bot_moved_last != seat.has_left:
        seat = replace(seat, bot_moved_last=seat.has_left)
    if seat is not table.seats[position]:
        change = change.with_seat(seat)
    change = change.with_round(play, *_moves_made(table.round_number, play, len(table.round.moves), made_by))
    return _score(change, play) if play.is_over else change


def walk_out(change: Change, position: int, why: Forfeit) -> Change:
    """Hands a leaver's seat to a bot, or abandons the match if nobody is left to play with."""
    seat = replace(change.table.seats[position], presence=Presence.LEFT, ready=False)
    change = change.with_seat(seat)
    if change.table.format.is_rated:
        change = _forfeit(change, position, why)
    return change if change.table.people else _end(change, Phase.ABANDONED)


def give_up(change: Change) -> Change:
    """Abandons the match, unless somebody is present."""
    if change.table.present or change.table.has_ended:
        return change
    for seat in change.table.people:
        change = walk_out(change, seat.position, Forfeit.NOBODY_PRESENT)
    return change


def wind_up(change: Change) -> Change:
    """Ends the match with this round, or now if nobody is there to play it."""
    return give_up(end_with_this_round(change))


def play_on_without(change: Change, *, positions: Collection[int]) -> Change:
    """Marks as away those of the seats for which the table is waiting."""
    for position in set(positions) & set(change.table.awaited):
        change = change.with_seat(replace(change.table.seats[position], presence=Presence.AWAY))
    return deal_if_all_are_ready(change)


def end_with_this_round(change: Change) -> Change:
    table = change.table
    if table.has_ended:
        return change
    rules = table.rules.lasting(rounds=table.round_number)
    if rules == table.rules:
        return change
    seen = replace(change.whole.play, rules=rules).public_view
    return finish_if_over(change.to(replace(table, rules=rules, cut_from=table.rules, round=seen)))


def finish_if_over(change: Change) -> Change:
    table = change.table
    is_over = table.format.is_single_round or table.rules.ends_match(table.totals, table.rounds_scored)
    return _finish(change) if table.phase is Phase.SCORED and is_over else change


def _begin_round(change: Change, play: Round, *, is_set: bool) -> Change:
    table, number = change.table, change.table.round_number + 1
    seats = tuple(replace(seat, ready=False) for seat in table.seats)
    change = change.to(replace(table, phase=Phase.PLAYING, seats=seats), events.RoundDealt(number, is_set))
    return change.with_round(play, *_moves_made(number, play, 0, MadeBy.SET))


def _moves_made(number: int, play: Round, first: int, made_by: MadeBy) -> Iterator[events.MoveMade]:
    for index, move in enumerate(play.moves[first:], first):
        by = MadeBy.RULES if index in play.tally.laid else made_by
        yield events.MoveMade(number, index, play.movers[index], in_public(move), by)


def _score(change: Change, play: Round) -> Change:
    table, penalties, for_passes = change.table, play.penalties, play.for_passes
    table = replace(
        table,
        phase=Phase.SCORED,
        seats=tuple(each.after_round(penalties[at], has_won=at in play.winners) for at, each in enumerate(table.seats)),
        scores=(*table.scores, penalties),
        for_passes=(*table.for_passes, for_passes),
    )
    return finish_if_over(change.to(table, events.RoundScored(len(table.scores), penalties, for_passes)))


def _finish(change: Change) -> Change:
    for seat in change.table.people:
        if seat.presence is Presence.AWAY and change.table.format.is_rated:
            change = _forfeit(change, seat.position, Forfeit.AWAY_AT_END)
    seats = change.table.seats
    places = places_of(change.table.totals, forfeits=[seat.position for seat in seats if seat.has_forfeited])
    change = change.with_seats(replace(seat, place=places[seat.position], ready=False) for seat in seats)
    return _end(change, Phase.FINISHED)


def _forfeit(change: Change, position: int, why: Forfeit) -> Change:
    seats = change.table.seats
    seat = replace(seats[position], presence=Presence.FORFEITED, forfeit=why, place=len(seats), ended_at=change.now)
    return change.with_seat(seat, events.Forfeited(position))


def _end(change: Change, phase: Phase) -> Change:
    seats = tuple(replace(seat, ended_at=seat.ended_at or change.now) for seat in change.table.seats)
    return change.to(replace(change.table, phase=phase, seats=seats, ended_at=change.now), events.MatchEnded())
