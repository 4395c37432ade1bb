import json
import re
from pathlib import Path

import pytest

import cardtable

CLEARED = "\n" + "-" * 40 + "\n"


@pytest.fixture
def play(cli, plain_pack):
    def command(*flags, typed=()):
        ran = cli(
            "play", "tribes", "--seed", 1, "--pack", plain_pack, "--decks", "dwarves,vampires", *flags, typed=typed
        )
        assert (ran.code, ran.err) == (0, "")
        return ran.out

    return command


def latest(screen):
    """What has been printed since the last answer."""
    return re.split(r"^> (?!\w+ .*Life).*\n", screen.removesuffix("> "), flags=re.MULTILINE)[-1]


def at_own_turn(*answers):
    """Passes until the first turn, types the answers, and ends the input."""
    left, begun = list(answers), []

    def answer(screen):
        if not begun and "end your turn." not in latest(screen):
            return ""
        begun.append(True)
        return left.pop(0) if left else None

    return answer


def eagerly(screen):
    """Plays the first card that it can, and never reacts."""
    question = latest(screen)
    if "Save to" in question:
        return None
    if "Pass the keyboard" in question:
        return "y"
    return "" if "React to" in question or "do you react" in question else "1"


@pytest.mark.parametrize("players", [2, 4])
def test_a_whole_game_of_the_starter_pack_can_be_piped_in(cli, players):
    ran = cli("play", "tribes", "--seed", 2, "--players", players, typed=eagerly)
    assert ran.code == 0
    assert re.search(r"You win!|Game over\.", ran.out)
    assert "[TR-02" in ran.out


def test_a_bad_answer_is_asked_again_and_changes_nothing(play):
    out = play(typed=at_own_turn("save a.json", "99", "0", "", "\x1b[2J", "hnit", "rule TR-999", "save b.json"))
    assert out.count("is not a choice") == 4
    assert 'Did you mean "hint"' in out
    assert "\x1b" not in out
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()


def test_a_number_a_key_and_a_name_choose_alike(play):
    play(typed=at_own_turn("save start.json"))
    choice = cardtable.load("start.json").pending.choices[0]
    for number, answer in enumerate(["1", choice.key, choice.card.upper()]):
        play(typed=at_own_turn(answer, f"save {number}.json"))
    assert len({Path(f"{number}.json").read_bytes() for number in range(3)}) == 1
    assert choice.key in [key for _, _, key, _ in cardtable.load("0.json").steps]


def test_questions_about_the_game_are_answered(play):
    out = play(
        "--set", "opening_hand=20", typed=at_own_turn("help", "hint", "why", "rule r1", "card hold the", "board")
    )
    assert "Take back your last move" in out
    assert re.search(r"Hint: \d+, ", out)
    assert re.search(r"> why\n  .+: .+ \[TR-", out)
    assert "TR-R1, house ruling: " in out
    assert "Hold the Line - Power: " in out
    assert "Attack: Deal 3 damage to target player." in out


def test_skip_and_disarm_spare_the_windows_that_offer_only_a_power(play):
    def power_windows(order):
        asked = []

        def answer(screen):
            if "Enter passes" in latest(screen) or "To be spared" in latest(screen):
                asked.append(True)
                return order
            return eagerly(screen)

        play("--decks", "vampires,dwarves", typed=answer)
        return len(asked)

    assert power_windows("") > power_windows("skip") > power_windows("disarm") == 1


def test_undo_goes_back_past_the_passes_that_were_made_for_you(play):
    moves = ("disarm", "save before.json", "1", "arm", "undo", "save after.json")
    out = play("--decks", "vampires,dwarves", typed=at_own_turn(*moves))
    assert out.count("You took a move back") == 1
    assert cardtable.load("after.json").view("p1") == cardtable.load("before.json").view("p1")


def test_quitting_offers_to_save_and_the_match_resumes_at_the_same_question(cli, play):
    out = play("--bots", "random", typed=at_own_turn("quit", "what?", "y"))
    assert "cardtable play --resume tribes-1.json --bots random" in out
    menu = out[out.index("Play a card, or end") : out.index("> quit")]
    resumed = cli("play", "--resume", "tribes-1.json", typed=["quit"]).out
    assert menu in resumed
    assert "Save to" not in resumed


def test_saving_asks_before_it_replaces_a_file_and_survives_a_bad_path(play):
    Path("notes.txt").write_text("mine")
    out = play(typed=at_own_turn("save notes.txt", "n", "save gone/duel.json", "save duel.json"))
    assert Path("notes.txt").read_text() == "mine"
    assert out.count("Saved.") == 1


def test_conceding_ends_a_duel(play):
    play(typed=at_own_turn("concede", "y"))
    assert cardtable.load("tribes-1.json").result.winners == ("p2",)


def test_the_end_of_the_input_leaves_and_says_so(play):
    assert play().endswith("It was not saved.\n")


def test_a_name_is_never_read_as_markup_or_a_template(play):
    assert "[red]{{7*7}}[/] (you)" in play("--names", "[red]{{7*7}}[/]", typed=at_own_turn())


def test_no_screen_shows_two_hands_and_a_shared_one_shows_none(play):
    out = play("--people", 2, typed=eagerly)
    assert "Game over." in out
    screens = out.split(CLEARED)
    owners = [set(re.findall(r"(\w+) \(you\)", screen)) for screen in screens]
    assert {frozenset(each) for each in owners} == {frozenset(), frozenset(["Dwarves"]), frozenset(["Vampires"])}
    for before, screen, owner in zip(screens, screens[1:], owners[1:], strict=False):
        if owner:
            assert before.endswith("> y\n")
            assert f"Pass the keyboard to {min(owner)}" in before
        else:
            assert not re.search(r"Hand |You drew", screen)


def test_the_shared_screen_is_the_same_whether_or_not_anyone_can_react(cli, plain_pack):
    def shared_screens():
        flags = ("--people", 2, "--seed", 1, "--pack", plain_pack, "--set", "opening_hand=15", "--set", "hand_limit=25")
        screens = cli("play", "tribes", *flags, typed=eagerly).out.split(CLEARED)
        return [screen for screen in screens if "(you)" not in screen]

    able = shared_screens()
    sheet = plain_pack / "cards.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b"Prevent 1 damage.", b'"When an opponent discards, heal 1."'))
    assert any("do you react" in screen for screen in able)
    assert shared_screens() == able


def test_a_look_in_a_window_is_private_even_with_nothing_to_play(play):
    def answer(screen):
        if "React to" in latest(screen):
            return None
        return "y" if "do you react" in latest(screen) else eagerly(screen)

    *_, shared, private, _ = play("--people", 2, typed=answer).split(CLEARED)
    assert "do you react" in shared
    assert "Pass (Enter)" in private


def test_the_shared_screen_refuses_what_would_show_a_hand(play):
    out = play("--people", 2, typed=["", "hint", "why", "undo", "log", "board"])
    assert out.count("Everybody can see this screen") == 2
    assert "Undo is only for games against bots" in out
    assert not re.search(r"Hand |You drew", out)


def test_a_script_s_match_resumes_with_every_window_open(cli):
    cardtable.new_match("tribes", seed=1).save("script.json")
    cli("play", "--resume", "script.json", "--people", 2, typed=["save again.json"])
    assert json.loads(Path("again.json").read_text(encoding="utf-8"))["ask_all"]


def test_a_referee_makes_rulings_and_nobody_else_does(play):
    moves = ("ruling set vampires life 7", "save now.json")
    assert "Your seat can make no ruling now." in play(typed=at_own_turn(*moves))
    Path("now.json").unlink()
    play("--set", "referee=p1", typed=at_own_turn(*moves))
    assert cardtable.load("now.json").view(None)["board"]["players"][1]["life"] == 7
