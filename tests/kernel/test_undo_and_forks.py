import pytest

import cardtable
from cardtable import CardtableError, IllegalChoice
from tests.games.tribes.scene import hit, mystic, scene, utility


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(IllegalChoice, match="no move to take back"):
        cardtable.new_match("tribes", seed=7).undo()


def test_a_bonus_does_not_outlive_its_undo():
    rage = utility("Your Attacks deal +2 damage this turn.", "Rage")
    duel = scene(p1=mystic(hand=[rage, hit(3)]))
    duel.p1.plays(rage)
    assert duel.p1.effects == [rage]
    duel.match.undo("p1")
    duel.p1.plays(hit(3))
    assert (duel.p2.life, duel.p1.hand) == (17, [rage])


def test_an_undo_is_a_step_and_everyone_is_told_of_it():
    duel = scene(p1=mystic(hand=["Draw a card."]))
    duel.p1.plays()
    told, step = duel.lines(), duel.match.step
    duel.match.undo()
    assert duel.match.step == step + 1
    assert duel.match.log(None)[:-1] == told
    assert duel.match.log("p2")[-1].text.startswith("Ann took a move back.")


def test_each_undo_goes_one_free_choice_further_back():
    match, states = cardtable.new_match("tribes", seed=7), []
    for _ in range(12):
        states.append((match.dump(), match.pending))
        match.choose(match.pending.choices[-1].key)
    while states:
        match.undo()
        assert (match.dump(), match.pending) == states.pop()
    with pytest.raises(IllegalChoice):
        match.undo()


def test_a_seats_undo_also_takes_back_what_others_did_since():
    duel = scene(p1=mystic(hand=[hit(3)]), p2=mystic(hand=["Prevent 1 damage."]))
    duel.p1.plays()
    duel.p2.reacts()
    assert duel.p2.life == 18
    duel.match.undo("p1")
    assert (duel.p1.hand, duel.p2.hand, duel.p2.life) == ([hit(3)], ["Prevent 1 damage."], 20)


def test_a_concession_that_ended_the_match_can_be_undone():
    match = cardtable.new_match("tribes", seed=7)
    pending = match.pending
    match.concede("p2")
    assert match.result.winners == ("p1",)
    match.undo()
    assert (match.result, match.pending, match.in_play("p2")) == (None, pending, True)


@pytest.mark.parametrize("forked_again", [False, True])
def test_a_fork_as_seen_by_a_seat_cannot_be_saved_or_undone(forked_again, tmp_path):
    match = cardtable.new_match("tribes", seed=7)
    match.choose(match.pending.choices[0].key)
    blind = match.fork(as_seen_by="p1", seed=3)
    blind = blind.fork() if forked_again else blind
    with pytest.raises(CardtableError, match="cannot be saved"):
        blind.save(tmp_path / "duel.json")
    with pytest.raises(CardtableError, match="cannot be undone"):
        blind.undo()
    assert list(tmp_path.iterdir()) == []


def test_the_seed_of_such_a_fork_decides_its_deal():
    match = cardtable.new_match("tribes", seed=7)
    deals = [match.fork(as_seen_by="p1", seed=seed).view("p2") for seed in (3, 3, 4)]
    assert deals[0] == deals[1] != deals[2]


def test_an_exact_fork_takes_no_seed():
    with pytest.raises(CardtableError, match="Give as_seen_by too"):
        cardtable.new_match("tribes", seed=7).fork(seed=3)
