"""Sparing one creature at another's cost: taking a hit for an ally, and passing conditions on."""

from cardtable.cards.language.clauses import Clause
from cardtable.cards.language.effects import UNSAID_SPAN, Lasting, May, Part, Span, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Effects, altered
from cardtable.cards.language.who import YOU, Who
from cardtable.games.knells.language.feats import Evade, StepIn, Urge
from cardtable.games.knells.language.statics import Occasion, On
from cardtable.games.knells.language.words.blows import on


def add(g: Grammar) -> None:
    g.shorthand(in_their_place="instead | in <their> (place | stead) | for them")
    g.phrase(
        "cue",
        "{party} would (take | be dealt) damage",
        lambda party: None if party == YOU else On(Occasion.THREATENED, party),
    )
    g.phrase("cue", "{party} would be (hit | attacked) [by an attack]", lambda party: On(Occasion.ATTACKED, party))
    g.fixed(
        "step_in",
        "take (it | (that | the) (damage | hit)) [yourself] [<in_their_place>] | redirect (it | (that "
        "| the) damage) to (you | yourself)",
        StepIn(),
    )
    g.fixed(
        "step_in",
        "(become | are) the target [of (that | the) attack] [instead] | redirect (that | the) attack to (you "
        "| yourself) | take (that | the) attack <in_their_place>",
        StepIn(True),
    )
    g.phrase("upshot", "[you] [may=(may | can)] {step_in}", _stepping)
    g.fixed("upshot", "(it | (that | the) attack) (target | hit) you instead", (StepIn(True),))
    g.phrase(
        "statement",
        "([you] [may=(may | can)] take | redirect) [all | any | the | once=(the next)] (damage "
        "| hit) [that] ([would be] [dealt] to {who:party} | {who:party} would take) [{span}] [<in_their_place> "
        "| to (you | yourself)] [{span}] "
        "| [all | any] damage [that would be] dealt to {who:party} [{span}] is (dealt | redirected) to you [instead]",
        lambda may, once, who, span: _guard(On(Occasion.THREATENED, who), _stepping(may, StepIn()), span, once),
    )
    g.phrase(
        "statement",
        "[all | any | once=(the next)] attack (against | on | targeting | that (target "
        "| would hit)) {who:party} [{span}] (target | hit) you instead "
        "| redirect [all | once=(the next)] attack (against | on | targeting | that (target "
        "| would hit)) {who:party} to (you | yourself)",
        lambda once, who, span: _guard(On(Occasion.ATTACKED, who), (StepIn(True),), span, once),
    )
    g.phrase(
        "statement",
        "the (next | first) attack [made] (against | on | targeting | that (target "
        "| would hit)) {who:party} [{span}] (miss | is (negated | dodged | canceled) | has no effect | fail) [{span}] "
        "| (dodge | evade | avoid) the next attack [[made] (against | on | that (target "
        "| would hit)) {who:party}] [{span}]",
        lambda who, span: (
            Lasting(Whenever(On(Occasion.ATTACKED, who or YOU), Part((Evade(),))), span or UNSAID_SPAN, 1),
        ),
    )
    g.fixed("aside", "(it | (that | the) attack) miss | (negate | dodge | cancel) (that | the) attack", (Evade(),))
    g.phrase(
        "clause",
        "{who} [may=(may | can)] [<now>] make (a | an | 1) [free] <an_attack> [with <their> weapon] [for free "
        "| at no cost]",
        lambda who, may: None if who == YOU else Clause(YOU, (Urge(who),), False),
    )
    g.phrase("order", "(transfer | move | pass | shift) {cure} [(from | on) {who}] (to | onto) {onto:who}", _transfer)
    g.phrase(
        "order", "(remove | take) {cure} from {who} and (give | apply | transfer) (it | them) to {onto:who}", _transfer
    )
    g.phrase(
        "order",
        "take {cure} from {who} (onto yourself | and (gain | put) (it | them) [on] [yourself])",
        lambda cure, who: _transfer(cure, who, YOU),
    )


def _stepping(may: str | None, step_in: StepIn) -> Effects:
    return (May(YOU, (step_in,), "take the hit in their place"),) if may else (step_in,)


def _guard(cue: On, effects: Effects, span: Span | None, once: str | None) -> Effects | None:
    return None if cue.who == YOU else (Lasting(Whenever(cue, Part(effects)), span or UNSAID_SPAN, int(bool(once))),)


def _transfer(cure: Effects, who: Who | None, onto: Who) -> Effects | None:
    cured = on(who or YOU, cure)
    return None if cured is None else (altered(cured[0], onto=onto),)
