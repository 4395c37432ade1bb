"""Drawing, discarding, searching and moving cards."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import ONE, TWO, Number, Operation, Outcome, Stat, combine
from cardtable.cards.language.effects import May, Repeat
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import More
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Amount, Effect, Effects, altered
from cardtable.cards.language.who import DOER, THAT, YOU, Group, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import (
    Arrange,
    Draw,
    DrawChaos,
    Give,
    Guess,
    Look,
    Move,
    PassCards,
    Picker,
    Shuffle,
    SwapHands,
    ThisCard,
    Zone,
)
from cardtable.games.tribes.language.life_effects import Cancel
from cardtable.games.tribes.language.words.life import Scales
from cardtable.games.tribes.language.words.people import narrowed


@dataclass(frozen=True, slots=True)
class Some:
    """ "Up to 2 Attack cards", "a random card", "all Reactions". No amount is all."""

    amount: Amount | None
    cards: Group | None = None
    up_to: bool = False
    at_random: bool = False

    def move(self, who: Who, source: Zone, goal: Zone, picker: Picker = Picker.OWNER, chaos: bool = False) -> Move:
        return Move(
            who,
            source,
            goal,
            self.amount,
            self.cards,
            Picker.CHANCE if self.at_random else picker,
            self.up_to,
            False,
            chaos,
        )


@dataclass(frozen=True, slots=True)
class PutIt:
    """Says where the card just found, chosen or cancelled goes. Failing those, "it" is what was looked at, or this card."""

    goal: Zone
    who: Who = DOER

    def instruction(self) -> str:
        return '"it" has no card to refer to'

    def revised(self, effect: Effect) -> Effects | None:
        if isinstance(effect, Cancel) and self.goal in (Zone.HAND, Zone.DISCARDS):
            return (altered(effect, to_hand=self.goal is Zone.HAND),)
        return (altered(effect, goal=self.goal),) if isinstance(effect, Move) and effect.goal is Zone.UNSAID else None


@dataclass(frozen=True, slots=True)
class ShowIt:
    def instruction(self) -> str:
        return "there is no card earlier in the text to reveal"

    def revised(self, effect: Effect) -> Effects | None:
        return (altered(effect, shown=True),) if isinstance(effect, Move | Draw | DrawChaos | Look) else None


@dataclass(frozen=True, slots=True)
class ShuffleAfter:
    """A search always ends with a shuffle. With no search before it, this is a shuffle of its own."""

    shuffle: Shuffle

    def instruction(self) -> str:
        return self.shuffle.instruction()

    def revised(self, effect: Effect) -> Effects | None:
        return (effect,) if isinstance(effect, Move) and Zone.DECK in (effect.source, effect.goal) else None


@dataclass(frozen=True, slots=True)
class Understood:
    """Words that only repeat what the rules do anyway with an earlier effect of class `about`."""

    about: type

    def instruction(self) -> str:
        return "there is nothing earlier in the card for that to be about"

    def revised(self, effect: Effect) -> Effects | None:
        return (effect,) if isinstance(effect, self.about) else None


def add(g: Grammar) -> None:
    g.shorthand(
        deck="[tribe] deck | draw pile | library",
        chaos_deck="the chaos (deck | pile)",
        any_order="in (any | whatever) order [you (like | want | choose | wish)] | in (an | the) order <chosen> | (however | any way | as) you (like | want | choose | wish)",
        put="put | place | return | move | add",
        look="(look | peek) at",
    )
    _some(g)
    _drawing(g)
    _discarding(g)
    _fetching(g)
    _looking(g)
    _trading(g)


def _some(g: Grammar) -> None:
    g.phrase("count", "{amount}", lambda amount: amount)
    g.fixed("count", "a | an", ONE)
    g.phrase(
        "some",
        "[up_to=(up to)] ({count} | any [{count}] | target) [target | other] [random=(random)] {card} [of (your | <their>) (choice | choosing)] [random=([chosen] at random | randomly)]",
        _counted,
    )
    g.phrase("some", "(all | every | each) [of] [your | <their> | the] {card}", lambda card: Some(None, narrowed(card)))
    g.phrase(
        "some",
        "as many {card} from (your | their) hand as (you | they) (like | want | choose | wish)",
        lambda card: Some(None, narrowed(card), up_to=True),
    )
    g.phrase(
        "some",
        "any number of {card} | as many {card} as (you | they) (like | want | choose | wish)",
        lambda card: Some(None, narrowed(card), up_to=True),
    )

    g.fixed(
        "goal", "[back] (to | into | in) (your | <their> | its owner 's) hand | [back] (to | into | in) hand", Zone.HAND
    )
    g.fixed("goal", "[back] on [the] top [of ((your | <their> | the | that) <deck> | <chaos_deck> | it)]", Zone.TOP)
    g.fixed(
        "goal",
        "[back] ((on | at | to) the bottom [of ((your | <their> | the | that) <deck> | <chaos_deck> | it)] | under (your | <their> | the) <deck>)",
        Zone.BOTTOM,
    )
    g.fixed("goal", "(to | into | in) (your | <their> | the [chaos]) <discards>", Zone.DISCARDS)
    g.fixed("goal", "into play", Zone.PLAY)
    g.fixed("shuffled", "[back] (into | in | to) ((your | <their> | the) <deck> | <chaos_deck>) | back [in]", Zone.DECK)


def _counted(up_to: str | None, count: Amount | None, random: str | None, card: Group) -> Some:
    return Some(count or ONE, narrowed(card), bool(up_to), bool(random))


def _drawing(g: Grammar) -> None:
    g.phrase(
        "deed",
        "draw ({count} [new] card | {amount} | cards) [from {own} <deck>] [{scales}]",
        lambda count, amount, own, scales: (Draw(own or DOER, scaled(count or amount, scales)),),
    )
    g.phrase(
        "deed",
        "draw ({extra} [card] | (another | an <more>) card | another)",
        lambda extra: (More(Draw(DOER, extra or ONE)),),
    )
    g.phrase(
        "deed",
        "draw ([back] up to {n} [card in hand] | [card] until (you | they) (have | hold) {n} [card] [in [your | their] hand] | [back] up to a hand of {n})",
        _draw_up,
    )
    g.phrase(
        "deed", "draw up to {n} card", lambda n: (Repeat(Number(n), (May(DOER, (Draw(DOER, ONE),), "draw a card"),)),)
    )
    g.phrase("deed", "draw a new hand of {n} [card]", lambda n: (Draw(DOER, Number(n)),))
    g.fixed("deed", "draw a new hand of the same size", (Draw(DOER, Outcome()),))
    g.phrase(
        "deed",
        "(draw | flip | resolve | draw and resolve | reveal and resolve) ({count} [<more> | new] chaos card | (another | the top) chaos card | {count} card from <chaos_deck> | from <chaos_deck> | the top card of <chaos_deck>) [{scales}]",
        lambda count, scales: (DrawChaos(DOER, scaled(count or ONE, scales)),),
    )
    g.fixed("aside", "resolve (it | them | both | each) [1 at a time | in order | <now>]", (Understood(DrawChaos),))
    g.fixed(
        "aside",
        "(this [draw] | it | they) (do not count (toward | towards | against) | ignore) (your | the) [usual] [chaos] [card | draw | trigger] limit",
        (Understood(DrawChaos),),
    )


def _draw_up(n: int) -> Effects:
    return (Draw(DOER, combine(Number(n), Operation.MINUS, Stat(t.HAND, DOER))),)


def _discarding(g: Grammar) -> None:
    def discard(some: Some, who: Who = DOER, picker: Picker = Picker.OWNER) -> Effects:
        return (some.move(who, Zone.HAND, Zone.DISCARDS, picker),)

    g.phrase(
        "deed",
        "[random=(randomly)] discard {some} [(from | in) ({own} hand | hand)] [random=(at random)] [{scales}]",
        _discard,
    )
    g.phrase(
        "deed",
        "discard [up_to=(up to)] {amount} [of them] [random=(at random)]",
        lambda up_to, amount, random: discard(Some(amount, None, bool(up_to), bool(random))),
    )
    g.phrase("deed", "discard cards {scales}", lambda scales: discard(Some(scaled(None, scales))))
    g.phrase(
        "deed",
        "discard ({extra} [card] | (another | an <more>) card)",
        lambda extra: (More(discard(Some(extra or ONE))[0]),),
    )
    g.phrase("deed", "discard [the rest of] {own} [whole | entire] hand", lambda own: discard(Some(None), own))
    g.phrase(
        "deed",
        "discard half [of] {own} (hand | cards)",
        lambda own: discard(Some(combine(Stat(t.HAND, DOER), Operation.OVER_DOWN, TWO)), own),
    )
    g.phrase(
        "deed",
        "discard [card] (down to | until (you | they) have) ({n} [card] [left | in hand] | {value}) [[but] [must] keep at least {least:n} [card]]",
        _down_to,
    )
    g.phrase(
        "aside",
        "discard {some} from {whose} hand [random=(at random)]",
        lambda some, whose, random: (
            None
            if whose in (YOU, THAT)
            else discard(altered(some, at_random=some.at_random or bool(random)), whose, Picker.YOU)
        ),
    )
    g.phrase(
        "deed",
        "discard the top [{n}] card of {own} <deck> | mill {n} [card]",
        lambda n, own: (Move(own or DOER, Zone.TOP, Zone.DISCARDS, Number(n or 1)),),
    )
    g.phrase(
        "deed",
        "<put> the top [{n}] card of {own} <deck> {goal}",
        lambda n, own, goal: (Move(own, Zone.TOP, goal, Number(n or 1)),),
    )
    g.phrase(
        "aside",
        "discard the top [{n}] card of ({who} 's <deck> | chaos=(<chaos_deck>))",
        lambda n, who, chaos: (Move(who or YOU, Zone.TOP, Zone.DISCARDS, Number(n or 1), chaos=bool(chaos)),),
    )


def _discard(some: Some, own: Who | None, random: str | None, scales: Scales) -> Effects | None:
    if scales and some.amount is None:
        return None
    amount = some.amount if not scales else scaled(some.amount, scales)
    some = altered(some, amount=amount, at_random=some.at_random or bool(random))
    return (some.move(own or DOER, Zone.HAND, Zone.DISCARDS),)


def _down_to(n: int | None, value: Amount | None, least: int | None) -> Effects:
    keep = value or Number(n or 0)
    keep = keep if least is None else combine(keep, Operation.AT_LEAST, Number(least))
    return (Move(DOER, Zone.HAND, Zone.DISCARDS, combine(Stat(t.HAND, DOER), Operation.MINUS, keep)),)


def _fetching(g: Grammar) -> None:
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
        "(search | look through) {own} (<deck> | discards=(<discards>)) (for | and (take [back] | find | pick | get)) {some}",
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
    g.fixed(
        "aside",
        "summon (a [random] | the (next | top | first)) monster [(from | in | of) <chaos_deck>]",
        (Move(YOU, Zone.DECK, Zone.PLAY, ONE, t.card_group(t.MONSTER_CARD), Picker.CHANCE, chaos=True),),
    )

    g.shorthand(
        them="it | them | (that | the | those | the chosen | the revealed) (card | monster)",
        this_card="this [card | treasure]",
    )
    g.phrase(
        "deed",
        "<put> <them> {goal} [order=(<any_order>)] | shuffle <them> {goal:shuffled}",
        lambda goal, order: (Arrange() if order and goal is Zone.TOP else PutIt(goal),),
    )
    g.fixed("deed", "discard <them>", (PutIt(Zone.DISCARDS),))
    g.fixed("deed", "(keep | take | draw) <them>", (PutIt(Zone.YOUR_HAND),))
    g.fixed("deed", "(resolve | summon) <them>", (PutIt(Zone.PLAY),))
    g.fixed("deed", "(remove | exile | banish) <them> [from the game]", (PutIt(Zone.REMOVED),))
    g.fixed("aside", "(it | that monster) (enter | come into) play", (PutIt(Zone.PLAY, YOU),))
    g.fixed("aside", "(reveal | show) <them> [to (everyone | all players)]", (ShowIt(),))
    g.phrase(
        "deed",
        "(shuffle | reshuffle) [{own} <deck> | it | the deck]",
        lambda own: (ShuffleAfter(Shuffle(own or DOER)),),
    )
    g.fixed("aside", "(shuffle | reshuffle) <chaos_deck> [afterward]", (ShuffleAfter(Shuffle(YOU, chaos=True)),))
    g.phrase(
        "aside",
        "words=([you] (<put> <this_card> {goal} | shuffle <this_card> {goal:shuffled}) [instead of discarding it] | <this_card> (return | go) {goal})",
        lambda words, goal: None if "their" in words.split() else (ThisCard(goal),),
    )
    g.fixed("aside", "(remove | exile | banish) <this_card> [from the game]", (ThisCard(Zone.REMOVED),))
    g.fixed("deed", "(discard | destroy | sacrifice) <this_card>", (ThisCard(Zone.DISCARDS),))


def _looking(g: Grammar) -> None:
    g.shorthand(show="reveal | show | flip [over] | turn over")
    g.shorthand(see="<look> | shown=(<show>)")
    g.phrase(
        "deed",
        "<see> the top [{n}] [card] of {own} <deck>",
        lambda shown, n, own: (Look(own, Zone.TOP, Number(n or 1), bool(shown), by_owner=own.pick is Pick.DOER_THEIR),),
    )
    g.phrase(
        "aside",
        "<see> the top [{n}] [card] of {who} 's <deck>",
        lambda shown, n, who: (Look(who, Zone.TOP, Number(n or 1), bool(shown)),),
    )
    g.phrase(
        "aside",
        "[you] <see> the (top | next) [{n}] ([card] of <chaos_deck> | chaos card)",
        lambda shown, n: (Look(YOU, Zone.TOP, Number(n or 1), bool(shown), chaos=True),),
    )
    g.phrase(
        "aside",
        "(<show> | draw) card from [the top of] (your <deck> | chaos=(<chaos_deck>)) until (you (reveal | find | hit | get) <a> {source} | <a> {source} (is revealed | appear | come up))",
        lambda chaos, source: (Look(YOU, Zone.TOP, None, True, bool(chaos), source),),
    )
    g.phrase(
        "aside",
        "(<show> | draw) chaos card until (you (reveal | find | hit | get) a monster | a monster (is revealed | appear | come up))",
        lambda: (Look(YOU, Zone.TOP, None, True, True, t.card_group(t.MONSTER_CARD)),),
    )
    g.phrase("aside", "[you] <look> {whose} hand", lambda whose: (Look(whose, Zone.HAND, None),))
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
        "[you] <choose> ({some} | {n}) [(from | in) (it | {whose} hand) | of them] [discard=([for (them | that player)] to discard)]",
        _choose,
    )

    g.phrase(
        "seen",
        "[up_to=(up to)] {n} [of (them | those card | these)]",
        lambda up_to, n: Some(Number(n), up_to=bool(up_to)),
    )
    g.phrase("seen", "{some} (from among them | among them | from them | revealed [this way])", lambda some: some)
    g.phrase("seen", "(any | all [the] | each | every) [revealed] {sort} [you find]", lambda sort: Some(None, sort))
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
        "aside",
        "<choose> {seen} to (keep | draw | play=(resolve))",
        lambda seen, play: _seen(seen, Zone.PLAY if play else Zone.YOUR_HAND),
    )
    g.phrase("deed", "shuffle {seen} {shuffled}", lambda seen, shuffled: _seen(seen, shuffled))
    g.fixed(
        "deed",
        "((put | place | return) (them | those card) [back] [on top [of (your | <their> | the) <deck> | of <chaos_deck>]] <any_order> | (rearrange | reorder | arrange) them [<any_order>])",
        (Arrange(),),
    )
    g.fixed("aside", "(put | place) (them | it) back [in the same order]", (Understood(Look),))
    g.phrase(
        "aside",
        "(rearrange | reorder) the top {n} (card of (your <deck> | chaos=(<chaos_deck>)) | chaos=(chaos) card) [<any_order>]",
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


def _choose(some: Some | None, n: int | None, whose: Who | None, discard: str | None) -> Effects:
    chosen = some or Some(Number(n or 1))
    goal = Zone.DISCARDS if discard else Zone.UNSAID
    if whose is None:
        return (chosen.move(YOU, Zone.SEEN, goal, Picker.YOU),)
    return (chosen.move(whose, Zone.HAND, goal, Picker.YOU),)


def _seen(seen: Some, goal: Zone) -> Effects:
    return (seen.move(YOU, Zone.SEEN, goal),)


def _placed(seen: Some, goal: Zone, order: str | None) -> Effects:
    if goal is Zone.TOP and seen.amount is None and not seen.up_to:
        return (Arrange(),) if order else (Understood(Look),)
    return _seen(seen, goal)


def _trading(g: Grammar) -> None:
    g.phrase(
        "aside",
        "[you] (steal | take | draw) {some} [from ({whose} hand | {who})] [random=(at random)] [and (put | add) it (into | in | to) your hand]",
        _steal,
    )
    g.phrase(
        "aside",
        "(steal | take | return | put) {some} from {who} 's <discards> [[and (put | add) it] (into | in | to) your hand]",
        lambda some, who: (some.move(who, Zone.DISCARDS, Zone.YOUR_HAND, Picker.YOU),),
    )
    g.phrase("deed", "(give | hand | pass) ({some} [from {own} hand] to {who} | {who} {some} [from {own} hand])", _give)
    g.phrase(
        "deed",
        "(swap | exchange | trade | switch) [{own}] hand with {who}",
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
        "(everyone | (each | every | all) player) [<together>] [must] (pass | give | hand) ({some} [from their hand] | their [whole | entire] hand) "
        "[to] [the (player | opponent) (on | to)] [their | the] (left=(left | clockwise) | right) [<together>]",
        _pass,
    )


def _steal(some: Some, whose: Who | None, who: Who | None, random: str | None) -> Effects | None:
    """Unless a hand has been shown, a card taken from it is taken blind."""
    victim = whose or who
    if victim is None or victim == YOU:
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
