"""Empty decks, and who knows which card."""

import json

import pytest

from tests.games.tribes.scene import BLANK, LULL, dwarf, hit, monster, mystic, scene, utility

RIFT = "Draw a Chaos card."
SECRET = utility("Heal 9.", "Secret")
NUMBERED = [hit(amount) for amount in range(1, 7)]


def knows_the_secret(duel, seat):
    log = [[line.text, line.facts] for line in duel.lines(seat=seat)]
    return SECRET in json.dumps([duel.match.view(seat), log])


def who_knows_the_secret(duel):
    return [seat for seat in (*duel.match.seats, None) if knows_the_secret(duel, seat)]


@pytest.mark.rule("TR-R6")
def test_a_deck_that_runs_out_mid_draw_is_refilled_from_its_discards():
    duel = scene(p1=mystic(hand=["Draw 2 cards."], deck=[BLANK], discards=[hit(1), hit(1)]))
    duel.p1.plays()
    assert (duel.p1.hand, duel.p1.deck_size, duel.p1.discards) == ([BLANK, hit(1)], 1, ["Draw 2 cards."])


@pytest.mark.rule("TR-R6")
def test_a_deck_is_not_refilled_until_a_card_must_be_drawn():
    duel = scene(p2=mystic(deck=[BLANK], discards=[hit(1)]))
    duel.p1.ends_turn()
    assert (duel.p2.deck_size, duel.p2.discards) == (0, [hit(1)])


@pytest.mark.rule("TR-R6")
def test_the_discards_are_shuffled_to_make_the_new_deck():
    def first_drawn(seed):
        duel = scene(p2=mystic(deck=[], discards=NUMBERED), seed=seed)
        duel.p1.ends_turn()
        return duel.p2.hand[0]

    assert len({first_drawn(seed) for seed in range(12)}) > 2


@pytest.mark.rule("TR-R6")
def test_with_no_deck_and_no_discards_the_draw_is_skipped_at_no_cost():
    duel = scene(p2=mystic(deck=[]))
    duel.p1.ends_turn()
    assert (duel.p2.hand, duel.p2.life, duel.active) == ([], 20, "p2")


@pytest.mark.rule("TR-R6")
def test_an_empty_chaos_deck_is_refilled_from_its_discards():
    duel = scene(p1=mystic(hand=[RIFT]), chaos=[], chaos_discards=["Heal 2."] * 3)
    duel.p1.plays()
    assert (duel.p1.life, duel.board["chaos"]["deck_size"], duel.board["chaos"]["discards"]) == (22, 2, ["Heal 2."])


@pytest.mark.rule("TR-R6")
def test_with_no_chaos_cards_left_the_draw_is_skipped_and_monsters_stay_in_play():
    duel = scene(p1=mystic(hand=["Draw 2 Chaos cards."]), chaos=[monster()])
    duel.p1.plays()
    assert (duel.p1.chaos_cards_drawn, duel.monsters) == (1, {"Ogre": 5})


@pytest.mark.rule("TR-R6")
def test_a_chaos_card_that_is_still_resolving_is_not_shuffled_in_to_draw_itself():
    duel = scene(p1=mystic(hand=["Draw a Chaos card. Heal 1."]), chaos=["Draw 2 Chaos cards.", LULL])
    duel.p1.plays()
    assert [line.facts["played"] for line in duel.lines("chaos")] == ["Draw 2 Chaos cards.", LULL, LULL]


@pytest.mark.rule("TR-R20")
def test_discard_piles_are_face_up():
    duel = scene(p1=dwarf(hand=["Target player discards a card at random."]), p2=mystic(hand=[SECRET]))
    duel.p1.plays()
    assert (duel.p2.discards, who_knows_the_secret(duel)) == ([SECRET], ["p1", "p2", None])


@pytest.mark.rule("TR-R20")
@pytest.mark.parametrize("card", ["Draw a card.", "Look at the top card of your deck."])
def test_a_card_drawn_or_looked_at_is_known_to_that_player_alone(card):
    duel = scene(p1=mystic(hand=[card], deck=[SECRET]))
    assert who_knows_the_secret(duel) == []
    duel.p1.plays()
    assert who_knows_the_secret(duel) == ["p1"]


@pytest.mark.rule("TR-R20")
@pytest.mark.parametrize("card", ["Reveal the top card of your deck.", "Draw a card. If it is an Attack, heal 1."])
def test_a_card_is_shown_to_all_when_the_text_reveals_it_or_asks_its_type(card):
    duel = scene(p1=mystic(hand=[card], deck=[SECRET]))
    duel.p1.plays()
    assert who_knows_the_secret(duel) == ["p1", "p2", None]


@pytest.mark.rule("TR-R20")
def test_a_card_searched_for_stays_hidden():
    duel = scene(
        p1=mystic(hand=[utility("Search your deck for a card and put it into your hand.")], deck=[BLANK, SECRET])
    )
    duel.p1.plays()
    duel.p1.chooses(SECRET)
    assert (duel.p1.hand, who_knows_the_secret(duel)) == ([SECRET], ["p1"])


@pytest.mark.rule("TR-R20")
def test_a_searched_deck_is_shuffled():
    def next_drawn(seed):
        search = "Search your deck for a card and put it into your hand. Draw a card."
        duel = scene(p1=mystic(hand=[search], deck=[SECRET, *NUMBERED]), seed=seed)
        duel.p1.plays()
        duel.p1.chooses(SECRET)
        return duel.p1.hand[-1]

    assert len({next_drawn(seed) for seed in range(12)}) > 2


@pytest.mark.rule("TR-R20")
def test_a_stolen_card_is_hidden_from_third_parties_and_belongs_to_its_new_holder():
    steal = "Steal a random card from an opponent's hand."
    duel = scene(dwarf(hand=[steal]), mystic(hand=[SECRET]), mystic())
    duel.p1.plays(at=duel.p2)
    assert who_knows_the_secret(duel) == ["p1", "p2"]
    duel.p1.plays(SECRET)
    assert (duel.p1.life, duel.p1.discards, duel.p2.discards) == (29, [steal, SECRET], [])


@pytest.mark.rule("TR-R20")
def test_a_card_taken_back_from_the_discards_is_known_to_be_in_that_hand():
    duel = scene(p1=mystic(hand=["Return a card from your discard pile to your hand.", BLANK], discards=[SECRET]))
    duel.p1.plays()
    assert duel.p2.knows_of(duel.p1) == [SECRET]


@pytest.mark.rule("TR-R20", "TR-26")
def test_an_eliminated_players_hidden_cards_leave_the_game_unseen():
    duel = scene(mystic(hand=[hit(20)]), mystic(hand=[SECRET], deck=[SECRET]), mystic())
    duel.p1.plays(at=duel.p2)
    assert set(who_knows_the_secret(duel)) <= {"p2"}
