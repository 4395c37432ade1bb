"""Monsters and their Treasures."""

import pytest

from tests.games.tribes.scene import BLANK, LULL, MIRROR, attack, dwarf, hit, monster, mystic, scene, utility, vampire

RIFT = "Draw a Chaos card."
HOUND = monster("Hound", health=2, treasure="Your Attacks deal +1 damage.")


@pytest.mark.rule("TR-19", "TR-R15")
@pytest.mark.parametrize("health", [3, 8])
def test_a_drawn_monster_enters_play_at_once_with_its_printed_health(health):
    duel = scene(p1=mystic(hand=[RIFT]), chaos=[monster(health=health, damage=2, treasure="Heal 5.")])
    duel.p1.plays()
    assert (duel.monsters, duel.lives, duel.board["chaos"]["discards"]) == ({"Ogre": health}, (20, 20), [])


@pytest.mark.rule("TR-19", "TR-21")
def test_a_monster_stays_from_round_to_round_and_keeps_its_damage():
    duel = scene(p1=mystic(hand=[hit(4)]), monsters=[monster(health=5)])
    duel.p1.plays(at="Ogre")
    duel.skip_to(duel.p1)
    duel.skip_to(duel.p1)
    assert duel.monsters == {"Ogre": 1}


@pytest.mark.rule("TR-20")
def test_each_player_takes_every_monsters_damage_as_their_own_turn_starts():
    duel = scene(p3=mystic(), monsters=[monster(damage=1), monster("Wyrm", damage=3)])
    seen = [duel.lives]
    for player in (duel.p1, duel.p2, duel.p3):
        player.ends_turn()
        seen.append(duel.lives)
    assert seen == [(16, 20, 20), (16, 16, 20), (16, 16, 16), (12, 16, 16)]


@pytest.mark.rule("TR-R15")
def test_monsters_strike_one_by_one_the_oldest_first():
    duel = scene(
        p1=mystic(hand=["Draw 2 Chaos cards."]),
        p2=mystic(hand=["Prevent 9 damage."]),
        chaos=[monster("Wyrm", damage=1), monster("Bat", damage=3)],
    )
    duel.p1.plays()
    duel.p1.ends_turn()
    duel.p2.reacts()
    assert [line.facts["card"] for line in duel.lines("strike")] == ["Wyrm", "Bat"]
    assert duel.p2.life == 17


@pytest.mark.rule("TR-R15")
def test_a_monster_from_the_chaotic_draw_strikes_its_drawer_that_same_turn():
    assert scene(p1=mystic(life=5), chaos=[monster(damage=2)]).lives == (3, 20)


@pytest.mark.rule("TR-20", "TR-R4")
def test_a_monster_defeated_in_answer_to_its_strike_deals_nothing():
    duel = scene(p1=vampire(hand=[hit(5)]), monsters=[monster(damage=3)])
    duel.p1.uses_power()
    duel.p1.chooses(hit(5), at="Ogre")
    assert (duel.p1.life, duel.p1.treasures) == (20, ["Ogre"])


@pytest.mark.rule("TR-21")
def test_anyones_attacks_damage_a_monster_and_everyone_sees_how_much():
    duel = scene(mystic(hand=[hit(1)]), mystic(hand=[hit(2)]), mystic(), monsters=[monster(health=5)])
    duel.p1.plays(at="Ogre")
    duel.p1.ends_turn()
    duel.p2.plays(at="Ogre")
    duel.settle()
    seen = [duel.match.view(seat)["board"]["monsters"][0] for seat in ("p1", "p2", "p3", None)]
    assert [(each["health"], each["max_health"]) for each in seen] == [(2, 5)] * 4


@pytest.mark.rule("TR-21", "TR-R12")
def test_a_monsters_own_damage_can_be_reflected_onto_it():
    duel = scene(p1=mystic(hand=[MIRROR]), monsters=[monster(health=5, damage=3)])
    duel.p1.reacts(at="Ogre")
    assert (duel.p1.life, duel.monsters) == (20, {"Ogre": 2})


@pytest.mark.rule("TR-R12", "TR-24")
def test_the_reflector_earns_the_treasure():
    duel = scene(p1=mystic(hand=[hit(5)]), p2=mystic(hand=[MIRROR]), monsters=[monster()])
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts(at="Ogre")
    assert (duel.p1.treasures, duel.p2.treasures) == ([], ["Ogre"])


@pytest.mark.rule("TR-22")
def test_a_monster_cannot_be_healed():
    duel = scene(p1=mystic(hand=["Deal 3 damage to target player. They heal 2."]), monsters=[monster(health=5)])
    duel.p1.plays(at="Ogre")
    assert duel.monsters == {"Ogre": 2}


@pytest.mark.rule("TR-22")
def test_no_lasting_prevention_protects_a_monster():
    duel = scene(p1=dwarf(hand=[utility("Prevent the next 3 damage to target player."), hit(3)]), monsters=[monster()])
    duel.p1.plays(at=[])
    duel.p1.aims("Ogre" if "Ogre" in duel.p1.offered else duel.p2)
    duel.p1.plays(at="Ogre")
    assert (duel.monsters, duel.p1.chaos_cards_drawn) == ({"Ogre": 2}, 0)


@pytest.mark.rule("TR-22")
def test_no_reaction_protects_a_monster():
    duel = scene(
        p1=mystic(hand=["Deal 3 damage to each opponent and each Monster."]),
        p2=mystic(hand=["Prevent 3 damage to target player."]),
        p3=mystic(),
        monsters=[monster(health=5)],
    )
    duel.p1.plays()
    duel.p2.reacts(at=[])
    duel.p2.aims("Ogre" if "Ogre" in duel.p2.offered else duel.p3)
    assert duel.monsters == {"Ogre": 2}


@pytest.mark.rule("TR-23")
@pytest.mark.parametrize("card", [attack(hit(2)), utility(hit(2)), "Target player loses 2 Life."])
def test_a_card_that_targets_a_player_may_target_a_monster(card):
    duel = scene(p1=mystic(hand=[card]), monsters=[monster(health=5)])
    duel.p1.plays(at="Ogre")
    assert (duel.lives, duel.monsters) == ((20, 20), {"Ogre": 3})


@pytest.mark.rule("TR-23")
def test_a_card_can_say_that_it_does_not_target_monsters():
    card = attack("Deal 2 damage to target player. This can't target Monsters.")
    duel = scene(p1=mystic(hand=[card]), monsters=[monster()])
    duel.p1.plays(at=[])
    assert duel.p1.offered == ["p2"]


@pytest.mark.rule("TR-23", "TR-18")
def test_a_monster_can_be_drained():
    duel = scene(p1=mystic(hand=["Drain 2 from target player."]), monsters=[monster(health=5)])
    duel.p1.plays(at="Ogre")
    assert (duel.p1.life, duel.monsters) == (22, {"Ogre": 3})


@pytest.mark.rule("TR-R15")
def test_each_opponent_leaves_monsters_out():
    duel = scene(p1=mystic(hand=["Deal 2 damage to each opponent."]), monsters=[monster(health=5)])
    duel.p1.plays()
    assert (duel.p2.life, duel.monsters) == (18, {"Ogre": 5})


@pytest.mark.rule("TR-R15")
def test_an_effect_on_hands_does_nothing_to_a_monster():
    card = attack("Deal 2 damage to target player. They discard a card, then draw 2 cards.", "Jolt")
    duel = scene(p1=mystic(hand=[card, BLANK]), p2=mystic(hand=[BLANK]), monsters=[monster(health=5)])
    duel.p1.plays(at="Ogre")
    assert (duel.monsters, duel.p1.hand, duel.p2.hand, duel.story("chaos")) == ({"Ogre": 3}, [BLANK], [BLANK], [])


@pytest.mark.rule("TR-24")
@pytest.mark.parametrize("last_blow", [1, 9])
def test_whoever_deals_the_last_damage_defeats_the_monster_and_gains_its_treasure(last_blow):
    duel = scene(mystic(hand=[hit(4)]), mystic(hand=[hit(last_blow)]), monsters=[monster(health=5, treasure="Heal 3.")])
    duel.p1.plays(at="Ogre")
    duel.p1.ends_turn()
    duel.p2.plays(at="Ogre")
    assert (duel.monsters, duel.lives) == ({}, (20, 23))
    assert (duel.p1.treasures, duel.p1.defeated, duel.p2.treasures, duel.p2.defeated) == ([], 0, ["Ogre"], 1)


@pytest.mark.rule("TR-24", "TR-19")
def test_a_defeated_monster_strikes_no_more():
    duel = scene(p1=mystic(hand=[hit(5)]), monsters=[monster(health=5, damage=2)])
    duel.p1.plays(at="Ogre")
    duel.skip_to(duel.p1)
    assert duel.lives == (18, 20)


@pytest.mark.rule("TR-24")
def test_a_treasures_effect_lasts_and_serves_only_its_holder():
    duel = scene(p1=mystic(hand=[hit(2), hit(2)]), p2=mystic(hand=[hit(2)]), monsters=[HOUND])
    duel.p1.plays(at=HOUND)
    duel.p1.ends_turn()
    duel.p2.plays()
    duel.skip_to(duel.p1)
    duel.skip_to(duel.p1)
    duel.p1.plays(hit(2))
    assert duel.lives == (18, 17)


@pytest.mark.rule("TR-24", "TR-R15")
def test_a_destroyed_treasure_stops_working_and_leaves_the_game():
    duel = scene(p1=mystic(hand=[hit(2), hit(2)]), p2=mystic(hand=["Destroy a Treasure."]), monsters=[HOUND])
    duel.p1.plays(at=HOUND)
    duel.p1.ends_turn()
    duel.p2.plays(at=duel.p1)
    duel.p2.chooses(HOUND)
    duel.p2.ends_turn()
    duel.p1.plays(hit(2))
    assert (duel.p2.life, duel.p1.treasures) == (18, [])
    assert (duel.board["chaos"]["removed"], duel.board["chaos"]["discards"]) == ([HOUND], [])


@pytest.mark.rule("TR-R9")
@pytest.mark.parametrize("theft", ["Destroy a Treasure.", "Steal a Treasure."])
def test_a_lost_treasure_still_counts_for_the_player_who_defeated_the_monster(theft):
    duel = scene(mystic(defeated=1, hand=[hit(5)] * 2), mystic(defeated=2, hand=[theft]), monsters=[HOUND, monster()])
    duel.p1.plays(at=HOUND)
    duel.p1.ends_turn()
    duel.p2.plays(at=duel.p1)
    duel.p2.chooses(HOUND)
    duel.p2.ends_turn()
    assert (duel.p1.treasures, duel.p1.defeated, duel.p2.defeated) == ([], 2, 2)
    duel.p1.plays(at="Ogre")
    assert duel.winners == ("p1",)


@pytest.mark.rule("TR-R9")
def test_a_monster_finished_by_a_chaos_card_goes_to_whoever_drew_it():
    duel = scene(
        p1=mystic(hand=[hit(1)]),
        p2=dwarf(hand=["Prevent 1 damage."]),
        chaos=["Deal 5 damage to each Monster.", LULL],
        monsters=[monster(health=5)],
    )
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts()
    assert (duel.p1.treasures, duel.p2.treasures) == ([], ["Ogre"])


@pytest.mark.rule("TR-R24")
def test_nobody_can_react_to_a_treasure():
    duel = scene(
        p1=mystic(hand=[hit(5)]),
        p2=mystic(hand=[MIRROR]),
        monsters=[monster(treasure="Deal 3 damage to each opponent.")],
    )
    duel.p1.plays(at="Ogre")
    assert duel.who_is_asked() == ["p2", "p1"]
    assert duel.p2.life == 17


@pytest.mark.rule("TR-20", "TR-R15")
def test_a_monster_defeated_during_an_older_ones_strike_does_not_strike():
    duel = scene(p1=mystic(hand=[MIRROR]), monsters=[monster(damage=2), monster("Bat", health=2, damage=3)])
    duel.p1.reacts(at="Bat")
    assert ([line.facts["card"] for line in duel.lines("strike")], duel.p1.life) == (["Ogre"], 20)
