"""Dealing damage, and Drain."""

from cardtable.cards.language.amounts import ONE, Number, Operation, Outcome, Stat
from cardtable.cards.language.effects import FOREVER, Lasting, Part, Repeat, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Amount, Effects, altered, find
from cardtable.cards.language.who import ANY_NUMBER, DOER, UNSAID, YOU, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.cues import TURN_START, When
from cardtable.games.tribes.language.life_effects import Damage, Slay
from cardtable.games.tribes.language.words.life import Scales
from cardtable.games.tribes.language.words.people import ATTACKER


def add(g: Grammar) -> None:
    g.shorthand(
        deal="deal | do | inflict",
        heal="heal | gain | regain | restore | recover",
        damage="[point of] damage",
        split="(divided | split | distributed) [up] [as you (choose | like | wish | see fit) "
        "| (however | any way) [you (choose | like | want | wish)]]",
    )
    _damage(g)


def _damage(g: Grammar) -> None:
    g.phrase(
        "hit",
        "[{amount} | an amount of] [sure=(unpreventable | unblockable)] <damage> [{scales}]",
        lambda amount, sure, scales: Damage(UNSAID, scaled(amount, scales), sure=t.UNPREVENTABLE if sure else 0),
    )
    g.phrase("hit", "{number} [{scales}]", lambda number, scales: Damage(UNSAID, scaled(number, scales)))
    g.phrase(
        "hit",
        "{part} (that | the) damage",
        lambda part: (
            Damage(UNSAID, part.applied(Outcome((t.DAMAGE_DONE, t.INCOMING))))
            if part.operation is not Operation.TIMES
            else None
        ),
    )
    g.fixed(
        "hit",
        "[any | the | all] (excess | leftover | remaining | overkill) damage",
        Damage(UNSAID, Outcome((t.EXCESS,))),
    )
    g.phrase("hit", "{amount}", lambda amount: Damage(UNSAID, amount) if find(Outcome, amount) else None)
    g.phrase("hit", "(that | the same) damage", lambda: Damage(UNSAID, Outcome()))
    g.phrase("hit", "the (prevented | blocked) damage", lambda: Damage(UNSAID, Outcome((t.BLOCKED,))))
    g.phrase("blow", "{hit} [[back] (to | on | at) {who} [{scales}]] [{surely}]", _blow)
    g.phrase("blow", "{hit} back", lambda hit: altered(hit, who=ATTACKER))
    g.phrase("blow", "{hit} [<now>] {surely} to {who}", lambda hit, surely, who: _blow(hit, who, None, surely))
    g.phrase(
        "blow",
        "{hit} [to {who}] (<split> | (which | that) you (may | can) (divide | split | distribute) "
        "[as you (choose | like | wish) | however you (like | want | choose)]) "
        "[(among | between | across) {among:who}] "
        "[as you (choose | like) | however you (like | want)]",
        _split,
    )
    g.phrase("aside", "[you] [<also>] <deal> {blow} [<now>] [{times}] [(and | plus=(plus)) {second:blow}]", _deal)
    g.phrase("aside", "(this [card | attack] | it) [also | only] <deal> {blow}", lambda blow: (blow,))
    g.phrase("deed", "<deal> {blow}", lambda blow: (blow,))
    g.phrase(
        "aside",
        "({number} [sure=(unpreventable | unblockable)] <damage> [to {who}] | _ {number} to {who}) [{scales}] "
        "[{times}]",
        _bare_damage,
    )
    g.phrase(
        "aside",
        "damage [to {who}] {scales} [to {who}]",
        lambda who, scales: _bare_damage(None, None, who, scales, None),
    )
    g.phrase(
        "aside",
        "{number} damage <split> [(among | between | across) {who}]",
        lambda number, who: (_split(Damage(UNSAID, number), None, who),),
    )
    g.phrase(
        "statement",
        "[deal] {number} [damage] [to {who}] now [and | then] [deal] [another] {later:number} [more] [damage] next "
        "turn",
        _now_and_next_turn,
    )
    g.phrase("deed", "<deal> {who} {hit}", lambda who, hit: (altered(hit, who=who),) if who.count == 1 else None)
    g.phrase("deed", "(hit | strike | attack | damage) {who} for {hit}", lambda who, hit: (altered(hit, who=who),))
    g.phrase(
        "deed",
        "((hit | strike) [them] back | retaliate | counterattack) for {hit}",
        lambda hit: (altered(hit, who=ATTACKER),),
    )
    g.phrase(
        "deed",
        "<deal> {n} damage (randomly <split> | <split> (randomly | at random)) (among | between) {crowd}",
        lambda n, crowd: (Repeat(Number(n), (Damage(Who(Pick.RANDOM, crowd), ONE),)),),
    )
    g.phrase(
        "deed",
        "(split | divide | distribute) {hit} [as you (choose | like) "
        "| (however | any way) you (like | want | choose)] [(among | between | across) {among:who}] "
        "[as you (choose | like) | however you (like | want)]",
        lambda hit, among: (_split(hit, None, among),),
    )
    g.phrase(
        "deed",
        "(take | suffer | receive | (is | are) dealt) words=({hit}) [{surely}] [yourself]",
        lambda words, hit, surely: (altered(_blow(hit, DOER, None, surely), just_a_number=words.isdigit()),),
    )
    g.phrase(
        "deed",
        "(drain | steal | siphon | leech) [{amount}] [<life> | damage] [{scales}] [(from | to) {who} [{late:scales}]] "
        "[{surely}]",
        _drain,
    )
    g.phrase(
        "deed",
        "drain {who} [for | of] {amount} [<life>] [{scales}]",
        lambda who, amount, scales: _drain(amount, scales, who, None, None),
    )
    g.phrase(
        "deed", "(defeat | destroy | slay | kill) {who}", lambda who: (Slay(who),) if who.group == t.MONSTERS else None
    )
    g.phrase("statement", "<deal> {blow} now and [then] [another] {number} [more] [damage] {moment}", _now_and_later)
    g.fixed("aside", "[you] [still] take ((the | that) damage [as normal] | it as normal)", ())
    g.phrase(
        "aside",
        "([each | every | all] monster [<in_play>]) [<now>] (deal (its | their) [listed] damage to | attack | strike) "
        "{who} [<now>]",
        lambda who: (Damage(who, Stat(t.STRIKE, t.EACH_MONSTER)),),
    )
    g.phrase(
        "aside",
        "you have {hit} <split> (among | between) {among:who} [as you choose | however you (like | want)]",
        lambda hit, among: (_split(hit, None, among),),
    )
    g.phrase(
        "aside",
        "[any] (excess | leftover | overkill) damage (hit | go to | is dealt to | carry over to) {who}",
        lambda who: (Damage(who, Outcome((t.EXCESS,))),),
    )
    g.phrase(
        "aside",
        "(attack | strike | hit) [{times}] for {number} [damage] [each]",
        lambda times, number: _bare_damage(number, None, None, None, times),
    )
    g.phrase(
        "aside",
        "_ {number} damage {who}",
        lambda number, who: (Damage(who, number),) if who.pick in (Pick.EACH, Pick.YOU) else None,
    )
    g.phrase("aside", "{number} self damage", lambda number: (Damage(YOU, number),))
    g.phrase(
        "deed",
        "(split | divide | distribute) {hit} (among | between | across) as many "
        "({noun} | players and monsters | targets) as you (like | want | choose | wish)",
        lambda hit, noun: (_split(hit, None, Who(Pick.TARGET, noun or t.FOES)),),
    )
    g.phrase("deed", "(give | make) words=({blow})", lambda words, blow: (blow,) if "damage" in words.split() else None)
    g.phrase(
        "deed",
        "give {who} words=({hit})",
        lambda who, words, hit: (altered(hit, who=who),) if "damage" in words.split() else None,
    )
    g.phrase("deed", "<deal> {hit} to {who} and [to] {other:who}", _to_both)
    g.phrase(
        "deed",
        "take {number} <life> from {who} [and add (it | them) to (yours | your own [<life>] | your <life>)]",
        lambda number, who: None if who == YOU else _drain(number, None, who, None, None),
    )


def _blow(hit: Damage, who: Who | None, scales: Scales, surely: int | None) -> Damage:
    return Damage(who or hit.who, scaled(hit.amount, scales), sure=hit.sure | (surely or 0))


def _to_both(hit: Damage, who: Who, other: Who) -> Effects | None:
    """Two crowds are one crowd, which has a phrase of its own."""
    if who.pick is Pick.EACH and (other.pick is Pick.EACH or other == YOU):
        return None
    return (altered(hit, who=who), altered(hit, who=other))


def _bare_damage(
    number: Amount | None, sure: str | None, who: Who | None, scales: Scales, times: int | None
) -> Effects:
    damage = Damage(who or UNSAID, scaled(number, scales), sure=t.UNPREVENTABLE if sure else 0)
    return (damage,) if times in (None, 1) else (Repeat(Number(times or 1), (damage,)),)


def _now_and_next_turn(number: Amount, who: Who | None, later: Amount) -> Effects:
    moment = Lasting(Whenever(When(TURN_START, YOU), Part(())), FOREVER, uses=1)
    return _now_and_later(Damage(who or UNSAID, number), later, moment)


def _deal(blow: Damage, times: int | None, plus: str | None, second: Damage | None) -> Effects | None:
    """Only "deal 3 to one and 2 to another", which the verb by itself does not cover."""
    return None if second is None or times or second.who == UNSAID or (plus and blow.who == UNSAID) else (blow, second)


def _split(hit: Damage, who: Who | None, among: Who | None) -> Damage:
    targets = among or who or t.TARGET_PLAYER
    group = t.FOES if targets.group.kinds & t.SELF else targets.group
    count = targets.count if targets.count > 1 else ANY_NUMBER
    return altered(hit, who=Who(Pick.TARGET, group, count=count, up_to=True, shares=hit.amount))


def _drain(amount: Amount | None, scales: Scales, who: Who | None, late: Scales, surely: int | None) -> Effects:
    return (Damage(who or UNSAID, scaled(scaled(amount, scales), late), drain=True, sure=surely or 0),)


def _now_and_later(blow: Damage, number: Amount, moment: Lasting) -> Effects:
    assert isinstance(moment.static, Whenever)
    later = Damage(blow.who, number)
    return (blow, altered(moment, static=Whenever(moment.static.cue, Part((later,)))))
