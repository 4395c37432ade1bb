"""Changes to a player's numbers: plays, draws, hand limit, healing."""

from cardtable.cards.language.amounts import ONE, TWO, Number, Operation
from cardtable.cards.language.effects import FOREVER, THIS_TURN, UNSAID_SPAN, Lasting
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Amount, Effects
from cardtable.cards.language.who import DOER, YOU, Group
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.statics import Dial, Shift, lasts

NO_LIMIT = Number(99)


def add(g: Grammar) -> None:
    g.shorthand(each_turn="(each | every | per | a) turn | (on | during) [each of] your turn")
    g.phrase("added", "{extra}", lambda extra: extra)
    g.fixed("added", "another | an <more> | a second", ONE)
    g.phrase(
        "deed",
        "play [up to] {added} {card} [always=(<each_turn>)]",
        lambda added, card, always: _plays(added, card, always),
    )
    g.phrase("deed", "play any number of {card}", lambda card: _plays(NO_LIMIT, card, None))
    g.phrase("deed", "(get | gain | have) {added} (play | action)", lambda added: _plays(added, t.DECK_CARDS, None))
    g.fixed(
        "aside",
        "this [card | attack] do not count (toward | towards | against | as 1 of) (your | the) [card] "
        "(play [limit] | limit) [[for] this turn | for the turn]",
        lasts(Shift(YOU, Dial.PLAYS, ONE), THIS_TURN),
    )
    g.phrase(
        "deed",
        "[can | may] (only play | play only | play (at most | no more than)) {n} card [<each_turn>]",
        lambda n: lasts(Shift(DOER, Dial.PLAYS, Number(n), Operation.AT_MOST)),
    )
    g.phrase("deed", "play {n} <less> card", lambda n: lasts(Shift(DOER, Dial.PLAYS, Number(n), Operation.MINUS)))
    g.phrase(
        "deed",
        "draw {added} card (<each_turn> | during your draw [step | phase])",
        lambda added: lasts(Shift(DOER, Dial.DRAWS, added)),
    )
    g.phrase(
        "deed",
        "draw {added} card {span}",
        lambda added, span: lasts(Shift(DOER, Dial.DRAWS, added), span) if span.during else None,
    )
    g.phrase("deed", "draw {n} <less> card", lambda n: lasts(Shift(DOER, Dial.DRAWS, Number(n), Operation.MINUS)))
    g.shorthand(hand_limit="(maximum | max) hand [size] | hand (limit | size [limit])")
    g.phrase(
        "aside",
        "{whose:holder} <hand_limit> ((is (increased | raised) | increase | go up) by | is +) {n}",
        lambda whose, n: lasts(Shift(whose, Dial.HAND_LIMIT, Number(n))),
    )
    g.phrase(
        "aside",
        "increase your <hand_limit> by {n} | + {n} [to your] <hand_limit>",
        lambda n: lasts(Shift(YOU, Dial.HAND_LIMIT, Number(n))),
    )
    g.phrase(
        "aside",
        "{whose:holder} <hand_limit> is (reduced | lowered) by {n}",
        lambda whose, n: lasts(Shift(whose, Dial.HAND_LIMIT, Number(n), Operation.MINUS)),
    )
    g.phrase(
        "aside",
        "{whose:holder} <hand_limit> (is | become) {n}",
        lambda whose, n: lasts(Shift(whose, Dial.HAND_LIMIT, Number(n), None)),
    )
    g.fixed("deed", "have no <hand_limit>", lasts(Shift(DOER, Dial.HAND_LIMIT, NO_LIMIT, None)))
    g.phrase(
        "aside",
        "(all healing | {whose:holder} (healing | heal [effect])) (is | are) (doubled | increased by {n})",
        lambda whose, n: lasts(
            Shift(
                whose or t.EACH_PLAYER,
                Dial.HEALING,
                TWO if n is None else Number(n),
                Operation.TIMES if n is None else Operation.PLUS,
            )
        ),
    )
    g.phrase(
        "aside",
        "{whose:holder} (healing | heal) [effect | card] (heal | restore) {extra} [<life>]",
        lambda whose, extra: lasts(Shift(whose, Dial.HEALING, extra)),
    )
    g.phrase(
        "aside",
        "{whose:holder} (prevent effect | prevention [effect] | reaction [card]) prevent {extra} [damage]",
        lambda whose, extra: lasts(Shift(whose, Dial.PREVENTION, extra)),
    )
    g.phrase(
        "aside",
        "{whose:holder} [tribe ['s]] [chaos] trigger (may | can) (fire | trigger | happen) ({added} time | twice) "
        "[(each | per | a) round | between turn]",
        lambda whose, added: lasts(Shift(whose, Dial.TRIGGERS, added or ONE)),
    )
    g.phrase(
        "deed",
        "(go | become | are | is | count as) chaotic at {n} [<life>] [or <less>] [<life>] [instead of 5]",
        lambda n: lasts(Shift(DOER, Dial.CHAOTIC_AT, Number(n), None)),
    )
    g.fixed(
        "deed",
        "(go | become | are | is | count as) chaotic [(regardless of | no matter) (your | their) <life>]",
        lasts(Shift(DOER, Dial.CHAOTIC_AT, Number(999), None)),
    )
    g.phrase(
        "aside",
        "+ {n} (play | action) [always=(<each_turn>)]",
        lambda n, always: _plays(Number(n), t.DECK_CARDS, always),
    )
    g.fixed(
        "aside",
        "free (play | action) | do not (use | cost | count as) a play "
        "| this [card] do not (use [up] | cost | count as) a play",
        lasts(Shift(YOU, Dial.PLAYS, ONE), THIS_TURN),
    )
    g.phrase(
        "deed",
        "draw {n} card (<each_turn> instead of 1 | instead of 1 <each_turn>)",
        lambda n: lasts(Shift(DOER, Dial.DRAWS, Number(n), None)),
    )
    g.fixed(
        "aside",
        "double the next (healing | heal) [you (receive | get)] | your next (healing | heal) is doubled",
        (Lasting(Shift(YOU, Dial.HEALING, TWO, Operation.TIMES), uses=1),),
    )
    g.fixed("aside", "_ (extra play)", lasts(Shift(YOU, Dial.PLAYS, ONE), THIS_TURN))


def _plays(added: Amount, card: Group, always: str | None) -> Effects | None:
    if not card.kinds & t.ON_TURN:
        return None
    only = None if card.kinds & t.ON_TURN == t.ON_TURN else card
    return lasts(Shift(DOER, Dial.PLAYS, added, cards=only), FOREVER if always else UNSAID_SPAN)
