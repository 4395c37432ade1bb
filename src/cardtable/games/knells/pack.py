"""A compiled pack of knells cards, heroes and scenarios, and the days that start from it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from cardtable.cards.columns import did_you_mean
from cardtable.cards.packs import MANIFEST, SCENARIOS, deal_decks, name_seats
from cardtable.games.knells.card import Build
from cardtable.games.knells.card_reading import face_of
from cardtable.games.knells.characters import Homecoming
from cardtable.games.knells.deckbuilding import read_loadout
from cardtable.games.knells.pack_reading import Contents, read_contents
from cardtable.games.knells.position import DayPosition
from cardtable.games.knells.scenario import Box
from cardtable.games.knells.scenario_reading import read_scenarios
from cardtable.games.knells.starting import empty_day, new_day
from cardtable.games.knells.stored import restore
from cardtable.kernel.data import JsonObject
from cardtable.kernel.errors import quoted, unknown
from cardtable.kernel.event import Event
from cardtable.kernel.eyes import GM
from cardtable.kernel.game import DeckVerdict, Listing, Setup
from cardtable.kernel.parties import IN_PACK, PartyFile, free_id, party_in

WOUND_DECK: Final = "wounds"
GM_NAME: Final = "GM"


class KnellsPack:
    def __init__(self, files: Mapping[str, str]) -> None:
        contents = read_contents(files)
        proofs, usual = contents.proofs, contents.usual_scenario
        self.days = read_scenarios(files, contents.enemies, proofs.problems)
        if usual and usual not in self.days and not proofs.problems:
            cause = f"there is no {quoted(f'{SCENARIOS}/{usual}.toml')}.{did_you_mean(usual, self.days)}"
            proofs.problems.append(f"{MANIFEST}, scenario: {cause}")
        party = party_in(files)
        heroes = contents.heroes if party is None else _with_characters(contents, party)
        proofs.refuse_if_wanting()
        self.files: Mapping[str, str] = files
        self.name: str = contents.name
        self.warnings: Sequence[str] = proofs.warnings
        self.rows = contents.rows
        self.box = Box(contents.cards, heroes, contents.enemies, tuple(contents.wound_deck), contents.unarmed)
        self.faces = {name: face_of(card) for name, card in contents.cards.items()}
        self.decks: Sequence[Listing] = [self._listing(key, build, contents) for key, build in heroes.items()]
        days = [day for day in self.days.values() if day.id == usual]
        days += [day for day in self.days.values() if day.id != usual]
        self.scenarios: Sequence[Listing] = [Listing(day.id, day.name, day.summary, icon="map") for day in days]

    def _listing(self, key: str, build: Build, contents: Contents) -> Listing:
        face, name = self.faces[build.card.name], build.name or contents.variants.get(key, build.called)
        summary = contents.summaries.get(build.card.name, build.card.printed.flavour)
        if build.name:
            wounds, knells = len(build.wounds), len(build.tolled)
            summary = f"Back with {wounds} wound card{'s' * (wounds != 1)} and {knells} Knell{'s' * (knells != 1)}."
        usual = bool(build.name) or key not in contents.variants
        return Listing(key, name, summary, str(face["colour"]), str(face["icon"]), usual)

    def card_rows(self) -> list[JsonObject]:
        return [dict(row) for row in self.rows]

    def face(self, name: str) -> JsonObject | None:
        return dict(self.faces[name]) if name in self.faces else None

    def deck_list(self, deck: str) -> Mapping[str, int]:
        """A hero's skill deck, an enemy's, or the wound deck."""
        box = self.box
        decks = {WOUND_DECK: box.wound_deck} | {build.card.key: build.deck for build in box.enemies.values()}
        decks |= {key: build.deck for key, build in box.heroes.items()}
        if deck.lower() not in decks:
            raise unknown("deck", deck, dict.fromkeys([*box.heroes, *decks]))
        return dict(Counter([card.name for card in decks[deck.lower()]]))

    def check_deck(self, text: str, source: str) -> DeckVerdict:
        return read_loadout(text, source, self.box.cards).verdict

    def complete(self, setup: Setup) -> None:
        players = [seat for seat in setup.seats if seat != GM]
        setup.scenario = setup.scenario or self.scenarios[0].id
        deal_decks(setup, players, self.decks)
        name_seats(setup, {GM: GM_NAME} | {seat: self.box.heroes[setup.decks[seat]].called for seat in players})

    def start(self, setup: Setup, events: list[Event]) -> DayPosition:
        return DayPosition(new_day(self.box, self.days[str(setup.scenario)], setup, events), self.faces)

    def restore(self, setup: Setup, state: JsonObject, events: list[Event]) -> DayPosition:
        day = empty_day(self.box, self.days[str(setup.scenario)], setup, events)
        restore(day, state)
        return DayPosition(day, self.faces)


def _with_characters(contents: Contents, party: PartyFile) -> dict[str, Build]:
    """The living take the place of the heroes that they began as. One who died can be begun anew, under another id."""
    heroes: dict[str, Build] = {}
    for character in party.living:
        build = Homecoming(f"{IN_PACK}, {character.name}", contents.cards, contents.proofs).build(character)
        if build is not None:
            heroes[character.id] = build
    ids = [character.id for character in party.characters]
    replaced = [*heroes, *[re.sub(r"-\d+$", "", key) for key in heroes if key not in contents.heroes]]
    for key, build in contents.heroes.items():
        if key not in replaced:
            heroes[free_id(key, [*ids, *contents.heroes]) if key in ids else key] = build
    return heroes
