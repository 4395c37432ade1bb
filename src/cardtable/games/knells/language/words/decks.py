"""Looking into your deck, cards of a type, and what becomes of the card itself."""

from cardtable.cards.language.amounts import ONE, Number, Stat
from cardtable.cards.language.conditions import Compare, Not, Relation
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Effects
from cardtable.cards.language.who import ANY_NUMBER, DOER, YOU, Who
from cardtable.games.knells.language import drafts as x
from cardtable.games.knells.language import terms as t
from cardtable.games.knells.language.deeds import Discard, Recover
from cardtable.games.knells.language.feats import Discount, Peek, Place, PutAway, Restock, Search, Sift, TakeWound
from cardtable.games.knells.language.places import FaceUp, Played

Changes = tuple[tuple[str, object], ...]
_NOTHING_SEEN = 'no cards have been looked at. Begin with "Look at the top 3 cards of your deck."'


def add(g: Grammar) -> None:
    g.shorthand(deck="[your] [draw | skill] deck | [your] draw pile", this_card="this [card | wound [card]]")
    _looking(g)
    _typed(g)
    _itself(g)


def _looking(g: Grammar) -> None:
    g.phrase("aside", "[you] (look | peek) at [the] top [{n}] [card] [of <deck>]", lambda n: (Sift(Number(n or 1)),))
    g.phrase("aside", "scry {n}", lambda n: (Sift(Number(n), ANY_NUMBER, Place.BOTTOM, True, reorder=True),))
    g.shorthand(
        put="put | place | return | add | move",
        others="the (rest | other | remainder) | the (other | remaining) [2 | 3 | 4] [card]",
    )
    g.fixed("place", "(in | into | to) [your] hand", Place.HAND)
    g.fixed("place", "[back] ((on | to) [the] top [of <deck>] | on <deck>) | back", Place.TOP)
    g.fixed("place", "[back] (on | to | at) [the] bottom [of <deck>] | (under | beneath) <deck>", Place.BOTTOM)
    g.fixed("place", "(in | into | to) your discard [pile]", Place.DISCARDS)
    g.phrase(
        "some",
        "[fewer=(up to)] ({n} | a | an) [{card_type}] [card] [of (them | those [card]) | from among them]",
        _some,
    )
    g.fixed("some", "any [number] [of (them | those [card])]", (("picks", ANY_NUMBER), ("any_fewer", True)))
    g.phrase("picking", "[you] [may=(may)] (<put> | take) {some} {to:place}", _picking)
    g.phrase(
        "picking",
        "[you] [may=(may)] (keep | take | draw) {some} [in [your] hand]",
        lambda may, some: _picking(may, some, Place.HAND),
    )
    g.phrase("picking", "[you] [may=(may)] discard {some}", lambda may, some: _picking(may, some, Place.DISCARDS))
    g.phrase("picking", "[you] [may=(may)] <choose> {some} (and | to) <put> [it | them] {to:place}", _picking)
    g.shorthand(any_order="in any order | in the order of your choice")
    g.phrase("leaving", "[<put>] (<others> | them) [{place}] [any_order=(<any_order>)]", _leaving)
    g.fixed("leaving", "discard <others>", (("rest", Place.DISCARDS),))
    g.fixed("leaving", "bottom <others>", (("rest", Place.BOTTOM),))
    g.fixed("leaving", "shuffle <others> [back] [into <deck>]", (("rest", Place.DECK),))
    g.fixed(
        "leaving",
        "(reorder | rearrange) [them | <others>] [<any_order> | as you (like | wish | choose)]",
        (("reorder", True),),
    )
    g.phrase(
        "sifting", "{picking} [and | then] {leaving} | {leaving}", lambda picking, leaving: (*(picking or ()), *leaving)
    )
    g.phrase("aside", "{sifting}", _amended)
    g.phrase(
        "aside",
        "{at:here} {picking} {end:here}",
        lambda at, picking, end: _amended(picking) if _is_about_them(at.up_to(end)) else None,
    )
    g.phrase(
        "aside",
        "[you] may=(may) (<put> it {place} | discard it)",
        lambda may, place: _amended(_picking(may, (("picks", 1),), place or Place.DISCARDS) or ()),
    )
    g.phrase(
        "aside",
        "search <deck> for (a | an | any | [up to] {n}) ({card_type} [card] | card) [and "
        "| then] [reveal it [and]] [(<put> (it | them) (in | into | to) [your] hand | draw it)]",
        lambda n, card_type: (Search(n or 1, card_type or ""),),
    )
    g.fixed(
        "aside",
        "shuffle [<deck>] [afterward] | <put> it (in | into | to) your hand",
        (x.Amended(Search, (), "nothing has been searched for"),),
    )
    g.phrase("aside", "draw (a | an) {card_type} card from <deck>", lambda card_type: (Search(1, card_type),))
    g.phrase("aside", "discard the top [{n}] card of <deck>", lambda n: (Sift(Number(n or 1), rest=Place.DISCARDS),))


def _is_about_them(words: str) -> bool:
    """ "Discard 1" and "draw 1" are about your hand and your deck, even after a look."""
    said = set(words.lower().split())
    return bool({"them", "those", "hand"} & said) or not {"discard", "draw", "take"} & said


def _some(fewer: str | None, n: int | None, card_type: str | None) -> Changes:
    return (("picks", n or 1), ("any_fewer", bool(fewer)), ("card_type", card_type or ""))


def _picking(may: str | None, some: Changes, to: Place) -> Changes | None:
    return None if to is Place.TOP else (*some, ("to", to), *((("any_fewer", True),) if may else ()))


def _leaving(place: Place | None, any_order: str | None) -> Changes | None:
    if place is Place.HAND or not (place or any_order):
        return None
    return (("rest", place or Place.TOP), ("reorder", bool(any_order) and place in (None, Place.TOP)))


def _amended(sifting: Changes) -> Effects | None:
    return (x.Amended(Sift, sifting, _NOTHING_SEEN),) if sifting else None


def _typed(g: Grammar) -> None:
    g.phrase(
        "deed",
        "discard (a | an | {n} | every=(all | every | each) [your]) [blind=(random)] {card_type} [card] [(from "
        "| in) (your | <their>) hand] [blind=(at random)]",
        lambda n, every, blind, card_type: (
            Discard(DOER, Stat(t.HAND_SIZE, DOER) if every else Number(n or 1), bool(blind), card_type=card_type),
        ),
    )
    g.fixed(
        "deed",
        "(shuffle | reshuffle) (your | <their>) discard [pile] [back] into (your | <their>) [draw] deck",
        (Restock(DOER),),
    )
    g.phrase("order", "look at {holder} hand", lambda holder: None if holder == YOU else (Peek(holder),))
    g.fixed("deed", "(reveal | show) <their> hand [to you]", (Peek(DOER),))
    g.fixed(
        "deed",
        "(draw | take | gain) (a | an | 1 | another) [<more>] (card from the wound deck | wound card) | (add "
        "| shuffle) (a | 1 | another) (wound card | card from the wound deck) (to | into) <deck>",
        (TakeWound(DOER),),
    )
    g.phrase(
        "deed",
        "(put | place | return) (a | an | any | {n}) ({card_type} [card] | card) from your discard [pile] (on "
        "| to the) top of <deck>",
        lambda n, card_type: (Recover(DOER, Number(n or 1), card_type or "", True),),
    )
    g.phrase("card_types", "{card_type} [card]", lambda card_type: (card_type,))
    g.fixed("card_types", "wound card", t.WOUND_TYPES)
    g.phrase("countable", "[other] {card_types} in {holder} (discard [pile] | active=(active row))", _face_up)
    g.phrase(
        "fact",
        "(you have | there (is | are)) {bound} {card_types} in your (discard [pile] | active=(active row))",
        lambda bound, card_types, active: bound.on(_face_up(card_types, YOU, active)),
    )
    g.phrase(
        "countable",
        "[other] (card | {card_type} [card]) [that] [you [have]] played [earlier] this turn",
        lambda card_type: None if card_type == t.ATTACK else Played(card_type or ""),
    )
    g.phrase(
        "fact",
        "you [have] [already] played (a | an | another | {bound}) [other] (card "
        "| {card_type} [card]) [earlier] this turn",
        lambda bound, card_type: (
            None
            if card_type == t.ATTACK and (bound is None or bound.amount == ONE)
            else bound.on(Played(card_type or ""))
            if bound
            else _any(Played(card_type or ""))
        ),
    )
    g.phrase(
        "fact",
        "(the (last | previous) card you played | your (last | previous) card [played]) [this turn] (was | is) (a "
        "| an) {card_type} [card]",
        lambda card_type: _any(Played(card_type, True)),
    )
    g.fixed(
        "fact",
        "(this | it) is (the | your) first card [you [have] (play | played) | played] (this | of (your | the)) turn",
        Not(_any(Played())),
    )
    g.phrase(
        "deed",
        "(return | add | move) (a | an | {n}) ({card_type} [card] | card) to (your | <their>) hand from (your "
        "| <their>) discard [pile] "
        "| (recover | retrieve) (a | an | {n}) [discarded] ({card_type} [card] | card)",
        lambda n, card_type: (Recover(DOER, Number(n or 1), card_type or ""),),
    )


def _any(played: Played) -> Compare:
    return Compare(played, Relation.AT_LEAST, ONE)


def _face_up(card_types: tuple[str, ...], holder: Who, active: str | None) -> FaceUp:
    return FaceUp(holder, card_types, bool(active))


def _itself(g: Grammar) -> None:
    g.phrase(
        "aside",
        "[this [card | attack | move]] cost ({number} (<less> [<sp>] | <sp> less) "
        "| - {number} [<sp>]) [to play] [{scales}] | reduce (the cost of this card "
        "| this card 's cost) by {number} [<sp>] [{scales}]",
        lambda number, scales: (Discount(scaled(number, scales)),),
    )
    g.fixed(
        "aside",
        "[this [card | attack | move]] cost (0 | no) [<sp>] | this [card | attack | move] is free",
        (Discount(Number(99)),),
    )
    g.fixed(
        "aside",
        "(shuffle | reshuffle) <this_card> [back] [(in | into) <deck>] [instead of discarding it]",
        (PutAway(Place.DECK),),
    )
    g.fixed(
        "aside",
        "(exhaust | exile | banish) [<this_card>] | (remove <this_card> [from (play | <deck>)] "
        "| set <this_card> aside) (for the (rest | remainder) of | until the end of) [the | this] <fight> "
        "| remove <this_card> from (the | this) <fight>",
        (PutAway(Place.ASIDE),),
    )
    g.fixed(
        "sentence", "[use | usable | play] [this [card]] [only] once (per | a | each) <fight>", (PutAway(Place.ASIDE),)
    )
