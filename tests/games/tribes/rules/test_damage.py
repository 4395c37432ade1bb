"""Prevent, Reflect and Drain, and changes to Life that are none of them."""

import pytest

from tests.games.tribes.scene import BLANK, MIRROR, attack, dwarf, hit, monster, mystic, scene, shaman, utility, vampire

DRAIN = "Drain 4 from target player."
SHIELD = "Prevent the next 3 damage to you."
PLUS_ONE = "Your Attacks deal +1 damage this turn."
DOUBLE = "Your Attacks deal double damage this turn."


def exchange(card, answer, attacker=mystic, defender=mystic):
    duel = scene(p1=attacker(hand=[card]), p2=defender(hand=[answer]))
    duel.p1.plays()
    duel.p2.reacts()
    return duel


@pytest.mark.rule("TR-15")
@pytest.mark.parametrize(
    ("answer", "life"),
    [("Prevent 3 damage.", 19), ("Prevent 4 damage.", 20), ("Prevent 9 damage.", 20), ("Prevent all damage.", 20)],
)
def test_prevent_lowers_or_removes_damage(answer, life):
    assert exchange(hit(4), answer).lives == (20, life)


@pytest.mark.rule("TR-15")
def test_a_reactions_prevention_is_shared_among_the_hits_of_one_card():
    assert exchange("Deal 2 damage to target player twice.", "Prevent 3 damage.").p2.life == 19


@pytest.mark.rule("TR-15")
def test_a_reactions_unused_prevention_does_not_carry_over_to_the_next_card():
    duel = scene(p1=mystic(hand=[hit(1), hit(2)]), p2=mystic(hand=["Prevent 3 damage."]))
    duel.p1.plays()
    duel.p2.reacts()
    duel.p1.plays()
    assert duel.p2.life == 18


@pytest.mark.rule("TR-15")
def test_preventing_your_share_leaves_the_others_theirs():
    duel = scene(mystic(hand=["Deal 2 damage to each opponent."]), mystic(hand=["Prevent 4 damage."]), mystic())
    duel.p1.plays()
    duel.p2.reacts()
    assert duel.lives == (20, 20, 18)


@pytest.mark.rule("TR-16", "TR-17")
def test_reflected_damage_misses_its_target_and_counts_as_prevented():
    duel = scene(p1=vampire(hand=[hit(4)]), p2=dwarf(life=4, hand=[MIRROR]))
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts(at=duel.p1)
    assert (duel.p1.life, duel.p2.life) == (16, 4)
    assert duel.p2.chaos_cards_drawn == 1


@pytest.mark.rule("TR-16", "TR-R12")
@pytest.mark.parametrize(("damage", "lives"), [(5, (18, 17)), (2, (18, 20)), (1, (19, 20))])
def test_a_reflection_sends_on_only_what_it_stops(damage, lives):
    assert exchange(hit(damage), "Reflect 2 damage.").lives == lives


@pytest.mark.rule("TR-16", "TR-R12")
def test_the_reflector_picks_any_opponent_or_monster():
    duel = scene(mystic(hand=[hit(4)]), mystic(hand=[MIRROR]), mystic(), monsters=[monster()])
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts()
    assert duel.p2.offered == ["p1", "p3", "Ogre"]
    duel.p2.aims(duel.p3)
    assert (duel.lives, duel.monsters) == ((20, 20, 16), {"Ogre": 5})


@pytest.mark.rule("TR-16", "TR-17")
def test_a_lasting_reflection_asks_its_owner_for_a_target_and_counts_as_prevented():
    ward = "Until your next turn, the first time you would take damage each turn, reflect 1 of it."
    duel = scene(dwarf(hand=[utility(ward, "Ward")]), mystic(hand=[hit(3)]), mystic())
    duel.p1.plays()
    duel.p1.ends_turn()
    duel.p2.plays(at=duel.p1)
    duel.settle().p1.aims(duel.p3)
    assert (duel.lives, duel.p1.chaos_cards_drawn) == ((18, 20, 19), 1)


@pytest.mark.rule("TR-R12")
def test_the_reflector_deals_the_reflected_damage():
    duel = scene(p1=shaman(life=15, hand=[hit(2)]), p2=shaman(life=10, hand=[MIRROR]), p3=mystic())
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts(at=duel.p3)
    assert duel.story("chaos") == [("chaos", "p2")]


@pytest.mark.rule("TR-R12")
def test_reflected_damage_keeps_its_amount_and_gains_no_bonus():
    duel = scene(p1=mystic(hand=[PLUS_ONE, hit(3)]), p2=shaman(life=10, hand=[MIRROR]))
    duel.p1.plays()
    duel.p2.uses_power()
    duel.p1.plays()
    duel.p2.reacts()
    assert duel.lives == (16, 10)


@pytest.mark.rule("TR-R12")
@pytest.mark.parametrize(("answer", "lives"), [(MIRROR, (16, 20)), ("Reflect 1 damage.", (22, 17))])
def test_reflected_drain_heals_nobody(answer, lives):
    assert exchange(DRAIN, answer).lives == lives


@pytest.mark.rule("TR-18")
def test_drain_damages_its_target_and_heals_its_player():
    duel = scene(p1=mystic(life=10, hand=[DRAIN]))
    duel.p1.plays()
    assert duel.lives == (14, 16)


@pytest.mark.rule("TR-18")
@pytest.mark.parametrize("tribe", [shaman, vampire], ids=["damage dealt", "healing received"])
def test_drain_sets_off_triggers_on_damage_and_on_healing(tribe):
    duel = scene(p1=tribe(life=19, hand=[DRAIN]))
    duel.p1.plays()
    assert duel.p1.chaos_cards_drawn == 1


@pytest.mark.rule("TR-18")
def test_drain_still_damages_when_healing_is_forbidden():
    duel = scene(p1=vampire(hand=["No one can heal until your next turn.", DRAIN]))
    duel.p1.plays()
    duel.p1.plays()
    assert (duel.lives, duel.p1.chaos_cards_drawn) == ((20, 16), 0)


@pytest.mark.rule("TR-R7", "TR-18")
@pytest.mark.parametrize(("prevented", "lives", "draws"), [(1, (23, 17), 1), (4, (20, 20), 0)])
def test_drain_heals_only_what_gets_past_prevention(prevented, lives, draws):
    duel = exchange(DRAIN, f"Prevent {prevented} damage.", vampire)
    assert (duel.lives, duel.p1.chaos_cards_drawn) == (lives, draws)


@pytest.mark.rule("TR-R7")
@pytest.mark.parametrize(("options", "life"), [({}, 70), ({"life_cap": 25}, 25), ({"life_cap": 71}, 70)])
def test_life_has_no_ceiling_unless_the_table_sets_one(options, life):
    duel = scene(p1=mystic(hand=["Heal 50."]), options=options)
    duel.p1.plays()
    assert duel.p1.life == life


@pytest.mark.rule("TR-R17")
def test_damage_stops_at_0_life():
    duel = scene(p1=mystic(hand=[hit(25)]))
    duel.p1.plays()
    assert duel.p2.life == 0


@pytest.mark.rule("TR-R17")
@pytest.mark.parametrize(
    ("card", "lives"),
    [
        ("Target player loses 3 Life.", (10, 17)),
        ("Set everyone's Life to 15.", (15, 15)),
        ("Swap Life with target player.", (20, 10)),
    ],
)
@pytest.mark.parametrize("tribe", [vampire, shaman])
def test_losing_setting_and_swapping_life_are_not_damage_or_healing(card, lives, tribe):
    duel = scene(p1=tribe(life=10, hand=[card]), p2=dwarf(hand=[SHIELD, "Prevent 3 damage.", MIRROR]), first="p2")
    duel.p2.plays(SHIELD)
    duel.p2.ends_turn()
    duel.p1.plays(card)
    assert not duel.p2.can_react()
    assert (duel.lives, duel.story("chaos")) == (lives, [])


@pytest.mark.rule("TR-R17")
def test_paid_life_gets_past_your_own_shield():
    duel = scene(p1=dwarf(hand=[SHIELD, "Pay 2 Life to draw a card."]))
    duel.p1.plays()
    duel.p1.plays()
    assert (duel.p1.life, duel.p1.hand, duel.p1.chaos_cards_drawn) == (18, [BLANK], 0)


@pytest.mark.rule("TR-R17", "TR-R23")
@pytest.mark.parametrize(("life", "playable"), [(7, False), (8, True)])
@pytest.mark.parametrize("card", ["As an additional cost, pay 7 Life. Draw a card.", "Pay 7 Life to draw a card."])
def test_you_cannot_pay_your_last_point_of_life(card, life, playable):
    assert scene(p1=mystic(life=life, hand=[card])).p1.can_play(card) is playable


@pytest.mark.rule("TR-R19")
def test_a_bonus_applies_to_each_separate_hit():
    duel = scene(p1=mystic(hand=[PLUS_ONE, "Deal 2 damage to target player twice."]))
    duel.p1.plays()
    duel.p1.plays()
    assert duel.p2.life == 14


@pytest.mark.rule("TR-R19")
@pytest.mark.parametrize(
    ("boosts", "damage"),
    [([PLUS_ONE, DOUBLE], 8), ([DOUBLE, PLUS_ONE], 8), (["All Attacks deal half damage this turn.", PLUS_ONE], 2)],
)
def test_additions_come_before_doubling_and_halving(boosts, damage):
    duel = scene(p1=mystic(hand=[*boosts, hit(3)]), options={"plays_per_turn": 3})
    for card in [*boosts, hit(3)]:
        duel.p1.plays(card)
    assert duel.p2.life == 20 - damage


@pytest.mark.rule("TR-R19")
def test_prevention_comes_after_doubling():
    duel = scene(p1=mystic(hand=[DOUBLE, hit(3)]), p2=mystic(hand=["Prevent 2 damage."]))
    duel.p1.plays()
    duel.p1.plays()
    duel.p2.reacts()
    assert duel.p2.life == 16


@pytest.mark.rule("TR-R19")
def test_reactions_stop_damage_before_lasting_effects_do():
    duel = scene(p1=mystic(hand=[SHIELD, "Reflect 2 damage."]), p2=mystic(hand=[hit(3), hit(5)]))
    duel.p1.plays()
    duel.p1.ends_turn()
    duel.p2.plays(hit(3))
    duel.p1.reacts()
    duel.p2.plays(hit(5))
    assert duel.lives == (17, 18)


@pytest.mark.rule("TR-R19")
@pytest.mark.parametrize(
    ("how", "can_prevent", "can_reflect"),
    [("prevented", False, True), ("reflected", True, False), ("prevented or reflected", False, False)],
)
def test_damage_can_be_stopped_in_any_way_that_its_card_does_not_forbid(how, can_prevent, can_reflect):
    card = attack(f"Deal 3 damage to target player. This damage can't be {how}.", "Lance")
    duel = scene(p1=mystic(hand=[card]), p2=mystic(hand=["Prevent 3 damage.", MIRROR]))
    duel.p1.plays()
    assert (duel.p2.can_react("Prevent 3 damage."), duel.p2.can_react(MIRROR)) == (can_prevent, can_reflect)


@pytest.mark.rule("TR-R19")
def test_damage_that_cannot_be_prevented_passes_a_shield_and_is_still_reflected():
    card = attack("Deal 5 damage to target player. This damage can't be prevented.", "Lance")
    duel = scene(p1=mystic(hand=[SHIELD, "Reflect 2 damage."]), p2=mystic(hand=[card]))
    duel.p1.plays()
    duel.p1.ends_turn()
    duel.p2.plays()
    duel.p1.reacts()
    assert (duel.lives, duel.p1.effects) == ((17, 18), [SHIELD])
