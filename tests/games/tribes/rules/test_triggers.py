"""The tribes' Chaos Triggers: what sets them off, how often, and in what order."""

import pytest

from cardtable.games.tribes.game import TRIBES
from tests.games.tribes.scene import (
    BLANK,
    LULL,
    attack,
    dwarf,
    hit,
    monster,
    mystic,
    scene,
    shaman,
    starter_files,
    starter_pack,
    vampire,
)

HEAL = "Heal 1."
GUARD = "Prevent 1 damage."
MEND_ALL = "Each player heals 1."
TWICE = "For the rest of the game, your Chaos Trigger can fire twice between turns."


@pytest.mark.rule("TR-R2", "TR-05")
@pytest.mark.parametrize(("tribe", "draws"), [(vampire, 1), (dwarf, 0), (shaman, 0), (mystic, 0)])
def test_only_vampires_trigger_on_healing(tribe, draws):
    duel = scene(p1=tribe(hand=[HEAL]), p2=vampire())
    duel.p1.plays()
    assert (duel.p1.chaos_cards_drawn, duel.p2.chaos_cards_drawn) == (draws, 0)


@pytest.mark.rule("TR-R2", "TR-R7")
def test_a_vampire_at_the_life_cap_has_not_healed():
    duel = scene(p1=vampire(hand=[HEAL]), options={"life_cap": 20})
    duel.p1.plays()
    assert duel.p1.chaos_cards_drawn == 0


@pytest.mark.rule("TR-R2")
@pytest.mark.parametrize(("tribe", "draws"), [(vampire, 0), (dwarf, 1), (shaman, 0), (mystic, 0)])
def test_only_dwarves_trigger_on_preventing_damage(tribe, draws):
    duel = scene(p1=dwarf(hand=[hit(3)]), p2=tribe(hand=[GUARD]))
    duel.p1.plays()
    duel.p2.reacts()
    assert (duel.p1.chaos_cards_drawn, duel.p2.chaos_cards_drawn) == (0, draws)


@pytest.mark.rule("TR-R2")
def test_a_dwarfs_shield_triggers_when_it_stops_damage_and_not_when_it_is_played():
    duel = scene(p1=dwarf(hand=["Prevent the next 2 damage to you."]), p2=mystic(hand=[hit(3)]))
    duel.p1.plays()
    duel.p1.ends_turn()
    assert duel.p1.chaos_cards_drawn == 0
    duel.p2.plays()
    assert duel.p1.chaos_cards_drawn == 1


@pytest.mark.rule("TR-R2")
def test_cancelling_an_attack_is_not_preventing_damage():
    duel = scene(p1=mystic(hand=[hit(3)]), p2=dwarf(hand=["Cancel target Attack."]))
    duel.p1.plays()
    duel.p2.reacts()
    assert (duel.p2.life, duel.p2.chaos_cards_drawn) == (20, 0)


@pytest.mark.rule("TR-R2", "TR-R13")
@pytest.mark.parametrize(
    ("tribe", "life", "draws"), [(shaman, 11, 1), (shaman, 10, 0), (vampire, 11, 0), (dwarf, 11, 0), (mystic, 11, 0)]
)
def test_only_shamans_trigger_on_damaging_a_player_who_had_more_life_before_the_damage(tribe, life, draws):
    duel = scene(p1=tribe(life=10, hand=[hit(3)]), p2=mystic(life=life))
    duel.p1.plays()
    assert duel.p1.chaos_cards_drawn == draws


@pytest.mark.rule("TR-R2")
def test_shamans_do_not_trigger_on_damage_that_was_all_prevented():
    duel = scene(p1=shaman(life=10, hand=[hit(1)]), p2=mystic(hand=[GUARD]))
    duel.p1.plays()
    duel.p2.reacts()
    assert duel.p1.chaos_cards_drawn == 0


@pytest.mark.rule("TR-R2")
def test_shamans_do_not_trigger_on_damaging_a_monster():
    duel = scene(p1=shaman(life=10, hand=[hit(1)]), monsters=[monster(health=15)])
    duel.p1.plays(at="Ogre")
    assert duel.p1.chaos_cards_drawn == 0


@pytest.mark.rule("TR-R2")
@pytest.mark.parametrize(("tribe", "draws"), [(vampire, 0), (dwarf, 0), (shaman, 0), (mystic, 1)])
def test_only_mystics_trigger_on_making_an_opponent_discard(tribe, draws):
    duel = scene(p1=tribe(hand=["Target player discards a card."]), p2=mystic(hand=[BLANK]))
    duel.p1.plays()
    assert (duel.p1.chaos_cards_drawn, duel.p2.chaos_cards_drawn) == (draws, 0)


@pytest.mark.rule("TR-R2")
@pytest.mark.parametrize("card", ["Discard a card.", "Target player discards a card."])
def test_mystics_do_not_trigger_on_their_own_discard_or_on_an_empty_hand(card):
    duel = scene(p1=mystic(hand=[card, BLANK]))
    duel.p1.plays(card)
    assert duel.p1.chaos_cards_drawn == 0


@pytest.mark.rule("TR-R2")
def test_mystics_do_not_trigger_on_an_opponents_hand_limit():
    duel = scene(p1=dwarf(hand=[BLANK] * 8))
    duel.p1.ends_turn()
    duel.p1.chooses(BLANK)
    assert duel.p2.chaos_cards_drawn == 0


@pytest.mark.rule("TR-R2")
def test_a_pack_can_give_a_tribe_another_trigger():
    thirst = starter_pack().tribes[0].trigger.printed.text
    files = starter_files()
    files["pack.toml"] = files["pack.toml"].replace(thirst, "Whenever you take damage, draw a Chaos card.")
    duel = scene(p1=vampire(hand=[HEAL, "You take 1 damage."]), pack=TRIBES.load_pack(files))
    duel.p1.plays()
    assert duel.p1.chaos_cards_drawn == 0
    duel.p1.plays()
    assert duel.p1.chaos_cards_drawn == 1


@pytest.mark.rule("TR-07", "TR-R3")
def test_a_trigger_gives_one_card_from_the_start_of_your_turn_to_the_start_of_your_next():
    duel = scene(p1=vampire(hand=[HEAL] * 3), p2=mystic(hand=[MEND_ALL]))
    duel.p1.plays()
    duel.p1.plays()
    duel.p1.ends_turn()
    duel.p2.plays()
    assert (duel.p1.life, duel.p1.chaos_cards_drawn) == (23, 1)
    duel.p2.ends_turn()
    duel.p1.plays()
    assert duel.p1.chaos_cards_drawn == 2


@pytest.mark.rule("TR-07")
def test_a_chaos_card_does_not_set_off_the_trigger_that_drew_it():
    duel = scene(p1=vampire(hand=[HEAL]), chaos=["Heal 2.", LULL])
    duel.p1.plays()
    assert (duel.p1.life, duel.p1.chaos_cards_drawn) == (23, 1)


@pytest.mark.rule("TR-07")
@pytest.mark.parametrize("p3", [None, mystic()], ids=["two players", "three players"])
def test_a_card_can_allow_a_trigger_more(p3):
    duel = scene(p1=vampire(hand=[TWICE, HEAL, HEAL, HEAL]), p3=p3, options={"plays_per_turn": 4})
    for _ in range(4):
        duel.p1.plays()
    assert duel.p1.chaos_cards_drawn == 2


@pytest.mark.rule("TR-07", "TR-R3")
@pytest.mark.parametrize(("others", "draws"), [(0, 2), (1, 1), (2, 1)])
def test_only_with_3_or_4_players_does_a_trigger_fire_just_once_a_round(others, draws):
    duel = scene(mystic(hand=[MEND_ALL]), vampire(hand=[HEAL]), *[mystic()] * others)
    duel.p1.plays()
    duel.p1.ends_turn()
    duel.p2.plays()
    assert duel.p2.chaos_cards_drawn == draws


@pytest.mark.rule("TR-07", "TR-R3")
def test_a_new_round_does_not_lift_the_limit_between_turns():
    duel = scene(p1=mystic(hand=[MEND_ALL]), p2=vampire(hand=[HEAL] * 2), p3=mystic())
    duel.p1.ends_turn()
    duel.p2.plays()
    duel.skip_to(duel.p1)
    duel.p1.plays()
    assert duel.p2.chaos_cards_drawn == 1
    duel.p1.ends_turn()
    duel.p2.plays()
    assert duel.p2.chaos_cards_drawn == 2


@pytest.mark.rule("TR-R3")
def test_a_round_is_counted_from_the_first_players_seat():
    duel = scene(p1=vampire(hand=[HEAL]), p2=mystic(hand=[MEND_ALL] * 2), p3=mystic(), first="p2")
    duel.p2.plays()
    duel.skip_to(duel.p1)
    duel.p1.plays()
    assert duel.p1.chaos_cards_drawn == 1
    duel.p1.ends_turn()
    duel.p2.plays()
    assert duel.p1.chaos_cards_drawn == 2


@pytest.mark.rule("TR-R3")
def test_a_round_still_begins_at_the_first_players_seat_when_they_are_out():
    duel = scene(p2=vampire(hand=[HEAL] * 2), p3=mystic(), p4=mystic())
    duel.p1.concedes()
    duel.p2.plays()
    duel.skip_to(duel.p2)
    duel.p2.plays()
    assert (duel.board["round"], duel.p2.chaos_cards_drawn) == (2, 2)


@pytest.mark.rule("TR-R3")
@pytest.mark.parametrize("p3", [None, mystic()], ids=["two players", "three players"])
def test_chaotic_draws_and_ordered_draws_are_outside_both_limits(p3):
    rift = "Draw a Chaos card."
    duel = scene(p1=vampire(life=2, hand=[rift, HEAL, rift]), p3=p3, options={"plays_per_turn": 3})
    for card in (rift, HEAL, rift):
        duel.p1.plays(card)
    assert duel.p1.chaos_cards_drawn == 4


@pytest.mark.rule("TR-08")
def test_the_active_players_trigger_comes_first_though_it_went_off_last():
    duel = scene(p1=dwarf(hand=[GUARD]), p2=vampire(hand=["Drain 3 from target player."]), first="p2")
    duel.p2.plays()
    duel.p1.reacts()
    assert duel.story("chaos") == [("chaos", "p2"), ("chaos", "p1")]


@pytest.mark.rule("TR-08")
def test_simultaneous_triggers_go_clockwise_and_each_card_resolves_before_the_next_is_drawn():
    duel = scene(vampire(), vampire(), vampire(hand=[MEND_ALL]), vampire(), first="p3", chaos=["Draw a card."] * 4)
    duel.p3.plays()
    assert duel.story("chaos", "draw") == [
        (kind, seat) for seat in ("p3", "p4", "p1", "p2") for kind in ("chaos", "draw")
    ]


@pytest.mark.rule("TR-08", "TR-26")
def test_a_player_eliminated_by_an_earlier_trigger_draws_nothing():
    duel = scene(vampire(hand=[MEND_ALL]), vampire(life=1), vampire(), chaos=["Each player takes 2 damage.", LULL])
    duel.p1.plays()
    assert duel.story("chaos") == [("chaos", "p1"), ("chaos", "p3")]


@pytest.mark.rule("TR-R13")
def test_a_trigger_cannot_be_declined():
    duel = scene(p1=vampire(hand=[HEAL]))
    duel.p1.plays()
    duel.settle()
    assert (duel.match.pending.kind, duel.p1.chaos_cards_drawn) == ("turn", 1)


@pytest.mark.rule("TR-R13", "TR-06")
def test_a_trigger_waits_until_the_card_that_began_the_exchange_has_finished():
    duel = scene(
        p1=mystic(hand=[attack("Deal 3 damage to target player. Draw a card.")]),
        p2=vampire(hand=["When an opponent attacks you, Drain 1 from them."]),
    )
    duel.p1.plays()
    duel.p2.reacts()
    assert duel.story("heal", "damage", "draw", "chaos") == [
        ("damage", "p1"),
        ("heal", "p2"),
        ("damage", "p2"),
        ("draw", "p1"),
        ("chaos", "p2"),
    ]


@pytest.mark.rule("TR-07", "TR-R3")
def test_the_limit_of_once_a_round_holds_when_a_table_of_three_is_down_to_two():
    duel = scene(mystic(hand=[MEND_ALL]), vampire(hand=[HEAL]), mystic())
    duel.p3.concedes()
    duel.p1.plays()
    duel.p1.ends_turn()
    duel.p2.plays()
    assert duel.p2.chaos_cards_drawn == 1
