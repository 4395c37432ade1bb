"""What a card can ask about what players have done: this turn, or since their last."""

from cardtable.cards.language.amounts import Measure, Number, Stat
from cardtable.cards.language.conditions import Compare, Relation
from cardtable.cards.language.effects import Heading
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import Bound, said_of
from cardtable.cards.language.trees import Condition, Nonsense
from cardtable.cards.language.who import CANDIDATE, DOER, YOU, Group
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.words.counting import ANY, NONE, unless
from cardtable.games.tribes.language.words.people import narrowed


def add(g: Grammar) -> None:
    g.fixed("period", "[already | earlier | so far] [during] this turn", t.this_turn)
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
        ("lost", "<life>", t.LOST),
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
            f"[have] [no=(not)] [already] ({verb}) [{{bound}}] {noun if measure == t.CHAOS_DRAWN else f'[{noun}]'} "
            f"{{period}}",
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
    g.phrase(
        "fact",
        "_ (damaged | hit | attacked) {period}",
        lambda period: said_of(YOU, _did(None, None, period(t.TAKEN), None)),
    )
    g.phrase("countable", "damage (taken | received) {period}", lambda period: Stat(period(t.TAKEN), DOER))
    g.phrase("countable", "<life> (healed | gained) {period}", lambda period: Stat(period(t.HEALED), DOER))
    g.phrase(
        "predicate",
        "[have] [already] attacked {period}",
        lambda period: _did(None, None, period(t.CARDS_PLAYED), t.ATTACKS),
    )
    g.phrase(
        "predicate",
        "(have | did) not [yet] (attacked | attack) {period}",
        lambda period: _did("not", None, period(t.CARDS_PLAYED), t.ATTACKS),
    )
    g.phrase(
        "predicate",
        "(have not been | (was | were) not) (damaged | hit) {period}",
        lambda period: _did("not", None, period(t.TAKEN), None),
    )
    g.phrase(
        "statement",
        "<play_it> as your first (card | play) [this turn | of (the | your) turn]",
        lambda: (Heading(only_if=NONE.on(Stat(t.this_turn(t.CARDS_PLAYED), YOU))),),
    )


def _others_turns(measure: Measure) -> Measure:
    """Nobody's deeds are kept from their own last turn, so "last turn" is understood only of what others do to them."""
    if measure not in (t.TAKEN, t.LOST, t.PREVENTED):
        raise Nonsense('"last turn" and "this round" work only for damage taken or prevented. Try "this turn".')
    return t.lately(measure)


def _did(no: str | None, bound: Bound | None, measure: Measure, cards: Group | None) -> Condition:
    return unless(no, (bound or ANY).on(Stat(measure, CANDIDATE, cards)))
