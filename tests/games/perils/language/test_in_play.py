"""What some wordings do at the table, where the meaning alone does not show it."""

from tests.games.perils.scene import enemy, equippable, hero, hit, instant, peril, scene, token

BLOW = peril(hit(5), "Blow")


def test_one_of_the_top_cards_is_taken_and_nobody_else_learns_which():
    dig = instant("Look at the top 2 cards of your deck. Put one into your hand and the rest on the bottom.")
    fight = scene(hero(wits=1, hand=[dig], deck=[token("Sun"), token("Moon"), token("Rot")]))
    fight.p1.plays(dig)
    fight.p1.does("card:moon-token")
    assert fight.p1.hand == ["Moon Token"]
    assert "Moon" not in str(fight.lines(seat="gm")) + str(fight.match.view("gm"))


def test_damage_is_halved_as_it_lands():
    brace = instant("When you would take damage, halve it.")
    fight = scene(hero(hand=[brace]), enemy(hand=[BLOW]))
    fight.orc.takes_turn()
    fight.orc.plays(BLOW)
    fight.p1.reacts(brace)
    fight.p1.declines()
    assert fight.p1.health == 18


def test_an_added_symbol_counts_in_the_next_attack_only():
    edge = instant("Add 2 Swords to your next attack roll.")
    fight = scene(hero(hand=[edge], rolls="Rot"), enemy(rolls="Rot"))
    fight.p1.plays(edge)
    fight.p1.attacks(fight.orc)
    fight.p1.attacks(fight.orc)
    assert fight.orc.health == 18


def test_an_ability_that_costs_an_action_stops_when_there_are_none():
    salve = equippable("Spend an action: heal 2.", "Salve")
    fight = scene(hero(hand=[salve], left=10))
    fight.p1.equips(salve)
    fight.p1.does("ability:salve/1", "ability:salve/1")
    assert (fight.p1.health, fight.p1.can("ability:salve/1")) == (14, False)


def test_a_cure_ends_what_an_enemy_has_laid_on_you():
    hex_, cure = peril("Target enemy gets -2 Fight for 3 turns.", "Hex"), instant("Remove all negative effects.")
    fight = scene(hero(hand=[cure]), enemy(hand=[hex_]))
    fight.orc.takes_turn()
    fight.orc.plays(hex_)
    fight.p1.declines()
    assert fight.p1.stat("Fight") == 1
    fight.p1.takes_turn()
    fight.p1.plays(cure)
    assert fight.p1.stat("Fight") == 3
