"""What holds for a while: armor, resistance, bonuses and bans. A `boon` is what DOER then has."""

from cardtable.cards.language.amounts import ONE
from cardtable.cards.language.effects import FOREVER, UNSAID_SPAN, Lasting, Span, Until
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Limit
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Amount, Effects, Static, altered
from cardtable.cards.language.who import DOER, YOU, Who
from cardtable.games.knells.language import terms as t
from cardtable.games.knells.language.statics import Armor, Ban, Banned, Dial, Proof, Temper, Tempered, Turned, Ward
from cardtable.games.knells.language.words.blows import Scales, on
from cardtable.games.knells.language.words.names import Names

_ALL = (t.ALL_DAMAGE,)
Turn = tuple[Amount, bool]
"""How far a dial is turned, and whether that is down."""


def add(g: Grammar) -> None:
    g.phrase("boons", "({boon} [{span}]) [(and | ,) {boons}]", _boons)
    g.phrase("deed", "(have | gain | get | receive) ({boons} | {doses} and {boons} | {boons} and {doses})", _gains)
    g.phrase(
        "order", "(give | grant) {who} {boons} | (give | grant) {boons} to {who}", lambda who, boons: on(who, boons)
    )
    g.phrase("aside", "_ {boons}", lambda boons: on(YOU, boons))
    _defences(g)
    _dials(g)
    _bans(g)
    _spans(g)


def lasts(static: Static, uses: int = 0) -> Effects:
    return (Lasting(static, uses=uses),)


def _boons(boon: Effects, span: Span | None, boons: Effects | None) -> Effects | None:
    """A duration at the end of a list is for all of it, which the sentence reads."""
    if span is None:
        return (
            (*boon, *(boons or ()))
            if boons is None or all(getattr(each, "span", None) == UNSAID_SPAN for each in boons)
            else None
        )
    return None if boons is None else (*[altered(each, span=span) for each in boon], *boons)


def _gains(boons: Effects, doses: Effects | None) -> Effects:
    return (*(doses or ()), *boons)


def _defences(g: Grammar) -> None:
    g.shorthand(against="against | to | from")
    g.phrase("boon", "[+] {amount} [<more>] [point of] [{harm:kinds}] armor [(against | to) {harm}] [{scales}]", _armor)
    g.phrase("boon", "[{harm:kinds}] armor [+] {amount:number} [(against | to) {harm}] [{scales}]", _armor)
    g.phrase("boon", "[{harm:kinds}] armor [against {harm}] {scales}", lambda harm, scales: _armor(None, harm, scales))
    for temper, noun, adjective in (
        (Temper.RESISTANT, "resistance", "resistant"),
        (Temper.IMMUNE, "immunity", "immune"),
        (Temper.VULNERABLE, "vulnerability | weakness", "vulnerable | weak"),
    ):
        g.fixed("temper", noun, temper)
        g.fixed("tempered", adjective, temper)
    g.phrase("boon", "{temper} <against> {harm} | {harm:kinds} {temper}", _tempered)
    g.phrase("temperament", "{temper:tempered} <against> {harm}", _tempered)
    g.phrase("temperament", "immune to [being] {ailments}", lambda ailments: lasts(Proof(DOER, ailments)))
    g.phrase(
        "temperament",
        "immune to ({kinds} [damage] and {ailments} | {ailments} and {kinds} [damage])",
        lambda kinds, ailments: (*_tempered(Temper.IMMUNE, kinds), *lasts(Proof(DOER, ailments))),
    )
    g.phrase("boon", "immunity to {ailments}", lambda ailments: lasts(Proof(DOER, ailments)))
    g.phrase(
        "temperaments",
        "{temperament} [(and | but | ,) {temperaments}]",
        lambda temperament, temperaments: (*temperament, *(temperaments or ())),
    )
    g.phrase("deed", "(is | are | become) {temperaments}", lambda temperaments: temperaments)
    g.phrase("aside", "_ {temperaments}", lambda temperaments: on(YOU, temperaments))
    g.phrase(
        "deed",
        "resist {harm} | take half ({harm} | damage from {harm})",
        lambda harm: _tempered(Temper.RESISTANT, harm),
    )
    g.phrase("deed", "take double ({harm} | damage from {harm})", lambda harm: _tempered(Temper.VULNERABLE, harm))
    g.phrase("deed", "take no ({harm} | damage from {harm})", lambda harm: _tempered(Temper.IMMUNE, harm))
    g.phrase(
        "order",
        "(prevent | block | absorb) (the next | [up to]) {amount} [{kinds}] damage [[that] {who} [would] take | [that would be] [dealt] to {who}]",
        lambda amount, kinds, who: lasts(Ward(who or YOU, amount, kinds or _ALL)),
    )
    g.phrase("boon", "{amount} temporary <health>", lambda amount: lasts(Ward(DOER, amount)))


def _armor(amount: Amount | None, harm: Names | None, scales: Scales) -> Effects:
    return lasts(Armor(DOER, scaled(amount, scales), harm or _ALL))


def _tempered(temper: Temper, harm: Names) -> Effects:
    return lasts(Tempered(DOER, temper, harm))


def turned(
    who: Who, dial: Dial, turn: Turn, only: Names | None = None, uses: int = 0, scales: Scales = None
) -> Effects:
    return lasts(Turned(who, dial, scaled(turn[0], scales), turn[1], () if only in (None, _ALL) else only or ()), uses)


def _dials(g: Grammar) -> None:
    g.phrase("turn", "+ {number} | {number} <more> | [an] <more> {number}", lambda number: (number, False))
    g.fixed("turn", "an <more>", (ONE, False))
    g.phrase("turn", "- {number} | {number} <less>", lambda number: (number, True))
    g.phrase(
        "turned",
        "(is | are) (increased | raised | down=(reduced | decreased | lowered)) by {number}",
        lambda down, number: (number, bool(down)),
    )
    g.phrase("turned", "(increase | down=(decrease | drop)) by {number}", lambda down, number: (number, bool(down)))
    g.phrase("turned", "(is | are) {turn}", lambda turn: turn)
    g.phrase("uses", "next [{n}]", lambda n: n or 1)
    g.phrase(
        "aside",
        "[all] {holder} [{uses}] [{kinds} | weapon] attack [card] [{span}] [each] (<deal> | get | gain | have) {turn} damage [{scales}]",
        lambda holder, uses, kinds, span, turn, scales: during(
            span, turned(holder, Dial.ATTACK_DAMAGE, turn, kinds, uses or 0, scales)
        ),
    )
    g.phrase(
        "boon",
        "{turn} damage (on | with | to | for) [all] [your | <their>] [{uses}] [{kinds}] attack",
        lambda turn, uses, kinds: turned(DOER, Dial.ATTACK_DAMAGE, turn, kinds, uses or 0),
    )
    g.phrase(
        "deed",
        "<deal> {turn} damage (on | with) [all] [your | <their>] [{uses}] [{kinds}] attack",
        lambda turn, uses, kinds: turned(DOER, Dial.ATTACK_DAMAGE, turn, kinds, uses or 0),
    )
    g.phrase(
        "deed",
        "take {turn} [{kinds}] damage from ((all | any | every | each) (source | hit | attack) | attack | {kinds} [attack | damage | source])",
        lambda turn, kinds: turned(DOER, Dial.DAMAGE_TAKEN, turn, kinds),
    )
    g.phrase(
        "deed",
        "take {number} less [{kinds}] damage",
        lambda number, kinds: turned(DOER, Dial.DAMAGE_TAKEN, (number, True), kinds),
    )
    g.fixed("dial", "(maximum | max) <sp>", Dial.MAX_SP)
    g.fixed("dial", "[maximum | max] hand (limit | size)", Dial.HAND_LIMIT)
    g.fixed("dial", "[attack | weapon] range", Dial.RANGE)
    g.fixed("dial", "movement | move distance", Dial.STRIDE)
    g.fixed("dial", "[weapon] speed [number]", Dial.SPEED)
    g.phrase("boon", "{turn} [to] [your] {dial}", lambda turn, dial: turned(DOER, dial, turn))
    g.phrase("aside", "{holder} {dial} {turned}", lambda holder, dial, turned: _set(holder, dial, turned))
    g.phrase(
        "order",
        "(increase | raise | down=(reduce | decrease | lower)) {holder} {dial} by {number}",
        lambda down, holder, dial, number: turned(holder, dial, (number, bool(down))),
    )
    g.phrase(
        "aside",
        "{holder} [{uses}] attack [{span}] (have | get | gain) {turn} range",
        lambda holder, uses, span, turn: during(span, turned(holder, Dial.RANGE, turn, None, uses or 0)),
    )
    g.phrase(
        "aside",
        "{holder} [{uses}] ({card_type} [card] | card) [{span}] cost ({turn} [<sp>] | {number} <sp> (more | down=(less)))",
        _cost,
    )
    g.phrase(
        "aside",
        "{holder} [{uses}] move [card] [{span}] (go | move you | gain | get) ({turn} <hexes> | {number} <hexes> (further | farther))",
        lambda holder, uses, span, turn, number: during(
            span, turned(holder, Dial.STRIDE, turn or (number, False), None, uses or 0)
        ),
    )
    g.phrase("senses", "{sense} [(and | or) {other:sense}]", lambda sense, other: (sense, other) if other else (sense,))
    g.phrase(
        "deed",
        "(draw | pull) {turn} [card] ((for | on | in | during) [all | any | every | each | a] [your | <their>] [{uses}] | (when making | <when> you make) [a]) [{senses}] <pull>",
        lambda turn, uses, senses: turned(DOER, Dial.PULL, turn, senses, uses or 0),
    )
    g.phrase(
        "boon",
        "{turn} [card] (for | on | to) [all] [your | <their>] [{uses}] [{senses}] <pull>",
        lambda turn, uses, senses: turned(DOER, Dial.PULL, turn, senses, uses or 0),
    )
    g.phrase("deed", "draw {turn} [card] (each | every | per) turn", lambda turn: turned(DOER, Dial.DRAW, turn))
    g.phrase("deed", "draw {turn} [card] {span}", lambda turn, span: during(span, turned(DOER, Dial.DRAW, turn)))
    g.phrase("boon", "{turn} <sp> (each | every | per) turn", lambda turn: turned(DOER, Dial.MAX_SP, turn))
    g.phrase(
        "deed",
        "(have | start with) ({turn} <sp> | {number} <sp> less)",
        lambda turn, number: turned(DOER, Dial.MAX_SP, turn or (number, True)),
    )
    g.phrase(
        "deed",
        "(gain | get | down=(lose)) {stamina} {span}",
        lambda down, stamina, span: (
            during(span, turned(DOER, Dial.MAX_SP, (stamina, bool(down)))) if span.during else None
        ),
    )


def _set(holder: Who, dial: Dial, turn: Turn) -> Effects:
    return turned(holder, dial, turn)


def during(span: Span | None, effects: Effects) -> Effects:
    return effects if span is None else tuple(altered(effect, span=span) for effect in effects)


def _cost(
    holder: Who,
    uses: int | None,
    card_type: str | None,
    span: Span | None,
    turn: Turn | None,
    number: Amount,
    down: str | None,
) -> Effects:
    only = (card_type,) if card_type else ()
    return during(span, turned(holder, Dial.COST, turn or (number, bool(down)), only, uses or 0))


def _bans(g: Grammar) -> None:
    for pattern, banned in (
        ("move | play move [card]", Banned.MOVING),
        ("attack | (play | make | use) [any] attack [card]", Banned.ATTACKING),
        ("[be] healed | heal | (regain | recover) <health>", Banned.HEALING),
        ("[be] (pushed [or pulled] | pulled or pushed | moved)", Banned.SHOVING),
        ("(swap | change | switch) (weapon [or shield] | gear | equipment)", Banned.SWAPPING),
        ("hide", Banned.HIDING),
    ):
        g.fixed("barred", pattern, lasts(Ban(DOER, banned)))
    g.phrase("barred", "[be | become | gain] [knocked] {ailment}", lambda ailment: _proof(ailment))
    g.phrase("bars", "{barred} [(or | nor | ,) {bars}]", lambda barred, bars: (*barred, *(bars or ())))
    g.phrase("deed", "can't {bars}", lambda bars: bars)


def _proof(status: t.Status) -> Effects:
    return lasts(Ban(DOER, Banned.HIDING) if status is t.Status.HIDDEN else Proof(DOER, (status,)))


def _spans(g: Grammar) -> None:
    g.fixed(
        "span",
        "(for the (rest | remainder) of | until [the] end of | for) [the | this] <fight> | until [the] <fight> end | this <fight>",
        FOREVER,
    )
    g.phrase("aside", "(duration | ongoing) [for] {n} round", lambda n: (Limit(Span(Until.THEIR_TURN_STARTS, YOU, n)),))
    g.phrase(
        "aside",
        "[this card] (last | (stay | remain) (active | in play | in (the | your) active row)) {span}",
        lambda span: (Limit(span),),
    )
