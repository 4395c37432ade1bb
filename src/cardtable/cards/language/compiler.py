"""From a card's text to its script, or to an error that a designer can act on."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import islice, product
from math import prod
from typing import Final, cast

from cardtable.cards.language.amounts import LARGEST_NUMBER, Dice, Number, Outcome
from cardtable.cards.language.clauses import only_qualifies
from cardtable.cards.language.conditions import Done
from cardtable.cards.language.effects import (
    Ability,
    ByHand,
    Heading,
    Lasting,
    Part,
    Repeat,
    Roll,
    Script,
    Span,
    Whenever,
)
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.rephrasing import Rephrasings
from cardtable.cards.language.revisions import Limit, Revision
from cardtable.cards.language.tokens import Sentence, Token, split_sentences
from cardtable.cards.language.trees import Effect, Effects, Nonsense, altered, find, walk
from cardtable.cards.language.who import Pick, Who
from cardtable.kernel.errors import InputError, nearest, quoted

LONGEST_TEXT: Final = 1000
LONGEST_SENTENCE: Final = 70
MOST_REPEATS: Final = 20
MOST_READINGS: Final = 48
MOST_REMEMBERED: Final = 5000
_BRACKETS: Final = "Words in brackets could be a rule or only a reminder. Leave a reminder out, and unbracket a rule."
_NEVER_NONE: Final = ("turn", "round", "time", "coin", "die", "dice")
_BY_HAND: Final = re.compile(r"^\s*GM:\s*(.*)$", re.IGNORECASE | re.MULTILINE)


class WordingError(InputError):
    """A card's text was not understood. There is one of `problems` for each sentence at fault."""

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__(" ".join(problems))
        self.problems = tuple(problems)


@dataclass(frozen=True)
class Example:
    topic: str
    card_type: str
    text: str


@dataclass(frozen=True)
class Language:
    """A game's card language. `finish` turns the effects of a card of some type into a script, or raises Nonsense."""

    grammar: Grammar
    spellings: Mapping[str, str]
    rephrasings: Rephrasings
    finish: Callable[[Effects, str], Script]
    examples: Callable[[], Sequence[Example]]
    plainer: Callable[[str], Sequence[tuple[str, str]]] | None = None
    _compiled: dict[tuple[str, str], Script] = field(default_factory=dict, init=False, repr=False, compare=False)

    def compile(self, text: str, card_type: str) -> Script:
        """Scripts are remembered, as a pack is read again for each party file or deck list that is added to it."""
        script = self._compiled.get((text, card_type)) or self._in_some_form(text, card_type)
        if len(self._compiled) < MOST_REMEMBERED:
            self._compiled[text, card_type] = script
        return altered(script)  # each card has its own, and may be told from another by it

    def _in_some_form(self, text: str, card_type: str) -> Script:
        """A text that is refused is tried in its `plainer` forms. Each has a note, which joins its meaning."""
        try:
            return self._compile(text, card_type)
        except WordingError:
            for plain, note in self.plainer(text) if self.plainer and len(text) <= LONGEST_TEXT else ():
                with suppress(WordingError):
                    script = self._compile(plain, card_type)
                    return altered(script, traits=(*script.traits, note))
            raise

    def _compile(self, text: str, card_type: str) -> Script:
        if len(text) > LONGEST_TEXT:
            raise WordingError([f"The text has {len(text)} characters. A card may have {LONGEST_TEXT}."])
        by_hand = tuple(ByHand(line) for line in _BY_HAND.findall(text))
        sentences = split_sentences(_BY_HAND.sub("", text), self.spellings)
        if not sentences and not by_hand:
            raise WordingError(["The card has no text."])
        readings, problems = [], []
        for sentence in sentences:
            try:
                readings.append(self._read(sentence))
            except Nonsense as stuck:
                problems.append(f"{stuck} {self._advice(sentence, card_type)}")
        if problems:
            raise WordingError(problems)
        if prod(map(len, readings)) > MOST_READINGS:
            raise WordingError(["The text can be read in too many ways. Use shorter sentences."])
        return self._only_script(sentences, readings, by_hand, card_type)

    def _only_script(
        self, sentences: list[Sentence], readings: list[list[Effects]], by_hand: Effects, card_type: str
    ) -> Script:
        scripts: dict[str, Script] = {}
        complaints = []
        for reading in islice(product(*readings), MOST_READINGS):
            try:
                _check_numbers(reading)
                script = self.finish((*_attach(sentences, reading), *by_hand), card_type)
                scripts[script.meaning()] = script
            except Nonsense as nonsense:
                complaints.append(str(nonsense))
        if len(scripts) > 1:
            first, second = list(scripts)[:2]
            raise WordingError([f"This can be read in two ways. Either: {first} Or: {second} Use shorter sentences."])
        if not scripts:
            whole = " ".join(sentence.text for sentence in sentences)
            example = self._nearest_example(whole, card_type)
            raise WordingError([f'This does not work: {complaints[0]}. A card that does: "{example}"'])
        return next(iter(scripts.values()))

    def _read(self, sentence: Sentence) -> list[Effects]:
        tokens = sentence.tokens
        if len(tokens) > LONGEST_SENTENCE:
            raise Nonsense(f"The sentence {quoted(sentence.text)} has more than {LONGEST_SENTENCE} words.")
        where = f"In {quoted(sentence.text)},"
        if strangers := self._strangers(sentence):
            guess = self._respelt(strangers[0])
            hint = f' Did you mean "{guess}"?' if guess else ""
            raise Nonsense(f"{where} {quoted(strangers[0])} is not a word here.{hint}")
        for before_it, token, after_it in zip(tokens, tokens[1:], (*tokens[2:], tokens[0]), strict=False):
            if token.word == "0" and (before_it.word in ("top", "next") or after_it.stem in _NEVER_NONE):
                raise Nonsense(f"{where} the number must be at least 1.")
        attempt = self.rephrasings.read(self.grammar, tokens)
        if attempt.readings:
            return cast(list[Effects], attempt.readings)
        if attempt.overflowed:
            raise Nonsense(f"The sentence {quoted(sentence.text)} does too much at once. Break it up.")
        raise Nonsense(f"{where} {_fault(tokens, attempt.stuck_at)}")

    def _strangers(self, sentence: Sentence) -> list[str]:
        words, readers = self.grammar.words | self.rephrasings.words, self.grammar.readers.values()
        return [
            token.typed
            for token in sentence.tokens
            if token.word not in words and token.stem not in words and all(read(token) is None for read in readers)
        ]

    def _respelt(self, word: str) -> str | None:
        guess = nearest(word, sorted(self.grammar.words), cutoff=0.8)
        return guess if guess and guess[0] == word[0].lower() else None  # "redraw" is no slip for "draw"

    def _advice(self, sentence: Sentence, card_type: str) -> str:
        """The sentence with its spelling mended, if that is enough, or else the most alike of the examples."""
        mended = sentence.text
        for word in self._strangers(sentence)[:3]:
            guess = self._respelt(word) or word
            mended = mended.replace(word, guess.capitalize() if word.istitle() else guess)
        tokens = [token for part in split_sentences(mended, self.spellings) for token in part.tokens]
        worth_trying = mended != sentence.text and len(tokens) <= LONGEST_SENTENCE
        if worth_trying and self.rephrasings.read(self.grammar, tokens).readings:
            return f'Try: "{mended}"'
        return f'The nearest wording that works: "{self._nearest_example(sentence.text, card_type)}"'

    def _nearest_example(self, text: str, card_type: str) -> str:
        def stems(words: str) -> list[str]:
            tokens = [token for sentence in split_sentences(words, self.spellings) for token in sentence.tokens]
            return ["1" if token.word.isdigit() else token.stem for token in tokens]

        wanted = stems(text)

        def likeness(example: Example) -> float:
            offered = stems(example.text)
            shared = {stem for stem in set(wanted) & set(offered) if len(stem) > 3}
            overlap = len(shared) / (1 + len({stem for stem in wanted if len(stem) > 3}))
            return SequenceMatcher(None, wanted, offered).ratio() + overlap + 0.15 * (example.card_type == card_type)

        return max(self.examples(), key=likeness).text


def _fault(tokens: Sequence[Token], stuck_at: int) -> str:
    words = [token.word for token in tokens]
    if any(token.pause == "(" for token in tokens[: stuck_at + 1]):
        return f"the part in brackets is not understood. {_BRACKETS}"
    if words[-2:-1] == ["-"] and words[-3:-2] and not words[-3].isdigit():
        return "an amount cannot be less than 0."
    if stuck_at < len(tokens):
        before = " ".join(tokens[max(0, stuck_at - 3)].up_to(tokens[stuck_at]).split())
        place = f"after {quoted(before)}" if before else "at the start"
        return f"{quoted(tokens[stuck_at].typed)} is not understood {place}."
    if "if" in words and "and" in words[: words.index("if")]:
        return 'it is unclear how much the "if" is about. Begin a new sentence with "If".'
    return f"something is missing after {quoted(tokens[-1].typed)}, or the parts do not go together."


def _check_numbers(node: object) -> None:
    for found in walk(node):
        if isinstance(found, Number) and found.value > LARGEST_NUMBER:
            raise Nonsense(f"a number on a card may be at most {LARGEST_NUMBER}")
        if isinstance(found, Dice | Roll) and not (1 <= found.count <= MOST_REPEATS and 2 <= found.sides <= 100):
            raise Nonsense(f"a roll is of 1 to {MOST_REPEATS} dice, each with 2 to 100 sides")
        if isinstance(found, Repeat) and isinstance(found.times, Number) and found.times.value > MOST_REPEATS:
            raise Nonsense(f"an effect may be repeated at most {MOST_REPEATS} times")
        if isinstance(found, Span) and not 1 <= found.turns <= LARGEST_NUMBER:
            raise Nonsense(f"an effect lasts from 1 to {LARGEST_NUMBER} turns")


@dataclass(frozen=True, slots=True)
class Loose:
    """Marks where a sentence follows a trigger without saying whether it is part of it."""

    def instruction(self) -> str:
        return (
            "it is unclear whether the sentence after the trigger happens each time, or once when the card is played. "
            'Join it to the trigger with "and", or put it first'
        )


def _attach(sentences: list[Sentence], reading: Sequence[Effects]) -> Effects:
    """A sentence that leans on a trigger before it, as "If you do, ..." does, is part of that trigger."""
    effects: list[Effect] = []
    for sentence, more in zip(sentences, reading, strict=True):
        last = effects[-1] if effects else None
        if not more or _is_a_reminder(sentence, more, effects):
            continue
        if (
            not isinstance(last, Lasting)
            or not isinstance(last.static, Whenever | Ability)
            or isinstance(more[0], Limit | Heading)
            or sentence.opens_line
        ):
            effects += more
        elif sentence.tokens[0].word == "then" or _leans_back(more):
            part = Part((*last.static.part.effects, *more))
            effects[-1] = altered(last, static=altered(last.static, part=part))
        else:
            effects += more if isinstance(more[0], Lasting) else (Loose(), *more)
    return tuple(effects)


def _is_a_reminder(sentence: Sentence, effects: Effects, earlier: list[Effect]) -> bool:
    """A sentence in brackets may only repeat the last one, or qualify it."""
    if sentence.tokens[0].pause != "(" or only_qualifies(effects):
        return False
    if tuple(earlier[-len(effects) :]) != effects:
        raise Nonsense(f"{_BRACKETS[0].lower()}{_BRACKETS[1:-1]}")
    return True


def _leans_back(effects: Effects) -> bool:
    if isinstance(effects[0], Lasting) and isinstance(effects[0].static, Whenever | Ability):
        return False
    others = [who for who in find(Who, effects, (Who,)) if who.pick is not Pick.YOU]
    pronouns = bool(others) and others[0].pick in (Pick.THAT, Pick.BOUND)
    return pronouns or any(
        isinstance(node, Done | Outcome | Revision) or getattr(node, "leans_back", False) for node in walk(effects)
    )
