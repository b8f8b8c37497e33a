import json
import re
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from games.bots import thinking
from games.bots.judge.judgement import options
from games.bots.judge.trial import NO_GAP, Gap
from games.bots.reasons import against, in_favour
from games.bots.reasons.habits import Habit, habit_behind
from games.rules import CLASSIC, GAMES, PASS, Deck, Passing, Rules, Values
from games.rules.remarks import Effect, Remark
from games.words.language import ENGLISH
from games.words.remarks import explain, reason_for
from tests.bots.facts import Position, holds
from tests.positions import after, any_rules, cards, diagram, drawn, has_a_choice, moves, random_round

NAMES = ("Ana", "Ivy", "Moss", "Fern", "Ash", "Reed", "Briar", "Sorrel")
NO_FACT = {Effect.CAME_OUT_BETTER, Effect.TOSS_UP, Effect.CAME_OUT_WORSE}
NO_CHOICE = {Effect.ONLY_CARD, Effect.ONLY_MOVE}
LONGEST = {Deck.FRENCH: 125, Deck.SPANISH: 165}  # Characters: about three lines on a phone, or four.
MOST_PAIRS = 12  # A giver may have twenty cards to choose from.


@pytest.fixture(scope="module")
def comparisons():
    """Pairs of moves at each choice of some rounds of every game, and under random house rules."""
    found, rng = [], Random(1)
    with_tunnel = [replace(rules, tunnel=True) for rules in GAMES.values()]
    for seed, rules in enumerate([*GAMES.values(), *with_tunnel, *(any_rules(rng) for _ in range(25))]):
        for round_ in filter(has_a_choice, random_round(seed, rules)):
            at = Position(round_, tuple(rng.randrange(rules.target or 30) for _ in rules.seats))
            view, pairs = at.view, list(permutations(map(at.does, at.view.legal), 2))
            for best, worse in rng.sample(pairs, min(len(pairs), MOST_PAIRS)):
                merit = in_favour(best.move, worse.move, view, is_close=rng.random() < 0.5)
                found += [(merit, best, worse, at), (against(worse.move, best.move, view), worse, best, at)]
    return found


def test_every_reason_is_true_and_favours_the_better_move(comparisons):
    for remark, this, other, at in comparisons:
        assert remark.deck is at.round.rules.deck
        assert remark.effect in NO_FACT or holds(remark, this, other, at), (remark, this.move, at)
    assert {remark.effect for remark, *_ in comparisons} == set(Effect) - NO_CHOICE


def test_of_two_cards_that_differ_one_always_has_a_fact_for_it(comparisons):
    for remark, this, other, at in comparisons:
        is_choice = not at.may_play_both(this.move, other.move) if remark.effect is Effect.CAME_OUT_BETTER else False
        if is_choice and this.points != other.points and at.round.rules.passing is not Passing.DISCARD:
            assert in_favour(other.move, this.move, at.view).effect not in NO_FACT


def test_every_reason_is_short_reads_on_from_its_move_and_can_be_stored(comparisons):
    for remark, move in {(remark, this.move) for remark, this, *_ in comparisons[::3]}:
        sentence = explain(move, remark, ENGLISH, names=NAMES)
        subject = sentence.removesuffix(f" {reason_for(move, remark, ENGLISH, names=NAMES)}.")
        assert re.fullmatch(r"Passing|(The|Giving the|Discarding the) (\w+[♣♥♦♠]|\w+ of \w+)", subject)
        assert len(sentence) <= LONGEST[remark.deck]
        assert remark.deck is Deck.FRENCH or not re.search("[♣♥♦♠]|hearts|diamonds|spades", sentence)
        assert not re.search(r"\b(0|None|1 points|one cards|one passes|seat)\b", sentence)
        assert not re.search(r"\byour?\b", explain(move, remark, ENGLISH, is_yours=False))
        assert Remark.from_json(json.loads(json.dumps(remark.as_json()))) == remark


def test_no_habit_blames_a_card_for_leaving_another_that_could_still_be_played(comparisons):
    earners = [(this, other, at) for _, this, other, at in comparisons if this.moves_again and other.move is not PASS]
    assert {habit_behind(this.move, other.move, at.view) for this, other, at in earners} == {Habit.OTHER}


def test_an_ace_that_earns_a_turn_leaves_nothing_waiting():
    drawing = """
        ♣  . 2 3 4 5 6 7 8 . . . . .
        ♥  . . . . . . 7 . . . . . .
        hand  A♣ 10♣ 2♥ 6♥ 9♥ J♥ 2♦ 5♦ 8♠
    """
    assert both_reasons(diagram(drawing, rules=GAMES["ristiseiska"]), "6♥ A♣") == (
        "The 6♥ saves the A♣ for a turn when nothing else fits. "
        "The A♣ uses up a spare turn: it holds up nobody, and could be played later."
    )


def test_a_three_is_not_praised_for_its_points_beside_two_jacks():
    view = diagram("""
        ♥  . . . . . 6 7 8 9 10 . . .
        ♦  . . . 4 5 6 7 8 9 10 . . .
        hand  J♥ 3♦ J♦
    """)
    three, *jacks = cards("3♦ J♥ J♦")
    for jack in jacks:
        assert explain(three, in_favour(three, jack, view), ENGLISH) == (
            f"The 3♦ keeps 20 points of the others' cards behind the {jack.label}, and frees only 3."
        )
        assert reason_for(jack, against(jack, three, view), ENGLISH).startswith("frees 20 points of the others' cards")
        assert reason_for(jack, in_favour(jack, three, view), ENGLISH) == "sheds 10 points, and the 3♦ only 3"


ROWS = """
    ♣  . . . . . . 7 8 9 10 J Q .
    ♥  . . . . . . 7 8 9 10 J . .
    ♦  . . . . . . 7 . . . . . .
    hand  {}
"""


def both_reasons(view, pair):
    best, worse = moves(pair)
    remarks = {best: in_favour(best, worse, view), worse: against(worse, best, view)}
    return " ".join(explain(move, remark, ENGLISH, names=NAMES) for move, remark in remarks.items())


@pytest.mark.parametrize(
    ("rules", "hand", "pair", "merit", "fault"),
    [
        (CLASSIC, "8♦ J♦ K♦ K♣", "8♦ K♣", "opens the way to your J♦ and K♦.", "leaves your J♦ and K♦ waiting behind"),
        (CLASSIC, "K♣ Q♥", "K♣ Q♥", "lets you keep the Q♥, and so block one card.", "frees one card for the others"),
        (CLASSIC, "8♦ K♦ 6♦ 5♦", "8♦ 6♦", "reaching your K♦ takes four cards from the others.", "leaves your K♦"),
        (CLASSIC, "Q♥ 6♦", "Q♥ 6♦", "frees only one card for the others, where the 6♦ would free five.", "frees five"),
        (CLASSIC, "Q♥ 6♦", "6♦ Q♥", "came out better over many guesses", "ranks below the 6♦"),
        (CLASSIC, "7♠ A♠ 2♠ 3♠ 4♠ 6♦ 5♦", "7♠ 6♦", "more urgent than the 6♦: reaching four of your spades", "spades"),
        (Rules(ace_high=True), "Q♥ A♥ K♥ 6♦", "Q♥ 6♦", "opens the way to your K♥ and A♥.", "frees four cards"),
        (Rules(six_first=True), "6♦ 9♦ 7♠", "6♦ 7♠", "opens the way to your 9♦.", "frees twelve cards"),
        (Rules(play_again=True), "K♣ Q♥", "K♣ Q♥", "earns an extra turn, in which the Q♥", "The Q♥ ends the turn"),
        (Rules(values=Values.RANKS), "K♣ 6♦ 5♦ 4♦ 3♦ 2♦ A♦", "K♣ 6♦", "sheds 13 points", "the K♣ is worth 13"),
        (Rules(passing=Passing.THREE), "Q♥ 2♠", "pass Q♥", "Passing lets you keep the Q♥", "frees one card"),
        (Rules(passing=Passing.THREE), "Q♥ 2♠", "Q♥ pass", "keeps three passes in reserve", "Passing spends one"),
    ],
)
def test_a_reason_speaks_of_the_rules_in_force(rules, hand, pair, merit, fault):
    assert re.search(f"{merit}.*{fault}", both_reasons(diagram(ROWS.format(hand), rules=rules), pair))


@pytest.mark.parametrize(
    ("totals", "ending"),
    [
        ((92, 10, 20, 30), ", when 8 more on your total would end the match."),
        ((43, 40, 85, 60), ", with you and Ivy just 3 apart late in the match."),
        ((43, 40, 50, 60), "sheds 10 points, and the 6♦ only 6."),
        ((97, 10, 20, 30), "sheds 10 points, and the 6♦ only 6."),  # Either card would end it.
    ],
)
def test_the_score_is_mentioned_only_where_these_points_could_decide_it(totals, ending):
    king, six = cards("K♣ 6♦")
    view = diagram(ROWS.format("K♣ 6♦ 5♦ 4♦ 3♦ 2♦ A♦"), totals)
    assert explain(king, in_favour(king, six, view), ENGLISH, names=NAMES).endswith(ending)


@pytest.mark.parametrize(
    ("hand", "pair", "reason"),
    [
        ("K♦ 6♦ 2♠", "K♦ 6♦", "The K♦ opens nothing for Ivy, who is down to two cards; the 6♦ might."),
        ("Q♥ 6♦ 2♠", "Q♥ 6♦", "The Q♥ sheds 10 points and the 6♦ only 6, with Ivy down to two cards."),
        ("Q♥ 6♦", "Q♥ 6♦", "The Q♥ frees only one card"),  # This hand is gone before Ivy's can be.
    ],
)
def test_a_short_hand_is_mentioned_while_it_may_go_out_first(hand, pair, reason):
    drawing = f"""
        ♥  . . . . . . 7 8 9 10 J . .
        ♦  . . . . . . 7 8 9 10 J Q .
        hand  {hand}
        hand  2♣ 3♣
        hand  4♣ 5♣ 6♣
    """
    assert both_reasons(drawn(drawing).view(0), pair).startswith(reason)


@pytest.mark.parametrize(
    ("passing", "names", "reason"),
    [
        ("free", NAMES, "opens nothing for Ivy, who passed and so has neither the 9♣ nor the 5♠; the Q♥ might"),
        ("chip", (), "opens nothing for seat 1, who passed and so has neither the 9♣ nor the 5♠; the Q♥ might"),
        ("three", NAMES, "lets you keep the Q♥, and so block one card"),
    ],
)
def test_a_pass_is_cited_only_where_it_cannot_have_been_a_choice(passing, names, reason):
    drawing = """
        ♣  A 2 3 4 5 6 7 8 . . . . .
        ♥  A 2 3 4 5 6 7 8 9 10 J . .
        ♦  . . . 4 5 6 7 8 9 10 J Q K
        ♠  . . . . . 6 7 8 9 10 J Q .
        hand  3♦ K♠ Q♥ 10♣ K♣
        hand  K♥ Q♣ 2♠
        hand  2♦ 9♣ J♣ 3♠
        hand  A♦ 5♠ 4♠ A♠
    """
    king, queen = cards("K♠ Q♥")
    view = after(drawn(drawing, passing=passing), "3♦ pass 2♦ A♦").view(0)
    assert reason_for(king, in_favour(king, queen, view), ENGLISH, names=names) == reason


@pytest.mark.parametrize(
    ("move", "hand", "sentence"),
    [
        (*cards("K♣"), "K♣", "The K♣ is your last card."),
        (*cards("K♣"), "K♣ 2♠", "The K♣ is the only card that you can play."),
    ],
)
def test_a_move_with_no_rival(move, hand, sentence):
    assert explain(move, in_favour(move, None, diagram(ROWS.format(hand))), ENGLISH) == sentence


@pytest.mark.parametrize(
    ("played", "gap", "rival", "is_close"),
    [
        (None, (2, 1), "Q♥", False),
        (None, (2, 3), "Q♥", False),
        (None, (0.4, 0.1), "Q♥", True),
        ("6♦", (0, 1), "6♦", False),
    ],
)
def test_the_judge_compares_with_the_played_card_or_else_the_runner_up(played, gap, rival, is_close):
    king, queen, six = cards("K♣ Q♥ 6♦")
    gaps = {king: NO_GAP, queen: Gap(*gap, 0, 0), six: Gap(5, 1, 0, 0)}
    best = options(diagram(ROWS.format("K♣ Q♥ 6♦")), king, gaps, played and cards(played)[0])[0]
    assert best.reason.startswith(f"lets you keep the {rival}")
    assert best.reason.endswith("It is a close call") == is_close


def test_a_hint_may_be_to_save_a_card_by_declining_an_extra_turn():
    drawing = """
        ♦  . 2 3 4 5 6 7 8 9 10 J Q .
        hand  A♦ K♦ 2♥
        hand  2♣
        hand  2♠
    """
    view = after(drawn(drawing, play_again=True), "K♦").view(0)
    remark = in_favour(PASS, *cards("A♦"), view)
    assert reason_for(PASS, remark, ENGLISH) == "saves the A♦ for a turn when nothing else fits"


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_legal_and_is_compared_with_another_legal_move(game):
    for round_ in list(filter(has_a_choice, random_round(1, GAMES[game])))[::15]:
        view = round_.view(round_.turn)
        move, remark = thinking.hint(view, Random(1))
        assert move in view.legal
        assert remark.other in {None, *view.legal} - {move}
        assert remark.effect not in NO_CHOICE


@pytest.mark.parametrize(
    ("effect", "fields", "reason"),
    [
        ("opens_own", {"own": 4}, "opens the way to four of your hearts"),
        ("keeps_blocker", {"other": "6S", "theirs": 5}, "lets you keep the 6♠, and so block five cards"),
        ("came_out_better", {}, "came out better over many guesses at the hidden hands"),
        ("frees_others", {"theirs": 1}, "frees one card for the others and none for you"),
        ("opens_both", {"own": 1, "named": ["JH"], "theirs": 3}, "opens the way to your J♥, but also to three cards"),
        ("leaves_own", {"other": "6S", "own": 4}, "leaves four of your spades waiting behind the 6♠"),
        ("spare_turn", {}, "uses up a spare turn: it holds up nobody, and could be played later"),
    ],
)
def test_a_stored_remark_is_put_into_words(effect, fields, reason):
    stored = {"effect": effect, "other": None, "own": 0, "named": [], "theirs": 0} | fields
    assert reason_for(*cards("9♥"), Remark.from_json(stored), ENGLISH).startswith(reason)


HEARTS = """
    ♥  . . . . . 6 7 8 9 10 J Q .
    ♦  . . . . . . 7 . . . . . .
    hand  {}
"""


@pytest.mark.parametrize(
    ("hand", "pair", "reason"),
    [
        ("K♥ A♥ 8♦", "K♥ 8♦", "The K♥ opens the tunnel, which shortens the way to your A♥. The 8♦ puts off the tunnel"),
        ("K♥ 5♥ 8♦", "8♦ K♥", "The 8♦ puts off the tunnel: the K♥ would lengthen the way to your 5♥. The K♥ opens"),
        ("K♥ 8♦", "K♥ 8♦", "The K♥ opens the tunnel, so the 5♥ no longer fits."),
        ("5♥ 8♦ 9♦ 10♦ J♦ Q♦ K♦ 6♦", "5♥ 6♦", "The 5♥ frees only four cards"),
    ],
)
def test_a_tunnel_turns_its_row_round(hand, pair, reason):
    assert both_reasons(diagram(HEARTS.format(hand), rules=Rules(tunnel=True)), pair).startswith(reason)


@pytest.mark.parametrize(
    ("pair", "reason"),
    [
        ("drop:JD drop:2S", "Discarding the J♦ loses nothing: with the 9♦ face down, it can never be played."),
        ("drop:2S drop:4S", "Discarding the 2♠ cuts off nothing in hand, while the 4♠ would cut off your 2♠."),
        ("drop:2S drop:KC", "Discarding the 2♠ costs 2 points, and the K♣ would cost 10."),
    ],
)
def test_a_discard_is_weighed_by_what_it_cuts_off(pair, reason):
    drawing = """
        ♦  . . . . . . 7 . . . . . .
        hand  9♦ J♦ 2♠ 4♠ K♣
        hand  7♥ 8♦ 7♠
        hand  8♥ 7♣ 6♦
    """
    view = after(drawn(drawing, passing="discard"), "drop:9D 7♥ 8♥").view(0)
    assert both_reasons(view, pair).startswith(reason)


def test_a_last_discard_is_the_only_move():
    view = diagram(HEARTS.format("2♠"), rules=Rules(passing=Passing.DISCARD))
    [move] = moves("drop:2S")
    assert explain(move, in_favour(move, None, view), ENGLISH) == "Discarding the 2♠ is the only move."
