"""Dealing damage and Drain, and changing damage that the card has already dealt."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import ONE, TWO, Number, Operation, Outcome, Stat
from cardtable.cards.language.conditions import IsA
from cardtable.cards.language.effects import Heading, If, Lasting, Part, Repeat, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Instead, More, Scale
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Amount, Effect, Effects, altered, find, rewrite
from cardtable.cards.language.who import ANY_NUMBER, DOER, THAT, UNSAID, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.life_effects import Damage, Heal, Slay
from cardtable.games.tribes.language.words.life import Scales
from cardtable.games.tribes.language.words.people import ATTACKER


@dataclass(frozen=True, slots=True)
class MakeSure:
    sure: int

    def instruction(self) -> str:
        return "there is no damage earlier in the card for this to be about"

    def revised(self, effect: Effect) -> Effects | None:
        return (altered(effect, sure=effect.sure | self.sure),) if isinstance(effect, Damage) else None


@dataclass(frozen=True, slots=True)
class Reaim:
    """Says more about whom an earlier effect picks: no Monsters, or that you settle a tie."""

    no_monsters: bool = False
    you_break_ties: bool = False

    def instruction(self) -> str:
        return "there is no earlier target for this to be about"

    def revised(self, effect: Effect) -> Effects | None:
        def change(who: object) -> Who | None:
            if not isinstance(who, Who):
                return None
            if self.no_monsters:
                return Who(Pick.TARGET, t.OPPONENTS) if who in (UNSAID, t.TARGET_PLAYER) else None
            return altered(who, pick=Pick.TARGET) if who.rank is not None and self.you_break_ties else None

        if not self.no_monsters and any(who.rank is not None for who in find(Who, effect)):
            return (rewrite(effect, change),)
        changed = rewrite(effect, change)
        return None if changed == effect else (changed,)


def add(g: Grammar) -> None:
    g.shorthand(
        deal="deal | do | inflict",
        heal="heal | gain | regain | restore | recover",
        damage="[point of] damage",
        split="(divided | split | distributed) [up] [as you (choose | like | wish | see fit) "
        "| (however | any way) you (choose | like | want | wish)]",
    )
    _damage(g)
    _changes_to_damage(g)


def _damage(g: Grammar) -> None:
    g.phrase(
        "hit",
        "[{amount}] [sure=(unpreventable | unblockable)] <damage> [{scales}]",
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
        "{hit} [to {who}] <split> [(among | between | across) {among:who}] "
        "[as you (choose | like) | however you (like | want)]",
        _split,
    )
    g.phrase("aside", "[you] [<also>] <deal> {blow} [<now>] [{times}] [(and | plus) {second:blow}]", _deal)
    g.phrase("aside", "(this [card | attack] | it) [also] <deal> {blow}", lambda blow: (blow,))
    g.phrase("deed", "<deal> {blow}", lambda blow: (blow,))
    g.phrase(
        "aside",
        "{number} <damage> [to {who}] [{scales}]",
        lambda number, who, scales: (Damage(who or UNSAID, scaled(number, scales)),),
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
        "(take | suffer | receive | (is | are) dealt) {hit} [{surely}] [yourself]",
        lambda hit, surely: (_blow(hit, DOER, None, surely),),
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
    g.fixed("aside", "[you] [still] take (the | that) damage [as normal]", ())
    g.phrase(
        "aside",
        "(each | every | all) monster [<in_play>] [<now>] (deal (its | their) [listed] damage to | attack | strike) "
        "{who} [<now>]",
        lambda who: (Damage(who, Stat(t.STRIKE, t.EACH_MONSTER)),),
    )
    g.phrase(
        "aside",
        "you have {hit} <split> (among | between) {among:who} [as you choose | however you (like | want)]",
        lambda hit, among: (_split(hit, None, among),),
    )


def _blow(hit: Damage, who: Who | None, scales: Scales, surely: int | None) -> Damage:
    return Damage(who or hit.who, scaled(hit.amount, scales), sure=hit.sure | (surely or 0))


def _deal(blow: Damage, times: int | None, second: Damage | None) -> Effects | None:
    """Only "deal 3 to one and 2 to another", which the verb by itself does not cover."""
    return None if second is None or times or second.who == UNSAID else (blow, second)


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


def _changes_to_damage(g: Grammar) -> None:
    g.fixed("stopped", "prevented | blocked | reduced", t.UNPREVENTABLE)
    g.fixed("stopped", "reflected | redirected", t.UNREFLECTABLE)
    g.phrase(
        "unstoppable",
        "can't be {stopped} [(or | and can't be | nor) {also:stopped}]",
        lambda stopped, also: stopped | (also or 0),
    )
    g.fixed(
        "unstoppable",
        "(is | are) (unpreventable | unblockable) | ignore [all] (prevent [effect] | prevention)",
        t.UNPREVENTABLE,
    )
    g.phrase("surely", "(that | which) {unstoppable}", lambda unstoppable: unstoppable)
    g.phrase(
        "aside",
        "[<this> | that damage | (this [card | attack] 's | its) damage | damage from this (card | attack)] "
        "{unstoppable}",
        lambda unstoppable: (MakeSure(unstoppable),),
    )
    g.fixed("aside", "unpreventable | unblockable", (MakeSure(t.UNPREVENTABLE),))
    g.phrase(
        "aside",
        "[<this>] can't be ({stopped} [{also:stopped}] or canceled | canceled or {stopped})",
        lambda stopped, also: (MakeSure(stopped | (also or 0)), Heading(trait=t.UNCANCELLABLE)),
    )
    g.fixed(
        "aside",
        "[this [card | attack] | it] (can't (target | hit | be used on) [a] monster "
        "| can only target (player | opponent))",
        (Reaim(no_monsters=True),),
    )
    g.shorthand(
        tie="if [players are | there is a | it is a] (tied | tie) | (in | on) [the] [(case | event) of] a tie | ties "
        "| (for | on) ties"
    )
    g.fixed(
        "statement",
        "<tie> [you] <choose> [1 [of them] | which | among them | who] | you (break | decide) ties",
        (Reaim(you_break_ties=True),),
    )
    g.fixed(
        "statement",
        "<tie> ((they all | all [the] tied players | all of them | each of them | everyone tied) "
        "[do | (is | are) (hit | affected) | take it] | (hit | affect) (all [tied players] | everyone tied))",
        (Reaim(),),
    )

    g.shorthand(it="this [card | attack] | it")
    g.phrase(
        "deed",
        "<deal> {extra} [<damage>] [to {who}] [{each}]",
        lambda extra, who, each: _more(Damage(who or UNSAID, extra), each),
    )
    g.phrase(
        "aside",
        "<it> (<deal> | get) {extra} [<damage>] [to {who}] [{each}]",
        lambda extra, who, each: _more(Damage(who or UNSAID, extra), each),
    )
    g.phrase(
        "aside", "(add {n} [more] | + {n}) [damage] [{each}]", lambda n, each: _more(Damage(UNSAID, Number(n)), each)
    )
    g.phrase("deed", "take {extra} [<damage>] [{each}]", lambda extra, each: _more(Damage(DOER, extra), each))
    g.phrase(
        "deed",
        "drain {extra} [<life>] [from {who}] [{each}]",
        lambda extra, who, each: _more(Damage(who or UNSAID, extra, drain=True), each),
    )
    g.phrase("deed", "<heal> {extra} [<life>] [{each}]", lambda extra, each: _more(Heal(DOER, extra), each))
    g.phrase("extra", "[an] <more> {n} | another {n} | [+] {n} <more> | + {n}", lambda n: Number(n))
    g.fixed(
        "aside",
        "double (it | that | [the | this | that] damage) | [<it>] <deal> double [damage] "
        "| (<this> | that damage) is doubled",
        (Scale(Operation.TIMES, TWO, Damage),),
    )
    g.phrase("aside", "<it> <deal> {blow} instead", lambda blow: (Instead((blow,)),))
    g.phrase("aside", "increase (<this> | that damage) by {n}", lambda n: _more(Damage(UNSAID, Number(n)), None))
    g.phrase("statement", "{steps} (or | ,) {n} [damage] (to | against) [a] monster", _against_monsters)
    g.phrase("aside", "make (it | that) {n} [damage] [instead]", lambda n: (Scale(None, Number(n)),))


def _more(effect: Damage | Heal, each: Amount | None) -> Effects:
    amount = effect.amount if each is None else Scale(Operation.TIMES, each).applied(effect.amount)
    return (More(altered(effect, amount=amount)),)


def _against_monsters(steps: Effects, n: int) -> Effects:
    return (*steps, If(IsA(THAT, t.MONSTERS), (Scale(None, Number(n), Damage),)))
