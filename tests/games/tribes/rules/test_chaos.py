"""Going CHAOTIC, and how a Chaos card is drawn and resolved."""

import pytest

from tests.games.tribes.scene import BLANK, LULL, MIRROR, dwarf, hit, monster, mystic, scene, shaman, vampire

RIFT = "Draw a Chaos card."
OMEN = "When an opponent draws a Chaos card, draw a card."


@pytest.mark.rule("TR-03")
@pytest.mark.parametrize(("life", "chaotic"), [(1, True), (5, True), (6, False)])
def test_a_player_who_starts_their_turn_on_5_life_or_less_goes_chaotic_and_draws(life, chaotic):
    duel = scene(p2=mystic(life=life))
    duel.p1.ends_turn()
    assert (duel.p2.chaotic, duel.p2.chaos_cards_drawn) == (chaotic, int(chaotic))


@pytest.mark.rule("TR-03")
@pytest.mark.parametrize(("life", "draws"), [(8, 1), (9, 0)])
def test_a_table_can_change_the_life_at_which_players_go_chaotic(life, draws):
    assert scene(p1=mystic(life=life), options={"chaotic_life": 8}).p1.chaos_cards_drawn == draws


@pytest.mark.rule("TR-03")
def test_a_chaotic_player_draws_on_each_of_their_own_turns_and_on_no_other():
    duel = scene(p1=mystic(life=5))
    duel.skip_to(duel.p1)
    duel.skip_to(duel.p1)
    duel.p1.ends_turn()
    assert (duel.p1.chaos_cards_drawn, duel.p2.chaos_cards_drawn) == (3, 0)


@pytest.mark.rule("TR-03", "TR-R1")
def test_falling_to_5_life_does_nothing_until_your_next_turn_starts():
    duel = scene(p1=mystic(life=6), monsters=[monster(damage=1)])
    assert (duel.p1.life, duel.p1.chaotic, duel.p1.chaos_cards_drawn) == (5, False, 0)
    duel.skip_to(duel.p1)
    assert (duel.p1.chaotic, duel.p1.chaos_cards_drawn) == (True, 1)


@pytest.mark.rule("TR-04")
@pytest.mark.parametrize(("healing", "chaotic", "draws"), [(1, True, 2), (2, False, 1)])
def test_rising_above_5_life_ends_chaotic_and_its_draws(healing, chaotic, draws):
    duel = scene(p1=mystic(life=4, hand=[f"Heal {healing}."]))
    duel.p1.plays()
    assert duel.p1.chaotic is chaotic
    duel.skip_to(duel.p1)
    assert duel.p1.chaos_cards_drawn == draws


@pytest.mark.rule("TR-04")
def test_having_your_life_set_above_5_ends_chaotic_too():
    duel = scene(p1=mystic(life=4, hand=["Set everyone's Life to 10."]))
    duel.p1.plays()
    assert not duel.p1.chaotic


@pytest.mark.rule("TR-03", "TR-04")
def test_a_player_who_recovered_can_go_chaotic_again():
    duel = scene(p1=mystic(life=5, hand=["Heal 1."]), p2=mystic(hand=[hit(1)]))
    duel.p1.plays()
    duel.p1.ends_turn()
    duel.p2.plays()
    assert not duel.p1.chaotic
    duel.p2.ends_turn()
    assert (duel.p1.chaotic, duel.p1.chaos_cards_drawn) == (True, 2)


@pytest.mark.rule("TR-05")
def test_no_chaos_card_is_drawn_unless_something_says_so():
    duel = scene(p1=vampire(hand=[hit(2)]), p2=dwarf(), p3=shaman(), p4=mystic())
    duel.p1.plays(at=duel.p2)
    duel.skip_to(duel.p1)
    duel.skip_to(duel.p1)
    assert duel.board["chaos"]["deck_size"] == 20


@pytest.mark.rule("TR-05")
def test_a_card_can_order_chaos_draws_which_come_from_the_top_and_are_discarded():
    duel = scene(p1=mystic(hand=["Draw 2 Chaos cards."]), chaos=["Heal 1.", "Heal 2.", "Heal 4."])
    duel.p1.plays()
    assert (duel.p1.life, duel.p1.hand) == (23, [])
    assert duel.board["chaos"]["discards"] == ["Heal 1.", "Heal 2."]


@pytest.mark.rule("TR-06")
def test_the_cause_finishes_then_the_chaos_card_then_reactions_and_then_the_turn_goes_on():
    duel = scene(
        p1=mystic(hand=["Draw a Chaos card. Deal 2 damage to target player.", BLANK]),
        p2=mystic(hand=[OMEN]),
        chaos=["Heal 3. Lose 1 Life."],
    )
    duel.p1.plays()
    duel.p2.reacts(to="Heal 3. Lose 1 Life.")
    assert duel.story("damage", "chaos", "heal", "lose_life", "play") == [
        ("play", "p1"),
        ("damage", "p2"),
        ("chaos", "p1"),
        ("heal", "p1"),
        ("lose_life", "p1"),
        ("play", "p2"),
    ]
    assert duel.p1.can_play(BLANK)


@pytest.mark.rule("TR-06")
def test_a_chaos_card_ordered_by_a_reaction_resolves_before_the_attack_that_it_answered():
    duel = scene(
        p1=mystic(hand=[hit(6)]),
        p2=mystic(life=6, hand=["When an opponent attacks you, draw a Chaos card."]),
        chaos=["Heal 2."],
    )
    duel.p1.plays()
    duel.p2.reacts()
    assert duel.p2.life == 2


@pytest.mark.rule("TR-06")
def test_no_chaos_card_is_drawn_if_its_cause_is_cancelled():
    duel = scene(p1=mystic(hand=[RIFT]), p2=mystic(hand=["Cancel target Utility."]))
    duel.p1.plays()
    duel.p2.reacts()
    assert duel.p1.chaos_cards_drawn == 0


@pytest.mark.rule("TR-06", "TR-R4")
def test_everyone_is_asked_once_after_a_chaos_card_has_resolved():
    duel = scene(p1=mystic(life=5), p3=mystic(), chaos=["Heal 2."])
    assert duel.p2.view["board"]["players"][0]["life"] == 7
    assert duel.who_is_asked() == ["p2", "p3", "p1"]


@pytest.mark.rule("TR-R5")
@pytest.mark.parametrize("answer", ["Prevent 2 damage.", MIRROR, "Cancel target card."])
def test_a_chaos_cards_damage_has_landed_before_anyone_can_stop_it(answer):
    duel = scene(p1=mystic(life=5), p2=mystic(hand=[answer]), chaos=["Deal 3 damage to each opponent."])
    assert not duel.p2.can_react()
    assert duel.p2.life == 17


@pytest.mark.rule("TR-R5")
def test_an_effect_already_in_play_prevents_a_chaos_cards_damage():
    duel = scene(p1=mystic(hand=["Prevent the next 2 damage to you.", RIFT]), chaos=["Each player takes 3 damage."])
    duel.p1.plays()
    duel.p1.plays()
    assert duel.lives == (19, 17)


@pytest.mark.rule("TR-06", "TR-R5")
def test_a_reaction_to_taking_damage_can_answer_a_chaos_card():
    duel = scene(
        p1=mystic(life=5),
        p2=mystic(hand=["When you take damage, heal 1."]),
        chaos=["Deal 3 damage to each opponent."],
    )
    duel.p2.reacts()
    assert duel.p2.life == 18


@pytest.mark.rule("TR-R18")
def test_whoever_draws_a_chaos_card_makes_its_choices_even_out_of_turn():
    duel = scene(p1=mystic(hand=[hit(2)]), p2=dwarf(hand=["Prevent 2 damage."]), p3=mystic(), chaos=[hit(3)])
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts()
    duel.settle()
    assert duel.p2.offered == ["p1", "p3"]
    duel.p2.aims(duel.p3)
    assert duel.lives == (20, 20, 17)


@pytest.mark.rule("TR-R18")
def test_whoever_draws_a_chaos_card_counts_as_doing_what_it_does():
    duel = scene(p1=shaman(life=10, hand=[RIFT]), chaos=["Deal 1 damage to each opponent.", LULL])
    duel.p1.plays()
    assert duel.p1.chaos_cards_drawn == 2


@pytest.mark.rule("TR-R18")
@pytest.mark.parametrize("bonus", ["Your cards deal +1 damage this turn.", "All damage you deal is doubled this turn."])
def test_your_bonuses_do_not_add_to_a_chaos_card(bonus):
    duel = scene(p1=mystic(hand=[bonus, RIFT]), chaos=["Deal 2 damage to each opponent."])
    duel.p1.plays()
    duel.p1.plays()
    assert duel.p2.life == 18
