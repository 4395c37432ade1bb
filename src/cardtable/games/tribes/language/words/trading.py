"""Cards that pass from one player to another."""

from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Effects, altered
from cardtable.cards.language.who import DOER, THAT, YOU, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import (
    Give,
    PassCards,
    Picker,
    SwapHands,
    Zone,
)
from cardtable.games.tribes.language.words.piles import Some


def add(g: Grammar) -> None:
    g.phrase(
        "aside",
        "[you] (steal=(steal) | take | draw) words=({some}) [from ({whose} hand | {who})] [random=(at random)] "
        "[and (put | add) it (into | in | to) your hand]",
        _steal,
    )
    g.phrase(
        "aside",
        "(steal | take | return | put | add) {some} from {who} 's <discards> "
        "[[and (put | add) it] (into | in | to) your hand]",
        lambda some, who: (some.move(who, Zone.DISCARDS, Zone.YOUR_HAND, Picker.YOU),),
    )
    g.phrase("deed", "(give | hand | pass) ({some} [from {own} hand] to {who} | {who} {some} [from {own} hand])", _give)
    g.phrase(
        "deed",
        "(swap | exchange | trade | switch) [{own}] [whole | entire] hand with {who} ['s [hand]]",
        lambda own, who: (SwapHands(own or DOER, who),),
    )
    g.phrase(
        "aside",
        "{who} and {other:who} (swap | exchange | trade | switch) [their] hand",
        lambda who, other: (SwapHands(who, other),),
    )
    g.shorthand(together="[all] at the same time | [all] at once | simultaneously")
    g.phrase(
        "aside",
        "(everyone | (each | every | all) player | players | _ all) [<together>] [must] (pass | give | hand) "
        "({some} [from their hand] | their [whole | entire] hand) "
        "[to] [the (player | opponent) (on | to)] [their | the] (left=(left | clockwise) | right) [<together>]",
        _pass,
    )
    g.phrase(
        "aside",
        "(pass | rotate) [all] hands [to the] (left=(left | clockwise) | right) "
        "| [all] hands (pass | rotate | move) [to the] (left=(left | clockwise) | right)",
        lambda left: _pass(None, left),
    )
    g.phrase(
        "aside",
        "(everyone | (each | every | all) player) (take | steal | draw) {some} from [the hand of] the player "
        "(on | to) their (left | right=(right)) [random=(at random)]",
        lambda some, right, random: _pass(altered(some, at_random=True), right),
    )
    g.phrase(
        "aside",
        "(trade | swap | exchange) {some} [from your hand] (for | with) {theirs:some} from {who} ['s hand]",
        _trade,
    )


def _steal(
    steal: str | None, some: Some, whose: Who | None, who: Who | None, random: str | None, words: str = ""
) -> Effects | None:
    """Unless a hand has been shown, a card taken from it is taken blind."""
    victim = whose or who or (t.TARGET_PLAYER if steal else None)
    if victim is None or victim in (YOU, DOER) or (words.isdigit() and not (whose or random)):
        return None
    return (
        altered(some, at_random=some.at_random or bool(random)).move(victim, Zone.HAND, Zone.YOUR_HAND, Picker.YOU),
    )


def _give(some: Some, own: Who | None, who: Who) -> Effects | None:
    if some.amount is None or some.cards is not None or some.up_to:
        return None
    return (Give(own or DOER, who, some.amount, some.at_random),)


def _pass(some: Some | None, left: str | None) -> Effects | None:
    if some is not None and (some.cards is not None or some.up_to):
        return None
    return (PassCards(None if some is None else some.amount, bool(left), some is not None and some.at_random),)


def _trade(some: Some, theirs: Some, who: Who) -> Effects | None:
    """Theirs is taken first, or it might be the very card just given."""
    given, taken = _give(some, YOU, THAT), _steal(None, theirs, None, who, None)
    return None if given is None or taken is None else (*taken, *given)
