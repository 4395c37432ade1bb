"""Dealing damage and Drain, and changing damage that the card has already dealt."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import ONE, TWO, Number, Operation, Outcome, Stat, combine
from cardtable.cards.language.clauses import done_by, is_a_price, optional
from cardtable.cards.language.conditions import Both, Done, IsA
from cardtable.cards.language.effects import FOREVER, Heading, If, Lasting, Part, Repeat, Unless, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Instead, More, Scale
from cardtable.cards.language.shared_words import said_of, scaled
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Amount, Condition, Effect, Effects, altered, find, rewrite
from cardtable.cards.language.who import ANY_NUMBER, DOER, THAT, UNSAID, YOU, Group, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.cues import TURN_START, When
from cardtable.games.tribes.language.life_effects import Damage, Heal, LoseLife, Slay
from cardtable.games.tribes.language.words.life import Scales
from cardtable.games.tribes.language.words.people import ATTACKER


@dataclass(frozen=True, slots=True)
class MakeSure:
    sure: int
    drain: bool = False

    def instruction(self) -> str:
        return "there is no damage earlier in the card for this to be about"

    def revised(self, effect: Effect) -> Effects | None:
        if not isinstance(effect, Damage):
            return None
        return (altered(effect, sure=effect.sure | self.sure, drain=effect.drain or self.drain),)


@dataclass(frozen=True, slots=True)
class IncludingYou:
    def instruction(self) -> str:
        return 'nothing earlier is done to "each player"'

    def revised(self, effect: Effect) -> Effects | None:
        return (effect,) if t.EACH_PLAYER in find(Who, effect) else None


@dataclass(frozen=True, slots=True)
class WayOut:
    """ "They may discard a card to prevent this damage"."""

    price: Effects
    words: str

    def instruction(self) -> str:
        return "there is no damage earlier in the card for this to be about"

    def revised(self, effect: Effect) -> Effects | None:
        return (Unless((effect,), THAT, self.price, self.words),) if isinstance(effect, Damage) else None


@dataclass(frozen=True, slots=True)
class Reaim:
    """Says more about whom an earlier effect picks: no Monsters, only Monsters, or that you settle a tie."""

    no_monsters: bool = False
    you_break_ties: bool = False
    only_monsters: bool = False

    def instruction(self) -> str:
        return "there is no earlier target for this to be about"

    def revised(self, effect: Effect) -> Effects | None:
        def change(who: object) -> Who | None:
            if not isinstance(who, Who):
                return None
            if self.no_monsters or self.only_monsters:
                group = t.MONSTERS if self.only_monsters else t.OPPONENTS
                return Who(Pick.TARGET, group) if who in (UNSAID, t.TARGET_PLAYER) else None
            return altered(who, pick=Pick.TARGET) if who.rank is not None and self.you_break_ties else None

        if not (self.no_monsters or self.only_monsters) and any(who.rank is not None for who in find(Who, effect)):
            return (rewrite(effect, change),)
        changed = rewrite(effect, change)
        return None if changed == effect else (changed,)


def add(g: Grammar) -> None:
    g.shorthand(
        deal="deal | do | inflict",
        heal="heal | gain | regain | restore | recover",
        damage="[point of] damage",
        split="(divided | split | distributed) [up] [as you (choose | like | wish | see fit) "
        "| (however | any way) [you (choose | like | want | wish)]]",
    )
    _damage(g)
    _changes_to_damage(g)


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
        "{hit} [to {who}] <split> [(among | between | across) {among:who}] "
        "[as you (choose | like) | however you (like | want)]",
        _split,
    )
    g.phrase("aside", "[you] [<also>] <deal> {blow} [<now>] [{times}] [(and | plus) {second:blow}]", _deal)
    g.phrase("aside", "(this [card | attack] | it) [also] <deal> {blow}", lambda blow: (blow,))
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
        "can't be {stopped} [(or | and can't be | nor) {also:stopped}] [by any (means | effect) | in any way]",
        lambda stopped, also: stopped | (also or 0),
    )
    g.fixed(
        "unstoppable",
        "(is | are) (unpreventable | unblockable | (not affected | unaffected) by (prevent | prevention) [effect]) "
        "| ignore [all] (prevent [effect] | prevention)",
        t.UNPREVENTABLE,
    )
    g.phrase("surely", "(that | which) {unstoppable}", lambda unstoppable: unstoppable)
    g.phrase(
        "aside",
        "[<this> | that damage | (this [card | attack] 's | its) damage "
        "| [the] damage (from | dealt by | of) this (card | attack)] {unstoppable}",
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
        "[this [card | attack] | it] (can't (target | hit | be used (on | against)) [a] monster "
        "| (can | may) only target [a] (player | opponent)) | (players | opponents) only",
        (Reaim(no_monsters=True),),
    )
    g.shorthand(
        tie="if [[2 or more | multiple | several] (players | opponents) [are] | there is a | it is a] (tied | tie) "
        "| (in | on) [the] [(case | event) of] a tie | ties "
        "| (for | on) ties"
    )
    g.fixed(
        "aside",
        "<tie> ([you] (<choose> | decide) [1 [of them] | which [1] | (among | between) (them | the tied players) "
        "| who] | your choice) | you (break | decide) ties | you <choose> (if tied | on [a] tie | in [case of] a tie)",
        (Reaim(you_break_ties=True),),
    )
    g.fixed(
        "aside",
        "<tie> ((they all | (all [the] | each) tied player | all [of them] | each of them | everyone tied) "
        "[do [so] | (is | are) (hit | affected) | take (it | the damage)] "
        "| (hit | affect) (all [tied players] | everyone tied))",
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
        "aside",
        "(add {n} [more] [damage] [to (it | the damage)] | (+ {n} | _ {n} more) damage) [{each}]",
        lambda n, each: _more(Damage(UNSAID, Number(n)), each),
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
        "double (it | that | [the | this | that] damage) | _ (double | doubled) | [<it>] <deal> double [damage] "
        "| (<this> | that damage) is doubled",
        (Scale(Operation.TIMES, TWO, Damage),),
    )
    g.phrase("aside", "<it> <deal> {blow} instead", lambda blow: (Instead((blow,)),))
    g.phrase(
        "aside",
        "(increase (<this> | that damage) | (<this> | that damage) (is increased | increase)) by {n} [{each}]",
        lambda n, each: _more(Damage(UNSAID, Number(n)), each),
    )
    g.phrase("statement", "{steps} ((or | ,) {n} [damage] against | , {n} to) [a] monster [instead]", _against_monsters)
    g.phrase(
        "aside",
        "{bonus} against {whom} | (<it> <deal> | <deal>) {bonus} against {whom}",
        lambda bonus, whom: (If(whom, bonus),),
    )
    g.phrase("bonus", "(+ {n} | {n} <more>) [damage]", lambda n: _more(Damage(UNSAID, Number(n)), None))
    g.fixed("bonus", "(double | doubled | x 2) [damage]", (Scale(Operation.TIMES, TWO, Damage),))
    g.phrase("whom", "[a] [{state}] {noun} [{limited}]", _whom)
    g.fixed(
        "aside",
        "monster only | [this [card | attack] | it] (can | may) only (target | hit | be used (on | against)) [a] "
        "monster",
        (Reaim(only_monsters=True),),
    )
    g.fixed(
        "aside", "lifesteal | [this [card | attack] | it] (have | gain) (drain | lifesteal)", (MakeSure(0, drain=True),)
    )
    g.phrase("aside", "make (it | that) {n} [damage] [instead]", lambda n: (Scale(None, Number(n)),))
    g.fixed("aside", "including (you | yourself) | this include you", (IncludingYou(),))
    g.phrase(
        "aside",
        "(+ {n} [more] | _ {n} more) [{each}]",
        lambda n, each: (
            Scale(Operation.PLUS, Number(n) if each is None else combine(Number(n), Operation.TIMES, each)),
        ),
    )
    g.fixed("aside", "ignoring [all | any] (prevent | prevention) [effect]", (MakeSure(t.UNPREVENTABLE),))
    g.phrase(
        "deed",
        "lose {extra} [<life>] [{each}]",
        lambda extra, each: (LoseLife(DOER, extra if each is None else combine(extra, Operation.TIMES, each)),),
    )
    g.phrase(
        "aside",
        "{who} (may | can) {start:here} {deed} {end:here} to (prevent | avoid | ignore | cancel | negate) "
        "(it | this | (this | the | that) damage | taking the damage)",
        _way_out,
    )
    g.phrase(
        "aside",
        "{who} (may | can) {start:here} {deed} {end:here} to reduce (it | (this | the | that) damage) by {n}",
        _softened,
    )
    g.fixed(
        "aside",
        "this attack (do nothing | fail | miss) | this attack <deal> no damage",
        (Scale(None, Number(0), Damage),),
    )
    g.phrase(
        "aside",
        "(that | the | target) attack [card] (<deal> | get) {extra} [<damage>]",
        lambda extra: _more(Damage(UNSAID, extra), None),
    )
    g.fixed(
        "aside",
        "(that | the | target) attack [card] <deal> double [damage] "
        "| double (its | (that | the | target | an) attack 's) damage "
        "| double the damage of (that | the | target | an) attack [card]",
        (Scale(Operation.TIMES, TWO, Damage),),
    )
    g.fixed(
        "deed",
        "make (it | this [attack | damage] | the damage) (unpreventable | unblockable)",
        (MakeSure(t.UNPREVENTABLE),),
    )


def _more(effect: Damage | Heal, each: Amount | None) -> Effects:
    amount = effect.amount if each is None else Scale(Operation.TIMES, each).applied(effect.amount)
    return (More(altered(effect, amount=amount)),)


def _way_out(who: Who, start: Token, deed: Effects, end: Token) -> Effects | None:
    price = done_by(THAT, deed)
    return (WayOut(price, start.up_to(end)),) if price and who.pick is Pick.THAT and is_a_price(price) else None


def _softened(who: Who, start: Token, deed: Effects, end: Token, n: int) -> Effects | None:
    offer = done_by(who, optional(start, deed, end))
    if offer is None or who.pick is not Pick.THAT or not is_a_price(offer):
        return None
    return (*offer, If(Done(), (Scale(Operation.MINUS, Number(n), Damage),)))


def _whom(state: Condition | None, noun: Group, limited: Condition | None) -> Condition | None:
    """In "+2 against Monsters", what has to be true of the card's target."""
    test = state or limited
    if test is None:
        return IsA(THAT, t.MONSTERS if noun == t.MONSTERS else t.PLAYERS)
    return Both(IsA(THAT, t.MONSTERS if noun == t.MONSTERS else t.PLAYERS), said_of(THAT, test))


def _against_monsters(steps: Effects, n: int) -> Effects:
    return (*steps, If(IsA(THAT, t.MONSTERS), (Scale(None, Number(n), Damage),)))
