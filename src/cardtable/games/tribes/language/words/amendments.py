"""What a card goes on to say about its damage: "2 more", "it can't be prevented", "if tied, you choose"."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import BLANK, TWO, Number, Operation, Outcome, combine
from cardtable.cards.language.clauses import done_by, is_a_price, optional
from cardtable.cards.language.conditions import Both, Done, IsA
from cardtable.cards.language.effects import Heading, If, Unless
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Instead, More, Scale, amount_of
from cardtable.cards.language.shared_words import said_of
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Amount, Condition, Effect, Effects, altered, find, rewrite, swap
from cardtable.cards.language.who import DOER, THAT, UNSAID, YOU, Group, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.life_effects import Damage, Heal, LoseLife, Slay
from cardtable.games.tribes.language.words.people import THAT_MONSTER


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
class SameForTies:
    """ "If there is a tie, they all take 3" only repeats the rule, so long as it repeats the effect."""

    effects: Effects

    def instruction(self) -> str:
        return "tied players all get what the card says. Leave the sentence out, or say: If tied, you choose"

    def revised(self, effect: Effect) -> Effects | None:
        who = getattr(effect, "who", YOU)
        repeated = swap(swap(self.effects, YOU, who), BLANK, amount_of(effect))
        return (effect,) if who.rank is not None and repeated == (effect,) else None


@dataclass(frozen=True, slots=True)
class Reaimed:
    """The earlier damage, or an earlier effect on `only_from`, goes to `to` instead."""

    to: Who
    only_from: Who | None = None

    def instruction(self) -> str:
        return "there is no earlier target for this to be about"

    def revised(self, effect: Effect) -> Effects | None:
        fits = isinstance(effect, Damage) if self.only_from is None else getattr(effect, "who", None) == self.only_from
        return (altered(effect, who=self.to),) if fits else None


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
    g.phrase(
        "aside",
        "<tie> (they all | (all [the] | each) tied player | each of them | they each | everyone tied) {action}",
        lambda action: (SameForTies(action),),
    )
    g.phrase(
        "aside",
        "(<deal> (it | that damage | the damage) to | <it> (hit | target | affect)) {who} instead",
        lambda who: (Reaimed(who),),
    )
    g.fixed("aside", "(except | but not) (you | yourself)", (Reaimed(t.EACH_OPPONENT, only_from=t.EACH_PLAYER),))
    g.phrase("hit", "half of (it | that)", lambda: Damage(UNSAID, combine(Outcome(), Operation.OVER_DOWN, TWO)))
    g.fixed("deed", "(defeat | destroy | slay | kill) it", (Slay(THAT_MONSTER),))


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
