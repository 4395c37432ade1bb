"""When Instants can be played, and the order in which things resolve."""

import pytest

from tests.games.perils.scene import BLANK, enemy, equippable, hero, hit, instant, scene, trap

MEND = instant("Heal 3.", "Mend")
DUCK = "When you would take damage, prevent 3 of it."
FOIL = instant("Cancel a Peril that an enemy plays.", "Foil")
SPOIL = instant("Cancel an Instant that an enemy plays.", "Spoil")
RING = equippable("You have +1 Fight.", "Ring")


@pytest.mark.rule("PE-02", "PE-R7", "PE-R8")
def test_an_instant_is_played_on_ones_own_turn_with_no_action_left():
    fight = scene(hero(left=10, hand=[MEND]), options={"actions_per_turn": 1})
    assert (fight.p1.moves("a2").plays().health, fight.actions_left) == (13, 0)


@pytest.mark.rule("PE-02", "PE-R8")
@pytest.mark.parametrize(
    ("deed", "then"),
    [
        (lambda f: f.orc.moves("c1"), "move"),
        (lambda f: f.orc.attacks(f.p1), "attack_roll"),
        (lambda f: f.orc.plays(hit(1)), "peril"),
        (lambda f: f.orc.plays(MEND), "heal"),
        (lambda f: f.orc.ends_turn(), "round"),
    ],
)
def test_an_instant_comes_before_anything_that_an_opponent_does(deed, then):
    fight = scene(hero(left=10, hand=[MEND]), enemy(hand=[hit(1), MEND]))
    fight.orc.takes_turn()
    deed(fight)
    fight.p1.reacts()
    story = fight.story("heal", then)
    assert (story[-1 - (then == "attack_roll") - 1], story[-1][0]) == (("heal", "p1"), then)


@pytest.mark.rule("PE-02", "PE-R8")
def test_an_instant_comes_before_a_card_is_equipped_or_one_from_a_tile_takes_effect():
    snare = trap(hit(4), "Snare")
    fight = scene(hero(hand=[RING, snare]), enemy(hand=[instant("Cancel a card that an enemy plays.", "No")] * 2))
    fight.p1.equips()
    fight.orc.reacts()
    fight.p1.places(snare, "b1").springs()
    assert (fight.orc.reacts().health, fight.p1.equipped, fight.p1.played) == (20, [], [RING, snare])


@pytest.mark.rule("PE-02")
def test_several_instants_are_played_in_one_window_on_an_allys_turn():
    fight = scene(hero(), hero(left=10, hand=[MEND] * 2))
    fight.p1.ends_turn()
    assert fight.p2.reacts().reacts().health == 16


@pytest.mark.rule("PE-03", "PE-07")
def test_neither_a_peril_nor_an_equippable_is_played_on_anothers_turn():
    fight = scene(hero(hand=[MEND, trap(hit(1), "Snare"), RING]))
    fight.orc.takes_turn().moves("c1")
    assert fight.at("react").p1.offered == [MEND, "pass"]
    assert (fight.p1.why_not("Snare"), fight.p1.why_not(RING)) == ("PE-03", "PE-07")


@pytest.mark.rule("PE-R8")
def test_the_last_instant_played_resolves_first():
    mend = [instant(f"Heal {amount}.") for amount in (1, 2, 3)]
    fight = scene(hero(left=5, hand=[mend[0], mend[2]]), enemy(left=5, hand=[mend[1]]))
    fight.p1.plays(mend[0])
    fight.orc.reacts()
    fight.p1.reacts()
    assert [line.facts["amount"] for line in fight.lines("heal")] == [3, 2, 1]


@pytest.mark.rule("PE-R8")
@pytest.mark.parametrize(("answered", "asked"), [(False, ("turn", "p1")), (True, ("check", "Orc"))])
def test_a_cancelled_card_is_spent_unless_the_cancel_is_cancelled(answered, asked):
    fight = scene(hero(hand=[hit(5), SPOIL]), enemy(hand=[FOIL]))
    fight.p1.plays()
    fight.orc.reacts()
    if answered:
        fight.p1.reacts()
    assert (fight.asked, fight.actions_left, fight.p1.played[0]) == (asked, 2, hit(5))


@pytest.mark.rule("PE-R8")
def test_an_instant_that_names_what_it_answers_is_played_only_then():
    fight = scene(hero(hand=[FOIL]), enemy(hand=[MEND, hit(1)]))
    assert fight.p1.why_not(FOIL) == "PE-R8"
    fight.orc.takes_turn().plays(MEND)
    assert not fight.p1.can_react()
    fight.orc.plays(hit(1))
    assert fight.p1.can_react()


@pytest.mark.rule("PE-02", "PE-R1")
def test_an_instant_can_add_dice_to_the_check_that_follows():
    fight = scene(hero(hand=[hit(5)]), enemy(hand=[instant("You get +3 Fight until end of turn.")]))
    fight.p1.plays()
    fight.orc.reacts()
    assert fight.at("check").throw["dice"] == {"Fight": 6, "Body": 3}
    assert fight.orc.declines().takes_turn().stat("Fight") == 3


@pytest.mark.rule("PE-02", "PE-R5")
def test_what_is_prevented_comes_off_the_damage_after_it_is_doubled():
    fight = scene(hero(hand=[hit(5)]), enemy(hand=[DUCK], rolls="Rot"), drawn="Moon")
    fight.p1.plays()
    assert fight.orc.reacts().checks().health == 13


@pytest.mark.rule("PE-02", "PE-R8")
@pytest.mark.parametrize(
    ("card", "answers"),
    [
        ("Move up to 1 tile, then deal 5 damage to target enemy.", ["stay", "decline"]),
        ("Deal 5 damage to a random enemy.", ["decline"]),
        ("Choose one: heal 1; or deal 5 damage to target enemy.", ["mode:2", "decline"]),
        ("For 1 turn, target enemy takes 5 damage at the end of each of their turns.", ["decline", "end", "end"]),
    ],
)
def test_damage_that_was_not_foreseen_when_its_card_was_played_can_be_answered_too(card, answers):
    fight = scene(hero(hand=[card]), enemy(hand=[DUCK]))
    fight.p1.plays()
    assert fight.says(*answers).orc.reacts().health == 18


@pytest.mark.rule("PE-02", "PE-R8")
def test_a_target_that_is_picked_after_a_move_can_answer_that():
    wary = "When you are targeted by an enemy, heal 2."
    fight = scene(hero(hand=[f"Move up to 1 tile. {hit(5)}"]), enemy(left=10, hand=[wary]))
    fight.p1.plays().does("stay")
    assert fight.orc.reacts().declines().health == 7


@pytest.mark.rule("PE-02", "PE-R8")
def test_an_attacker_can_play_the_instants_that_wait_for_their_own_attack():
    rage = "When you attack, you get +1 Fight until end of turn."
    fight = scene(hero(hand=[rage, DUCK, MEND], rolls="Sword " * 4), enemy(fight=4, rolls="Sword " * 4))
    assert fight.p1.attacks(fight.orc).offered == [rage, DUCK, "pass"]
    assert (fight.p1.reacts(rage).reacts(DUCK).health, fight.orc.health) == (19, 16)


@pytest.mark.rule("PE-R8", "PE-R12")
def test_an_attack_on_one_who_slips_away_comes_to_nothing_and_its_action_is_spent():
    fight = scene(enemy(hand=[instant("Move up to 2 tiles.")]))
    fight.p1.attacks(fight.orc)
    fight.orc.reacts().does("tile:d1")
    assert (fight.story("attack_roll"), fight.actions_left) == ([], 2)


@pytest.mark.rule("PE-R14")
def test_a_card_still_reaches_a_target_that_moves_away():
    fight = scene(hero(hand=[trap(hit(4), range=1)]), enemy(hand=[instant("Move up to 2 tiles.")]))
    fight.p1.plays()
    assert fight.orc.reacts().does("tile:d1").declines().health == 16


@pytest.mark.rule("PE-R14", "PE-R8")
def test_a_card_stops_if_its_user_falls_to_an_instant():
    fight = scene(hero(left=2, hand=[hit(5)]), hero(), enemy(hand=[instant(hit(2))]))
    fight.p1.takes_turn().plays()
    fight.orc.reacts(at=fight.p1)
    assert (fight.p1.declines().state, fight.orc.health, fight.asked) == ("fallen", 20, ("turn", "p2"))


@pytest.mark.rule("PE-R14")
def test_a_trigger_on_being_attacked_comes_before_the_roll():
    fight = scene(hero(rolls="Rot"), enemy(text="Whenever you are attacked, you get +2 Fight until end of turn."))
    fight.p1.attacks(fight.orc)
    assert [len(line.facts["rolled"]) for line in fight.lines("attack_roll")] == [3, 5]


@pytest.mark.rule("PE-R8")
def test_being_asked_about_an_instant_tells_nothing_of_a_hand():
    def asked(**piles):
        fight = scene(enemy(**piles))
        fight.p1.moves("a2")
        return fight.at("react").match.view("p1")

    assert asked(hand=[MEND], deck=[BLANK]) == asked(hand=[BLANK], deck=[MEND])


@pytest.mark.rule("PE-R11")
def test_an_endless_chain_stops_play_and_names_its_cards():
    balm = equippable("Whenever you take damage, heal 1.", "Balm")
    ache = equippable("Whenever you are healed, deal 1 damage to yourself.", "Ache")
    fight = scene(hero(hand=[balm, ache]))
    fight.p1.equips().equips()
    result = fight.settle().rule("damage", "p1", amount=1).result
    assert (result.finished, result.reason.endswith("Ache, Balm.")) == (False, True)


@pytest.mark.rule("PE-R11")
def test_a_long_chain_that_ends_is_played_out():
    fight = scene(enemy(health=300, text="Whenever you take damage, deal 1 damage to yourself."))
    assert fight.rule("damage", "Orc", amount=1).winners == ("p1",)


@pytest.mark.rule("PE-02", "PE-R5")
def test_damage_that_is_taken_for_an_ally_is_as_the_allys_check_left_it():
    cover = "When an ally would take damage, you take it instead."
    fight = scene(hero(hand=[hit(5)]), enemy(rolls="Sword Moon"), enemy(hand=[cover]), drawn="Moon")
    fight.p1.plays(at=fight.orc)
    fight.rat.reacts()
    assert (fight.orc.checks().health, fight.rat.health) == (20, 18)
