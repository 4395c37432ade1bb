"""What a card can count, and what it can ask."""

from cardtable.cards.language.amounts import ONE, Headcount, Measure, Number, Operation, Outcome, Stat, combine
from cardtable.cards.language.conditions import Both, Compare, Flag, Not, Relation
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import Bound, said_of, someone
from cardtable.cards.language.trees import Amount, Condition, Nonsense
from cardtable.cards.language.who import CANDIDATE, THAT, YOU, Group, Pick, Who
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
    _history(g)
    _outcomes(g)


def _standing(g: Grammar) -> None:
    g.fixed("asset", "<life> [left | remaining]", Stat(t.LIFE, CANDIDATE))
    g.phrase("asset", "{card} [left] [in [your | <their>] hand]", lambda card: Stat(t.HAND, CANDIDATE, narrowed(card)))
    g.phrase("asset", "{card} in (your | <their>) <discards>", lambda card: Stat(t.DISCARDS, CANDIDATE, narrowed(card)))
    g.fixed("asset", "card [left] in (your | <their>) deck", Stat(t.DECK, CANDIDATE))
    g.fixed("asset", "treasure", Stat(t.TREASURES, CANDIDATE))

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
        "[other] {card} [left] in ({whose} hand | hand)",
        lambda card, whose: Stat(t.HAND, whose or YOU, narrowed(card)),
    )
    g.phrase(
        "countable",
        "{card} [that] {definite} (hold | (is | are) holding | have) [in [your | <their>] hand]",
        lambda card, definite: Stat(t.HAND, definite, narrowed(card)),
    )
    g.phrase("countable", "{card} in {whose} <discards>", lambda card, whose: Stat(t.DISCARDS, whose, narrowed(card)))
    g.phrase("countable", "card [left] in {whose} deck", lambda whose: Stat(t.DECK, whose))
    g.fixed(
        "countable", "[chaos] card in the chaos <discards> | chaos card in the <discards>", Stat(t.CHAOS_DISCARDS, YOU)
    )
    g.phrase(
        "countable",
        "treasure [that] {definite} (have | own | control | hold)",
        lambda definite: Stat(t.TREASURES, definite),
    )
    g.fixed("countable", "treasure <in_play>", Stat(t.TREASURES, t.EACH_PLAYER))
    g.phrase(
        "countable",
        "monster [that] {definite} [have] (defeated | killed | slain)",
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
    g.phrase("countable", "chaotic {noun}", lambda noun: Headcount(Who(Pick.EACH, noun, test=CHAOTIC)))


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
    g.phrase("fact", "you have {than} {asset} than {anyone}", _than_someone)
    g.phrase("fact", "you have {than} {asset} than (each | every | all) <opponent>", _than_all)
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
        "[have] [no=(not)] [already | yet] used (your | <their>) [tribal] power [already | yet | this game]",
        lambda no: _unless(no, Flag(Stat(t.POWER_USED, CANDIDATE))),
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
    g.phrase("fact", "it is [no=(not)] your turn", lambda no: _unless(no, Flag(Stat(t.IS_ACTIVE, YOU))))
    g.phrase(
        "fact",
        "(no 1 | nobody | no {noun}) {predicate}",
        lambda noun, predicate: Not(someone(Who(Pick.EACH, noun or t.PLAYERS), predicate)),
    )


def _unless(no: str | None, condition: Condition) -> Condition:
    return Not(condition) if no else condition


def _or_equal(than: Relation) -> Relation:
    return Relation.AT_MOST if than is Relation.BELOW else Relation.AT_LEAST


def _is_about_life(having: Condition) -> bool:
    return isinstance(having, Compare) and having.left == Stat(t.LIFE, CANDIDATE)


def _than_someone(than: Relation, asset: Amount, anyone: Who) -> Condition:
    return someone(anyone, Compare(_of(asset, YOU), than, asset))


def _than_all(than: Relation, asset: Amount) -> Condition:
    return Not(someone(t.EACH_OPPONENT, Not(Compare(_of(asset, YOU), than, asset))))


def _history(g: Grammar) -> None:
    g.fixed("period", "[already | earlier | so far] this turn", t.this_turn)
    g.fixed(
        "period",
        "since [the end of] (your | <their>) (last | previous) turn [ended]",
        t.lately,
    )
    g.fixed(
        "period",
        "[during | in] [the] (last | this | previous) round | last turn | (during | on) (your | an) opponent 's (last | previous) turn",
        _others_turns,
    )
    for verb, noun, measure in (
        ("took | taken | (were | was | been) dealt", "damage", t.TAKEN),
        ("lost", "<life>", t.TAKEN),
        ("dealt", "damage", t.DEALT),
        ("prevented | blocked", "damage", t.PREVENTED),
        ("healed | gained", "<life>", t.HEALED),
        ("drained", "<life>", t.DRAINED),
        ("discarded", "card", t.DISCARDED),
        ("drew | drawn", "chaos card", t.CHAOS_DRAWN),
    ):
        g.phrase(
            "countable",
            f"[total] {noun} [that] {{definite}} [have] ({verb}) {{period}}",
            lambda definite, period, measure=measure: Stat(period(measure), definite),
        )
        g.phrase(
            "predicate",
            f"[have] [no=(not)] [already] ({verb}) [{{bound}}] [{noun}] {{period}}",
            lambda no, bound, period, measure=measure: _did(no, bound, period(measure), None),
        )
    g.phrase("predicate", "did not take [any] damage {period}", lambda period: _did("not", None, period(t.TAKEN), None))
    g.phrase(
        "predicate",
        "(was | were | have been) (damaged | hit | attacked) {period}",
        lambda period: _did(None, None, period(t.TAKEN), None),
    )
    g.phrase(
        "countable",
        "[other] {card} [[that] {definite} [have]] [already] played {period}",
        lambda card, definite, period: Stat(period(t.CARDS_PLAYED), definite or YOU, narrowed(card)),
    )
    g.phrase(
        "predicate",
        "([have] [no=(not)] [already] played | did no=(not) play) (another | {bound} [other]) {card} {period}",
        lambda no, bound, card, period: _did(no, bound, period(t.CARDS_PLAYED), narrowed(card)),
    )
    g.phrase(
        "fact",
        "(this | it) is (the | your) (first | later=(second)) {card} [you [have] (played | play) | played] this turn",
        lambda later, card: Compare(
            Stat(t.this_turn(t.CARDS_PLAYED), YOU, narrowed(card)), Relation.EXACTLY, Number(1 if later else 0)
        ),
    )


def _others_turns(measure: Measure) -> Measure:
    """Nobody's deeds are kept from their own last turn, so "last turn" is understood only of what others do to them."""
    if measure not in (t.TAKEN, t.PREVENTED):
        raise Nonsense('"last turn" and "this round" work only for damage taken or prevented. Try "this turn".')
    return t.lately(measure)


def _did(no: str | None, bound: Bound | None, measure: Measure, cards: Group | None) -> Condition:
    return _unless(no, (bound or ANY).on(Stat(measure, CANDIDATE, cards)))


def _outcomes(g: Grammar) -> None:
    damage = Outcome((t.DAMAGE_DONE, t.INCOMING))
    blocked = Outcome((t.BLOCKED, t.DAMAGE_STOPPED))
    g.fixed(
        "countable",
        "(damage | <life>) [[that] (this [card | attack] | it | you)] (dealt | deal | drained) [<this_way>]",
        damage,
    )
    g.fixed(
        "countable",
        "damage [[that] you] (taken | took | would (take | have taken)) [<this_way>]",
        Outcome((t.INCOMING,)),
    )
    g.fixed(
        "countable",
        "(damage | point | amount) [[that] (you | was)] (prevented | blocked | reflected) [<this_way>] | (prevented | reflected) (damage | amount)",
        blocked,
    )
    g.fixed(
        "countable",
        "(<life> | amount) [[that] (you | they)] (paid | lost | spent) [<this_way>]",
        Outcome((t.LIFE_LOST,)),
    )
    g.fixed(
        "countable",
        "(<life> | amount) [[that] (you | they)] (healed | gained) [<this_way>]",
        Outcome((t.LIFE_GAINED, t.HAPPENED)),
    )
    g.fixed("measured", "(that | the) damage", damage)
    g.fixed("measured", "(what | whatever | however much) you (prevented | blocked)", blocked)
    for verb, tallies in (
        ("discarded | discard", (t.CARDS_DISCARDED,)),
        ("drawn | drew", (t.CARDS_DRAWN,)),
        ("revealed | shown", t.CARD_TALLIES),
        ("returned | removed | shuffled [in] | exiled", (t.CARDS_MOVED,)),
    ):
        g.phrase(
            "countable",
            f"({{card}} | 1) [[that] (you | they)] ({verb}) [<this_way>] | ({verb}) {{card}}",
            lambda card, tallies=tallies: Outcome(tallies, narrowed(card)),
        )
        g.phrase(
            "fact",
            f"(you | they | that player) ({verb}) {{bound}} {{card}} [<this_way>] "
            f"| {{bound}} {{card}} (is | was | are | were) ({verb}) [<this_way>]",
            lambda bound, card, tallies=tallies: bound.on(Outcome(tallies, narrowed(card))),
        )
    g.phrase("countable", "{card} (in it | among them | there)", lambda card: Outcome(t.CARD_TALLIES, narrowed(card)))
    g.phrase(
        "fact",
        "(it | that | (that | the [revealed | discarded | drawn | canceled]) card | (any | 1 | either) of them) (is | was | are) [no=(not)] <a> {source}",
        lambda no, source: _unless(no, ANY.on(Outcome((*t.CARD_TALLIES, t.ANSWERED), source))),
    )
    g.phrase(
        "fact",
        "(the | that) damage (is | was | came | come) from <a> {source}",
        lambda source: ANY.on(Outcome((t.ANSWERED,), source)),
    )
    felled = ANY.on(Outcome((t.FELLED,)))
    g.fixed(
        "fact",
        "(<this> | you) (defeat | defeated | kill | killed | eliminate | finish [off] | slay) (it | them | (a | the | that) (monster | player | opponent | target) | an opponent) [<this_way>]",
        felled,
    )
    g.fixed(
        "fact",
        "(it | they | (a | the | that) (monster | player | target)) (is | are | was) (defeated | killed | eliminated) [<this_way>]",
        felled,
    )
    g.phrase(
        "fact",
        "(this [card | attack] | it) (deal | dealt) [{bound}] damage",
        lambda bound: (bound or ANY).on(Outcome((t.DAMAGE_DONE,))),
    )
    g.fixed("fact", "(this [card | attack] | it) (hit | land | connect)", ANY.on(Outcome((t.DAMAGE_DONE,))))
    g.phrase(
        "fact",
        "[any of] (<this> | that damage | any [damage]) (is | was | get) [no=(not)] (prevented [or reflected] | blocked)",
        lambda no: _unless(no, ANY.on(blocked)),
    )
    g.fixed(
        "fact", "(none of (<this> | that damage) | no damage) (is | was | get) (prevented | blocked)", NONE.on(blocked)
    )
    g.fixed(
        "fact",
        "(you | this) (prevent | prevented | block | blocked) (all [of] (it | [the | that] damage) | it all) [<this_way>] "
        "| (all [of] [the | that] damage | all of it) (is | was) prevented [<this_way>] | you (take | took) no damage",
        Both(ANY.on(Outcome((t.BLOCKED,))), NONE.on(Outcome((t.LET_THROUGH,)))),
    )
    g.phrase(
        "fact",
        "(you | this) (prevent | prevented) [{bound}] damage [<this_way>]",
        lambda bound: (bound or ANY).on(Outcome((t.BLOCKED,))),
    )
    g.fixed(
        "fact",
        "you still (take | took) [any] damage | any damage (get | got) through",
        ANY.on(Outcome((t.LET_THROUGH,))),
    )
    named = Outcome(t.CARD_TALLIES, t.NAMED_TYPE)
    g.fixed(
        "fact",
        "you (are | were | guessed) (right | correct | correctly) | (it | the card | that card) (match | is (that | the (named | chosen)) type)",
        ANY.on(named),
    )
    g.fixed("fact", "you (are | were | guessed) wrong | it do not match", NONE.on(named))
    g.fixed("countable", "card of (that | the (named | chosen)) type [revealed | in it] | match", named)
    g.fixed("countable", "(excess | leftover | remaining | overkill) damage", Outcome((t.EXCESS,)))
    g.phrase(
        "fact", "you (healed | gained) {bound} [<life>] <this_way>", lambda bound: bound.on(Outcome((t.LIFE_GAINED,)))
    )
    g.phrase(
        "fact",
        "<this> (leave | put | bring | drop | reduce | take) {definite} (at | with | to | down to) {bound} [<life>]",
        lambda definite, bound: Both(ANY.on(Outcome((t.DAMAGE_DONE,))), bound.on(Stat(t.LIFE, definite))),
    )
