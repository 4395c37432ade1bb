"""Numbers that a card turns up or down for a while: damage, SP, range, costs and draws."""

from cardtable.cards.language.amounts import ONE, Number
from cardtable.cards.language.effects import Lasting, Span
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Amount, Effects, altered
from cardtable.cards.language.who import DOER, YOU, Who
from cardtable.games.knells.language import terms as t
from cardtable.games.knells.language.deeds import GainSP
from cardtable.games.knells.language.statics import Dial, Turned
from cardtable.games.knells.language.words.blows import Scales
from cardtable.games.knells.language.words.boons import during, lasts
from cardtable.games.knells.language.words.names import Names

ALL_OF_IT = Number(99)
_ALL = (t.ALL_DAMAGE,)
Turn = tuple[Amount, bool]
"""How far a dial is turned, and whether that is down."""


def turned(
    who: Who, dial: Dial, turn: Turn, only: Names | None = None, uses: int = 0, scales: Scales = None
) -> Effects:
    return lasts(Turned(who, dial, scaled(turn[0], scales), turn[1], () if only in (None, _ALL) else only or ()), uses)


def add(g: Grammar) -> None:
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
        "[all] {holder} [{uses}] {kinds} attack [card] [{span}] [each] (<deal> | get | gain "
        "| have) {turn} damage [{scales}]",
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
        "take {turn} [{kinds}] damage from ((all | any | every | each) (source | hit) | {kinds} [attack | damage "
        "| source])",
        lambda turn, kinds: turned(DOER, Dial.DAMAGE_TAKEN, turn, kinds),
    )
    g.phrase(
        "deed",
        "take {number} less [{kinds}] damage",
        lambda number, kinds: turned(DOER, Dial.DAMAGE_TAKEN, (number, True), kinds),
    )
    _limits(g)
    _draws(g)
    _others(g)


def _limits(g: Grammar) -> None:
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
        "{holder} [{uses}] ({card_type} [card] | card) [{span}] cost ({turn} [<sp>] | {number} <sp> (more "
        "| down=(less)))",
        _cost,
    )
    g.phrase(
        "aside",
        "{holder} [{uses}] move [card] [{span}] (go | move you | gain | get) ({turn} <hexes> "
        "| {number} <hexes> (further | farther))",
        lambda holder, uses, span, turn, number: during(
            span, turned(holder, Dial.STRIDE, turn or (number, False), None, uses or 0)
        ),
    )


def _draws(g: Grammar) -> None:
    g.phrase("senses", "{sense} [(and | or) {other:sense}]", lambda sense, other: (sense, other) if other else (sense,))
    g.phrase(
        "deed",
        "(draw | pull) {turn} [card] ((for | on | in | during) [all | any | every | each | a] [your "
        "| <their>] [{uses}] | (when making | <when> you make) [a]) [{senses}] <pull>",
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
    g.phrase(
        "order",
        "add {number} card to {holder} [{uses}] [{senses}] <pull>",
        lambda number, holder, uses, senses: turned(holder, Dial.PULL, (number, False), senses, uses or 0),
    )


def _others(g: Grammar) -> None:
    g.phrase(
        "aside",
        "[all] {holder} [{uses}] move [card] [{span}] move {turn} <hexes>",
        lambda holder, uses, span, turn: during(span, turned(holder, Dial.STRIDE, turn, None, uses or 0)),
    )
    g.phrase(
        "deed",
        "move {turn} <hexes> {span}",
        lambda turn, span: during(span, turned(DOER, Dial.STRIDE, turn)) if turn[1] else None,
    )
    g.phrase(
        "deed",
        "(<deal> | get | gain | have) {turn} damage {span}",
        lambda turn, span: during(span, turned(DOER, Dial.ATTACK_DAMAGE, turn)),
    )
    g.phrase(
        "deed",
        "take {turn} [{kinds}] damage {span}",
        lambda turn, kinds, span: during(span, turned(DOER, Dial.DAMAGE_TAKEN, turn, kinds)),
    )
    g.phrase(
        "aside",
        "{holder} [{uses}] ({card_type} [card] | card) [{span}] (is free | cost (0 | no) [<sp>] | cost nothing)",
        lambda holder, uses, card_type, span: _cost(holder, uses, card_type, span, (ALL_OF_IT, True), ONE, None),
    )
    g.phrase(
        "aside",
        "the {uses} ({card_type} [card] | card) you play [{span}] cost ({turn} [<sp>] | {number} <sp> (more "
        "| down=(less)))",
        lambda uses, card_type, span, turn, number, down: _cost(YOU, uses, card_type, span, turn, number, down),
    )
    g.fixed("deed", "(act | go) first [in the] next round", (Lasting(Turned(DOER, Dial.SPEED, ALL_OF_IT, True)),))
    g.fixed("deed", "(act | go) last [in the] next round", (Lasting(Turned(DOER, Dial.SPEED, ALL_OF_IT)),))
    g.phrase("deed", "fail [all] [{senses}] <pull>", lambda senses: turned(DOER, Dial.PULL, (ALL_OF_IT, True), senses))
    g.phrase(
        "statement",
        "{span} [you] (gain | get | down=(lose)) {stamina}",
        lambda span, down, stamina: (
            during(altered(span, whose=YOU), turned(YOU, Dial.MAX_SP, (stamina, bool(down))))
            if span.during and span.whose in (YOU, DOER)
            else None
        ),
    )
    g.phrase(
        "aside",
        "all {card_type} cards cost {turn} <sp>",
        lambda card_type, turn: _cost(YOU, None, card_type, None, turn, ONE, None),
    )
    g.phrase(
        "order",
        "(give | grant) {who} {stamina} (on | during | for) <their> next turn",
        lambda who, stamina: (GainSP(who, stamina),) if who != YOU else None,
    )


def _set(holder: Who, dial: Dial, turn: Turn) -> Effects:
    return turned(holder, dial, turn)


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
