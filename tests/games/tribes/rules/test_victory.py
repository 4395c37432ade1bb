"""Elimination, the two victories, conceding, and play that never ends."""

import pytest

from tests.games.tribes.scene import (
    BLANK,
    LULL,
    MIRROR,
    attack,
    chaos_card,
    dwarf,
    hit,
    monster,
    mystic,
    reaction,
    scene,
    utility,
    vampire,
)

GUARD = "Prevent 1 damage."
RIFT = "Draw a Chaos card."
RAGE = utility("For the rest of the game, all Attacks deal +1 damage.", "Rage")


@pytest.mark.rule("TR-25")
@pytest.mark.parametrize(
    ("options", "defeated", "winners"),
    [({}, 1, None), ({}, 2, ("p1",)), ({"monsters_to_win": 2}, 1, ("p1",)), ({"monsters_to_win": 4}, 2, None)],
)
def test_the_third_monster_wins(options, defeated, winners):
    duel = scene(p1=mystic(defeated=defeated, hand=[hit(5)]), p3=mystic(), monsters=[monster()], options=options)
    duel.p1.plays(at="Ogre")
    assert duel.winners == winners


@pytest.mark.rule("TR-25")
def test_three_monsters_can_fall_to_one_card():
    monsters = [monster(name, health=2) for name in ("Bat", "Rat", "Cat")]
    duel = scene(p1=mystic(hand=["Deal 2 damage to each Monster."]), monsters=monsters)
    duel.p1.plays()
    assert (duel.winners, duel.result.finished) == (("p1",), True)


@pytest.mark.rule("TR-25", "TR-27")
def test_the_third_monster_wins_at_once_before_the_rest_of_the_card():
    card = attack("Deal 5 damage to target player. Then lose 20 Life.")
    duel = scene(p1=mystic(defeated=2, hand=[card]), monsters=[monster()])
    duel.p1.plays(at="Ogre")
    assert (duel.winners, duel.p1.life) == (("p1",), 20)


@pytest.mark.rule("TR-25", "TR-27")
def test_a_third_monster_defeated_in_a_window_wins_before_the_lethal_attack_lands():
    duel = scene(p1=mystic(hand=[hit(20)]), p2=vampire(defeated=2, hand=[hit(5)]), monsters=[monster()])
    duel.p1.plays(at=duel.p2)
    duel.p2.uses_power()
    duel.p2.chooses(hit(5), at="Ogre")
    assert duel.winners == ("p2",)


@pytest.mark.rule("TR-26", "TR-27")
@pytest.mark.parametrize(("damage", "out", "winners"), [(19, False, None), (20, True, ("p1",))])
def test_a_player_is_out_at_0_life_and_the_last_one_left_wins(damage, out, winners):
    duel = scene(p1=mystic(hand=[hit(damage)]))
    duel.p1.plays()
    assert (duel.p2.out, duel.winners) == (out, winners)


@pytest.mark.rule("TR-26")
def test_elimination_comes_before_the_same_card_could_heal():
    duel = scene(p1=mystic(hand=["Deal 20 damage to target player. They heal 5."]), p3=mystic())
    duel.p1.plays(at=duel.p2)
    assert (duel.p2.out, duel.p2.life, duel.result) == (True, 0, None)


@pytest.mark.rule("TR-26")
def test_an_eliminated_players_trigger_and_waiting_reaction_do_nothing():
    snare = "When you take damage, deal 2 damage to the attacker."
    duel = scene(
        mystic(hand=["Deal 21 damage to each opponent."]), dwarf(hand=[GUARD]), mystic(hand=[snare]), mystic(life=30)
    )
    duel.p1.plays()
    duel.p2.reacts()
    duel.p3.reacts()
    assert (duel.lives, duel.story("chaos")) == ((20, 0, 0, 9), [])
    assert (duel.p2.removed, duel.p3.removed) == ([GUARD], [snare])


@pytest.mark.rule("TR-26")
def test_all_of_an_eliminated_players_cards_leave_the_game():
    duel = scene(
        mystic(hand=[hit(5), RAGE, BLANK]),
        mystic(hand=[hit(19), hit(2)]),
        mystic(),
        monsters=[monster(treasure="Whenever an opponent plays an Attack, they lose 1 Life.")],
    )
    duel.p1.plays(at="Ogre")
    duel.p1.plays(RAGE)
    duel.p1.ends_turn()
    duel.p2.plays(hit(19), at=duel.p1)
    assert (duel.p1.hand, duel.p1.deck_size, duel.p1.discards, duel.p1.treasures, duel.p1.effects) == (
        [],
        0,
        [],
        [],
        [],
    )
    assert sorted(duel.p1.removed) == sorted([hit(5), RAGE, "Ogre"])
    life = duel.p2.life
    duel.p2.plays(hit(2))
    assert duel.lives == (0, life, 18)


@pytest.mark.rule("TR-26")
def test_monsters_keep_their_damage_and_go_on_striking_the_rest():
    duel = scene(mystic(hand=[hit(3), "Lose 20 Life."]), mystic(), mystic(), monsters=[monster(health=5, damage=1)])
    duel.p1.plays(at="Ogre")
    duel.p1.plays()
    duel.skip_to(duel.p2)
    assert (duel.monsters, duel.lives) == ({"Ogre": 2}, (0, 18, 19))


@pytest.mark.rule("TR-27")
def test_a_monster_can_leave_the_last_player_standing():
    assert scene(p1=mystic(life=6), monsters=[monster(damage=6)]).winners == ("p2",)


@pytest.mark.rule("TR-27")
def test_the_active_player_wins_when_their_kill_meets_the_victims_third_monster():
    duel = scene(mystic(hand=[hit(25)]), mystic(defeated=2, hand=["Reflect 5 damage."]), monsters=[monster()])
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts(at="Ogre")
    assert (duel.p2.defeated, duel.winners) == (3, ("p1",))


@pytest.mark.rule("TR-27")
def test_the_active_player_wins_when_their_third_monster_meets_their_own_fall():
    duel = scene(mystic(life=6, defeated=2, hand=["Reflect 5 damage."]), monsters=[monster(health=5, damage=11)])
    duel.p1.reacts(at="Ogre")
    assert (duel.p1.life, duel.winners) == (0, ("p1",))


@pytest.mark.rule("TR-R10")
@pytest.mark.parametrize("first", ["p1", "p2", "p3"])
def test_the_active_player_wins_when_the_last_players_fall_to_one_effect(first):
    duel = scene(*[mystic(hand=["Each player takes 20 damage."])] * 3, first=first)
    getattr(duel, first).plays()
    assert (duel.lives, duel.winners) == ((0, 0, 0), (first,))


@pytest.mark.rule("TR-R10")
def test_the_active_player_wins_when_a_partial_reflection_fells_both():
    duel = scene(p1=mystic(life=6, hand=[hit(12)]), p2=mystic(life=6, hand=["Reflect 6 damage."]))
    duel.p1.plays()
    duel.p2.reacts()
    assert (duel.lives, duel.winners) == ((0, 0), ("p1",))


@pytest.mark.rule("TR-R10")
def test_it_is_a_draw_when_the_last_players_fall_together_without_the_active_player():
    duel = scene(mystic(life=6, hand=[hit(6)]), dwarf(hand=[MIRROR]), mystic(), chaos=["Each player takes 20 damage."])
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts(at=duel.p1)
    assert (duel.lives, duel.winners, duel.result.finished) == ((0, 0, 0), (), True)


@pytest.mark.rule("TR-R10")
def test_when_the_active_player_falls_effects_under_way_finish_and_the_turn_ends():
    duel = scene(
        mystic(life=6, hand=[hit(3), BLANK]),
        mystic(hand=["When an opponent attacks you, deal 6 damage to them."]),
        mystic(),
    )
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts()
    assert (duel.lives, duel.active) == ((0, 17, 20), "p2")
    assert (duel.p1.discards, duel.p1.removed) == ([], [hit(3)])


@pytest.mark.rule("TR-R10", "TR-26")
def test_a_player_felled_by_their_chaotic_draw_is_not_struck_and_draws_nothing():
    duel = scene(
        p1=mystic(), p2=mystic(life=2), p3=mystic(), chaos=["You take 2 damage."], monsters=[monster(damage=1)]
    )
    duel.p1.ends_turn()
    assert duel.story("strike", "draw") == [("strike", "p1"), ("strike", "p3"), ("draw", "p3")]


@pytest.mark.rule("TR-R10")
@pytest.mark.parametrize(("options", "rounds"), [({}, 100), ({"round_limit": 2}, 2)])
def test_play_stops_unfinished_after_the_last_round(options, rounds):
    duel = scene(p1=mystic(deck=[]), p2=mystic(deck=[]), options=options)
    for _ in range(rounds):
        duel.p1.ends_turn()
        duel.p2.ends_turn()
    assert (duel.winners, duel.result.finished) == ((), False)


@pytest.mark.rule("TR-R10")
def test_endless_extra_turns_still_reach_the_round_limit():
    again = utility("Take an extra turn after this one.")
    duel = scene(p1=mystic(hand=[again], deck=[]), options={"round_limit": 2})
    for _ in range(200):
        if duel.result is None:
            duel.p1.plays()
            duel.p1.ends_turn()
    assert (duel.winners, duel.result.finished) == ((), False)


@pytest.mark.rule("TR-R21")
@pytest.mark.parametrize(("leaver", "winner"), [("p1", "p2"), ("p2", "p1")])
def test_conceding_a_two_player_duel_on_anyones_turn_loses_it(leaver, winner):
    duel = scene()
    getattr(duel, leaver).concedes()
    assert duel.winners == (winner,)


@pytest.mark.rule("TR-R21", "TR-26")
def test_an_active_player_who_concedes_is_eliminated_and_the_turn_passes():
    duel = scene(p1=mystic(hand=[RAGE, BLANK]), p3=mystic())
    duel.p1.plays()
    duel.settle().p1.concedes()
    assert (duel.p1.out, duel.p1.hand, duel.p1.removed, duel.active) == (True, [], [RAGE], "p2")


@pytest.mark.rule("TR-R21")
def test_a_window_moves_on_when_the_player_who_is_asked_concedes():
    duel = scene(mystic(hand=[hit(3)]), mystic(), mystic())
    duel.p1.plays(at=duel.p3)
    duel.p2.concedes()
    assert duel.who_is_asked() == ["p3", "p1"]
    assert duel.p3.life == 17


@pytest.mark.rule("TR-R21")
def test_a_window_stays_with_its_player_when_the_target_concedes():
    duel = scene(mystic(hand=["Drain 3 from target player."]), mystic(), mystic())
    duel.p1.plays(at=duel.p3)
    duel.p3.concedes()
    assert duel.who_is_asked() == ["p2", "p1"]
    assert (duel.p1.life, duel.p2.life) == (20, 20)


@pytest.mark.rule("TR-R21", "TR-R10")
def test_an_attack_does_nothing_if_its_player_concedes_before_it_lands():
    duel = scene(mystic(hand=[hit(3)]), mystic(hand=[GUARD]), mystic())
    duel.p1.plays(at=duel.p2)
    duel.p1.concedes()
    assert (duel.p2.life, duel.p1.removed, duel.active) == (20, [hit(3)], "p2")


@pytest.mark.rule("TR-R21", "TR-26")
def test_a_reaction_leaves_the_game_with_a_player_who_concedes_before_it_resolves():
    cancel = "Cancel target Attack."
    duel = scene(mystic(hand=[hit(3)]), mystic(hand=[cancel]), mystic())
    duel.p1.plays(at=duel.p3)
    duel.p2.reacts()
    duel.p2.concedes()
    assert (duel.p2.discards, duel.p2.removed, duel.active) == ([], [cancel], "p1")


@pytest.mark.rule("TR-R21")
def test_a_player_who_concedes_during_a_target_choice_is_no_longer_offered():
    duel = scene(mystic(hand=[hit(3)]), mystic(), mystic(), mystic())
    duel.p1.plays()
    duel.p3.concedes()
    assert duel.p1.offered == ["p2", "p4"]


@pytest.mark.rule("TR-R21")
def test_a_card_is_never_played_if_its_player_concedes_while_aiming_it():
    duel = scene(
        mystic(hand=[attack("Deal 3 damage to target player and 1 damage to each opponent.", "Blast")]),
        mystic(),
        mystic(),
    )
    duel.p1.plays()
    duel.p1.concedes()
    assert (duel.p2.life, duel.p3.life, duel.p1.removed, duel.active) == (20, 20, ["Blast"], "p2")


@pytest.mark.rule("TR-R21", "TR-12")
def test_damage_can_still_be_divided_among_the_rest_when_a_chosen_target_concedes():
    duel = scene(mystic(hand=["Deal 4 damage divided as you choose."]), mystic(), mystic(), mystic())
    duel.p1.plays(at={duel.p2: 1})
    duel.p2.concedes()
    duel.p1.aims(duel.p3)
    assert duel.match.pending.kind == "amount"


@pytest.mark.rule("TR-R21")
@pytest.mark.parametrize("leaver", ["p1", "p3"])
def test_a_discard_goes_on_when_someone_else_concedes_in_the_middle_of_it(leaver):
    duel = scene(dwarf(hand=["Target player discards 2 cards."]), mystic(hand=[hit(1), hit(2), hit(3)]), mystic())
    duel.p1.plays(at=duel.p2)
    duel.p2.chooses(hit(1))
    getattr(duel, leaver).concedes()
    duel.p2.chooses(hit(3))
    assert duel.p2.discards == [hit(1), hit(3)]


@pytest.mark.rule("TR-R21")
def test_a_card_goes_on_to_the_next_player_when_one_concedes_in_the_middle_of_discarding():
    hand = [hit(1), hit(2), hit(3)]
    duel = scene(dwarf(hand=["Each opponent discards 2 cards."]), mystic(hand=hand), mystic(hand=hand))
    cards = duel.match.census()
    duel.p1.plays()
    duel.p2.chooses(hit(1))
    duel.p2.concedes()
    duel.p3.chooses(hit(1), hit(2))
    assert (duel.p3.hand, duel.active, duel.match.census()) == ([hit(3)], "p1", cards)


@pytest.mark.rule("TR-R22")
def test_a_forced_endless_loop_stops_unfinished_and_names_its_cards():
    ebb = utility("For the rest of the game, whenever you heal, lose 1 Life.", "Ebb")
    flow = utility("For the rest of the game, whenever you lose Life, heal 1.", "Flow")
    duel = scene(p1=mystic(hand=[ebb, flow, utility("Heal 1.", "Spark")]), options={"plays_per_turn": 3})
    for _ in range(3):
        duel.p1.plays()
    assert (duel.winners, duel.result.finished) == ((), False)
    assert [name in duel.result.reason for name in ("Ebb", "Flow", "Spark")] == [True, True, False]
    assert duel.lines()[-1].rules == ("TR-R22",)


@pytest.mark.rule("TR-R22")
def test_a_long_finite_combo_completes():
    leech = utility("For the rest of the game, whenever you heal, Drain 1 from each opponent.", "Leech")
    duel = scene(p1=mystic(hand=[leech, "Heal 1."]), p2=mystic(life=4900))
    duel.p1.plays()
    duel.p1.plays()
    assert (duel.winners, duel.lives) == (("p1",), (4921, 0))


@pytest.mark.rule("TR-R22")
def test_the_count_of_effects_starts_again_each_turn():
    climb = utility("For the rest of the game, whenever you heal, if you have less than 900 Life, heal 1.", "Climb")
    fall = utility("Set your Life to 10. Heal 1.", "Fall")
    duel = scene(p1=mystic(hand=[climb, fall], deck=[fall] * 6), p2=mystic(deck=[]))
    duel.p1.plays(climb)
    for _ in range(7):
        duel.p1.plays(fall)
        duel.skip_to(duel.p1)
    assert (duel.result, duel.p1.life) == (None, 900)


@pytest.mark.rule("TR-R22")
@pytest.mark.parametrize(("depth", "stopped"), [(60, False), (61, True)])
def test_cards_may_set_each_other_off_60_deep_and_no_deeper(depth, stopped):
    duel = scene(p1=mystic(hand=[RIFT]), chaos=[chaos_card(RIFT, "Deeper")] * (depth - 1) + [LULL])
    duel.p1.plays()
    assert (duel.result is not None, duel.p1.chaos_cards_drawn) == (stopped, 60)


@pytest.mark.rule("TR-R26")
def test_drain_heals_for_damage_beyond_what_its_target_had_left():
    drain = "Drain 6 from target player."
    duel = scene(p1=mystic(hand=[drain, drain]), p2=mystic(life=1), p3=mystic(), monsters=[monster(health=2)])
    duel.p1.plays(at=duel.p2)
    assert duel.lives == (26, 0, 20)
    duel.p1.plays(at="Ogre")
    assert (duel.p1.life, duel.p1.treasures) == (32, ["Ogre"])


@pytest.mark.rule("TR-R26")
def test_a_third_monster_counts_though_the_same_effect_eliminates_its_slayer():
    blast = reaction("When an opponent plays a card, deal 2 damage to each player and each Monster.", "Blast")
    slayer = mystic(life=2, defeated=2, hand=[blast])
    duel = scene(p1=mystic(hand=[BLANK]), p2=slayer, p3=mystic(), monsters=[monster(health=2)])
    duel.p1.plays()
    duel.p2.reacts()
    assert (duel.winners, duel.p2.out, duel.result.ending) == (("p2",), True, "Monsters")


@pytest.mark.rule("TR-R26")
def test_a_chaos_card_in_front_of_an_eliminated_player_goes_to_the_chaos_discards():
    boon = chaos_card("For the rest of the game, your Attacks deal +1 damage.", "Boon")
    duel = scene(p1=mystic(life=9, hand=[RIFT]), p2=mystic(hand=[hit(9)]), p3=mystic(), chaos=[boon, LULL])
    duel.p1.plays()
    duel.skip_to(duel.p2)
    assert (duel.p1.effects, duel.board["chaos"]["discards"]) == ([boon], [])
    duel.p2.plays(hit(9), at=duel.p1)
    assert (duel.p1.out, duel.board["chaos"]["discards"]) == (True, [boon])
    assert boon not in duel.p1.removed
