"""What a card can ask about how its own earlier effects turned out."""

from cardtable.cards.language.amounts import Number, Outcome, Stat
from cardtable.cards.language.clauses import Clause, join
from cardtable.cards.language.conditions import Among, Both, Done, Not, Relation
from cardtable.cards.language.effects import If
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import Bound
from cardtable.cards.language.trees import Condition, Effects
from cardtable.cards.language.who import CANDIDATE, THAT
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.words.counting import ANY, NONE, unless
from cardtable.games.tribes.language.words.people import narrowed


def add(g: Grammar) -> None:
    damage = Outcome((t.DAMAGE_DONE, t.INCOMING))
    blocked = Outcome((t.BLOCKED, t.DAMAGE_STOPPED))
    g.fixed(
        "countable",
        "(damage | <life> | amount) [[that] (this [card | attack] | it | you | was)] (dealt | deal | drained) "
        "[to them] [<this_way>]",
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
        Outcome((t.LIFE_LOST, t.HAPPENED, t.INCOMING)),
    )
    g.fixed(
        "countable",
        "(<life> | amount) [[that] (you | they)] (healed | gained) [<this_way>]",
        Outcome((t.LIFE_GAINED, t.HAPPENED)),
    )
    g.fixed("measured", "(that | the) damage", damage)
    g.fixed("measured", "(what | whatever | however much) you (prevented | blocked)", blocked)
    for verb, tallies in (
        ("discarded | discard | milled | sent", (t.CARDS_DISCARDED,)),
        ("drawn | drew", (t.CARDS_DRAWN,)),
        ("revealed | reveal | shown", t.CARD_TALLIES),
        ("returned | removed | shuffled [in] | exiled", (t.CARDS_MOVED,)),
    ):
        g.phrase(
            "countable",
            f"({{card}} | 1) [[that] (you | they | was | were)] ({verb}) [<this_way>] | ({verb}) {{card}}",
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
        "((the | that) damage | it) (is | was | came | come) from <a> {source}",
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
        "(prevented [or reflected] | blocked) [<this_way>]",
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
    g.fixed(
        "countable",
        "card of (that | the (named | chosen)) type "
        "[revealed | in it | in their hand | they (have | hold | are holding)] | match",
        named,
    )
    g.fixed("countable", "(excess | leftover | remaining | overkill) damage", Outcome((t.EXCESS,)))
    g.phrase(
        "fact", "you (healed | gained) {bound} [<life>] <this_way>", lambda bound: bound.on(Outcome((t.LIFE_GAINED,)))
    )
    g.phrase(
        "fact",
        "<this> (leave | put | bring | drop | reduce | take) {definite} (at | with | to | down to | _) "
        "({bound} [<life>] | {bound:life_or_less})",
        lambda definite, bound: Both(ANY.on(Outcome((t.DAMAGE_DONE,))), bound.on(Stat(t.LIFE, definite))),
    )
    landed = ANY.on(Outcome((t.DAMAGE_DONE,)))
    g.fixed(
        "fact",
        "[any] damage (is | was) dealt [<this_way>] "
        "| (they | that player | the target) (take | took) [any] damage [<this_way> | from this [card | attack]] "
        "| any [of (this | that | the)] damage (go | went) through",
        landed,
    )
    g.fixed(
        "fact",
        "(it | they | (the | that) (monster | player | target)) (survive | (is | are) (still alive | not defeated)) "
        "| <this> do not (defeat | kill) [it | them | (a | the | that) monster]",
        Not(felled),
    )
    g.fixed(
        "fact",
        "(<this> | that damage) is (lethal | enough to (defeat | kill) (it | them | (a | the | that) monster))",
        felled,
    )
    g.phrase("fact", "_ [no=(not)] (prevented | blocked | reflected)", lambda no: unless(no, ANY.on(blocked)))
    g.fixed("fact", "_ (defeated | killed | lethal | it die | this kill | it kill)", felled)
    g.fixed(
        "fact",
        "_ (fully | all) (prevented | blocked)",
        Both(ANY.on(Outcome((t.BLOCKED,))), NONE.on(Outcome((t.LET_THROUGH,)))),
    )
    g.phrase(
        "fact",
        "_ {source}",
        lambda source: ANY.on(Outcome((*t.CARD_TALLIES, t.ANSWERED), source)) if source.kinds & t.DECK_CARD else None,
    )
    g.fixed("luck", "kill", felled)
    g.fixed("luck", "hit", landed)
    g.phrase(
        "countable",
        "{noun} ([(who | that) (was | were | is)] (damaged | hit | affected | drained) "
        "| (who | that) (took damage | lost <life>)) [<this_way>]",
        lambda noun: Outcome((t.STRUCK,)),
    )
    g.fixed("countable", "monster (defeated | killed) <this_way>", Outcome((t.FELLED,)))
    g.shorthand(
        those_who="(anyone | everyone | those | [each | every | any | all] (player | opponent=(opponent))) "
        "(who | that) | whoever"
    )
    g.phrase("act", "(do | did) [so | this]", lambda: Done())
    g.phrase(
        "act",
        "(do | did) not [do so | discard [a card | 1] | pay] | can't [do so | discard | pay] | could not | refuse "
        "| decline | choose not to",
        lambda: Not(Done()),
    )
    g.phrase("act", "(discard | discarded) [a card | 1] [<this_way>] | (pay | paid) [<this_way>]", lambda: Done())
    g.phrase(
        "act",
        "(reveal | revealed | discard | discarded | drew | draw) {bound} {sort} [<this_way>]",
        lambda bound, sort: bound.on(Outcome(t.CARD_TALLIES, sort)),
    )
    g.phrase("act", "(roll | rolled | flip | flipped | get | got) {luck}", lambda luck: luck)
    g.phrase(
        "statement",
        "<those_who> {act} {theirs} [[and | but] (everyone else | [all] [the] (others | other players) | the rest) "
        "{otherwise:theirs}]",
        _those_who,
    )
    g.phrase(
        "theirs",
        "{agrees} {action} [<join> {clauses}]",
        lambda agrees, action, clauses: join((Clause(THAT, action, agrees), *(clauses or ()))),
    )
    g.phrase("statement", "a player (dealt damage | damaged) <this_way> {theirs}", lambda theirs: (If(landed, theirs),))
    g.phrase("life_or_less", "{n} <life> or (<less> | below | lower)", lambda n: Bound(Relation.AT_MOST, Number(n)))
    g.fixed("measured", "[the] damage dealt [<this_way>]", damage)
    g.shorthand(in_answer="(against | to | in response to) (this [card | attack] | it) | in response")
    g.phrase(
        "predicate",
        "(play | played | use | used) <a> reaction [card] <in_answer> "
        "| (react | respond | reacted | responded) [<in_answer>] [with a reaction [card]]",
        lambda: ANY.on(Stat(t.REACTED, CANDIDATE)),
    )
    g.phrase(
        "predicate",
        "(do | did) not ((play | use) <a> reaction [card] <in_answer> | (react | respond) [<in_answer>])",
        lambda: NONE.on(Stat(t.REACTED, CANDIDATE)),
    )
    g.phrase(
        "fact",
        "(a | any | no=(no)) reaction [card] (is | was | are) played <in_answer>",
        lambda no: (NONE if no else ANY).on(Stat(t.REACTED, t.EACH_PLAYER)),
    )
    g.fixed(
        "fact",
        "(they | that player | the target) (block | blocked | prevent | prevented) "
        "(it | [any of] (the | this) damage | any of it)",
        ANY.on(blocked),
    )
    g.fixed("fact", "_ fatal", felled)
    g.fixed("measured", "[the] (unblocked | unprevented) damage [dealt]", damage)
    g.phrase("countable", "_ {sort}", lambda sort: Outcome(t.CARD_TALLIES, sort))


def _those_who(opponent: str | None, act: Condition, theirs: Effects, otherwise: Effects | None) -> Effects:
    """Each player has just done something, one at a time, and this is asked of each in their turn."""
    test = Both(act, Among(THAT, t.EACH_OPPONENT)) if opponent else act
    return (If(test, theirs, otherwise or ()),)
