"""What a card can count on the table, and how it can compare that."""

from cardtable.cards.language.amounts import ONE, TWO, Headcount, Number, Operation, Stat, combine
from cardtable.cards.language.conditions import Compare, Flag, Not, Relation
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import Bound, said_of, someone
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Amount, Condition, find
from cardtable.cards.language.who import CANDIDATE, DOER, THAT, YOU, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.words.people import CHAOTIC, narrowed

ANY = Bound(Relation.AT_LEAST, ONE)


NONE = Bound(Relation.EXACTLY, Number(0))


def add(g: Grammar) -> None:
    g.shorthand(
        discards="discard [pile] | graveyard",
        this_way="this way | by this [card | attack | effect] | with this [card | attack]",
        this="this [card | attack | damage] | it | that | the damage",
    )
    _standing(g)
    _comparing(g)


def _standing(g: Grammar) -> None:
    g.fixed("asset", "<life> [left | remaining]", Stat(t.LIFE, CANDIDATE))
    g.phrase("asset", "{card} [left] [in [your | <their>] hand]", lambda card: Stat(t.HAND, CANDIDATE, narrowed(card)))
    g.phrase("asset", "{card} in (your | <their>) <discards>", lambda card: Stat(t.DISCARDS, CANDIDATE, narrowed(card)))
    g.fixed("asset", "card [left] in (your | <their>) deck", Stat(t.DECK, CANDIDATE))
    g.fixed("asset", "treasure [card] [in front of (you | them)]", Stat(t.TREASURES, CANDIDATE))

    g.phrase("measured", "{whose} [current | remaining] <life>", lambda whose: Stat(t.LIFE, whose))
    g.phrase("measured", "{whose} hand size | the size of {whose} hand", lambda whose: Stat(t.HAND, whose))
    g.phrase(
        "measured",
        "{whose} missing <life> | the <life> {definite} (is | are) missing",
        lambda whose, definite: Stat(t.MISSING, whose or definite),
    )
    g.phrase(
        "measured",
        "{whose} [listed] damage",
        lambda whose: Stat(t.STRIKE, whose) if whose.pick is not Pick.YOU else None,
    )
    g.phrase("measured", "the {countable}", lambda countable: countable)
    g.phrase(
        "measured",
        "the difference (between | in) your <life> [and (theirs | {whose} [<life>])] | the difference in <life>",
        lambda whose: combine(Stat(t.LIFE, YOU), Operation.APART, Stat(t.LIFE, whose or THAT)),
    )
    g.phrase(
        "countable",
        "[other] {card} [left | remaining | that (is | are)] in ({whose} hand | hand)",
        lambda card, whose: Stat(t.HAND, whose or DOER, narrowed(card)),
    )
    g.phrase(
        "countable",
        "{card} [that] {definite} (hold | (is | are) holding | have) [in [your | <their>] hand]",
        lambda card, definite: Stat(t.HAND, definite, narrowed(card)),
    )
    g.phrase(
        "countable",
        "{card} [that (is | are)] in {whose} <discards>",
        lambda card, whose: Stat(t.DISCARDS, whose, narrowed(card)),
    )
    g.phrase("countable", "card [left] in {whose} deck", lambda whose: Stat(t.DECK, whose))
    g.fixed(
        "countable", "[chaos] card in the chaos <discards> | chaos card in the <discards>", Stat(t.CHAOS_DISCARDS, YOU)
    )
    g.phrase(
        "countable",
        "treasure [card] ([that] {definite} (have [claimed | collected | won] | own | control | hold | possess) "
        "| (in front of | held by | owned by) {definite})",
        lambda definite: Stat(t.TREASURES, definite),
    )
    g.phrase("countable", "_ {whose} treasure [held | owned]", lambda whose: Stat(t.TREASURES, whose))
    g.phrase("countable", "[other] {card} held", lambda card: Stat(t.HAND, DOER, narrowed(card)))
    g.fixed("countable", "treasure <in_play>", Stat(t.TREASURES, t.EACH_PLAYER))
    g.phrase(
        "countable",
        "monster [that] {definite} [have] (defeated | killed | slain) [this game]",
        lambda definite: Stat(t.DEFEATS, definite),
    )
    g.phrase("countable", "<life> {definite} have", lambda definite: Stat(t.LIFE, definite))
    g.phrase(
        "countable",
        "<life> {definite} (is | are) missing | missing <life>",
        lambda definite: Stat(t.MISSING, definite or YOU),
    )
    g.phrase(
        "countable",
        "<life> {definite} (is | are | have) (below=(below | under) | above | over) {n}",
        lambda definite, below, n: _gap(Stat(t.LIFE, definite), Number(n), bool(below)),
    )
    g.phrase(
        "countable",
        "{asset} {definite} have {than} than {other:definite}",
        lambda asset, definite, than, other: _gap(_of(asset, definite), _of(asset, other), than is Relation.BELOW),
    )
    g.phrase("countable", "{state} {noun}", lambda state, noun: Headcount(Who(Pick.EACH, noun, test=state)))
    g.phrase("measured", "{whose} treasure count", lambda whose: Stat(t.TREASURES, whose))


def _of(asset: Amount, who: Who) -> Amount:
    return said_of(who, asset)


def _gap(amount: Amount, mark: Amount, below: bool) -> Amount:
    return combine(mark, Operation.MINUS, amount) if below else combine(amount, Operation.MINUS, mark)


def _comparing(g: Grammar) -> None:
    g.phrase("having", "{bound} [other] {asset}", lambda bound, asset: bound.on(asset))
    g.phrase("having", "{n} {asset} or {than}", lambda n, asset, than: Compare(asset, _or_equal(than), Number(n)))
    g.phrase(
        "having",
        "{than} {asset} than {definite} [do | have]",
        lambda than, asset, definite: Compare(asset, than, _of(asset, definite)),
    )
    g.phrase("fact", "you have {than} {asset} than {first:here} {anyone}", _than_someone)
    g.phrase(
        "fact", "you have {than} {asset} than ((each | every | all) <opponent> | (everyone | anyone) else)", _than_all
    )
    g.phrase(
        "having",
        "(as (much | many) | the same [(number | amount) of]) {asset} as {definite}",
        lambda asset, definite: Compare(asset, Relation.EXACTLY, _of(asset, definite)),
    )
    g.fixed("having", "an empty hand", NONE.on(Stat(t.HAND, CANDIDATE)))
    g.phrase(
        "predicate", "(control | own | hold | (is | are) holding) {bound} {asset}", lambda bound, asset: bound.on(asset)
    )
    g.phrase("predicate", "(is | are) [at] {having}", lambda having: having if _is_about_life(having) else None)
    g.fixed("predicate", "(is | are) not chaotic", Not(CHAOTIC))
    g.fixed("predicate", "(is | are) at full <life>", NONE.on(Stat(t.MISSING, CANDIDATE)))
    g.phrase(
        "predicate",
        "[have] [no=(not)] [already | yet] (used | spent) (your | <their>) [tribal] power [already | yet] "
        "[[during] this game]",
        lambda no: unless(no, Flag(Stat(t.POWER_USED, CANDIDATE))),
    )
    g.phrase(
        "predicate",
        "have (defeated | killed | slain) {bound} monster",
        lambda bound: bound.on(Stat(t.DEFEATS, CANDIDATE)),
    )
    g.phrase("fact", "{whose} hand is empty", lambda whose: NONE.on(Stat(t.HAND, whose)))
    g.phrase(
        "fact",
        "{whose} <life> (is | are) {than} than (yours | {other:whose} [<life>])",
        lambda whose, than, other: Compare(Stat(t.LIFE, whose), than, Stat(t.LIFE, other or YOU)),
    )
    g.fixed(
        "fact",
        "(this [card] | it) (is | was) (the (last | only) card in your hand | your (last | only) card [in hand])",
        NONE.on(Stat(t.HAND, YOU)),
    )
    g.phrase("fact", "there (is | are) {bound} {countable}", lambda bound, countable: bound.on(countable))
    g.phrase(
        "fact", "{bound} monster (is | are) [already] <in_play>", lambda bound: bound.on(Headcount(t.EACH_MONSTER))
    )
    g.phrase("fact", "it is [no=(not)] your turn", lambda no: unless(no, Flag(Stat(t.IS_ACTIVE, YOU))))
    g.phrase(
        "fact",
        "(no 1 | nobody | no {noun}) {predicate}",
        lambda noun, predicate: Not(someone(Who(Pick.EACH, noun or t.PLAYERS), predicate)),
    )
    g.phrase("having", "{n} {asset}", lambda n, asset: _so_many(n, asset))
    g.phrase("fact", "_ [at | with] {having}", _yours)
    g.phrase(
        "fact",
        "_ <life> {bound} | at {bound} [<life>]",
        lambda bound: bound.on(Stat(t.LIFE, YOU)) if bound != ANY else None,
    )
    g.phrase(
        "predicate", "(is | are) at {bound}", lambda bound: bound.on(Stat(t.LIFE, CANDIDATE)) if bound != ANY else None
    )
    g.phrase("predicate", "do not (control | own | hold) [any | a] {asset}", lambda asset: NONE.on(asset))
    g.phrase(
        "having",
        "(at least as (much | many)) {asset} as {definite}",
        lambda asset, definite: Compare(asset, Relation.AT_LEAST, _of(asset, definite)),
    )
    g.phrase(
        "having",
        "a {than} {asset} than {definite}",
        lambda than, asset, definite: Compare(asset, than, _of(asset, definite)),
    )
    g.phrase("fact", "{bound} monster <in_play>", lambda bound: bound.on(Headcount(t.EACH_MONSTER)))
    g.fixed("fact", "_ no monster", NONE.on(Headcount(t.EACH_MONSTER)))
    g.phrase("fact", "you have {than} {asset}", lambda than, asset: Compare(_of(asset, YOU), than, _of(asset, THAT)))
    g.phrase(
        "fact",
        "{definite} have {than} {asset}",
        lambda definite, than, asset: None if definite == YOU else Compare(_of(asset, definite), than, _of(asset, YOU)),
    )
    g.phrase(
        "fact",
        "{whose} [tribal] power (is [no=(not)] | have [no=(not)] [already] been) (used | spent)",
        lambda whose, no: unless(no, Flag(Stat(t.POWER_USED, whose))),
    )
    g.phrase(
        "fact",
        "{whose} [tribal] power is (unused | [still] available)",
        lambda whose: Not(Flag(Stat(t.POWER_USED, whose))),
    )
    half = combine(Stat(t.LIFE, CANDIDATE), Operation.OVER_DOWN, TWO)
    for word, relation in (("even", Relation.EXACTLY), ("odd", Relation.OTHER_THAN)):
        g.fixed(
            "having",
            f"[an] {word} [number of | amount of] <life>",
            Compare(Stat(t.LIFE, CANDIDATE), relation, combine(half, Operation.TIMES, TWO)),
        )


def unless(no: str | None, condition: Condition) -> Condition:
    return Not(condition) if no else condition


def _so_many(n: int, asset: Amount) -> Condition | None:
    """ "If you have 2 Treasures" holds with three too. With cards or Life it might not, so those need "or more"."""
    return Compare(asset, Relation.AT_LEAST, Number(n)) if n and asset == Stat(t.TREASURES, CANDIDATE) else None


def _yours(having: Condition) -> Condition | None:
    """ "If no cards in hand" is about you. "If Attack" is about some card, and not about what you hold."""
    return None if any(stat.cards is not None for stat in find(Stat, having)) else said_of(YOU, having)


def _or_equal(than: Relation) -> Relation:
    return Relation.AT_MOST if than is Relation.BELOW else Relation.AT_LEAST


def _is_about_life(having: Condition) -> bool:
    return isinstance(having, Compare) and having.left == Stat(t.LIFE, CANDIDATE)


def _than_someone(than: Relation, asset: Amount, first: Token, anyone: Who) -> Condition | None:
    """To have less than "anyone else", or than "any other player", is to have less than each."""
    if first.word in ("any", "anyone"):
        return _than_all(than, asset) if anyone == t.EACH_OPPONENT else None
    return someone(anyone, Compare(_of(asset, YOU), than, asset))


def _than_all(than: Relation, asset: Amount) -> Condition:
    return Not(someone(t.EACH_OPPONENT, Not(Compare(_of(asset, YOU), than, asset))))
