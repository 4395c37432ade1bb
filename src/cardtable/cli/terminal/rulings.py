"""Fills in one of a seat's forms, from a line and then by asking for what the line left out. It knows no ruling."""

from collections.abc import Mapping, Sequence
from typing import Final

from cardtable.cli.layout import columns, show, styled
from cardtable.cli.terminal.form_words import Words, as_typed, meant, options_of
from cardtable.cli.terminal.keyboard import read_answer
from cardtable.cli.terminal.menu import PLACE
from cardtable.kernel.errors import IllegalChoice, UsageError, quoted
from cardtable.kernel.match import Match
from cardtable.kernel.ruling import Blank, Details, Form, pick

BACK: Final = "back"
LABELS_SHOWN: Final = 3


class _Dropped(Exception):
    """The person has thought better of it."""


def make_ruling(match: Match, seat: str, line: str) -> Form | None:
    """The form that was carried out, or None if it was dropped."""
    forms = match.rulings(seat)
    if not forms:
        raise UsageError("Your seat can make no ruling now.")
    clerk = _Clerk(match.names, line)
    try:
        form = clerk.find_form(forms)
        details = clerk.fill(form)
    except _Dropped:
        show("Nothing was done.")
        return None
    match.rule(form.kind, seat, **details)
    if clerk.has_asked and not any(blank.span is None and not blank.choices for blank in form.blanks):
        show(styled((f"On one line: ruling {' '.join(map(as_typed, [form.kind, *details.values()]))}", "dim")))
    return form


class _Clerk:
    def __init__(self, names: Mapping[str, str], line: str) -> None:
        self._names = names
        self._words = Words(line)
        self.has_asked = False

    def find_form(self, forms: Sequence[Form]) -> Form:
        kinds = list(dict.fromkeys([form.kind for form in forms]))
        if self._words.rest:
            kind = self._answer(pick("", "Ruling", {kind: kind for kind in kinds}), False)
        else:
            labels = {kind: _summary([form for form in forms if form.kind == kind]) for kind in kinds}
            kind = self._ask(pick("", "Which ruling?", labels), with_keys=True)
        forms = [form for form in forms if form.kind == kind]
        self._words.set_aside([*forms[0].given, *[blank.name for form in forms for blank in form.blanks]])
        for name in forms[0].given:
            question, options = self._tell_apart(forms, name)
            only = next(iter(options)) if len(options) == 1 else None
            value = self._answer(pick(name, question, options, only), only is not None)
            forms = [form for form in forms if form.given[name] == value]
        return forms[0]

    def fill(self, form: Form) -> Details:
        """Once the line has filled a blank, those that it leaves out take their defaults."""
        details: Details = dict(form.given)
        brisk = bool(self._words.rest or self._words.named)
        if form.blanks and not brisk:
            about = self._names.get(form.given.get("unit", ""), form.given.get("unit"))
            show("", styled((form.label + (f": {about}" if about else ""), "bold")))
        for blank in form.blanks:
            details[blank.name] = self._answer(blank, brisk, blank is form.blanks[-1])
        if left := self._words.rest or " ".join(self._words.named):
            raise IllegalChoice(f"{form.kind} takes {', '.join(details) or 'no details'}. {quoted(left)} is left over.")
        return details

    def _tell_apart(self, forms: Sequence[Form], name: str) -> tuple[str, dict[str, str]]:
        by_value = {form.given[name]: form for form in forms}
        if name != "unit" and len({form.label for form in forms}) == len(by_value) == len(forms):
            return "Which?", {value: form.label for value, form in by_value.items()}
        return f"Which {name}?", {value: self._names.get(value, value) for value in by_value}

    def _answer(self, blank: Blank, brisk: bool, is_last: bool = False) -> int | str:
        words = self._words
        given = words.take(blank, is_last)
        if given is not None:
            return blank.read(given)
        if brisk and blank.default is not None and not (is_last and words.rest):
            return blank.default
        if words.rest:
            raise words.misfit(blank)
        return self._ask(blank)

    def _ask(self, blank: Blank, with_keys: bool = False) -> int | str:
        options = options_of(blank)
        numbered = {} if f"{blank.on_board}:" == PLACE else {str(n): key for n, key in enumerate(options, 1)}
        _show_blank(blank, numbered, with_keys)
        self.has_asked = True
        is_text = not options and blank.span is None
        while True:
            typed = read_answer("> ")
            if (not typed and blank.default is None) or (typed.lower() == BACK and not is_text):
                raise _Dropped
            try:
                return blank.read(numbered.get(typed) or meant(typed, options) or typed or None)
            except IllegalChoice as error:
                fault = f'{quoted(typed)} is not one of them. Type "{BACK}" to drop it.' if options else str(error)
                show(styled((fault, "red")))


def _show_blank(blank: Blank, numbered: Mapping[str, str], with_keys: bool) -> None:
    options = options_of(blank)
    if blank.span is not None:
        takes = f" {blank.span[0]} to {blank.span[1]}."
    else:
        takes = f" Type its name, such as {next(iter(options))}." if options and not numbered else ""
    usual = options.get(str(blank.default), blank.default)
    enter = " Enter drops it." if usual is None else f' Enter for {usual}, or "{BACK}".'
    label = blank.label if blank.label.endswith("?") else f"{blank.label}:"
    show(styled((label, "bold yellow"), takes, (enter, "dim")))
    if numbered:
        rows = [
            [styled((number, "bold cyan")), *[styled((key, "cyan"))] * with_keys, styled(options[key])]
            for number, key in numbered.items()
        ]
        show(columns(rows, right=(0,)))


def _summary(forms: Sequence[Form]) -> str:
    labels = list(dict.fromkeys([form.label for form in forms]))
    return ", ".join(labels[:LABELS_SHOWN]) + ", ..." * (len(labels) > LABELS_SHOWN)
