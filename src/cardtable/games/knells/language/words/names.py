"""Damage types, conditions, senses and types of card."""

from typing import Final

from cardtable.cards.language.grammar import Grammar
from cardtable.games.knells.language import terms as t
from cardtable.games.knells.language.terms import Status

Names = tuple[str, ...]

_ADJECTIVES: Final = {
    Status.STUN: "stunned",
    Status.WOUND: "wounded",
    Status.BLEED: "bleeding",
    Status.SHOCK: "shocked",
    Status.BURN: "burning | burned | on fire",
    Status.FREEZE: "frozen",
    Status.POISON: "poisoned",
    Status.CONFUSE: "confused",
    Status.BLIND: "blind | blinded",
    Status.RESTRAIN: "restrained",
    Status.PRONE: "prone",
    Status.CHARM: "charmed",
    Status.FRIGHTEN: "frightened",
    Status.DEAFEN: "deafened | deaf",
    Status.HIDDEN: "hidden",
    Status.SURPRISED: "surprised",
}


def add(g: Grammar) -> None:
    g.shorthand(
        health="health [point] | hit point | life",
        sp="sp | stamina [point]",
        hexes="hex | space | tile | step",
        unit="damage | health | card | hex | sp",
        label="passive | ongoing | effect | stance | wound | attack | skill | reaction",
        levels="(level | stack | point) of",
        pull="pull | check | test",
        fight="combat | fight | battle | encounter",
    )
    for name in t.DAMAGE_TYPES:
        g.fixed("element", name.lower(), name)
    g.phrase("kind", "{element}", lambda element: (element,))
    for name in t.CATEGORIES:
        g.fixed("kind", name.lower(), (name,))
    g.phrase("kinds", "{kind} [[damage] (and | or | ,) [to | against] {kinds}]", _listed)
    g.phrase("harm", "[all | any] {kinds} [damage]", lambda kinds: kinds)
    g.fixed("harm", "[all | any] [incoming] damage [type | of (any | every) type] | everything", (t.ALL_DAMAGE,))
    for status, adjective in _ADJECTIVES.items():
        g.fixed("status", status.value.lower(), status)
        g.fixed("adjective", adjective, status)
    g.fixed("status", "confusion", Status.CONFUSE)
    g.fixed("status", "fear", Status.FRIGHTEN)
    g.fixed("status", "blindness", Status.BLIND)
    g.phrase("ailment", "[the] ({status} | {status:adjective}) [condition | status]", lambda status: status)
    g.phrase("ailments", "{ailment} [(and | or | ,) [all] {ailments}]", _ailments)
    g.fixed("sense", "sight | vision", t.SIGHT)
    g.fixed("sense", "hearing | listening", t.HEARING)
    for name in t.PLAYED_TYPES:
        g.fixed("card_type", name.lower(), name)
    g.fixed("card_type", "movement", t.MOVE)


def _listed(kind: Names, kinds: Names | None) -> Names:
    return (*kind, *(kinds or ()))


def _ailments(ailment: Status, ailments: tuple[Status, ...] | None) -> tuple[Status, ...]:
    return (ailment, *(ailments or ()))
