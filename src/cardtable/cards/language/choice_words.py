"""The phrases that offer a choice: "choose one", "either ... or"."""

from dataclasses import dataclass

from cardtable.cards.language.clauses import (
    Clause,
    join,
)
from cardtable.cards.language.effects import (
    ChooseModes,
    Part,
)
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Effects
from cardtable.cards.language.who import THAT, YOU, Who


@dataclass(frozen=True, slots=True)
class Option:
    clauses: tuple[Clause, ...]
    words: str
    ends_at: str = ""  # the pause after it


Options = tuple[Option, ...]


def add_choice_words(g: Grammar) -> None:
    g.phrase(
        "option",
        "{start:here} {clauses} {end:here}",
        lambda start, clauses, end: Option(clauses, start.up_to(end), end.pause),
    )
    g.phrase("options", "{option} (; [or] | or) {last:option}", lambda option, last: (option, last))
    g.phrase("options", "{option} (; [or] | or) {options}", lambda option, options: (option, *options))
    g.phrase("item", "{start:here} {clause} {end:here}", _item)
    g.phrase("listed", "{item} , [or] {last:item}", lambda item, last: (item, last))
    g.phrase("listed", "{item} , {listed}", lambda item, listed: (item, *listed))
    g.shorthand(
        decide="[must | may | can] (<choose> | decide) "
        "[either | between | whether | {n} [of (these | the following)] [option | effect]] [to] [either]",
    )
    g.phrase("choice", "[{who}] <decide> ({options} | {listed})", _choice)
    g.phrase("choice", "{steps} , who (<decide> | must either) ({options} | {listed})", _theirs)
    g.phrase(
        "choice", "(your choice | either | you may either) {options}", lambda options: _choice(None, None, options)
    )
    g.phrase("choice", "{options} (, your choice | , you choose)", lambda options: _choice(None, None, options))
    g.phrase(
        "choice",
        "{start:here} {options} {end:here}",
        lambda start, options, end: _bare_choice(options) if " or " in start.up_to(end).lower() else None,
    )
    g.phrase(
        "choice",
        "{who} (must | can | may | have to) either {options} | {who} either {options}",
        lambda who, options: _choice(who, None, options),
    )
    g.phrase("choice", "{options} , (their choice | they choose)", _bare_choice)


def _item(start: Token, clause: Clause, end: Token) -> Option | None:
    """Where semicolons part the options, commas do not."""
    return None if end.pause == ";" and end.word else Option((clause,), start.up_to(end))


def _is_a_list(option: Option) -> bool:
    """In "heal 4, draw 2, or deal 2", the first comma parts options too."""
    return (
        option.ends_at != ";"
        and len(option.clauses) > 1
        and not {"and", "then", "but"} & set(option.words.lower().split())
    )


def _choice(who: Who | None, n: int | None, options: Options | None, listed: Options | None = None) -> Effects | None:
    modes, offered = [], options or listed or ()
    for option in offered:
        first, *rest = option.clauses
        effects = join(
            (Clause(THAT, first.effects, False) if first.subject is None and who not in (None, YOU) else first, *rest)
        )
        if not effects or ";" in option.words or _is_a_list(option):
            return None
        modes.append(Part(effects))
    return (ChooseModes(who or YOU, tuple(modes), n or 1, words=tuple(option.words for option in offered)),)


def _theirs(steps: Effects, n: int | None, options: Options | None, listed: Options | None) -> Effects | None:
    choice = _choice(THAT, n, options, listed)
    return None if choice is None else (*steps, *choice)


def _bare_choice(options: Options) -> Effects | None:
    """In "Each opponent discards a card or takes 2 damage", it is they who choose."""
    if any(len(option.clauses) > 1 for option in options):
        return None
    first, *others = (option.clauses[0] for option in options)
    if first.subject in (None, YOU) or any(other.subject is not None for other in others):
        return _choice(None, None, options)
    return _choice(first.subject, None, (Option((Clause(None, first.effects, False),), options[0].words), *options[1:]))
