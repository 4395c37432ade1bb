"""Reads the files of a pack's scenarios folder. One with `passages` is an adventure, and any other is a scenario."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from cardtable.cards.columns import LONGEST_NAME, did_you_mean
from cardtable.cards.packs import SCENARIOS, paths_in, read_toml
from cardtable.cards.toml_files import Entry, read_entry
from cardtable.games.deckmaster.card import Card
from cardtable.games.deckmaster.scenario import Adventure, Outcome, Passage, Scenario, alone
from cardtable.games.deckmaster.scenario_reading import LONGEST_STORY, in_one_line, read_scenario
from cardtable.kernel.errors import InputError, quoted


class _Outcome(Entry):
    """With no `next`, it leads to the passage below."""

    next: str = ""
    story: str = Field("", max_length=LONGEST_STORY)
    karma: int = Field(0, ge=-20, le=20)
    valuables: int = Field(0, ge=-99, le=99)
    injuries: int = Field(0, ge=-20, le=20)


class _Choice(_Outcome):
    label: str = Field(min_length=1, max_length=200)


class _Passage(Entry):
    id: str = Field(min_length=1, max_length=LONGEST_NAME)
    title: str = Field("", max_length=LONGEST_NAME)
    story: str = Field("", max_length=LONGEST_STORY)
    next: str = ""
    city: bool = False
    choices: list[_Choice] = Field([], max_length=12)
    scenario: str = ""
    lead: int = Field(0, ge=-6, le=6)
    success: _Outcome | None = None
    failure: _Outcome | None = None
    ending: Literal["", "won", "lost"] = ""


class _Adventure(Entry):
    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    summary: str = ""
    passages: list[_Passage] = Field(min_length=1, max_length=200)


def read_adventures(files: Mapping[str, str], npcs: Mapping[str, Card], problems: list[str]) -> dict[str, Adventure]:
    """The whole adventures, and then each scenario alone, in the order that those come to them."""
    scenarios, scripts, known = dict[str, Scenario](), dict[str, str](), len(problems)
    for key, path in paths_in(files, SCENARIOS).items():
        try:
            if "passages" in read_toml(files, path):
                scripts[key] = path
            else:
                scenarios[key] = read_scenario(key, files, path, npcs)
        except InputError as error:
            problems += str(error).splitlines()
    found: dict[str, Adventure] = {}
    for key, path in scripts.items() if len(problems) == known else ():
        try:
            found[key] = _adventure(key, read_entry(_Adventure, files, path), path, scenarios, problems)
        except InputError as error:
            problems += str(error).splitlines()
    met = [each.scenario for whole in found.values() for each in whole.passages.values() if each.scenario is not None]
    found |= {scenario.id: alone(scenario) for scenario in [*met, *scenarios.values()]}
    if not found and len(problems) == known:
        problems.append(f"The pack has no scenario. Add a file such as {SCENARIOS}/first.toml.")
    return found


def _adventure(
    key: str, given: _Adventure, path: str, scenarios: dict[str, Scenario], problems: list[str]
) -> Adventure:
    ids, passages = [each.id for each in given.passages], dict[str, Passage]()
    for number, each in enumerate(given.passages, 1):
        place, below = f"{path}, passages.{number}", each.next or "".join(ids[number : number + 1])
        scenario = scenarios.get(each.scenario.lower())
        title = each.title or (each.id if scenario is None else scenario.name)
        outcomes = tuple([_outcome(branch, below) for branch in _branches(each)])
        causes = [f"the id {quoted(each.id)} is already used."] * (each.id in passages)
        if each.scenario and scenario is None:
            causes.append(f"there is no scenario {quoted(each.scenario)}.{did_you_mean(each.scenario, scenarios)}")
        if bool(each.scenario) + bool(each.choices) + bool(each.ending) > 1:
            causes.append("a passage can have a scenario, choices or an ending, and only one of those.")
        if (each.success or each.failure) and not each.scenario:
            causes.append("only a passage with a scenario has a success and a failure.")
        for goes_to in dict.fromkeys([outcome.next for outcome in outcomes if outcome.next not in ids]):
            lost = f"there is no passage {quoted(goes_to)}.{did_you_mean(goes_to, ids)}"
            causes.append(lost if goes_to else 'it leads nowhere. Give it a next, or an ending of "won" or "lost".')
        problems += [f"{place}: {cause}" for cause in causes]
        story = in_one_line(each.story)
        passages[each.id] = Passage(each.id, title, story, outcomes, scenario, each.lead, each.city, each.ending)
    return Adventure(key, given.name, given.summary, passages)


def _branches(passage: _Passage) -> list[_Outcome]:
    plain = _Outcome.model_validate({})
    if passage.ending:
        return []
    return [passage.success or plain, passage.failure or plain] if passage.scenario else [*passage.choices] or [plain]


def _outcome(given: _Outcome, below: str) -> Outcome:
    label = given.label if isinstance(given, _Choice) else ""
    return Outcome(given.next or below, label, in_one_line(given.story), given.karma, given.valuables, given.injuries)
