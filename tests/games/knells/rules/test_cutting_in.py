"""Rulings that are made in the middle of a card, a trigger or an opening hand."""

from random import Random

import pytest

from tests.games.knells.scene import BLANK, MARK, attack, camp, enemy, hero, hit, knell, scene, skill, weapon, wound

pytestmark = pytest.mark.rule("KN-R20")

COMBO = attack(f"{hit(2)} You may discard a card. Give that enemy 1 BLEED. Heal 3.", "Combo")
RIPOSTE = "Whenever you take damage, you may deal 1 SLICE damage to the attacker."


def aiming(*others, **how):
    fight = scene(hero(left=10, hand=[COMBO]), hero(), *others, **how)
    fight.p1.does(COMBO)
    return fight


def test_the_choice_of_targets_follows_each_ruling():
    fight = aiming(enemy(), enemy(), enemy(spare=True)).rule("remove", "Orc").rule("add", enemy="Imp", to="c1")
    assert fight.p1.offered == ["Rat", "Imp"]
    assert not fight.p1.view["pending"]["part_of_move"]


def test_a_card_goes_on_without_a_target_that_was_removed():
    fight = aiming(enemy(), enemy())
    fight.p1.aims(fight.orc)
    fight.rule("remove", "Orc").p1.does("no")
    assert (fight.story("gain"), fight.p1.health, fight.asked) == ([], 13, ("turn", "p1"))


def test_with_every_target_out_of_reach_the_card_finds_none():
    fight = aiming(ground="1 2 O # .").rule("move", "Orc", to="e1")
    fight.p1.does("done", "no")
    assert (fight.orc.health, fight.p1.health) == (20, 13)


@pytest.mark.parametrize(("kind", "details"), [("set", {"value": "health", "to": 0}), ("remove", {})])
def test_a_card_stops_when_its_user_is_felled_or_removed(kind, details):
    fight = aiming().rule(kind, "p1", **details)
    assert (fight.asked, fight.orc.health, fight.board["stack"]) == (("turn", "p2"), 20, [])


@pytest.mark.rule("KN-25")
def test_one_blinded_while_aiming_aims_at_random():
    fight = aiming().rule("give", "p1", condition="BLIND")
    assert (fight.asked, len(fight.lines("aim_blindly"))) == (("may", "p1"), 1)


@pytest.mark.rule("KN-29")
def test_one_charmed_in_the_middle_of_a_card_does_the_charmer_no_more_harm():
    fight = aiming()
    fight.p1.aims(fight.orc)
    fight.rule("sway", "p1", condition="CHARM", by="Orc").p1.does("no")
    assert fight.orc.conditions == {}


def test_removing_the_last_enemy_wins_the_fight_and_the_next_starts_clean():
    fight = aiming(later=[[enemy("Wolf")]]).rule("remove", "Orc")
    assert (fight.asked, fight.board["stack"], fight.p1.health) == (("camp", "gm"), [], 20)
    assert fight.begin().turns(3) == ["p1", "p2", "Wolf"]


def test_a_mover_who_is_knocked_down_can_only_stay():
    fight = scene(hero(hand=["Move up to 2 hexes."]))
    fight.p1.plays()
    assert fight.rule("give", "p1", condition="PRONE").p1.offered == ["stay"]


@pytest.mark.rule("KN-36")
@pytest.mark.parametrize(("kind", "details"), [("move", {"to": "h5"}), ("set", {"value": "health", "to": 2})])
def test_a_revival_is_called_off_if_the_fallen_is_moved_or_gets_up(kind, details):
    fight = scene(hero(), hero(left=0))
    fight.p1.does("revive:p2")
    assert (fight.rule(kind, "p2", **details).asked, fight.p1.sp) == (("turn", "p1"), 5)


def test_a_trigger_whose_owner_is_removed_is_dropped_and_the_next_one_follows():
    fight = scene(hero(hand=["Deal 1 GALE damage to each enemy."]), enemy(text=RIPOSTE), enemy(text=RIPOSTE))
    fight.p1.plays()
    assert fight.asked == ("may", "Orc")
    fight.rule("remove", "Orc").rat.does("yes")
    assert (fight.p1.health, fight.asked) == (19, ("turn", "p1"))


def test_a_ruling_can_set_off_a_question_of_its_own_before_play_goes_back():
    fight = aiming(enemy(text="Whenever you take damage, you may heal 1."), enemy()).rule("damage", "Orc", amount=3)
    fight.orc.does("yes")
    assert (fight.orc.health, fight.asked) == (18, ("target", "p1"))


def test_an_opening_hand_follows_the_rulings_made_while_it_is_picked():
    fight = camp(hero(), hero(), hero(), surprise="heroes").begin()
    fight.p1.does(BLANK)
    assert fight.rule("set", "p1", value="hand_limit", to=1).asked == ("opening", "p2")
    assert fight.rule("set", "p2", value="health", to=0).asked == ("opening", "p3")
    assert fight.rule("remove", "Orc").winners == ("p1", "p2", "p3")


def _random_ruling(match, luck):
    forms = [form for form in match.rulings() if not form.kind.startswith("end") or luck.random() < 0.02]
    kind = luck.choice(sorted({form.kind for form in forms}))
    form = luck.choice([form for form in forms if form.kind == kind])
    details = dict(form.given)
    for blank in form.blanks:
        low, high = blank.span or (0, 0)
        number = luck.randint(low, min(high, low + 8))
        details[blank.name] = luck.choice(blank.choices).key if blank.choices else number if blank.span else "So."
    match.rule(kind, **details)


@pytest.mark.parametrize("seed", range(6))
def test_play_goes_on_and_replays_after_any_ruling_at_any_decision(seed, tmp_path):
    luck = Random(seed)
    deck = [
        COMBO,
        MARK,
        "Move up to 2 hexes.",
        "Push target enemy 2 hexes.",
        "Target ally has 1 armor.",
        "Draw a card.",
    ]
    deck += ["Deal 2 BOOM damage to each creature within 1 hex of target hex.", skill("GM: Anything.", "Wish")]
    each = {"health": 9, "deck": deck * 2, "text": RIPOSTE, "gear": [weapon("Pike", hands=2), weapon("Knife")]}
    fight = camp(
        hero(**each), hero(**each), hero(**each), hero(spare=True, **each), enemy(**each), enemy(hidden=True, **each),
        ground="1 2 ~ . O\n3 + # R~ .\n. . . ~ +", wounds=[wound("Discard a card.", "Daze"), knell("Bell")] * 4,
        later=[[enemy("Wolf", **each)]], ambush="enemies", seed=seed,
    )  # fmt: skip
    match = fight.match
    while match.pending is not None and match.step < 120:
        if luck.random() < 0.3:
            _random_ruling(match, luck)
        else:
            match.choose(luck.choice(match.pending.choices).key)
        places = [unit["at"] for unit in match.view("gm")["board"]["units"] if unit["at"]]
        assert len(set(places)) == len(places)
    loaded = fight.reloaded(tmp_path).match
    for seat in match.seats:
        assert (loaded.view(seat), loaded.log(seat)) == (match.view(seat), match.log(seat))
