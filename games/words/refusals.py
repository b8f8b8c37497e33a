from typing import Any

from games.rules import Card, Refused, Why
from games.words.cards import card_label
from games.words.language import Language
from games.words.names import name_of


def sentence_for(refused: Refused, language: Language) -> str:
    parameters: dict[str, Any] = dict(refused.parameters)
    for name, value in refused.parameters.items():
        if isinstance(value, Card):
            parameters[name] = card_label(value, parameters["deck"], language)
    if "called" in parameters:
        parameters["name"] = name_of(parameters["called"], language)
    if isinstance(refused.why, Why):
        return _sentences(language, parameters.get("count", 0))[refused.why] % parameters
    return refused.why % parameters


def _sentences(language: Language, count: int) -> dict[Why, str]:
    _, ngettext = language.gettext, language.ngettext
    return {
        Why.BINARY: _("A message must be text, not binary."),
        Why.TOO_LONG: _("A message may be at most %(bytes)s bytes."),
        Why.NOT_JSON: _("A message must be JSON."),
        Why.NO_TYPE: _("A message must be a JSON object with a type."),
        Why.UNKNOWN_TYPE: _("That is not a type of message that a table knows."),
        Why.NOT_AN_INTEGER: _("“%(field)s” must be an integer."),
        Why.NOT_A_BOOLEAN: _("“%(field)s” must be true or false."),
        Why.NOT_A_MOVE: _("“%(field)s” must be a card such as 7D, or pass, out, give:9H or drop:9H."),
        Why.NOT_A_CHOICE: _("“%(field)s” must be one of: %(choices)s."),
        Why.NO_SUCH_RULE: _("There is no rule called %(field)s."),
        Why.OUT_OF_RANGE: _("“%(field)s” must be a whole number from %(least)s to %(most)s."),
        Why.ONE_ENDING: _("A match ends either at a target or after a number of rounds. Give one of the two."),
        Why.FIVE_WITHOUT_SIX: _("“five_waits” needs “six_first”: a five can wait only if an eight waits for its six."),
        Why.DISCARDS_WITH_PLACES: _("Face-down discards are paid for by the card, so they cannot be scored by places."),
        Why.HOST_CHOOSES: _("Only the host can change the game."),
        Why.NOT_FOR_THE_LOBBY: _("This table cannot be listed in the lobby."),
        Why.SLOW_BY_INVITATION: _("Only a table by invitation can have a day a turn."),
        Why.SOMEBODY_IS_BARRED: _("Somebody here can play only by invitation, so the table cannot be listed."),
        Why.TOO_LATE_TO_CHOOSE: _("The game cannot be changed once the match has started."),
        Why.TOO_FEW_SEATS: _("There are %(count)s people at the table, so it cannot have fewer seats than that."),
        Why.TOO_FEW_PEOPLE: _("A match needs three players. Wait for more people, or start with bots."),
        Why.LENGTH_IS_FIXED: _("Only a practice or casual match that is under way can be given a last round."),
        Why.HOST_ENDS: _("Only the host can call the last round."),
        Why.NOT_STARTED: _("The match has not started."),
        Why.MATCH_OVER: _("The match is over."),
        Why.ROUND_OVER: _("The round is over."),
        Why.NOT_YOUR_TURN: _("It is not your turn."),
        Why.TABLE_CHANGED: _("The table has changed since you last saw it."),
        Why.MUST_PLAY: _("You may not pass while you can play."),
        Why.NO_PASSES_LEFT: _("You have used your three passes."),
        Why.NOT_KNOCKED_OUT: _("You may drop out only when you can neither play nor pass."),
        Why.NOT_HELD: _("You do not hold the %(card)s."),
        Why.MUST_LEAD: _("The %(card)s must be led."),
        Why.NEEDS_CARD: _("The %(card)s needs the %(needed)s first."),
        Why.MUST_GIVE: _("You must give a card to the player who passed."),
        Why.NOTHING_OWED: _("Nobody is waiting for a card from you."),
        Why.JUST_GIVEN: _("The %(card)s fits, and you have just been given it, so you may not hand it on."),
        Why.MUST_DROP: _("No card fits, so you must discard one face down."),
        Why.MAY_NOT_DROP: _("You may not discard while you can play."),
        Why.NO_DROP_IN_EXTRA_TURN: _("You may not discard in an extra turn. Play or pass."),
        Why.NO_DISCARDS: _("This game has no discards."),
        Why.NOT_SCORED: _("That round has not been scored yet."),
        Why.NOT_STALLING: _("That player has not kept the table waiting for two minutes."),
        Why.NO_UNDO_HERE: _("Undo is only for a practice match that is under way."),
        Why.ROUND_SCORED: _("The round has been scored."),
        Why.NOTHING_PLAYED: _("You have made no choice in this round that could be taken back."),
        Why.ROUND_BEGAN_HERE: _("This is where the round began."),
        Why.NO_HINTS_HERE: _("Hints are only for a practice match that is under way."),
        Why.NOTHING_FITS: _("No card fits, so there is nothing to choose."),
        Why.LEVEL_IS_FIXED: _("The level can be changed only in a practice match that is under way."),
        Why.CAST_HAS_NO_LEVEL: _("These opponents play in their own way, so there is no level to change."),
        Why.NO_SEAT: _("You do not have a seat at this table."),
        Why.NAME_TAKEN: _("That name could pass for “%(name)s”, who is at this table."),
        Why.FINISHED: _("That match has finished, so you cannot sit down."),
        Why.STARTED: _("That match has already started, but you may watch."),
        Why.REMOVED: _("The host has removed you from this table, but you may watch."),
        Why.FULL: _("That table is full, but you may watch."),
        Why.HOST_STARTS: _("Only the host can start the match."),
        Why.HOST_REMOVES: _("Only the host can remove a player."),
        Why.TOO_LATE_TO_REMOVE: _("Nobody can be removed once the match has started."),
        Why.SEATS_CHANGED: _("The seats have just changed, so nobody was removed."),
        Why.NO_PROGRAMS: _("A program may sit only at a casual table."),
        Why.NOT_WELCOME: _("You cannot sit at this table, but you may watch."),
        Why.MANY_TABLES: ngettext(
            "You have %(count)s table open. Start or leave it first.",
            "You have %(count)s tables open. Start or leave one first.",
            count,
        ),
        Why.MANY_MATCHES: ngettext(
            "You have %(count)s unfinished match. Finish or leave it first.",
            "You have %(count)s unfinished matches. Finish or leave one first.",
            count,
        ),
        Why.MANY_HINTS: ngettext(
            "You can have %(count)s hint a minute.", "You can have %(count)s hints a minute.", count
        ),
        Why.MANY_PHRASES: ngettext(
            "You can say %(count)s thing in 30 seconds.", "You can say %(count)s things in 30 seconds.", count
        ),
        Why.CANNOT_SAVE: _("Nothing can be saved just now. Please try again in a moment."),
        Why.CANNOT_HINT: _("There is no hint just now. Please ask again."),
    }
