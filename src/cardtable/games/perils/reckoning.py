"""The figures of `cardtable odds perils`."""

from collections.abc import Mapping
from typing import Final

from cardtable.games.perils.dice import MOST_DICE, MOST_DIFFICULTY, OUTCOMES
from cardtable.kernel.data import Json, JsonObject
from cardtable.kernel.odds import Figures, Flag, percent, whole_flag

FLAGS: Final = (
    Flag("dice", "N", f"The stat that is rolled, from 0 to {MOST_DICE}."),
    Flag("difficulty", "N", f"The number of random symbols, from 0 to {MOST_DIFFICULTY}."),
)
_USUAL_DICE: Final = range(1, 13)
_USUAL_DIFFICULTIES: Final = range(4)


def figures(given: Mapping[str, str]) -> Figures:
    """A flag that is left out takes each of its usual values, and the JSON is then a list."""
    from cardtable.games.perils.odds import odds_before

    dice, difficulty = whole_flag(given, "dice", 0, MOST_DICE), whole_flag(given, "difficulty", 0, MOST_DIFFICULTY)
    rows = [["dice", "difficulty", *[name.replace("_", " ") for name in OUTCOMES.values()]]]
    entries: list[Json] = []
    for symbols in _USUAL_DIFFICULTIES if difficulty is None else [difficulty]:
        for count in _USUAL_DICE if dice is None else [dice]:
            odds = odds_before(count, symbols)
            entry: JsonObject = {name: str(odds[outcome]) for outcome, name in OUTCOMES.items()}
            entries.append({"dice": count, "difficulty": symbols, **entry})
            rows.append([str(count), str(symbols), *[percent(odds[outcome]) for outcome in OUTCOMES]])
    title = "A Peril check, before its random symbols are drawn, with nothing burned"
    return Figures(entries if dice is None or difficulty is None else entries[0], title, rows)
