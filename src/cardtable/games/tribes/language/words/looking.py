"""Looking at cards, and what is then done with them."""

from cardtable.cards.language.amounts import Number
from cardtable.cards.language.clauses import Clause
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Scale
from cardtable.cards.language.trees import Effects, altered
from cardtable.cards.language.who import DOER, YOU, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import (
    Arrange,
    Guess,
    Look,
    Move,
    Picker,
    Zone,
)
from cardtable.games.tribes.language.words.people import narrowed
from cardtable.games.tribes.language.words.piles import Some, Understood


def add(g: Grammar) -> None:
    g.shorthand(show="reveal | show | flip [over] | turn over")
    g.shorthand(to_all="to (everyone | all players | [all] [the] other players | the table) | face up")
    g.shorthand(see="<look> | shown=(<show>)")
    g.phrase(
        "deed",
        "<see> (the top [{n}] [card] (of | from) | {n} card from the top of) {own} <deck> [<to_all>]",
        lambda shown, n, own: (Look(own, Zone.TOP, Number(n or 1), bool(shown), by_owner=own.pick is Pick.DOER_THEIR),),
    )
    g.phrase(
        "aside",
        "<see> (the top [{n}] [card] (of | from) | {n} card from the top of) {who} 's <deck>",
        lambda shown, n, who: (Look(who, Zone.TOP, Number(n or 1), bool(shown)),),
    )
    g.phrase(
        "aside",
        "[you] <see> (the (top | next) [{n}] ([card] (of | from | in) <chaos_deck> | chaos card) "
        "| {n} card from the top of <chaos_deck>) [<to_all>]",
        lambda shown, n: (Look(YOU, Zone.TOP, Number(n or 1), bool(shown), chaos=True),),
    )
    g.phrase(
        "aside",
        "(<show> | draw) card from [the top of] (your <deck> | chaos=(<chaos_deck>)) until "
        "(you (reveal | find | hit | get) <a> {source} | <a> {source} (is revealed | appear | come up))",
        lambda chaos, source: (Look(YOU, Zone.TOP, None, True, bool(chaos), source),),
    )
    g.phrase(
        "aside",
        "(<show> | draw) chaos card until (you (reveal | find | hit | get) a monster "
        "| a monster (is revealed | appear | come up))",
        lambda: (Look(YOU, Zone.TOP, None, True, True, t.card_group(t.MONSTER_CARD)),),
    )
    g.phrase(
        "aside", "[you] <look> [[all [of]] the card in] {whose} hand", lambda whose: (Look(whose, Zone.HAND, None),)
    )
    g.phrase(
        "deed",
        "(reveal | show) [you] {own} hand [to (you | everyone)]",
        lambda own: (Look(own, Zone.HAND, None, shown=True),),
    )
    g.phrase(
        "deed",
        "reveal {count} (random card | card at random) [from {own} hand]",
        lambda count, own: (Look(own or DOER, Zone.HAND, count, shown=True),),
    )
    g.phrase(
        "aside",
        "<see> {count} (random card | card at random) from {who} 's hand",
        lambda shown, count, who: (Look(who, Zone.HAND, count, bool(shown)),),
    )
    g.phrase(
        "aside",
        "[you] <choose> ({some} | {n}) [(from | in) (it | {whose} hand) | of (them | those card)] "
        "[discard=([for (them | that player)] to discard)]",
        _choose,
    )

    g.phrase(
        "seen",
        "[up_to=(up to)] {n} [of (them | those [card] | these [card])]",
        lambda up_to, n: Some(Number(n), up_to=bool(up_to)),
    )
    g.phrase("seen", "{some} (from among them | among them | from them | revealed [this way])", lambda some: some)
    g.phrase(
        "seen",
        "(any | all [the] | each | every | the {plural:agrees}) [revealed] {sort} [you find]",
        lambda plural, sort: None if plural is False else Some(None, sort),
    )
    g.fixed(
        "seen", "any [number] of them | any number | as many [of them] as you (like | want)", Some(None, up_to=True)
    )
    g.fixed("seen", "the (rest | other [card | 1 | 2 | 3 | 4] | remaining card)", Some(None))
    g.phrase("placed", "{seen} {goal} [order=(<any_order>) | in a random order]", _placed)
    g.phrase(
        "placed",
        "{seen} (back [order=(<any_order>) | in the same order] | order=(<any_order>))",
        lambda seen, order: _placed(seen, Zone.TOP, order),
    )
    g.phrase(
        "deed",
        "<put> {placed} [[and] {second:placed} [and {third:placed}]]",
        lambda placed, second, third: (*placed, *(second or ()), *(third or ())),
    )
    for verb, goal in (
        ("keep | take | draw", Zone.YOUR_HAND),
        ("discard", Zone.DISCARDS),
        ("resolve | play", Zone.PLAY),
    ):
        g.phrase("aside", f"({verb}) {{seen}}", lambda seen, goal=goal: _seen(seen, goal))
    g.phrase(
        "aside", "(take | keep) {count} {card}", lambda count, card: _seen(Some(count, narrowed(card)), Zone.YOUR_HAND)
    )
    g.phrase(
        "aside",
        "<choose> {seen} to (keep | draw | (add | put) (to | into | in) your hand | play=(resolve))",
        lambda seen, play: _seen(seen, Zone.PLAY if play else Zone.YOUR_HAND),
    )
    g.phrase("deed", "shuffle {seen} {shuffled}", lambda seen, shuffled: _seen(seen, shuffled))
    g.fixed(
        "deed",
        "((put | place | return) (them | those card) [back] "
        "[on top [of (your | <their> | the) <deck> | of <chaos_deck>]] <any_order> "
        "| (rearrange | reorder | arrange) them [<any_order>])",
        (Arrange(),),
    )
    g.fixed(
        "aside",
        "(put | place) (them | it) back [in the same order] | (return | leave) them [to the top] in the same order",
        (Understood(Look),),
    )
    g.phrase(
        "aside",
        "(rearrange | reorder) the top {n} (card of (your <deck> | chaos=(<chaos_deck>)) | chaos=(chaos) card) "
        "[<any_order>]",
        lambda n, chaos: (Look(YOU, Zone.TOP, Number(n), chaos=bool(chaos)), Arrange()),
    )
    g.phrase(
        "deed",
        "(reveal | show [you]) {some} from {own} hand",
        lambda some, own: None if some.at_random else (some.move(own, Zone.HAND, Zone.SHOWN),),
    )
    g.phrase(
        "aside",
        "reveal {some} [from among them | among them]",
        lambda some: (altered(some.move(YOU, Zone.SEEN, Zone.UNSAID), shown=True),) if some.cards else None,
    )
    g.phrase(
        "deed",
        "take the top [{n}] card of {own} <deck> [and <put> <them>] {goal}",
        lambda n, own, goal: (Move(own, Zone.TOP, goal, Number(n or 1)),),
    )
    g.fixed("aside", "(leave | keep) (it | them) (there | on top | where (it is | they are))", (Understood(Look),))
    g.fixed(
        "aside",
        "(name | guess | say | declare | <choose>) (a [card] type [of card] | attack utility or reaction)",
        (Guess(),),
    )
    g.fixed(
        "seen",
        "[all | any] [the] (ones | card) (that match | of (that | the (named | chosen)) type)",
        Some(None, t.NAMED_TYPE),
    )
    g.phrase("aside", "(<look> | reveal) [the top] {n} [card] instead", lambda n: (Scale(None, Number(n), Look),))
    g.phrase(
        "aside", "_ [<look>] [the] top {n} [card] [of {own} <deck>] :", lambda n, own: (Look(YOU, Zone.TOP, Number(n)),)
    )
    g.phrase(
        "aside", "_ <see> the top [{n}] [card]", lambda shown, n: (Look(YOU, Zone.TOP, Number(n or 1), bool(shown)),)
    )
    g.phrase("aside", "scry {n}", _scry)
    g.fixed("aside", "rearrange | reorder", (Arrange(),))
    g.phrase(
        "clause",
        "{who} [must] {agrees} <choose> {some} (from | in) their hand",
        lambda who, agrees, some: (
            Clause(who, (some.move(DOER, Zone.HAND, Zone.UNSAID),), agrees) if who != YOU else None
        ),
    )
    g.phrase("aside", "(bottom | bury) {seen}", lambda seen: _seen(seen, Zone.BOTTOM))
    g.phrase("aside", "_ {seen} {goal}", lambda seen, goal: _placed(seen, goal, None))
    g.fixed("aside", "[all] hands are revealed | reveal all hands", (Look(t.EACH_PLAYER, Zone.HAND, None, shown=True),))
    g.phrase("aside", "discard {some} (you find there | from it)", lambda some: _seen(some, Zone.DISCARDS))
    g.phrase("aside", "(take | keep) {some} from it", lambda some: _seen(some, Zone.YOUR_HAND))
    g.phrase("aside", "{seen} (go | (is | are) (put | placed)) {goal} [order=(<any_order>)]", _placed)
    g.phrase(
        "aside",
        "{seen} (is | are) (discarded | shuffled {shuffled})",
        lambda seen, shuffled: _seen(seen, shuffled or Zone.DISCARDS),
    )


def _choose(some: Some | None, n: int | None, whose: Who | None, discard: str | None) -> Effects:
    chosen = some or Some(Number(n or 1))
    goal = Zone.DISCARDS if discard else Zone.UNSAID
    if whose == YOU:
        return (chosen.move(YOU, Zone.HAND, goal),)
    if whose is None:
        return (chosen.move(YOU, Zone.SEEN, goal, Picker.YOU),)
    return (chosen.move(whose, Zone.HAND, goal, Picker.YOU),)


def _seen(seen: Some, goal: Zone) -> Effects:
    return (seen.move(YOU, Zone.SEEN, goal),)


def _placed(seen: Some, goal: Zone, order: str | None) -> Effects:
    if goal is Zone.TOP and seen.amount is None and not seen.up_to:
        return (Arrange(),) if order else (Understood(Look),)
    return _seen(seen, goal)


def _scry(n: int) -> Effects:
    return (Look(YOU, Zone.TOP, Number(n)), *_seen(Some(None, up_to=True), Zone.BOTTOM), Arrange())
