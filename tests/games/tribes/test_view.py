import random

import pytest

from cardtable.games.tribes.game import TRIBES
from tests.properties.matches import random_moves, start

RULE_IDS = {rule.id for rule in TRIBES.rules}


@pytest.mark.parametrize("seed", range(20))
def test_every_card_in_hand_and_the_power_is_either_offered_or_says_why_not(seed):
    match, seen = start("tribes", seed), set()
    for _ in random_moves(match, random.Random(seed)):
        for index, seat in enumerate(match.seats):
            offered = {choice.card for choice in match.pending.choices} if seat in match.pending.seats else set()
            player = match.view(seat)["board"]["players"][index]
            for held in [*player["hand"], player["power"]]:
                why = held["why_not"]
                assert (held["card"] in offered) == (why is None), (held, match.pending)
                assert why is None or (why["rule"] in RULE_IDS and why["text"].endswith("."))
                seen.add(why is None)
    assert seen == {True, False}
