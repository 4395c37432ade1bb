"""Finds the words of a text that only paint a picture: "Your ears ring.", "Hurl a bolt of flame at ...".

A word is flavour if the grammar lacks it or it is plainly harmless, and it neither looks like a slip for a word of the
rules nor is a mechanic of other games. Whatever is left out is quoted in the card's meaning.
"""

import re
import tomllib
from pathlib import Path
from typing import Final

from cardtable.cards.language.tokens import split_sentences
from cardtable.kernel.errors import nearest

_FEWEST_WORDS: Final = 2
_WHOM: Final = (
    r"(?:an?|one|two|three|\d+|each|every|all|up to \w+|target|the nearest)"
    r"(?: \w+){0,2}? (?:enem(?:y|ies)|foes?|creatures?|targets?|opponents?)\b|the target\b"
)
_BLOW: Final = re.compile(
    rf"(?P<paint>.+?) (?P<whom>(?:{_WHOM}).*?)(?P<tool> with (?:an?|your|the) [a-z' -]+?)?"
    r"(?P<rest>,? (?:dealing|for|to deal|inflicting|and deal) .*)",
    re.IGNORECASE,
)
_AIMED: Final = re.compile(
    rf"(?P<paint>.+?) (?P<whom>(?:{_WHOM}|an ally\b|an adjacent ally\b)[^,.:;]*)(?P<rest>[.!]?|[:;].*)", re.IGNORECASE
)
_AREA: Final = re.compile(r"(?P<paint>.+?) in an? (?P<area>\w+[ -]hex (?:cone|line)[.!]?)", re.IGNORECASE)
_BREAK: Final = re.compile(r",? (?:and|(?<!\bup )to|then) |[,:;] | ?\u2014 ?| - ", re.IGNORECASE)
_DOING: Final = {
    "dealing": "deal", "gaining": "gain", "healing": "heal", "restoring": "restore", "moving": "move",
    "hitting": "hit", "striking": "strike", "granting": "grant", "becoming": "become",
    "regaining": "regain", "removing": "remove", "taking": "take",
}  # fmt: skip


class Flavour:
    def __init__(self, known: set[str], spellings: dict[str, str]) -> None:
        lists = tomllib.loads(Path(__file__).with_name("flavour.toml").read_text(encoding="utf-8"))
        self._harmless = set(lists["harmless"].split())
        self._deeds = set(lists["deeds"].split())
        self._mechanics = set(lists["mechanics"].split())
        self._injuries = set(lists["injuries"].split())
        self._known = known
        self._ruling = lists["spelt"].split()
        self._spellings = spellings

    def plainer(self, text: str) -> list[tuple[str, str]]:
        """The text less its sentences of flavour, and then less the flavour that its other sentences begin with."""
        sentences = [each for each in re.split(r"(?<=[.!])\s+", text.strip()) if each]
        painted = [
            each
            for index, each in enumerate(sentences)
            if self._is_paint(each, _FEWEST_WORDS, index == 0) or each.strip(".!").lower() in self._injuries
        ]
        kept = [each for each in sentences if each not in painted]
        forms = [(kept, painted)] if painted else []
        for only in (0, None):
            parts = [
                self._trimmed(each, index == 0) if only in (index, None) else (each, "")
                for index, each in enumerate(kept)
            ]
            if any(paint for _, paint in parts):
                forms.append(([plain for plain, _ in parts], painted + [paint for _, paint in parts if paint]))
        return [(" ".join(plain), _note(paint)) for plain, paint in forms if plain]

    def _trimmed(self, sentence: str, first: bool) -> tuple[str, str]:
        blow = _BLOW.fullmatch(sentence)
        if blow and self._is_paint(blow["paint"] + (blow["tool"] or ""), 1, True):
            return f"Strike {blow['whom']}{blow['rest']}", blow["paint"] + (blow["tool"] or "")
        area = _AREA.fullmatch(sentence)
        if area and self._is_paint(area["paint"], 1, True):
            return area["area"], area["paint"]
        for found in reversed(list(_BREAK.finditer(sentence))):
            paint, rest = sentence[: found.start()], sentence[found.end() :]
            # Before a colon, only the card's own name is safe to drop. "Bloodied:" or "Flanking:" is a condition.
            keyword = ":" in found[0] and (not first or (" " not in paint and paint.lower().endswith(("ed", "ing"))))
            counted = rest[:1].isdigit() and found[0].strip(", ").isalpha()  # "Take up to 3 damage"
            if not keyword and not counted and self._is_paint(paint, 1, True):
                verb, _, more = rest.partition(" ")
                return f"{_DOING.get(verb.lower(), verb)} {more}", paint
        aimed = _AIMED.fullmatch(sentence)
        if aimed and self._is_paint(aimed["paint"], 1, True):
            return f"Choose {aimed['whom']}. {aimed['rest'].lstrip('.!:; ')}".strip(), aimed["paint"]
        return sentence, ""

    def _is_paint(self, words: str, fewest: int, leads: bool) -> bool:
        """A verb of the rules may only paint if it `leads` into the effect that it describes."""
        tokens = [token for each in split_sentences(words, self._spellings) for token in each.tokens]
        harmless = self._harmless | self._deeds if leads else self._harmless
        for token in tokens:
            forms = {token.word, token.stem}
            if forms & harmless:
                continue
            if (
                forms & self._known
                or forms & self._mechanics
                or not token.word.isalpha()
                or self._is_a_slip(token.word)
            ):
                return False
        return len(tokens) >= fewest

    def _is_a_slip(self, word: str) -> bool:
        return nearest(word, self._ruling, cutoff=0.88) is not None


def _note(painted: list[str]) -> str:
    return "taken as flavour, with no effect: " + ", ".join(f'"{each.strip(" .!")}"' for each in painted)
