from pathlib import Path

import pytest

import cardtable


@pytest.fixture
def match(cli):
    match = cardtable.new_match("tribes", seed=1, players=3)
    cardtable.play_out(match, {seat: cardtable.make_bot(seed=1) for seat in match.seats})
    match.save("duel.json")
    return match


@pytest.mark.parametrize("seat", [None, "p2"])
def test_a_replay_tells_what_that_seat_was_told_and_runs_no_rule(cli, match, seat, monkeypatch):
    monkeypatch.setattr("cardtable.cards.packs._compiled", None)
    out = cli("replay", "duel.json", *(["--seat", seat] if seat else [])).out
    assert all(line.text in out for line in match.log(seat))
    assert ("You drew" in out) == (seat is not None)
    assert out.endswith(f"{match.result.reason}\n")


def test_stepping_draws_every_board_and_can_be_left(cli, match):
    moves = cli("replay", "duel.json", "--step", "--seat", "p1", typed=lambda _: "").out
    turns = cli("replay", "duel.json", "--step", typed=lambda _: "t").out
    assert moves.count("--- Round") > turns.count("--- Round") > 2
    assert "Game over" not in cli("replay", "duel.json", "--step", typed=["what", "q"]).out
    assert "Game over" in cli("replay", "duel.json", "--step").out


def test_an_unknown_seat_and_a_damaged_save_are_refused(cli, match):
    unknown = cli("replay", "duel.json", "--seat", "p9")
    assert (unknown.code, unknown.out) == (2, "")
    Path("duel.json").write_bytes(Path("duel.json").read_bytes()[:5000])
    for ran in (cli("replay", "duel.json"), cli("play", "--resume", "duel.json")):
        assert (ran.code, ran.out) == (1, "")
        assert "damaged" in ran.err
