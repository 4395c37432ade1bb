"""Drawing, discarding and getting cards back."""

from cardtable.cards.language.amounts import ONE, Number, Operation, Stat, combine
from cardtable.cards.language.effects import Select
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.who import DOER, YOU
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x

_NO_LOOKING = x.Refused("a card cannot look into a deck or a hand. It can draw, then discard")


def add(g: Grammar) -> None:
    g.shorthand(ones="your | <their>", from_hand="[from [<ones>] hand]")
    g.phrase(
        "cards",
        "({amount} | a | an | another) [<more>] <card> [{scales}] | an <more> <card>",
        lambda amount, scales: scaled(amount or ONE, scales),
    )
    g.phrase("cards", "[a number of] cards {scales}", lambda scales: scaled(None, scales))
    g.phrase("cards", "{amount} [more]", lambda amount: amount)
    g.fixed("cards", "another", ONE)
    g.phrase("deed", "draw {cards} [from <ones> deck] [each]", lambda cards: (n.Draw(DOER, cards),))
    g.phrase(
        "deed",
        "discard {cards} <from_hand> [blind=(at random | randomly) | of <ones> choice] <from_hand> "
        "| blind=(randomly) discard {cards}",
        lambda cards, blind: (n.Discard(DOER, cards, bool(blind)),),
    )
    g.phrase(
        "deed",
        "discard (a | {count:n}) (blind=(random) | other) <card> <from_hand>",
        lambda count, blind: (n.Discard(DOER, Number(1 if count is None else count), bool(blind)),),
    )
    g.fixed(
        "deed",
        "discard ([the rest of] <ones> hand | all [the] cards in <ones> hand | all <ones> cards)",
        (n.Discard(DOER, Stat(n.HAND_SIZE, DOER)),),
    )
    g.phrase(
        "deed",
        "(return | put | take | recover | retrieve | add | move) (a | an | any [1] | target | [up to] {count:n}) "
        "({card_type} [card] | card) [<chosen>] from [<ones>] discard [pile] "
        "[(to | into | in | and (put | add) (it | them) (in | into | to)) [<ones>] hand] "
        "| (return | put) (a | {count:n}) discarded ({card_type} [card] | card) (to | into) [<ones>] hand",
        lambda count, card_type: (n.Recover(DOER, Number(1 if count is None else count), card_type or ""),),
    )
    g.phrase(
        "deed",
        "draw [cards] until (you | they) have {count:n} [card] [in [<ones>] hand] | draw up to {count:n} card in hand",
        lambda count: (n.Draw(DOER, combine(Number(count), Operation.MINUS, Stat(n.HAND_SIZE, DOER))),),
    )
    g.phrase(
        "aside",
        "(look at | search | reveal) [the top [{count:n}] card of] {whose} (deck | hand)",
        lambda count, whose: (_NO_LOOKING,),
    )
    g.fixed("aside", "no effect", (Select(YOU),))
