"""Wordings do at the table what their meaning says."""

import pytest

from tests.games.tribes.scene import BLANK, attack, chaos_card, hit, monster, mystic, reaction, scene, utility

CHAOS_DRAW = "Draw a Chaos card."


def with_treasure(text, hand=(), life=None, **others):
    """p1 has just won this Treasure, and has one play left."""
    duel = scene(p1=mystic(hand=[hit(9), *hand], life=life), monsters=[monster(treasure=text)], **others)
    duel.p1.plays(hit(9), at="Ogre")
    return duel


def after_chaos(text, p1=None, **others):
    p1 = p1 or mystic()
    p1.hand = [CHAOS_DRAW, *p1.hand]
    duel = scene(p1=p1, chaos=[chaos_card(text)], **others)
    duel.p1.plays(CHAOS_DRAW)
    return duel


@pytest.mark.parametrize(("period", "life"), [("round", 13), ("turn", 14)])
def test_the_first_time_each_round_is_once_for_all_its_turns(period, life):
    treasure = f"The first time you take damage each {period}, prevent 1 of it."
    duel = with_treasure(treasure, p2=mystic(hand=[hit(3), hit(3)]), p3=mystic(hand=[hit(2)]))
    duel.skip_to(duel.p2)
    duel.p2.plays(at=duel.p1)
    duel.p2.plays(at=duel.p1)
    duel.skip_to(duel.p3)
    duel.p3.plays(at=duel.p1)
    assert duel.p1.life == life


def test_an_effect_for_once_a_round_is_ready_again_in_the_next():
    duel = with_treasure("Once per round, when you take damage, heal 1.", p2=mystic(hand=[hit(3), hit(3)]))
    for life in (18, 16):
        duel.skip_to(duel.p2)
        duel.p2.plays(hit(3), at=duel.p1)
        assert duel.p1.life == life


def test_a_treasures_if_is_asked_all_along():
    duel = with_treasure("If you have 10 or less Life, your Attacks deal +2 damage.", ["Lose 10 Life.", hit(1)])
    duel.p1.plays("Lose 10 Life.")
    duel.skip_to(duel.p1)
    duel.p1.plays(hit(1))
    assert duel.p2.life == 17


def test_a_treasure_that_names_nobody_helps_only_its_holder():
    duel = with_treasure("Attacks deal +1 damage.", [hit(1)], p2=mystic(hand=[hit(1)]))
    duel.p1.plays()
    duel.skip_to(duel.p2)
    duel.p2.plays(hit(1))
    assert duel.lives == (19, 18)


def test_a_holder_picks_which_treasure_to_give_up():
    sacrifice = "Target player sacrifices a Treasure."
    duel = scene(p1=mystic(hand=[hit(9), hit(9)]), p2=mystic(hand=[sacrifice]), monsters=[monster(), monster("Imp")])
    duel.p1.plays(at="Ogre")
    duel.p1.plays(at="Imp")
    duel.skip_to(duel.p2)
    duel.p2.plays(sacrifice)
    duel.p1.chooses("Imp")
    assert duel.p1.treasures == ["Ogre"]


def test_a_treasure_can_turn_a_chaos_draw_into_a_pick_of_two():
    treasure = "Whenever you would draw a Chaos card, look at the top two instead. Resolve one and discard the other."
    duel = with_treasure(treasure, [CHAOS_DRAW], chaos=["Lose 5 Life.", "Heal 3.", "Lose 1 Life."])
    duel.p1.plays()
    duel.p1.chooses("Heal 3.")
    assert (duel.p1.life, duel.p1.chaos_cards_drawn) == (23, 1)


@pytest.mark.parametrize("seed", range(5))
def test_the_lowest_roll_is_found_among_everyones_own_rolls(seed):
    duel = after_chaos("Each player rolls a die. The lowest roll takes 4 damage.", p3=mystic(), seed=seed)
    rolls = [line.facts["amount"] for line in duel.lines("roll")]
    assert len(rolls) == 3
    assert duel.lives == tuple(16 if roll == min(rolls) else 20 for roll in rolls)


def test_anyone_who_does_not_is_asked_of_each_player():
    duel = after_chaos(
        "Each player may discard a card. Anyone who doesn't takes 3 damage.",
        p1=mystic(hand=[BLANK]),
        p2=mystic(hand=[BLANK]),
    )
    duel.p1.chooses("yes")
    duel.p2.chooses("no")
    assert (duel.lives, duel.p1.hand, duel.p2.hand) == ((20, 17), [], [BLANK])


def test_each_player_who_revealed_is_judged_by_their_own_card():
    text = "Each player reveals the top card of their deck. Each player who revealed an Attack takes 2 damage."
    assert after_chaos(text, p2=mystic(deck=[hit(1)]), p3=mystic()).lives == (20, 18, 20)


def test_those_who_get_something_else_instead_do_not_get_both():
    text = "Each player takes 2 damage. Players with 15 or more Life take 6 instead."
    assert after_chaos(text, p2=mystic(life=10)).lives == (14, 8)


def test_for_each_opponent_hit_leaves_out_one_who_prevented_it_all():
    sweep = "Deal 2 damage to each opponent. Heal 1 for each opponent hit."
    duel = scene(p1=mystic(hand=[sweep]), p3=mystic(hand=["Prevent 2 damage."]), p4=mystic())
    duel.p1.plays()
    duel.p3.reacts()
    assert duel.lives == (22, 18, 20, 18)


@pytest.mark.parametrize(("reacts", "life"), [(True, 16), (False, 18)])
def test_a_card_can_ask_whether_it_was_answered(reacts, life):
    text = "Deal 2 damage to target player. If they play a Reaction in response, deal 3 more."
    duel = scene(p1=mystic(hand=[text]), p2=mystic(hand=["Prevent 1 damage."]))
    duel.p1.plays()
    if reacts:
        duel.p2.reacts()
    assert duel.p2.life == life


def test_a_reaction_can_strengthen_only_the_attack_that_it_answers():
    spur = "When you play an Attack, it deals 2 more damage."
    duel = scene(p1=mystic(hand=[hit(1), hit(1), spur]))
    duel.p1.plays(hit(1))
    duel.p1.reacts(spur)
    assert duel.p2.life == 17
    duel.p1.plays(hit(1))
    assert (duel.p2.life, duel.p1.effects, spur in duel.p1.discards) == (16, [], True)


@pytest.mark.parametrize(("holder", "may"), [("p1", True), ("p3", False)])
def test_a_reaction_to_your_attack_is_not_one_to_anothers(holder, may):
    overrule = "Cancel a Reaction played in response to your Attack."
    duel = scene(p1=mystic(hand=[hit(3), overrule]), p2=mystic(hand=["Prevent 3 damage."]), p3=mystic(hand=[overrule]))
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts()
    assert getattr(duel, holder).can_react(overrule) is may


def test_a_ban_on_one_opponent_leaves_the_others_free():
    truce = "Target player can't attack you until your next turn."
    duel = scene(p1=mystic(hand=[truce]), p2=mystic(hand=[hit(1)]), p3=mystic(hand=[hit(2)]))
    duel.p1.plays(at=duel.p2)
    duel.skip_to(duel.p2)
    duel.p2.plays(hit(1))
    duel.skip_to(duel.p3)
    duel.p3.plays(hit(2), at=duel.p1)
    assert duel.lives == (18, 20, 19)


def test_during_that_turn_is_the_extra_one():
    text = "Take an extra turn after this one. During that turn, you can't play Attacks."
    duel = scene(p1=mystic(hand=[text, hit(1)]))
    duel.p1.plays(text)
    could = [duel.p1.can_play(hit(1))]
    for _ in range(2):
        duel.skip_to(duel.p1)
        could.append(duel.p1.can_play(hit(1)))
    assert could == [True, False, True]


@pytest.mark.parametrize(
    ("when", "lives"),
    [("your turn", [22, 22, 22]), ("your next turn", [21, 22, 22]), ("each of your turns", [22, 23, 24])],
)
def test_the_end_of_your_turn_is_this_one_the_next_or_all_of_them(when, lives):
    duel = scene(p1=mystic(hand=[f"Heal 1. At the end of {when}, heal 1."]))
    duel.p1.plays()
    seen = []
    for _ in lives:
        duel.skip_to(duel.p1)
        seen.append(duel.p1.life)
    assert seen == lives


def test_damage_each_turn_for_two_turns_stops_after_the_second():
    duel = scene(p1=mystic(hand=["Deal 2 damage to a player. They take 1 damage each turn for 2 turns."]))
    duel.p1.plays()
    seen = []
    for _ in range(3):
        duel.skip_to(duel.p2)
        seen.append(duel.p2.life)
    assert seen == [17, 16, 16]


def test_a_bonus_to_the_next_healing_is_used_up():
    bonus = "The next time you heal, heal 2 more."
    duel = scene(p1=mystic(hand=[bonus, "Heal 1.", "Heal 1."]), options={"plays_per_turn": 3})
    for card in (bonus, "Heal 1.", "Heal 1."):
        duel.p1.plays(card)
    assert (duel.p1.life, duel.p1.effects) == (24, [])


def test_the_next_attack_against_a_monster_waits_for_one():
    bonus = "Your next Attack against a Monster deals +3 damage."
    duel = scene(p1=mystic(hand=[bonus, hit(1), hit(1)]), monsters=[monster()], options={"plays_per_turn": 3})
    duel.p1.plays(bonus)
    duel.p1.plays(at=duel.p2)
    duel.p1.plays(at="Ogre")
    assert (duel.p2.life, duel.monsters) == (19, {"Ogre": 1})


@pytest.mark.parametrize(
    ("words", "life"), [("deals no damage", 19), ("can't attack", 19), ("deals 1 extra damage", 16)]
)
def test_one_monsters_strikes_can_be_changed(words, life):
    text = f"Target Monster {words} until your next turn."
    duel = scene(p1=mystic(hand=[text]), monsters=[monster(damage=2), monster("Imp", damage=1)])
    duel.p1.plays(at="Ogre")
    duel.skip_to(duel.p2)
    assert duel.p2.life == life


def test_a_card_of_your_choice_is_picked_by_you():
    duel = scene(p1=mystic(hand=["Target player discards a card of your choice."]), p2=mystic(hand=[BLANK, hit(1)]))
    duel.p1.plays()
    duel.p1.chooses(hit(1))
    assert duel.p2.hand == [BLANK]


@pytest.mark.parametrize(("life", "after"), [(10, 14), (18, 20), (23, 23)])
def test_a_maximum_on_plain_healing_is_a_ceiling_on_life(life, after):
    duel = scene(p1=mystic(life=life, hand=["Heal 4 (max 20)."]))
    duel.p1.plays()
    assert duel.p1.life == after


@pytest.mark.parametrize(
    ("text", "damage", "taken"),
    [
        ("Take only half the damage (rounded down).", 5, 2),
        ("Prevent all but 1 damage.", 5, 1),
        ("Take 3 less damage (minimum 1).", 2, 1),
        ("Take 3 less damage (minimum 1).", 6, 3),
    ],
)
def test_what_gets_through_is_what_the_reaction_says(text, damage, taken):
    duel = scene(p1=mystic(hand=[hit(damage)]), p2=mystic(hand=[reaction(text)]))
    duel.p1.plays()
    duel.p2.reacts()
    assert duel.p2.life == 20 - taken


def test_life_lost_this_turn_counts_more_than_damage():
    text = attack("Lose 1 Life. Take 2 damage. Deal damage equal to the Life you have lost this turn.")
    duel = scene(p1=mystic(hand=[text]))
    duel.p1.plays()
    assert duel.lives == (17, 17)


def test_healing_can_be_halved_by_a_reaction():
    duel = scene(
        p1=mystic(hand=[utility("Heal 5.")]), p2=mystic(hand=["When an opponent heals, they heal half as much."])
    )
    duel.p1.plays()
    duel.p2.reacts()
    assert duel.p1.life == 22


def test_one_of_them_is_one_of_the_cards_just_drawn():
    text = "Draw 2 cards, then discard one of them."
    duel = scene(p1=mystic(hand=[text, BLANK], deck=[hit(1), hit(2), hit(3)]))
    duel.p1.plays(text)
    assert sorted(duel.settle().p1.offered) == [hit(1), hit(2)]
    duel.p1.chooses(hit(1))
    assert sorted(duel.p1.hand) == [BLANK, hit(2)]


@pytest.mark.parametrize("seed", range(8))
def test_a_one_or_a_six_is_not_all_that_lies_between(seed):
    duel = scene(p1=mystic(hand=["Roll a die. On a 1 or 6, heal 5."]), seed=seed)
    duel.p1.plays()
    (roll,) = duel.lines("roll")
    assert duel.p1.life == (25 if roll.facts["amount"] in (1, 6) else 20)


@pytest.mark.parametrize(("seat", "may"), [("p2", True), ("p3", False)])
def test_only_an_attack_aimed_at_you_can_be_redirected_if_the_card_says_so(seat, may):
    dodge = reaction("Redirect an Attack that targets you to another player.")
    duel = scene(p1=mystic(hand=[hit(3)]), p2=mystic(hand=[dodge]), p3=mystic(hand=[dodge]))
    duel.p1.plays(at=duel.p2)
    assert getattr(duel, seat).can_react(dodge) is may


def test_they_are_the_player_who_was_protected_and_not_the_first_who_was_threatened():
    shelter = reaction("Prevent all damage to target player this turn. They draw a card.")
    duel = scene(p1=mystic(hand=["Deal 2 damage to each opponent."]), p3=mystic(), p4=mystic(hand=[shelter]))
    duel.p1.plays()
    duel.p4.reacts(at=duel.p3)
    assert (duel.lives, duel.p2.hand, duel.p3.hand) == ((20, 18, 20, 18), [], [BLANK])


def test_a_card_that_provides_for_no_monsters_can_be_played_with_none():
    duel = scene(p1=mystic(hand=["Deal 3 damage to a Monster. If there are no Monsters in play, heal 2."]))
    duel.p1.plays()
    assert duel.p1.life == 22
