"""What a card can ask about the past: this turn, and its own earlier effects."""

from cardtable.cards.language.amounts import Measure, Number, Outcome, Stat
from cardtable.cards.language.conditions import Both, Compare, Relation
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import Bound
from cardtable.cards.language.trees import Condition, Nonsense
from cardtable.cards.language.who import CANDIDATE, YOU, Group
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.words.counting import ANY, NONE, unless
from cardtable.games.tribes.language.words.people import narrowed


def add(g: Grammar) -> None:
    _history(g)
    _outcomes(g)


def _history(g: Grammar) -> None:
    g.fixed("period", "[already | earlier | so far] this turn", t.this_turn)
    g.fixed(
        "period",
        "since [the end of] (your | <their>) (last | previous) turn [ended]",
        t.lately,
    )
    g.fixed(
        "period",
        "[during | in] [the] (last | this | previous) round | last turn "
        "| (during | on) (your | an) opponent 's (last | previous) turn",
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
    return unless(no, (bound or ANY).on(Stat(measure, CANDIDATE, cards)))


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
        "(damage | point | amount) [[that] (you | was)] (prevented | blocked | reflected) [<this_way>] "
        "| (prevented | reflected) (damage | amount)",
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
        "(it | that | (that | the [revealed | discarded | drawn | canceled]) card | (any | 1 | either) of them) "
        "(is | was | are) [no=(not)] <a> {source}",
        lambda no, source: unless(no, ANY.on(Outcome((*t.CARD_TALLIES, t.ANSWERED), source))),
    )
    g.phrase(
        "fact",
        "(the | that) damage (is | was | came | come) from <a> {source}",
        lambda source: ANY.on(Outcome((t.ANSWERED,), source)),
    )
    felled = ANY.on(Outcome((t.FELLED,)))
    g.fixed(
        "fact",
        "(<this> | you) (defeat | defeated | kill | killed | eliminate | finish [off] | slay) "
        "(it | them | (a | the | that) (monster | player | opponent | target) | an opponent) [<this_way>]",
        felled,
    )
    g.fixed(
        "fact",
        "(it | they | (a | the | that) (monster | player | target)) (is | are | was) (defeated | killed | eliminated) "
        "[<this_way>]",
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
        "[any of] (<this> | that damage | any [damage]) (is | was | get) [no=(not)] "
        "(prevented [or reflected] | blocked)",
        lambda no: unless(no, ANY.on(blocked)),
    )
    g.fixed(
        "fact", "(none of (<this> | that damage) | no damage) (is | was | get) (prevented | blocked)", NONE.on(blocked)
    )
    g.fixed(
        "fact",
        "(you | this) (prevent | prevented | block | blocked) (all [of] (it | [the | that] damage) | it all) "
        "[<this_way>] "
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
        "you (are | were | guessed) (right | correct | correctly) "
        "| (it | the card | that card) (match | is (that | the (named | chosen)) type)",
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
