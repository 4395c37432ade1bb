"""Kinds of weapon, and damage types that the user picks."""

from cardtable.cards.language.amounts import ONE, Number
from cardtable.cards.language.conditions import Both, Compare, Relation
from cardtable.cards.language.effects import Heading
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import said_of
from cardtable.cards.language.trees import Condition
from cardtable.cards.language.who import CANDIDATE, DOER, YOU
from cardtable.games.knells.language import drafts as x
from cardtable.games.knells.language import terms as t
from cardtable.games.knells.language.deeds import Damage, Disarm
from cardtable.games.knells.language.places import Wields
from cardtable.games.knells.language.words.blows import on
from cardtable.games.knells.language.words.names import Names


def add(g: Grammar) -> None:
    _weapons(g)
    _types(g)


def _weapons(g: Grammar) -> None:
    for kind in t.WEAPON_NAMES:
        g.fixed("arm", kind, kind)
    g.fixed("arm", "blade | bladed weapon", "sword")
    g.fixed("arm", "melee weapon", t.MELEE)
    g.fixed("arm", "ranged weapon", t.RANGED)
    g.fixed("arm", "2 handed weapon", t.TWO_HANDED)
    g.phrase("arm", "{element} weapon", lambda element: element)
    g.phrase("arms", "(a | an | {n}) {arm} [or [a | an] {other:arm}]", _wielding)
    g.phrase("having", "[an equipped] {arms} [equipped]", lambda arms: arms)
    g.phrase(
        "fact",
        "your [equipped] weapon (is {arms} | deal {element} [damage])",
        lambda arms, element: said_of(YOU, arms or _wielding(1, element, None)),
    )
    g.phrase(
        "sentence",
        "(require | requirement) [an equipped | equipped] {arm} [or {other:arm}] [equipped] "
        "| {arm} [or {other:arm}] (only | required)",
        lambda arm, other: (Heading(only_if=said_of(YOU, _wielding(1, arm, other))),),
    )
    g.phrase(
        "order",
        "(throw | hurl) your [equipped] weapon at {who} (<dealing> | and <deal>) {load}",
        on,
    )
    g.phrase(
        "order",
        "(attack | strike) [{who}] [once] with (both | each) [of your] [equipped] weapon",
        lambda who: (
            x.Refused('attacks use one weapon, the stronger (KN-R21). Say "If you have two weapons, attack twice"'),
        ),
    )
    g.shorthand(pick_it_up="(pick it [back] up | retrieve it | recover it)")
    g.fixed(
        "aside",
        "you (can't use (it | (that | the | your) weapon) [again] | are unarmed | lose (it "
        "| the weapon)) until you <pick_it_up>",
        (Disarm(YOU),),
    )
    g.fixed(
        "deed",
        "drop (your | the) [equipped] weapon [you are holding] and [must] (spend | pay) 1 <sp> to <pick_it_up>",
        (Disarm(DOER),),
    )
    g.fixed("deed", "unequip (your | <their>) [equipped | current] weapon", (Disarm(DOER),))


def _wielding(n: int | None, arm: str, other: str | None) -> Condition:
    held = Compare(Wields(CANDIDATE, arm), Relation.AT_LEAST, Number(n) if n else ONE)
    return held if other is None else Both(held, _wielding(n, other, None), True)


def _types(g: Grammar) -> None:
    g.shorthand(of_choice="of your (choice | choosing) | your choice | you choose")
    g.phrase(
        "palette",
        "(a | an | 1 | any [1]) [{kind}] (damage type | type [of damage])",
        lambda kind: t.CATEGORIES.get(kind[0]) if kind else t.DAMAGE_TYPES,
    )
    g.fixed("palette", "(an | 1 | any) element", t.ELEMENTAL)
    g.phrase("elements", "{element} (, | or) {last:element}", lambda element, last: (element, last))
    g.phrase("elements", "{element} (, | or) {elements}", lambda element, elements: (element, *elements))
    g.phrase("aside", "(<choose> | name) ({palette} | {palette:elements})", lambda palette: (x.PickType(palette),))
    g.fixed("picked_type", "(that | the chosen | the named) ([damage] type | element)", x.CHOSEN_TYPE)
    g.phrase("picked_type", "{palette} <of_choice>", _one_of)
    g.phrase("harm", "[damage of] {picked_type} [of damage]", lambda picked_type: (picked_type,))
    g.fixed("harm", "it", (x.CHOSEN_TYPE,))
    g.phrase("hit", "{number} damage of {picked_type}", lambda number, picked_type: Damage(DOER, number, picked_type))
    g.phrase(
        "hit",
        "{number} {elements} damage [<of_choice>]",
        lambda number, elements: Damage(DOER, number, _one_of(elements)),
    )
    g.phrase(
        "hit",
        "{number} {kind} damage of (any type | (a | the) type <of_choice> | your choice)",
        lambda number, kind: Damage(DOER, number, _one_of(t.CATEGORIES[kind[0]])) if kind[0] in t.CATEGORIES else None,
    )


def _one_of(palette: Names) -> str:
    return " ".join((x.CHOSEN_TYPE, *palette))
