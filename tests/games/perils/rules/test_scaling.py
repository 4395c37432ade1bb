"""What each outcome of a check makes of each kind of effect."""

import pytest

from tests.games.perils.scene import BLANK, enemy, equippable, hero, hit, peril, scene, trap

ROLLS = ("Sword Sword Moon", "Sword Moon", "Sword", "Rot")
LANE = "1 O . . . . . . . . ."


def after(card, rolls, *, user=None, ground=LANE, **target):
    fight = scene(hero(hand=[card], **user or {}), enemy(rolls=rolls, **target), ground=ground, drawn="Moon")
    fight.p1.plays()
    fight.orc.checks()
    return fight


def by_outcome(card, measure, **how):
    """After a critical pass, a pass, a failure and a critical failure."""
    return [measure(after(card, rolls, **how)) for rolls in ROLLS]


def on_each_turn(measure):
    """In each of the Orc's next seven turns."""

    def measures(fight):
        found = []
        for _ in range(7):
            fight.orc.takes_turn()
            found.append(measure(fight))
            fight.orc.ends_turn()
        return found

    return measures


def lasting(*runs, usual):
    return [[value] * turns + [usual] * (7 - turns) for value, turns in runs]


def damage(fight):
    return 20 - fight.orc.health


@pytest.mark.rule("PE-11", "PE-12", "PE-13", "PE-14", "PE-R5")
@pytest.mark.parametrize(
    ("card", "measure", "target", "expected"),
    [
        (hit(1), damage, {}, [0, 0, 1, 2]),
        (hit(7), damage, {}, [0, 3, 7, 14]),
        ("Deal damage equal to your Fight to target enemy.", damage, {}, [0, 1, 3, 6]),
        ("Deal 1 damage to target enemy. If it is day, deal 5 instead.", damage, {}, [0, 2, 5, 10]),
        ("Heal target enemy for 3.", lambda f: f.orc.health, {"left": 1}, [1, 2, 4, 7]),
        ("Target enemy draws 3 cards.", lambda f: f.orc.hand_size, {"deck": [BLANK] * 9}, [0, 1, 3, 6]),
        ("Target enemy discards 3 cards.", lambda f: f.orc.hand_size, {"hand": [BLANK] * 9}, [9, 8, 6, 3]),
        ("Target enemy discards 3 cards at random.", lambda f: f.orc.hand_size, {"hand": [BLANK] * 9}, [9, 8, 6, 3]),
        (
            "Target enemy returns 3 cards from their discard pile to their hand.",
            lambda f: f.orc.hand_size,
            {"discards": [BLANK] * 9},
            [0, 1, 3, 6],
        ),
        (
            "Target enemy discards the top 3 cards of their deck.",
            lambda f: f.orc.deck_size,
            {"deck": [BLANK] * 9},
            [9, 8, 6, 3],
        ),
        (
            "Target enemy looks at the top 4 cards of their deck and puts 3 of them into their hand.",
            lambda f: f.orc.hand_size,
            {"deck": [BLANK] * 9},
            [0, 1, 3, 6],
        ),
        ("Push target enemy 3 tiles.", lambda f: f.orc.at, {}, ["b1", "c1", "e1", "h1"]),
        ("Pull target enemy 3 tiles.", lambda f: f.orc.at, {"ground": "1 . . . . . . . O"}, ["i1", "h1", "f1", "c1"]),
        ("Target enemy gets -3 Body until end of turn.", lambda f: f.orc.stat("Body"), {"body": 9}, [9, 8, 6, 3]),
    ],
)
def test_a_number_is_negated_halved_down_kept_or_doubled(card, measure, target, expected):
    assert by_outcome(card, measure, **target) == expected


@pytest.mark.rule("PE-R5")
def test_a_move_that_the_target_is_given_is_scaled():
    def furthest(fight):
        return max(fight.keys[:-1]) if fight.asked[0] == "step" else None

    assert by_outcome("Target enemy moves up to 3 tiles.", furthest) == [None, "tile:c1", "tile:e1", "tile:h1"]


@pytest.mark.rule("PE-R5")
def test_a_ward_on_the_target_is_scaled():
    def taken(fight):
        return damage(fight.settle().rule("damage", "Orc", amount=10))

    assert by_outcome("Prevent the next 3 damage that target enemy would take.", taken) == [10, 9, 7, 4]


@pytest.mark.rule("PE-R5")
@pytest.mark.parametrize(("rolls", "left"), list(zip(ROLLS, [3, 3, 2, 1], strict=True)))
def test_the_number_of_equipped_cards_that_are_lost_is_scaled(rolls, left):
    gear = [equippable("", name) for name in ("Cap", "Coat", "Boots")]
    fight = scene(hero(hand=["Target enemy discards an equipped card."]), enemy(hand=gear, rolls=rolls), drawn="Moon")
    fight.orc.takes_turn().equips().equips().equips()
    fight.p1.takes_turn().plays()
    assert fight.orc.checks().equipped == gear[:left]


@pytest.mark.rule("PE-R5", "PE-11", "PE-14")
def test_both_the_size_and_the_duration_of_a_penalty_are_scaled():
    seen = by_outcome("Target enemy gets -2 Body for 3 turns.", on_each_turn(lambda f: f.orc.stat("Body")), body=9)
    assert seen == lasting((9, 0), (8, 1), (7, 3), (5, 6), usual=9)


@pytest.mark.rule("PE-R5")
@pytest.mark.parametrize(
    ("span", "turns"),
    [("for 3 turns", (0, 1, 3, 6)), ("for 1 turn", (0, 0, 1, 2)), ("until the end of their next turn", (0, 0, 1, 1))],
)
def test_a_ban_lasts_a_scaled_number_of_turns_and_with_no_number_is_removed_by_a_pass(span, turns):
    seen = by_outcome(f"Target enemy can't move {span}.", on_each_turn(lambda f: "move:c1" in f.keys))
    assert seen == lasting(*[(False, each) for each in turns], usual=True)


@pytest.mark.rule("PE-R5")
def test_actions_lost_in_the_next_turn_are_scaled_and_that_turn_is_not():
    card, measure = "During their next turn, the target has 1 fewer action.", on_each_turn(lambda f: f.actions_left)
    assert by_outcome(card, measure) == lasting((3, 0), (3, 0), (2, 1), (1, 1), usual=3)


@pytest.mark.rule("PE-R5")
def test_a_trigger_keeps_the_outcome_for_its_damage_and_its_duration_with_no_new_check():
    card = "For 3 turns, target enemy takes 2 damage at the start of each of their turns."

    def ticks(fight):
        on_each_turn(damage)(fight)
        return [line.facts["amount"] for line in fight.lines("damage")]

    assert by_outcome(card, ticks, health=99) == [[], [1], [2] * 3, [4] * 6]


@pytest.mark.rule("PE-R5")
def test_a_trigger_on_two_targets_keeps_the_outcome_of_each():
    card = "For 2 turns, two target enemies take 2 damage at the start of each of their turns."
    fight = scene(hero(hand=[card]), enemy(rolls="Sword Moon"), enemy(rolls="Rot"), drawn="Moon Moon")
    fight.p1.plays(at=[fight.orc, fight.rat])
    fight.orc.checks()
    fight.rat.checks()
    fight.turns(18)
    assert (fight.orc.health, fight.rat.health) == (19, 4)


@pytest.mark.rule("PE-R3")
def test_a_trigger_that_is_played_on_nobody_is_not_checked():
    fight = scene(hero(hand=["Until the end of the round, whenever an enemy moves, deal 2 damage to them."]))
    fight.p1.plays()
    assert (fight.orc.takes_turn().moves("c1").health, fight.story("peril")) == (18, [])


@pytest.mark.rule("PE-R5")
def test_the_uses_of_a_trigger_are_scaled():
    def ticks(fight):
        fight.orc.takes_turn()
        fight.rule("set", "Orc", value="actions", to=6).orc.moves("c1", "d1", "e1", "f1", "g1")
        return [line.facts["amount"] for line in fight.lines("damage")]

    card = "The next 2 times target enemy moves, deal 2 damage to them."
    assert by_outcome(card, ticks) == [[], [1], [2] * 2, [4] * 4]


@pytest.mark.rule("PE-R5")
def test_a_lost_turn_has_no_number_so_a_pass_saves_it_and_nothing_doubles_it():
    seen = by_outcome("Target enemy loses their next turn.", on_each_turn(lambda f: f.actions_left))
    assert seen == lasting((3, 0), (3, 0), (0, 1), (0, 1), usual=3)


@pytest.mark.rule("PE-R5")
@pytest.mark.parametrize(
    ("span", "rounds"), [("until the end of the next round", (0, 2, 2, 2)), ("for 2 rounds", (0, 1, 2, 4))]
)
def test_rounds_are_scaled_only_where_their_number_is_printed(span, rounds):
    seen = by_outcome(f"Target enemy gets -2 Body {span}.", on_each_turn(lambda f: f.orc.stat("Body") < 3))
    assert seen == lasting(*[(True, each) for each in rounds], usual=False)


@pytest.mark.rule("PE-R5")
@pytest.mark.parametrize(("rolls", "body"), list(zip(ROLLS, [2, 2, 3, 3], strict=True)))
def test_shaking_off_effects_has_no_number(rolls, body):
    cards = ["Target enemy gets -1 Body for 3 turns.", "Remove all negative effects from target enemy."]
    fight = scene(hero(hand=cards), enemy(rolls=rolls), drawn="Moon Moon")
    fight.p1.plays(cards[0])
    fight.orc.declines()
    fight.p1.plays(cards[1])
    assert fight.orc.checks().stat("Body") == body


@pytest.mark.rule("PE-R5")
def test_a_roll_for_damage_is_scaled_once_it_is_made():
    rolled, *_ = after("Deal 3d6 damage to target enemy.", ROLLS[2]).lines("dice")
    total = sum(rolled.facts["rolls"])
    taken = by_outcome("Deal 3d6 damage to target enemy.", lambda f: 99 - f.orc.health, health=99)
    assert taken == [0, total // 2, total, total * 2]


@pytest.mark.rule("PE-R5")
def test_a_gain_that_is_counted_from_the_damage_follows_it():
    assert by_outcome("Drain 4 from target enemy.", lambda f: f.p1.health, user={"left": 1}) == [1, 3, 5, 9]


@pytest.mark.rule("PE-R5")
def test_a_swap_has_no_number_so_a_pass_removes_it_and_nothing_doubles_it():
    assert by_outcome("Swap places with target enemy.", lambda f: f.orc.at) == ["b1", "b1", "a1", "a1"]


@pytest.mark.rule("PE-R5")
@pytest.mark.parametrize(("rolls", "left"), list(zip(ROLLS, [1, 1, 0, 0], strict=True)))
def test_discarding_cards_on_tiles_has_no_number_either(rolls, left):
    snare, sweep = trap(hit(1), "Snare"), "Discard target enemy's cards on tiles."
    fight = scene(hero(hand=[sweep]), enemy(hand=[snare], rolls=rolls), drawn="Moon")
    fight.orc.takes_turn().places(snare, "e1")
    fight.p1.takes_turn().plays()
    fight.orc.checks()
    assert len(fight.placed("gm")) == left


@pytest.mark.rule("PE-R5", "PE-12")
def test_the_users_gains_are_never_scaled_and_only_a_critical_pass_takes_them_away():
    card = f"{hit(4)} Heal 3. Draw 2 cards. You get +2 Body until end of turn."
    user = {"left": 10, "wits": 0, "deck": [BLANK] * 9}
    gains = by_outcome(card, lambda f: (f.p1.health, f.p1.hand_size, f.p1.stat("Body")), user=user)
    assert gains == [(10, 0, 3), *[(13, 2, 5)] * 3]


@pytest.mark.rule("PE-R5")
def test_neither_cost_nor_harm_to_the_user_is_scaled():
    card = f"{hit(4)} Deal 3 damage to yourself."
    assert by_outcome(card, lambda f: (f.p1.health, f.actions_left))[1:] == [(17, 2)] * 3


@pytest.mark.rule("PE-R5")
@pytest.mark.parametrize("rolls", ROLLS[1:])
def test_the_reach_of_an_area_is_never_scaled(rolls):
    card = "Deal 4 damage to target enemy and to each other enemy within 2 tiles of them."
    fight = scene(hero(hand=[card]), enemy(rolls=rolls), enemy(), enemy(), ground="1 O . R I", drawn="Moon")
    fight.p1.plays(at=fight.orc)
    fight.orc.checks()
    assert (fight.rat.declines().health, fight.imp.health) == (16, 20)


@pytest.mark.rule("PE-R5")
def test_each_repeat_is_scaled_and_not_how_many_there_are():
    def hits(fight):
        return [line.facts["amount"] for line in fight.lines("damage")]

    assert by_outcome("Deal 2 damage to target enemy 3 times.", hits) == [[], [1] * 3, [2] * 3, [4] * 3]


@pytest.mark.rule("PE-R5")
def test_a_price_that_the_target_may_pay_instead_is_scaled_before_it_is_offered():
    card = "Deal 4 damage to target enemy unless they discard 2 cards."
    halved, doubled = after(card, ROLLS[1], hand=[BLANK]), after(card, ROLLS[3], hand=[BLANK] * 3)
    assert (halved.orc.does("yes").hand, halved.orc.health) == ([], 20)
    assert (doubled.orc.can("yes"), doubled.orc.health) == (False, 12)


@pytest.mark.rule("PE-R5", "PE-04")
def test_terrain_counts_before_the_scaling_and_armour_after():
    card, hide = peril(hit(3), terrain={"Forest": 2}), "You take 1 less damage."
    assert by_outcome(card, damage, ground="1 O^", text=hide) == [0, 1, 4, 9]
    assert after(card, ROLLS[1], ground="1 O^", text=hide).told("damage") == [
        f"Orc took 1 damage (3, +2 terrain, halved, -1 defence) from Ann's {card}, leaving 19."
    ]


@pytest.mark.rule("PE-R13", "PE-R5")
def test_the_gm_is_told_the_outcome_for_a_line_that_is_resolved_by_hand():
    fight = after(peril(f"{hit(4)}\nGM: They sink 2 feet.", "Mire"), ROLLS[3])
    assert (fight.asked, fight.orc.health) == (("by_hand", "gm"), 12)
    assert "Orc: critical failure" in fight.match.pending.prompt


@pytest.mark.rule("PE-R5")
def test_a_taunt_lasts_a_scaled_number_of_turns():
    def turns_taunted(rolls):
        heroes = hero(hand=["Taunt target enemy for 2 turns."]), hero()
        fight = scene(*heroes, enemy(rolls=rolls), ground="1 O 2", drawn="Moon")
        fight.p1.plays()
        fight.orc.checks()
        return on_each_turn(lambda f: "attack:p2" not in f.keys)(fight).count(True)

    assert [turns_taunted(rolls) for rolls in ROLLS] == [0, 1, 2, 4]
