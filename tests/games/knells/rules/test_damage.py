"""Health, the fourteen types of damage, and all that changes a hit."""

import pytest

from tests.games.knells.scene import armor, enemy, hero, hit, scene, skill, weapon

PHYSICAL = {"BASH": "STUN", "PIERCE": "WOUND", "SLICE": "BLEED"}
ELEMENTAL = {
    "ARC": "SHOCK", "BLAZE": "BURN", "TERRA": "STUN", "GALE": "DEAFEN",
    "TIDE": "PRONE", "RIME": "FREEZE", "TOX": "POISON", "BOOM": "CONFUSE",
}  # fmt: skip
ARCANE = {"SHADE": "BLIND", "BRIGHT": "BURN", "PSY": "CONFUSE"}
USUAL = PHYSICAL | ELEMENTAL | ARCANE
CATEGORIES = {"PHYSICAL": PHYSICAL, "ELEMENTAL": ELEMENTAL, "ARCANE": ARCANE}

ARMOR = "You have 2 BLAZE armor."
RESISTANT = "You have resistance to BLAZE damage."
IMMUNE = "You have immunity to BLAZE damage."
VULNERABLE = "You have vulnerability to BLAZE damage."


def taken(card, *texts, conditions=None, options=None):
    victim = enemy(health=99, text=" ".join(texts), conditions=conditions or {})
    fight = scene(hero(hand=[card]), victim, options=options)
    fight.p1.plays(card)
    return 99 - fight.orc.health


@pytest.mark.rule("KN-01")
def test_damage_flips_tokens_but_the_row_keeps_its_length():
    fight = scene(hero(hand=[hit(3), hit(9)]), enemy(health=7), enemy())
    fight.p1.plays(hit(3), at=fight.orc)
    assert (fight.orc.health, fight.orc.mat["max_health"]) == (4, 7)
    fight.p1.plays(hit(9), at=fight.orc)
    assert (fight.orc.health, fight.orc.mat["max_health"]) == (0, 7)


@pytest.mark.rule("KN-14", "KN-15", "KN-16", "KN-R8")
@pytest.mark.parametrize("damage_type", USUAL)
def test_each_type_brings_its_usual_condition_but_only_when_the_card_says_so(damage_type):
    plain = "Deal weapon damage to target enemy."
    telling = "Give target enemy your weapon's usual condition."
    fight = scene(hero(gear=[weapon("Wand", damage_type=damage_type)], hand=[plain, telling]))
    fight.p1.plays(plain)
    assert (fight.orc.health, fight.orc.conditions) == (18, {})
    assert fight.lines("damage")[0].facts["type"] == damage_type
    fight.p1.plays(telling)
    assert fight.orc.conditions == {USUAL[damage_type]: 1}


@pytest.mark.rule("KN-14", "KN-15", "KN-16", "KN-33")
@pytest.mark.parametrize("against", [*CATEGORIES, *USUAL])
def test_armor_stops_only_its_own_type_or_the_types_of_its_category(against):
    fight = scene(
        hero(sp=14, hand=[hit(3, each) for each in USUAL]), enemy(health=99, text=f"You have 2 {against} armor.")
    )
    for each in USUAL:
        fight.p1.plays(hit(3, each))
    landed = [line.facts["amount"] for line in fight.lines("damage")]
    assert landed == [1 if each in CATEGORIES.get(against, [against]) else 3 for each in USUAL]


@pytest.mark.rule("KN-33", "KN-R3")
@pytest.mark.parametrize(("amount", "landed"), [(1, 0), (2, 0), (3, 1), (9, 7)])
def test_armor_takes_one_off_for_each_point_and_never_heals(amount, landed):
    assert taken(hit(amount, "BLAZE"), ARMOR) == landed


@pytest.mark.rule("KN-33", "KN-R3")
def test_armor_from_gear_and_skills_adds_up_and_counts_against_every_hit():
    ward = skill("You have 1 BLAZE armor.", "Ward")
    mail = armor("Mail", "You have 3 ELEMENTAL armor.")
    fight = scene(hero(text=ARMOR, gear=[mail], hand=[ward]), enemy(hand=[hit(7, "BLAZE")] * 2))
    fight.p1.plays(ward)
    fight.p1.ends_turn()
    fight.orc.plays()
    fight.orc.plays()
    assert fight.p1.health == 18


@pytest.mark.rule("KN-34", "KN-R3")
@pytest.mark.parametrize(
    ("text", "amount", "landed"),
    [(RESISTANT, 8, 4), (RESISTANT, 7, 3), (RESISTANT, 1, 0), (IMMUNE, 50, 0), (VULNERABLE, 7, 14)],
)
def test_resistance_halves_immunity_removes_and_vulnerability_doubles(text, amount, landed):
    assert taken(hit(amount, "BLAZE"), text) == landed
    assert taken(hit(amount, "RIME"), text) == amount


@pytest.mark.rule("KN-34")
@pytest.mark.parametrize(("text", "landed"), [(RESISTANT, 4), (VULNERABLE, 16)])
def test_two_sources_of_one_temper_count_once(text, landed):
    assert taken(hit(8, "BLAZE"), text, text.replace("BLAZE", "ELEMENTAL")) == landed


@pytest.mark.rule("KN-R3", "KN-27")
@pytest.mark.parametrize(
    ("texts", "prone", "armor_first", "armor_last"),
    [
        ([ARMOR, RESISTANT], False, 3, 2),
        ([ARMOR, VULNERABLE], False, 14, 16),
        ([RESISTANT, VULNERABLE], False, 8, 8),
        ([ARMOR], True, 14, 16),
        ([RESISTANT], True, 8, 8),
        ([VULNERABLE], True, 36, 36),
        ([ARMOR, RESISTANT, VULNERABLE], True, 12, 14),
        ([IMMUNE, VULNERABLE], True, 0, 0),
    ],
)
def test_the_order_in_which_nine_damage_is_changed(texts, prone, armor_first, armor_last):
    card, conditions = hit(9, "BLAZE"), {"PRONE": 1} if prone else {}
    assert taken(card, *texts, conditions=conditions) == armor_first
    assert taken(card, *texts, conditions=conditions, options={"armor_applies": "last"}) == armor_last


@pytest.mark.rule("KN-R3")
@pytest.mark.parametrize("condition", ["BLEED", "BURN"])
@pytest.mark.parametrize(("also", "health"), [({}, 17), ({"PRONE": 1}, 14)])
def test_only_prone_changes_bleeding_and_burning(condition, also, health):
    text = f"{IMMUNE} You have 5 PHYSICAL armor. You have 5 armor."
    fight = scene(hero(text=text, conditions={condition: 3} | also))
    fight.p1.ends_turn()
    assert fight.p1.health == health


@pytest.mark.rule("KN-R22")
def test_a_bonus_comes_before_armor_and_prevention_last_of_all():
    rage, ward = "Your Attacks deal +3 damage this turn.", "Prevent the next 3 damage to you."
    fight = scene(hero(text=f"{ARMOR} {VULNERABLE}", hand=[ward]), enemy(hand=[rage, *[hit(1, "BLAZE")] * 2]))
    fight.p1.plays(ward)
    fight.p1.ends_turn()
    fight.orc.plays(rage)
    fight.orc.plays(hit(1, "BLAZE"))
    fight.orc.plays(hit(1, "BLAZE"))
    assert [line.facts["amount"] for line in fight.lines("damage")] == [1, 4]


@pytest.mark.rule("KN-R22")
def test_losing_health_is_not_damage():
    drain = skill("Target enemy loses 10 Health.", "Drain")
    fight = scene(hero(text="You have 5 armor.", conditions={"PRONE": 1}), enemy(hand=[drain]))
    fight.p1.ends_turn()
    fight.orc.plays(drain)
    assert (fight.p1.health, fight.story("damage", "wound", "no_wound")) == (10, [])


@pytest.mark.rule("KN-18", "KN-R8")
@pytest.mark.parametrize(("left", "wound", "after"), [(10, 0, 15), (18, 0, 20), (14, 1, 19), (14, 3, 17), (19, 3, 19)])
def test_healing_stops_at_the_maximum_less_wound(left, wound, after):
    fight = scene(hero(left=left, hand=["Heal 5."], conditions={"WOUND": wound} if wound else {}))
    fight.p1.plays()
    assert fight.p1.health == after


@pytest.mark.rule("KN-R22")
def test_healing_does_nothing_for_the_unconscious():
    fight = scene(hero(hand=["Each ally heals 5."]), hero(left=0), hero(left=1))
    fight.p1.plays()
    assert (fight.p2.health, fight.p3.health) == (0, 6)
