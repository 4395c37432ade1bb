"""The board's frames, without a browser, all through random play of the starter pack."""

import json
import random
import re

import pytest

from cardtable import new_match
from cardtable.table.ask import Ask
from cardtable.table.render import render

MOST_STEPS = 80


def board_of(match, seat):
    """The board alone, and the question with what the board has left of it."""
    ask = Ask(match.pending, None, None) if match.pending and seat in match.pending.seats else None
    given = {"face": match.pack.face, "bots": {}, "armed": False, "playing": seat is not None}
    return render(match.game, "game/board.html", view=match.view(seat), ask=ask, recent=match.log(seat), **given), ask


@pytest.mark.parametrize("players", [1, 5])
def test_every_card_hex_and_target_is_offered_on_the_board_itself_and_no_id_is_used_twice(players):
    luck = random.Random(players)
    scenario = luck.choice(new_match("knells").pack.scenarios).id
    match = new_match("knells", seed=players, players=players, scenario=scenario, ask_all=True)
    while match.pending and match.step < MOST_STEPS:
        keys = [choice.key for choice in match.pending.choices]
        page, ask = board_of(match, match.pending.seats[0])
        on_board = [json.loads(found)[-1] for found in re.findall(r"data-keys='(.*?)'", page)]
        left = [offer.choice.key for offer in ask.loose_buttons + ask.loose_cards]
        assert sorted(on_board + left) == sorted(keys)
        assert not [key for key in left if key.startswith(("play:", "hex:", "target:", "revive:", "redraw"))]
        ids = re.findall(r' id="(.*?)"', page)
        assert len(ids) == len(set(ids))
        assert "data-keys" not in board_of(match, None)[0]
        match.choose(luck.choice(keys))
