"""Whom a card's words mean at a table of three or four."""

import pytest

from tests.games.tribes.scene import hit, mystic, scene


def table_of_four(*hand):
    return scene(p2=mystic(hand=list(hand)), p3=mystic(), p4=mystic(), first="p2")


@pytest.mark.rule("TR-28")
@pytest.mark.parametrize(
    "card", [hit(2), "Target player heals 2.", "Deal 2 damage to another player.", "Another player draws a card."]
)
def test_target_player_and_another_player_are_anyone_but_you(card):
    duel = table_of_four(card)
    duel.p2.plays()
    assert sorted(duel.p2.offered) == ["p1", "p3", "p4"]


@pytest.mark.rule("TR-28")
def test_only_the_chosen_target_is_affected():
    duel = table_of_four(hit(2))
    duel.p2.plays(at=duel.p4)
    assert duel.lives == (20, 20, 20, 18)


@pytest.mark.rule("TR-28")
@pytest.mark.parametrize(
    ("card", "lives"),
    [("Deal 2 damage to each opponent.", (18, 20, 18, 18)), ("Drain 2 from each opponent.", (18, 26, 18, 18))],
)
def test_each_opponent_is_all_the_others(card, lives):
    duel = table_of_four(card)
    duel.p2.plays()
    assert duel.lives == lives


@pytest.mark.rule("TR-28", "TR-26")
def test_an_eliminated_player_is_neither_a_target_nor_an_opponent():
    duel = table_of_four("Drain 2 from each opponent.", hit(1))
    duel.p3.concedes()
    duel.p2.plays()
    duel.p2.plays()
    assert sorted(duel.p2.offered) == ["p1", "p4"]
    duel.p2.aims(duel.p1)
    assert duel.p2.life == 24


@pytest.mark.rule("TR-02", "TR-26", "TR-27")
def test_play_goes_on_past_an_empty_seat_until_one_player_is_left():
    duel = table_of_four(hit(20), hit(20), hit(20))
    duel.p2.plays(at=duel.p3)
    duel.p2.plays(at=duel.p1)
    duel.skip_to(duel.p2)
    assert (duel.story("turn"), duel.result) == ([("turn", "p2"), ("turn", "p4"), ("turn", "p2")], None)
    duel.p2.plays(at=duel.p4)
    assert duel.winners == ("p2",)


@pytest.mark.rule("TR-29")
def test_each_player_answers_their_own_share_of_one_attack():
    duel = scene(
        mystic(hand=["Deal 4 damage to each opponent."]),
        mystic(hand=["Reflect 3 damage."]),
        mystic(hand=["Prevent 2 damage."]),
        mystic(hand=["Reflect 1 damage."]),
    )
    duel.p1.plays()
    duel.p2.reacts(at=duel.p1)
    duel.p3.reacts()
    duel.p4.reacts(at=duel.p3)
    assert duel.lives == (17, 19, 17, 17)


@pytest.mark.rule("TR-29")
def test_reactions_still_go_clockwise_when_a_card_has_reversed_the_turns():
    duel = table_of_four("Reverse the turn order.", hit(1))
    duel.p2.plays()
    duel.p2.plays(at=duel.p1)
    assert duel.who_is_asked() == ["p3", "p4", "p1", "p2"]
    duel.p2.ends_turn()
    assert duel.active == "p1"
