"""Forms and their blanks, and rulings as steps of a match."""

import pytest

import cardtable
from cardtable.kernel.errors import IllegalChoice, UsageError
from cardtable.kernel.ruling import Blank, Form, as_key, fill_in, from_key, pick
from tests.games.knells.scene import hero, scene

AMOUNT = Blank("amount", "Amount", span=(-2, 9), default=1)
WORDS = Blank("text", "Words")
SIDE = pick("side", "Side", {"left": "Left", "right": "Right", "Right": "The other right"})
FORMS = [
    Form("nudge", "Nudge", (AMOUNT,), {"unit": "Orc"}),
    Form("nudge", "Nudge", (SIDE,), {"unit": "Rat"}),
    Form("stop", "Stop"),
]


@pytest.mark.parametrize(
    ("blank", "given", "read"),
    [
        (AMOUNT, None, 1),
        (AMOUNT, 0, 0),
        (AMOUNT, 9, 9),
        (AMOUNT, " -2 ", -2),
        (WORDS, "  two\n words ", "two words"),
        (WORDS, "é" * 500, "é" * 500),
        (SIDE, "LEFT", "left"),
        (SIDE, "Right", "Right"),
    ],
)
def test_a_blank_reads_what_a_person_or_a_script_gives(blank, given, read):
    assert blank.read(given) == read


@pytest.mark.parametrize(
    ("blank", "given"),
    [
        *[(AMOUNT, given) for given in (10, -3, True, 1.0, "1.5", "", "--1", "²", "9" * 5000, [1])],
        *[(WORDS, given) for given in (None, " ", "x" * 501, "a\x1b[2J", 7)],
        *[(SIDE, given) for given in (None, "up", 0, ["left"])],
    ],
    ids=lambda each: getattr(each, "name", repr(each)[:12]),
)
def test_a_blank_refuses_anything_else_by_name(blank, given):
    with pytest.raises(IllegalChoice, match=f"^{blank.name} "):
        blank.read(given)


def test_what_is_given_picks_among_forms_of_one_kind():
    assert fill_in(FORMS, "nudge", {"unit": "orc"}) == (FORMS[0], {"unit": "Orc", "amount": 1})
    assert fill_in(FORMS, "Nudge", {"unit": "Rat", "side": "left"}) == (FORMS[1], {"unit": "Rat", "side": "left"})


@pytest.mark.parametrize(
    ("kind", "asked", "message"),
    [
        ("nuge", {}, 'Did you mean "nudge"'),
        ("nudge", {}, "unit is missing. It takes one of: Orc, Rat."),
        ("nudge", {"unit": "Orc", "side": "left"}, 'nudge takes unit, amount, and no "side"'),
        ("stop", {"now": 1}, "stop takes no details"),
    ],
)
def test_a_refusal_says_what_would_do(kind, asked, message):
    with pytest.raises(IllegalChoice, match=message):
        fill_in(FORMS, kind, asked)


def test_a_ruling_has_one_key_and_is_read_back_from_it():
    key = as_key("nudge", {"unit": "Orc", "amount": 2})
    assert key == as_key("nudge", {"amount": 2, "unit": "Orc"})
    assert from_key(key) == ("nudge", {"unit": "Orc", "amount": 2})


@pytest.mark.parametrize("key", ["", "7", "[1]", '["nudge", 3]'])
def test_a_key_that_is_no_ruling_is_refused(key):
    with pytest.raises(IllegalChoice, match="is not a ruling"):
        from_key(key)


def test_rulings_and_talk_are_steps_that_leave_the_question_standing():
    match = scene().settle().match
    pending, step = match.pending, match.step
    match.rule("damage", unit="Orc")
    match.rule("narrate", text="Thunder.")
    assert [(seat, kind) for seat, kind, _, _ in match.steps[step:]] == [("gm", "ruling"), ("gm", "talk")]
    assert match.pending == pending


def test_a_ruling_in_a_fork_leaves_the_match_alone():
    fight = scene().settle()
    assert (fight.fork().rule("damage", "Orc", amount=5).orc.health, fight.orc.health) == (15, 20)


def test_an_undo_by_a_player_takes_back_the_rulings_made_since_their_move():
    fight = scene()
    fight.p1.plays()
    fight.rule("damage", "Orc", amount=5).match.undo("p1")
    assert (fight.p1.sp, fight.orc.health) == (5, 20)


def test_only_a_seat_that_is_in_a_running_match_can_rule():
    match = scene(hero(), hero()).match
    with pytest.raises(UsageError, match="p9"):
        match.rule("sit_out", seat="p9", unit="p1")
    match.concede("p2")
    with pytest.raises(IllegalChoice, match="p2 can make no ruling"):
        match.rule("sit_out", seat="p2", unit="p2")
    match.concede("gm")
    with pytest.raises(IllegalChoice, match="The match is over"):
        match.rule("narrate", text="Well played.")


def test_a_roll_that_is_taken_back_does_not_come_again():
    match = cardtable.new_match("knells", seed=1)
    rolls = []
    for _ in range(2):
        match.rule("roll", dice=20, die="d100")
        rolls.append(match.log("gm")[-1].facts["rolls"])
        match.undo()
    assert rolls[0] != rolls[1]
