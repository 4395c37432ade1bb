"""Searching, shuffling, and moving cards from pile to pile."""

from cardtable.cards.language.amounts import ONE, Number
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.who import DOER, YOU, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import (
    Arrange,
    Move,
    Picker,
    Shuffle,
    ThisCard,
    Zone,
)
from cardtable.games.tribes.language.words.people import narrowed
from cardtable.games.tribes.language.words.piles import PutIt, ShowIt, ShuffleAfter, Some


def add(g: Grammar) -> None:
    g.fixed("pile", "<discards>", Zone.DISCARDS)
    g.fixed("pile", "hand", Zone.HAND)
    g.phrase(
        "deed",
        "(<put> | take) {some} from {own} <deck> {goal}",
        lambda some, own, goal: (some.move(own, Zone.DECK, goal),),
    )
    g.phrase(
        "deed",
        "<put> {some} (from | in) {own} {pile} {goal} [<any_order>]",
        lambda some, own, pile, goal: None if pile is goal else (some.move(own, pile, goal),),
    )
    g.phrase(
        "deed",
        "<put> {some} {goal} from {own} {pile}",
        lambda some, own, pile, goal: None if pile is goal else (some.move(own, pile, goal),),
    )
    g.phrase(
        "deed",
        "(put | place) ({some} | {n}) [back] {goal} [<any_order>]",
        lambda some, n, goal: ((some or Some(Number(n))).move(DOER, Zone.UNSAID, goal),),
    )
    g.phrase(
        "deed",
        "(get | take | recover | retrieve | return | bring) [back] {some} [back] from {own} <discards>",
        lambda some, own: (some.move(own, Zone.DISCARDS, Zone.UNSAID),),
    )
    g.phrase(
        "deed",
        "<choose> {some} (from | in) {own} <discards>",
        lambda some, own: (some.move(own, Zone.DISCARDS, Zone.UNSAID),),
    )
    g.phrase(
        "deed",
        "(take | get | retrieve | recover) the top [{n}] card (of | from) {own} <discards> [{goal}]",
        lambda n, own, goal: (Move(own, Zone.DISCARDS, goal or Zone.UNSAID, Number(n or 1), picker=Picker.TOP),),
    )
    g.phrase(
        "deed",
        "(take | get | bring) [back] {some} from {own} <discards> {goal}",
        lambda some, own, goal: (some.move(own, Zone.DISCARDS, goal),),
    )
    g.phrase(
        "deed",
        "draw {count} [random] {sort}",
        lambda count, sort: (Some(count, sort, at_random=True).move(DOER, Zone.DECK, Zone.HAND),),
    )
    g.phrase(
        "deed",
        "<put> the top [{n}] card of {own} <discards> {goal}",
        lambda n, own, goal: (Move(own, Zone.DISCARDS, goal, Number(n or 1), picker=Picker.TOP),),
    )
    g.phrase(
        "deed",
        "(shuffle | reshuffle) ({some} from {own} {pile} | {own} [whole | entire] {pile}) {shuffled}",
        lambda some, own, pile, shuffled: ((some or Some(None)).move(own, pile, shuffled),),
    )
    g.phrase(
        "deed",
        "shuffle {own} hand and [your | their] <discards> {shuffled}",
        lambda own, shuffled: (Move(own, Zone.HAND, shuffled, None), Move(own, Zone.DISCARDS, shuffled, None)),
    )
    g.phrase("deed", "<put> {own} [whole | entire] hand {goal}", lambda own, goal: (Move(own, Zone.HAND, goal, None),))
    g.fixed(
        "aside",
        "(shuffle | reshuffle) (the chaos <discards> | all (used | discarded) chaos card) [back] into <chaos_deck>",
        (Move(YOU, Zone.DISCARDS, Zone.DECK, None, chaos=True),),
    )
    g.phrase(
        "deed",
        "(remove | exile | banish) {some} (from | in) {own} {pile} [from the game]",
        lambda some, own, pile: (some.move(own, pile, Zone.REMOVED),),
    )
    g.phrase(
        "deed",
        "(search [through] | look through) {own} (<deck> | discards=(<discards>)) "
        "(for | and (take [back] | find | pick | get)) "
        "{some}",
        lambda own, discards, some: (some.move(own, Zone.DISCARDS if discards else Zone.DECK, Zone.UNSAID),),
    )
    g.phrase(
        "aside",
        "(search | look through) <chaos_deck> for (<a> | any) (monster=(monster) [card] | [chaos] card)",
        lambda monster: (
            Move(YOU, Zone.DECK, Zone.UNSAID, ONE, t.card_group(t.MONSTER_CARD) if monster else None, chaos=True),
        ),
    )
    g.phrase(
        "deed",
        "draw {count} [random] {sort} from {own} <deck>",
        lambda count, sort, own: (Some(count, sort, at_random=True).move(own, Zone.DECK, Zone.HAND),),
    )
    g.phrase(
        "aside",
        "summon (a [random] | {n} [random] | the (next | top | first)) monster [(from | in | of) <chaos_deck>]",
        lambda n: (
            Move(YOU, Zone.DECK, Zone.PLAY, Number(n or 1), t.card_group(t.MONSTER_CARD), Picker.CHANCE, chaos=True),
        ),
    )

    g.shorthand(
        them="it | them | (that | the | those | the chosen | the revealed) (card | monster)",
        this_card="this [card | treasure]",
    )
    g.phrase(
        "deed",
        "words=(<put> <them> {goal} [order=(<any_order>)] | shuffle <them> {goal:shuffled})",
        lambda words, goal, order: (Arrange() if order and goal is Zone.TOP else PutIt(goal, words=words),),
    )
    g.phrase("deed", "discard words=(<them>)", lambda words: (PutIt(Zone.DISCARDS, words=words),) if words else None)
    g.phrase("deed", "words=(keep | take | draw) <them>", lambda words: (PutIt(Zone.YOUR_HAND, words=words),))
    g.fixed("deed", "(resolve | summon) <them>", (PutIt(Zone.PLAY),))
    g.fixed("deed", "(remove | exile | banish) <them> [from the game]", (PutIt(Zone.REMOVED),))
    g.fixed("aside", "(it | that monster) (enter | come into) play", (PutIt(Zone.PLAY, YOU),))
    g.fixed(
        "aside",
        "(reveal | show) <them> [to (everyone | all players | [all] [the] other players | your opponents)]",
        (ShowIt(),),
    )
    g.phrase(
        "deed",
        "(shuffle | reshuffle) [{own} <deck> | it | the deck]",
        lambda own: (ShuffleAfter(Shuffle(own or DOER)),),
    )
    g.fixed("aside", "(shuffle | reshuffle) <chaos_deck> [afterward]", (ShuffleAfter(Shuffle(YOU, chaos=True)),))
    g.phrase(
        "aside",
        "words=([you] (<put> <this_card> {goal} | shuffle <this_card> {goal:shuffled}) [instead of discarding it] "
        "| <this_card> (return | go) {goal})",
        lambda words, goal: None if "their" in words.split() else (ThisCard(goal),),
    )
    g.fixed("aside", "(remove | exile | banish) <this_card> [from the game]", (ThisCard(Zone.REMOVED),))
    g.fixed("deed", "(discard | destroy | sacrifice) <this_card>", (ThisCard(Zone.DISCARDS),))
    g.fixed(
        "aside",
        "(swap | exchange | trade) a card (in | from) your hand (with | for) (a card | 1) (in | from) your <discards>",
        (Move(YOU, Zone.DISCARDS, Zone.HAND, ONE), Move(YOU, Zone.HAND, Zone.DISCARDS, ONE)),
    )
    g.phrase("deed", "tutor [for] {some}", lambda some: (some.move(DOER, Zone.DECK, Zone.HAND),))
    g.phrase(
        "deed",
        "(<put> | take) (your | the) (last | most recently) discarded card {goal}",
        lambda goal: (Move(Who(Pick.DOER_YOUR), Zone.DISCARDS, goal, ONE, picker=Picker.TOP),),
    )
    g.phrase(
        "aside",
        "(remove | exile | banish) ({some} (from | in) {who} 's | {who} 's [entire]) <discards> [from the game]",
        lambda some, who: ((some or Some(None)).move(who, Zone.DISCARDS, Zone.REMOVED, Picker.YOU),),
    )
    g.phrase(
        "deed",
        "(recover | retrieve) {count} {card}",
        lambda count, card: (Some(count, narrowed(card)).move(DOER, Zone.DISCARDS, Zone.UNSAID),),
    )
