from pathlib import Path

from cardtable.lab.trial import Bench


def simulate(cli, *flags):
    ran = cli("simulate", "tribes", "--json", *flags)
    assert (ran.code, ran.err) == (0, "")
    return ran.json | {"cpu_seconds": None}


def test_the_json_accounts_for_every_game_rule_and_card(cli):
    found = simulate(cli, "--games", 12, "--seed", 1, "--players", 3, "--bots", "greedy,random")
    assert (found["games"], found["seed"]) == (12, 1)
    assert found["bots"] == {"p1": "greedy", "p2": "random", "p3": "random"}
    assert sum(found["wins"].values()) + found["draws"] + found["unfinished"] == sum(found["endings"].values()) == 12
    assert [deck["games"] for deck in found["decks"].values()] == [9, 9, 9, 9]
    assert sum(deck["wins"] for deck in found["decks"].values()) == sum(found["wins"].values())
    assert list(found["rules"]) == [rule["id"] for rule in cli("rules", "tribes", "--json").json]
    lists = [cli("deck", "show", "tribes", deck).out for deck in (*found["decks"], "chaos")]
    assert set(found["cards"]) == {line.split(" ", 1)[1] for listed in lists for line in listed.splitlines()}
    assert 0 < sum(card["played"] for card in found["cards"].values()) < found["mean_steps"] * 12


def test_a_card_that_was_dealt_and_never_played_is_listed_with_zero(cli):
    found = simulate(cli, "--games", 1, "--seed", 1, "--set", "round_limit=1")
    assert min(card["played"] for card in found["cards"].values()) == 0


def test_a_seed_gives_the_same_json_whatever_the_workers(cli):
    flags = ("--games", 50, "--seed", 4, "--bots", "random")
    assert simulate(cli, *flags, "--workers", 1) == simulate(cli, *flags, "--workers", 2)


def test_a_fresh_seed_is_reported_and_repeats_the_run(cli):
    found = simulate(cli, "--games", 2)
    assert simulate(cli, "--games", 2, "--seed", found["seed"]) == found


def test_games_that_a_limit_stops_are_unfinished(cli):
    found = simulate(cli, "--games", 3, "--set", "round_limit=1", "--set", "starting_life=999")
    assert (found["unfinished"], found["draws"], found["wins"]) == (3, 0, {"p1": 0, "p2": 0})


def test_a_deck_list_goes_by_its_path_and_meets_the_field(cli):
    Path("mine.txt").write_text(cli("deck", "show", "tribes", "dwarves").out, encoding="utf-8")
    decks = simulate(cli, "--games", 8, "--decks", ",mine.txt")["decks"]
    assert decks.pop("mine.txt")["games"] == 8
    assert [deck["games"] for deck in decks.values()] == [2, 2, 2, 2]


def test_the_summary_names_what_was_not_simulated(cli, make_pack):
    pack = make_pack(lambda row: row | {"text": "Juggle wildly."} if row["type"] == "Reaction" else row)
    ran = cli("simulate", "tribes", "--games", 4, "--seed", 1, "--pack", pack)
    for part in ("Wins by seat", "Wins by deck", "How games ended", "Never played", "Not automated", "a second"):
        assert part in ran.out
    assert "cards automated" in ran.err


def test_ctrl_c_reports_the_games_played_so_far(cli, monkeypatch):
    shorter, play = simulate(cli, "--games", 20, "--seed", 1), Bench.play

    def play_one_batch(bench, numbers):
        if numbers.start:
            raise KeyboardInterrupt
        return play(bench, numbers)

    monkeypatch.setattr(Bench, "play", play_one_batch)
    ran = cli("simulate", "tribes", "--games", 100, "--seed", 1, "--json")
    assert (ran.code, ran.json | {"cpu_seconds": None}) == (130, shorter)
    assert "20 of 100" in ran.err
