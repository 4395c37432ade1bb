"""The order of turns, the steps of a turn, and what can be done without a card."""

import pytest

from tests.games.knells.scene import BLANK, MARK, enemy, hero, hit, scene, shield, skill, weapon

DAGGER = weapon("Dagger", speed=1, damage=1, damage_type="PIERCE")
AXE = weapon("Axe", speed=4, damage=3)
MAUL = weapon("Maul", speed=6, damage=5, damage_type="BASH", hands=2)
BUCKLER = shield("Buckler", "You have 1 SLICE armor.")
TOWER = shield("Tower", "You have 3 SLICE armor.")
GUARD = skill("You have 2 SLICE armor.", "Guard")
SWING = "Deal weapon damage to target enemy."


@pytest.mark.rule("KN-04")
def test_turns_go_from_the_lowest_weapon_speed_upward_in_every_round():
    fight = scene(hero(gear=[MAUL]), hero(gear=[DAGGER]), enemy(gear=[AXE]))
    assert fight.turns(6) == ["p2", "Orc", "p1"] * 2


@pytest.mark.rule("KN-R2")
def test_in_a_tie_heroes_go_first_in_seat_order():
    fight = scene(enemy(gear=[AXE]), enemy(gear=[AXE]), hero(gear=[AXE], name="Zed"), hero(gear=[AXE]))
    assert fight.turns(4) == ["p1", "p2", "Orc", "Rat"]


@pytest.mark.rule("KN-R2")
@pytest.mark.parametrize(("speed", "first"), [(2, "Orc"), (3, "p1")])
def test_bare_hands_have_the_speed_that_the_pack_gives(speed, first):
    fight = scene(hero(gear=[BUCKLER]), enemy(gear=[weapon("Club", speed=speed)]))
    assert fight.turns(1) == [first]


@pytest.mark.rule("KN-06", "KN-R2")
@pytest.mark.parametrize("gear", [[DAGGER, AXE], [AXE, DAGGER]])
@pytest.mark.parametrize(("options", "order"), [({}, ["Orc", "p1"]), ({"two_weapons": "faster"}, ["p1", "Orc"])])
def test_with_two_weapons_the_higher_speed_applies(gear, options, order):
    assert scene(hero(gear=gear), options=options).turns(2) == order


@pytest.mark.rule("KN-04")
def test_a_stowed_weapon_has_no_say_in_the_order():
    assert scene(hero(gear=[DAGGER, BUCKLER, MAUL])).turns(2) == ["p1", "Orc"]


@pytest.mark.rule("KN-05")
def test_a_faster_weapon_taken_up_before_your_turn_moves_you_only_in_the_next_round():
    fight = scene(hero(gear=[MAUL, DAGGER]), enemy(), enemy())
    fight.p1.does("swap:dagger/maul")
    assert fight.turns(6) == ["Orc", "Rat", "p1", "p1", "Orc", "Rat"]


@pytest.mark.rule("KN-05")
def test_a_slower_weapon_gives_no_second_turn_in_this_round():
    fight = scene(hero(gear=[DAGGER, MAUL]))
    fight.p1.does("swap:maul/dagger")
    assert fight.turns(4) == ["p1", "Orc", "Orc", "p1"]


@pytest.mark.rule("KN-08")
@pytest.mark.parametrize(("held", "after"), [(0, 4), (3, 4), (4, 4), (6, 6)])
def test_a_turn_draws_up_to_the_hand_limit(held, after):
    assert len(scene(hero(hand=[MARK] * held, hand_limit=4)).p1.hand) == after


@pytest.mark.rule("KN-08")
def test_cards_are_played_until_stamina_is_spent():
    two, three, free = (skill("", f"Costs {cost}", cost=cost) for cost in (2, 3, 0))
    fight = scene(hero(sp=4, hand=[two, two, three, free]))
    fight.p1.plays(two)
    assert (fight.p1.sp, fight.p1.why_not(three), fight.p1.why_not(two)) == (2, "KN-08", None)
    fight.p1.plays(two)
    assert (fight.p1.sp, fight.p1.offered, fight.p1.why_not(free)) == (0, ["end"], "KN-08")


@pytest.mark.rule("KN-08")
def test_cards_are_played_only_on_your_own_turn():
    fight = scene(hero(hand=[MARK]))
    fight.p1.ends_turn()
    assert (fight.asked, fight.p1.why_not(MARK)) == (("turn", "Orc"), "KN-08")


@pytest.mark.rule("KN-08", "KN-R15")
def test_stamina_is_refilled_as_your_turn_starts_and_none_is_carried_over():
    fight = scene(hero(sp=4))
    fight.p1.plays()
    fight.p1.ends_turn()
    assert fight.p1.sp == 3
    fight.orc.ends_turn()
    assert fight.p1.sp == 4


@pytest.mark.rule("KN-09")
def test_a_played_card_works_from_the_active_row_until_your_next_turn():
    fight = scene(hero(hand=[GUARD]), enemy(hand=[hit(5), hit(5)]))
    fight.p1.plays(GUARD)
    fight.p1.ends_turn()
    fight.orc.plays(hit(5))
    assert (fight.p1.health, fight.p1.active, fight.p1.discards) == (17, [GUARD], [])
    fight.orc.ends_turn()
    assert (fight.p1.active, fight.p1.discards, fight.p1.effects) == ([], [GUARD], [])
    fight.p1.ends_turn()
    fight.orc.plays(hit(5))
    assert fight.p1.health == 12


@pytest.mark.rule("KN-09")
def test_a_card_with_no_lasting_effect_waits_in_the_active_row_too():
    fight = scene(hero(hand=[hit(1)]))
    fight.p1.plays(hit(1))
    fight.p1.ends_turn()
    assert (fight.p1.active, fight.p1.discards) == ([hit(1)], [])


@pytest.mark.rule("KN-09")
@pytest.mark.parametrize("rounds", [2, 3])
def test_a_card_that_says_so_lasts_for_more_rounds(rounds):
    wall = skill(f"For {rounds} rounds, you have 2 SLICE armor.", "Wall")
    fight = scene(hero(hand=[wall, MARK]), enemy(hand=[hit(2)] * 5))
    fight.p1.plays(wall)
    fight.p1.plays(MARK)
    for _ in range(rounds):
        assert wall in fight.p1.active
        fight.p1.ends_turn()
        fight.orc.plays(hit(2))
        fight.orc.ends_turn()
    assert (fight.p1.health, fight.p1.active, fight.p1.discards) == (20, [], [MARK, wall])


@pytest.mark.rule("KN-09")
def test_an_effect_for_this_turn_ends_with_the_turn():
    fight = scene(hero(hand=["You have 2 SLICE armor this turn."]), enemy(hand=[hit(5)]))
    fight.p1.plays()
    assert len(fight.p1.effects) == 1
    fight.p1.ends_turn()
    fight.orc.plays()
    assert fight.p1.health == 15


@pytest.mark.rule("KN-09")
def test_an_effect_on_someone_else_ends_as_its_users_turn_starts():
    fight = scene(hero(hand=["Target ally has 2 SLICE armor."]), hero())
    fight.p1.plays()
    fight.skip_to(fight.orc)
    assert len(fight.p2.effects) == 1
    fight.orc.ends_turn()
    assert fight.p2.effects == []


@pytest.mark.rule("KN-10", "KN-R15")
def test_three_stamina_buys_a_whole_new_hand():
    fight = scene(hero(sp=4, hand=[MARK] * 3, hand_limit=3))
    fight.p1.plays()
    fight.p1.does("redraw")
    assert (fight.p1.sp, fight.p1.hand, fight.p1.discards) == (0, [BLANK] * 3, [MARK] * 2)


@pytest.mark.rule("KN-10")
@pytest.mark.parametrize(("sp", "options", "able"), [(2, {}, False), (3, {}, True), (2, {"redraw_cost": 2}, True)])
def test_a_new_hand_must_be_paid_for(sp, options, able):
    assert scene(hero(sp=sp), options=options).p1.can("redraw") is able


@pytest.mark.rule("KN-11")
@pytest.mark.parametrize(("options", "left"), [({}, 4), ({"swap_cost": 2}, 3)])
def test_one_stamina_swaps_a_weapon_which_is_used_at_once(options, left):
    fight = scene(hero(gear=[DAGGER, BUCKLER, AXE], hand=[SWING]), options=options)
    fight.p1.does("swap:axe/dagger")
    assert (fight.p1.sp, fight.p1.weapon) == (left, AXE)
    fight.p1.plays(SWING)
    assert fight.orc.health == 17


@pytest.mark.rule("KN-11")
def test_a_shield_is_swapped_in_the_same_way():
    fight = scene(hero(sp=1, gear=[DAGGER, BUCKLER, TOWER]), enemy(hand=[hit(5)]))
    fight.settle().p1.does("swap:tower/buckler")
    assert fight.p1.offered == ["end"]
    fight.p1.ends_turn()
    fight.orc.plays()
    assert fight.p1.health == 18


@pytest.mark.rule("KN-R21")
def test_two_hands_hold_two_things_or_one_large_one():
    fight = scene(hero(gear=[DAGGER, BUCKLER, MAUL, AXE])).settle()
    swaps = [key for key in fight.p1.offered if key.startswith("swap:")]
    assert swaps == ["swap:maul/dagger/buckler", "swap:axe/dagger", "swap:axe/buckler"]


@pytest.mark.rule("KN-R21")
@pytest.mark.parametrize(("gear", "dealt"), [([DAGGER, AXE], 3), ([AXE, DAGGER], 3), ([BUCKLER], 1)])
def test_an_attack_uses_the_held_weapon_that_deals_most(gear, dealt):
    fight = scene(hero(gear=gear, hand=[SWING]), enemy(gear=[MAUL]))
    fight.p1.plays(SWING)
    assert fight.orc.health == 20 - dealt


@pytest.mark.rule("KN-10", "KN-11", "KN-R7")
def test_stamina_left_over_can_be_spent_just_before_anothers_turn():
    fight = scene(hero(gear=[DAGGER, MAUL], hand=[MARK] * 5))
    fight.p1.ends_turn()
    assert fight.p1.offered == ["pass", "redraw", "swap:maul/dagger"]
    fight.p1.does("redraw", "swap:maul/dagger", "pass")
    assert (fight.p1.sp, fight.p1.hand, fight.p1.weapon, fight.asked) == (1, [BLANK] * 5, MAUL, ("turn", "Orc"))


@pytest.mark.rule("KN-R7")
def test_nobody_is_asked_between_turns_who_could_do_nothing_or_is_next():
    fight = scene(hero(sp=3), hero(sp=2), hero(sp=5, left=0), enemy(sp=3))
    asked = []
    while len(asked) < 6:
        pending = fight.match.pending
        asked.append((pending.kind, pending.actor))
        fight.match.choose("pass" if pending.kind == "between" else "end")
    assert asked[:2] == [("between", "Orc"), ("turn", "p1")]
    assert asked[2:] == [("between", "p1"), ("between", "Orc"), ("turn", "p2"), ("between", "p1")]


@pytest.mark.rule("KN-13")
def test_a_draw_goes_on_into_the_reshuffled_discards():
    fight = scene(hero(deck=[MARK] * 2, discards=[BLANK] * 4))
    assert (fight.p1.hand, fight.p1.deck_size, fight.p1.discards) == ([MARK] * 2 + [BLANK] * 3, 1, [])


@pytest.mark.rule("KN-13")
@pytest.mark.parametrize(("cards", "deck", "discards"), [(6, 1, 4), (5, 4, 0)])
def test_the_discards_come_back_as_soon_as_the_last_card_is_drawn(cards, deck, discards):
    fight = scene(hero(deck=[MARK] * cards, discards=[BLANK] * 4))
    assert (fight.p1.deck_size, len(fight.p1.discards)) == (deck, discards)


@pytest.mark.rule("KN-13")
def test_the_discards_really_are_shuffled():
    cards = [skill("", f"Card {number}") for number in range(8)]
    assert len({tuple(scene(hero(deck=[], discards=cards), seed=seed).p1.hand) for seed in range(3)}) == 3


@pytest.mark.rule("KN-13", "KN-R15")
def test_drawing_stops_when_both_piles_are_empty_and_leaves_the_active_row_alone():
    fight = scene(hero(hand=["Draw 3 cards."], deck=[MARK]))
    fight.p1.plays("Draw 3 cards.")
    assert (fight.p1.hand, fight.p1.active) == ([MARK], ["Draw 3 cards."])


@pytest.mark.rule("KN-R15")
def test_the_active_row_is_discarded_before_the_draw():
    fight = scene(hero(hand=[MARK], deck=[]))
    fight.p1.plays()
    fight.skip_to(fight.p1)
    assert fight.p1.hand == [MARK]


@pytest.mark.rule("KN-R15")
def test_a_turn_starts_with_bleeding_then_stamina_then_the_draw():
    fight = scene(hero(conditions={"BLEED": 1, "FREEZE": 1}))
    assert [line.kind for line in fight.lines()] == ["round", "turn", "damage", "frozen", "draw"]


@pytest.mark.rule("KN-R11")
def test_enemies_draw_and_pay_as_heroes_do():
    fight = scene(enemy(sp=1, hand_limit=2, deck=[hit(1)] * 3))
    fight.p1.ends_turn()
    fight.orc.plays()
    assert (fight.orc.hand, fight.orc.deck_size, fight.orc.offered, fight.p1.health) == ([hit(1)], 1, ["end"], 19)


@pytest.mark.rule("KN-11")
def test_a_swap_must_be_paid_for():
    assert not scene(hero(sp=1, gear=[DAGGER, MAUL]), options={"swap_cost": 2}).p1.can("swap:maul/dagger")


@pytest.mark.rule("KN-13", "KN-R9")
def test_a_pull_that_empties_the_draw_pile_is_not_shuffled_back_in():
    fight = scene(hero(hand_limit=0, deck=[MARK] * 3, discards=[BLANK] * 2)).settle().rule("check", "p1")
    assert (fight.p1.deck_size, fight.p1.discards) == (2, [MARK] * 3)
