"""Sets out a new day."""

from cardtable.games.knells.rules.fights import make_camp
from cardtable.games.knells.rules.mustering import enlist
from cardtable.games.knells.scenario import Box, Scenario
from cardtable.games.knells.state import Day, Settings
from cardtable.kernel.chance import Chance
from cardtable.kernel.event import Event
from cardtable.kernel.eyes import GM
from cardtable.kernel.game import Setup


def empty_day(box: Box, scenario: Scenario, setup: Setup, events: list[Event]) -> Day:
    options = setup.options
    settings = Settings(
        two_weapons=str(options["two_weapons"]),
        armor_applies=str(options["armor_applies"]),
        knells_count=str(options["knells_count"]),
        revive_cost=str(options["revive_cost"]),
        conditions_fade=str(options["conditions_fade"]),
        round_limit=int(options["round_limit"] or 0),
        redraw_cost=int(options["redraw_cost"] or 0),
        swap_cost=int(options["swap_cost"] or 0),
        knells_to_die=int(options["knells_to_die"] or 0),
        pull_size=int(options["pull_size"] or 0),
    )
    return Day(box, scenario, settings, setup.names[GM], Chance(str(setup.seed)), events)


def new_day(box: Box, scenario: Scenario, setup: Setup, events: list[Event]) -> Day:
    """`setup.decks` names the hero of each player's seat."""
    day = empty_day(box, scenario, setup, events)
    day.wound_deck.shuffle(day.chance, "wounds", box.wound_deck)
    for seat in setup.seats[1:]:
        enlist(day, setup.decks[seat], setup.names[seat])
    make_camp(day)
    return day
