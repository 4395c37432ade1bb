from dataclasses import dataclass

from cardtable.kernel.chance import Chance
from cardtable.kernel.eyes import EVERYONE, NOBODY, SPECTATOR
from cardtable.kernel.pile import Pile, deal_anew

ANN, BOB, CY = 1, 2, 4


@dataclass(frozen=True)
class Card:
    name: str


CARDS = {letter: Card(letter) for letter in "abcdefgh"}


def pile(letters, holder=NOBODY):
    """The last letter is the top card."""
    return Pile([CARDS[letter] for letter in letters], holder)


def spelt(cards):
    return "".join(card.name for card in cards)


def test_only_its_holder_knows_a_hand():
    hand = pile("cab", ANN)
    assert [spelt(hand.known_to(eyes)) for eyes in (ANN, BOB, SPECTATOR)] == ["cab", "", ""]


def test_a_revealed_hand_does_not_give_away_its_order():
    hand = pile("cab", ANN)
    hand.show(BOB)
    assert (spelt(hand.known_to(BOB)), spelt(hand.known_to(CY))) == ("abc", "")


def test_whoever_saw_the_top_card_knows_it_in_the_hand_that_draws_it():
    deck, hand = pile("abc"), pile("", ANN)
    deck.show(BOB, top=1)
    deck.deal_to(hand)
    deck.deal_to(hand)
    assert [spelt(hand.known_to(eyes)) for eyes in (ANN, BOB, CY)] == ["cb", "c", ""]


def test_the_known_top_stops_at_the_first_unknown_card():
    deck = pile("abc")
    deck.put_under(CARDS["d"], ANN)
    deck.put(CARDS["e"], ANN)
    assert (spelt(deck.known_top(ANN)), spelt(deck.known_to(ANN))) == ("e", "de")


def test_a_revealed_card_cannot_be_followed_through_a_shuffle():
    deck, hand = pile("ab"), pile("", ANN)
    deck.put(CARDS["c"], EVERYONE)
    deck.shuffle(Chance("1"), "deck", adding=[CARDS["d"]])
    while deck.cards:
        deck.deal_to(hand)
    assert (sorted(spelt(hand.cards)), hand.known_to(BOB)) == (list("abcd"), [])


def test_those_who_miss_which_card_left_a_hand_lose_track_of_all_of_it():
    hand = pile("abc", ANN)
    hand.show(BOB | CY)
    hand.remove(CARDS["b"], seen_by=CY)
    assert [spelt(hand.known_to(eyes)) for eyes in (ANN, BOB, CY)] == ["ac", "", "ac"]


def test_playing_one_of_two_copies_does_not_reveal_the_other():
    for seen_first in (True, False):
        hand = pile("", ANN)
        for seen in (seen_first, not seen_first):
            hand.put(CARDS["a"], BOB if seen else NOBODY)
        hand.remove(CARDS["a"])
        assert (spelt(hand.cards), hand.known_to(BOB)) == ("a", [])


def test_showing_a_card_twice_does_not_reveal_a_second_copy():
    hand = pile("aab", ANN)
    hand.show_copies([CARDS["a"]], BOB)
    hand.show_copies([CARDS["a"]], BOB)
    assert spelt(hand.known_to(BOB)) == "a"


def test_a_search_shows_what_a_deck_holds_and_not_its_order():
    decks = [pile("cab"), pile("bca")]
    for deck in decks:
        deck.spread_for(ANN)
    assert [spelt(deck.known_top(ANN)) for deck in decks] == ["cba", "cba"]
    assert decks[0].known_to(BOB) == []


def test_a_copy_shares_nothing():
    deck = pile("abc")
    copy = deck.copy()
    copy.show(ANN)
    copy.pop()
    assert (spelt(deck.cards), deck.known_to(ANN)) == ("abc", [])


def dealt_anew(hand_letters, deck_letters, seed):
    own, hand, deck = pile("h", ANN), pile(hand_letters, BOB), pile(deck_letters)
    deck.show(ANN, top=1)
    deal_anew([own, hand, deck], ANN, Chance(str(seed)), "anew")
    return spelt(own.cards), spelt(hand.cards), spelt(deck.cards)


def test_dealing_anew_moves_only_the_unknown_cards():
    deals = [dealt_anew("ab", "cdefg", seed) for seed in range(30)]
    assert {(own, len(hand), deck[-1]) for own, hand, deck in deals} == {("h", 2, "g")}
    assert {"".join(sorted(hand + deck)) for _, hand, deck in deals} == {"abcdefg"}
    assert {letter for _, hand, _ in deals for letter in hand} == set("abcdef")


def test_dealing_anew_leaves_no_trace_of_where_the_cards_were():
    assert dealt_anew("ab", "cdefg", 1) == dealt_anew("fc", "ebadg", 1)
