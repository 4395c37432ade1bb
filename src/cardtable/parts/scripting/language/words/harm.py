"""Dealing damage, and healing it."""

from cardtable.cards.language.amounts import TWO, Number, Operation, Outcome, Stat
from cardtable.cards.language.effects import If, Part, Repeat, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import More, Scale
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Amount, Effects, altered, find
from cardtable.cards.language.who import DOER, UNSAID, YOU, Pick, Who
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.people import besides


def add(g: Grammar) -> None:
    g.shorthand(
        deal="deal | do | inflict",
        defences="[all | any | their | its | the target 's] <defence>",
        pierce="[that | which] (ignoring | ignore | bypassing | bypass) <defences> "
        "| (that | which) can't be (reduced | prevented | blocked)",
        this_attack="this [attack | card | damage | action | hit | weapon] | it "
        "| (the | that) (attack | damage | hit | action) | (attack | hit) (with | from) this [weapon]",
    )
    g.phrase("aside", "[you] [also] {order} [{times}]", _order)
    _hits(g)
    _changes(g)
    _health(g)


def _order(order: Effects, times: int | None) -> Effects:
    """An `order` is something that only the card's user can do to others."""
    return order if times in (None, 1) else (Repeat(Number(times or 1), order),)


def _hits(g: Grammar) -> None:
    g.phrase(
        "hit",
        "[{amount}] [point of] [{element} | pierce=(unpreventable | true | direct)] [<health>] damage [{scales}] "
        "[pierce=(<pierce>)] | {amount:number} {element} [{scales}]",
        lambda amount, element, pierce, scales: n.Damage(DOER, scaled(amount, scales), element or "", bool(pierce)),
    )
    g.phrase("bare", "{amount} [{scales}]", lambda amount, scales: n.Damage(DOER, scaled(amount, scales)))
    g.phrase(
        "blow",
        "({hit} | {hit:bare}) [(to | on | at | against) {who} [each] [{scales}] [pierce=(<pierce>)] "
        "[and [to] {other:who}]]",
        _blow,
    )
    g.phrase("blow", "({hit} | {hit:bare}) back [(to | at) {who}]", lambda hit, who: x.on(who or x.ATTACKER, (hit,)))
    g.phrase("order", "<deal> {blow} [(and | then | ,) {second:blow}]", _two_blows)
    g.phrase("order", "_ {hit} [(to | on) {who}]", lambda hit, who: x.on(who, (hit,)))
    g.phrase("order", "<deal> damage to {who} {scales}", lambda who, scales: (n.Damage(who, scaled(None, scales)),))
    g.phrase(
        "order",
        "<deal> [{part}] (the same | that much) damage to {who}",
        lambda part, who: (n.Damage(who, part.applied(Outcome((n.DEALT,))) if part else Outcome((n.DEALT,))),),
    )
    g.phrase(
        "order",
        "<deal> {who} {hit} | (hit | strike | damage | blast) {who} for ({hit} | {hit:bare})",
        lambda who, hit: x.on(who, (hit,)),
    )
    g.phrase("deed", "(take | suffer | (is | are) dealt) ({hit} | {hit:bare})", lambda hit: (hit,))
    g.phrase("deed", "(lose | pay | sacrifice | spend) {life}", lambda life: (n.Damage(DOER, life, "", True),))
    g.phrase(
        "order",
        "(drain | steal) ({life} | {life:number}) [from {who}]",
        lambda life, who: (n.Damage(who or UNSAID, life), n.Heal(YOU, Outcome((n.DEALT,)))),
    )


def _blow(hit: n.Damage, who: Who | None, scales: x.Scales, pierce: str | None, other: Who | None) -> Effects | None:
    if other is not None and who == YOU and other.pick is Pick.EACH:
        return None  # "yourself and each ally" is one crowd
    hit = altered(hit, amount=scaled(hit.amount, scales), piercing=hit.piercing or bool(pierce))
    return tuple(altered(hit, who=each) for each in (who or UNSAID, other and besides(who, other)) if each is not None)


def _two_blows(blow: Effects, second: Effects | None) -> Effects | None:
    if second and (UNSAID in find(Who, blow) or UNSAID in find(Who, second)):
        return None
    kind = find(n.Damage, blow)[0].kind
    return (*blow, *[altered(each, kind=each.kind or kind) for each in find(n.Damage, second)])


def _changes(g: Grammar) -> None:
    g.phrase(
        "plain_extra",
        "(+ {number} [<more>] | [an] <more> {number} | {number} <more>) [{element} | <health>] damage [{scales}] "
        "| <more> [{element}] damage {scales}",
        _extra,
    )
    g.phrase("bare_extra", "(+ {number} | [an] <more> {number} | {number} <more>) [{element}] [{scales}]", _extra)
    g.phrase("deed", "<deal> ({extra} | {extra:bare_extra})", lambda extra: x.lasts(extra))
    g.phrase("deed", "(get | gain | have) {extra}", lambda extra: x.lasts(extra))
    g.phrase(
        "aside",
        "[<this_attack> ~ (<deal> | get | gain) | add] {extra} | <this_attack> ~ <deal> {extra:bare_extra} "
        "| _ {extra:bare_extra}",
        lambda extra: x.lasts(altered(extra, who=x.WHOEVER)),
    )
    g.phrase(
        "order",
        "<deal> ({extra} | {extra:bare_extra}) to {who}",
        lambda extra, who: (More(n.Damage(who, extra.amount, extra.kind)),) if who.pick is Pick.THAT else None,
    )
    g.phrase("order", "<deal> {extra} to {one}", lambda extra, one: (n.Damage(one, extra.amount, extra.kind),))
    g.phrase(
        "deed", "(take | suffer) ({extra} | {extra:bare_extra})", lambda extra: x.lasts(altered(extra, taken=True))
    )
    g.phrase(
        "aside",
        "increase (the | this | <their> | that) damage [dealt] by {number} [{scales}] "
        "| add {number:amount} (damage | to (the | this | <their> | that | <this_attack> 's) damage [roll]) [{scales}]",
        lambda number, scales: x.lasts(x.Extra(x.WHOEVER, scaled(number, scales))),
    )
    g.fixed(
        "aside",
        "[<this_attack>] <deal> double [damage] [instead] | _ double [damage] | doubled "
        "| double ((the | this | that) damage | this | that | it) | (the | this) damage is doubled",
        (Scale(Operation.TIMES, TWO, n.Damage),),
    )
    g.fixed(
        "aside",
        "[<this_attack>] (ignore | bypass) <defences> | <defence> (does not apply | is ignored) "
        "| (this | the | that) (damage | attack | hit) (can't be | is not) (reduced | blocked | prevented "
        "| mitigated) [by <defence>]",
        (x.Piercing(),),
    )
    g.phrase("extra", "{plain_extra} [against {rival} | to {rival:crowd}]", _against)
    g.phrase(
        "statement",
        "[<this_attack>] [<deal>] double damage (against | to) {rival}",
        lambda rival: (If(x.is_one_of(rival), (Scale(Operation.TIMES, TWO, n.Damage),)),),
    )
    g.phrase(
        "aside",
        "+ {number} to (the | <their> | that) damage | (against {rival}) , + {number} damage",
        lambda number, rival: x.lasts(x.Extra(x.WHOEVER, number, False, "", rival)),
    )
    g.shorthand(each_turn="(each | every | per | a) (turn | round)")
    g.phrase(
        "deed", "((take | suffer) {hit} | lose {life} | (heal | regain | recover) {healing}) <each_turn>", _over_time
    )
    g.phrase(
        "order",
        "[<deal>] {hit} [to {who}] <each_turn>",
        lambda hit, who: x.on(who, _over_time(hit, None, None)),
    )


def _extra(number: Amount | None, element: str | None, scales: x.Scales) -> x.Extra:
    return x.Extra(DOER, scaled(number, scales), False, element or "")


def _health(g: Grammar) -> None:
    g.phrase("life", "[up to] [{amount}] <health> [{scales}]", scaled)
    g.phrase("healing", "{life}", lambda life: life)
    g.phrase("healing", "{amount} [damage] [{scales}] | [an amount] {scales}", scaled)
    g.phrase("healing", "{value} [{scales}]", lambda value, scales: scaled(value, scales))
    g.phrase(
        "deed", "(heal [for | by] | (is | are) healed (for | by)) {healing} [each]", lambda healing: _heal(healing)
    )
    g.phrase("deed", "(regain | recover | restore | gain) {life} [each]", lambda life: _heal(life))
    g.phrase(
        "deed",
        "(regain | recover) {value} [{scales}] (as | in) <health>",
        lambda value, scales: _heal(scaled(value, scales)),
    )
    g.fixed("deed", "(gain | regain | recover) that (much | many)", _heal(Outcome()))
    g.phrase("deed", "(regain | recover) {number}", lambda number: _heal(number))
    g.phrase(
        "order",
        "heal {who} [and {other:who}] [for | by] {healing} [each] | (give | grant) {who} {healing:life}",
        lambda who, other, healing: _heal_them(who, other, healing),
    )
    g.phrase(
        "order",
        "(heal | restore) {healing} (to | on | from | for) {who} [and [to] {other:who}] [{scales}]",
        lambda who, other, healing, scales: _heal_them(who, other, scaled(healing, scales)),
    )
    g.phrase(
        "deed",
        "(heal | restore | recover | regain) ({number} <more> | [an] <more> {number} | + {number}) [<health>]",
        lambda number: (More(n.Heal(DOER, number)),),
    )
    g.phrase(
        "deed", "restore {number} {after:here}", lambda number, after: None if after.word == "to" else _heal(number)
    )
    g.fixed(
        "deed",
        "(heal | (is | are) (healed | restored)) to full [<health>] | (regain | recover) all [your | <their>] <health>",
        _heal(Stat(n.MISSING_HEALTH, DOER)),
    )
    g.phrase(
        "order",
        "(heal | restore) {who} to full [<health>] | fully heal {who}",
        lambda who: x.on(who, _heal(Stat(n.MISSING_HEALTH, DOER))),
    )
    g.phrase("order", "(revive {who} | bring {who} back [up]) (with | at | to) {life}", _revive)
    g.phrase(
        "deed",
        "((get | stand | come) [back] up | (is | are) revived | return) (with | at) {life}",
        lambda life: _heal(life),
    )
    g.phrase(
        "order",
        "(restore | return | bring) {who} [back] (to | with) {life}",
        lambda who, life: _revive(who, life) if who.group == n.FALLEN_ALLY else None,
    )


def _heal(amount: Amount) -> Effects:
    return (n.Heal(DOER, amount),)


def _heal_them(who: Who, other: Who | None, amount: Amount) -> Effects | None:
    if other is not None and Pick.EACH in (who.pick, other.pick) and YOU in (who, other):
        return None  # "yourself and each ally" is one crowd
    return tuple(n.Heal(each, amount) for each in (who, other) if each is not None)


def _revive(who: Who, life: Amount) -> Effects:
    named = who.group in (n.ALLY, n.CREATURE) and who.pick is not Pick.THAT
    return (n.Heal(altered(who, group=n.FALLEN_ALLY) if named else who, life),)


def _against(plain_extra: x.Extra, rival: Who | None) -> x.Extra:
    return altered(plain_extra, against=rival)


def _over_time(hit: n.Damage | None, life: Amount | None, healing: Amount | None) -> Effects:
    """It comes as each of their own turns starts."""
    loss = hit or n.Damage(DOER, life or Number(0), "", True)
    return x.lasts(Whenever(n.On(n.TURN_STARTS, DOER), Part(_heal(healing) if healing else (loss,))))
