"""Other ways to say the grammar's words, and words that add nothing. They are tried if a sentence has no reading.

A table maps the grammar's words to the phrases that may stand for them. Under "" are those that can be left out.
"""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice, pairwise
from pathlib import Path
from typing import Final

from cardtable.cards.language.tokens import Token, split_sentences

MOST_TRIES: Final = 100

_Swap = tuple[int, int, tuple[Token, ...]]


class Rephrasings:
    def __init__(self, spellings: Mapping[str, str], *tables: Path) -> None:
        def tokens(phrase: str) -> tuple[Token, ...]:
            return tuple(token for sentence in split_sentences(phrase, spellings) for token in sentence.tokens)

        self.words: set[str] = set()
        self._by_opener: dict[str, list[tuple[tuple[str, ...], tuple[Token, ...]]]] = {}
        for table in (Path(__file__).with_name("rephrasings.toml"), *tables):
            for plain, others in tomllib.loads(table.read_text(encoding="utf-8")).items():
                for other in others:
                    stems = tuple(token.stem for token in tokens(other))
                    self.words.update(stems)
                    self._by_opener.setdefault(stems[0], []).append((stems, tokens(plain)))

    def of(self, tokens: Sequence[Token], known: set[str]) -> Iterator[list[Token]]:
        """The sentence with as few changes as possible first. Each has lost all the words that are not `known`."""
        stems = [token.stem for token in tokens]
        swaps = [
            (at, at + len(phrase), plain)
            for at, stem in enumerate(stems)
            for phrase, plain in self._by_opener.get(stem, ())
            if tuple(stems[at : at + len(phrase)]) == phrase
        ]
        strange = {
            at for at, token in enumerate(tokens) if token.stem in self.words and not {token.word, token.stem} & known
        }
        every = (chosen for count in range(1, 7) for chosen in combinations(swaps[:20], count))
        usable = (chosen for chosen in every if _apart(chosen) and _covers(chosen, strange))
        return (_swapped(tokens, chosen) for chosen in islice(usable, MOST_TRIES))


def _apart(swaps: Sequence[_Swap]) -> bool:
    return all(first[1] <= second[0] for first, second in pairwise(swaps))


def _covers(swaps: Sequence[_Swap], places: set[int]) -> bool:
    return all(any(start <= place < end for start, end, _ in swaps) for place in places)


def _swapped(tokens: Sequence[Token], swaps: Sequence[_Swap]) -> list[Token]:
    result = list(tokens)
    for start, end, plain in reversed(swaps):
        old = result[start]
        words = [replace(word, rest=old.rest, typed=old.typed, pause="") for word in plain]
        if words and old.word != old.stem:  # "throws away" is "discards"
            words[0] = replace(words[0], word=words[0].stem + "s") if words[0].word == words[0].stem else words[0]
        result[start:end] = words
        if start < len(result) and (old.pause or words):
            result[start] = replace(result[start], pause=old.pause)
    return result
