"""Plays a match at the keyboard: bots move, and people are asked."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Final, TypeVar

from cardtable.bots import Seat
from cardtable.cli.layout import columns, show, styled
from cardtable.cli.terminal.board import show_board, show_closeup
from cardtable.cli.terminal.company import Company
from cardtable.cli.terminal.desk import Desk, Quit
from cardtable.cli.terminal.journal import Journal
from cardtable.cli.terminal.keyboard import clear_screen, read_answer
from cardtable.cli.terminal.menu import Menu
from cardtable.cli.terminal.orders import Order, is_ruler, read_order
from cardtable.cli.terminal.windows import offers_only_power
from cardtable.kernel.data import Json
from cardtable.kernel.decision import PASS, WINDOW, Decision
from cardtable.kernel.errors import CardtableError, nearest, quoted
from cardtable.kernel.match import Match

T = TypeVar("T")

LINES_RECALLED: Final = 12
_LOOK, _NEXT, _NOBODY = "look", "next", "nobody"
# Enter never shows a hand, because it is pressed again and again to pass.
_HANDOVER_ANSWERS: Final = {"y": _LOOK, "yes": _LOOK}
_WINDOW_ANSWERS: Final = _HANDOVER_ANSWERS | {"": _NOBODY, PASS: _NOBODY, "n": _NEXT, "no": _NEXT}


class Sitting:
    def __init__(self, match: Match, company: Company, resumed: Path | None, party_file: Path | None) -> None:
        self._desk = Desk(match, company, resumed, party_file)
        self._company = company
        self._journal = Journal()
        self._showing = self._everybody
        self._shared_board: Json = None
        self._power_explained = False
        self._lines_at_last_stop = -1
        if resumed is not None:
            self._journal.begin_at(max(0, len(match.events) - LINES_RECALLED), [None, *company.people])

    @property
    def _match(self) -> Match:
        return self._desk.match

    @property
    def _everybody(self) -> str | None:
        """The seat whose screen all who are there may see."""
        return None if self._company.shares_keyboard else self._company.people[0]

    def run(self) -> None:
        self._greet()
        try:
            with suppress(Quit):
                while (decision := self._match.pending) is not None:
                    self._settle(decision)
                self._show_end()
            self._turn_to(self._everybody)
            self._desk.saver.offer(self._match)
        except EOFError:
            self._turn_to(self._everybody)
            if self._match.pending is not None and not self._desk.saver.is_saved(self._match):
                show("The input ended before the match did. It was not saved.")
        except KeyboardInterrupt:
            self._turn_to(self._everybody)
            print()
            raise

    def _greet(self) -> None:
        match, bots = self._match, self._company.bot_names
        person = "a person" if self._company.shares_keyboard else "you"
        seats = [(seat, match.names[seat], f"{bots[seat]} bot" if seat in bots else person) for seat in match.seats]
        show(styled((match.game.about.title, "bold"), f". {match.game.about.summary}"), columns(seats))
        show(styled('Type a number to choose, or "', ("help", "cyan"), '".'))
        for seat in self._company.people:
            if is_ruler(match, seat):
                who = "You" if self._everybody else f'After "as {seat}", {match.names[seat]}'
                show(f'{who} can type "ruling" at any prompt, to overrule the game.')
                if self._everybody:
                    show('Bots do not wait for that, unless you type "pause".')
        show("")

    def _settle(self, decision: Decision) -> None:
        desk, company = self._desk, self._company
        person = company.person_for(decision, desk.guest or self._showing)
        if person is not None:
            desk.windows.notice(self._match, decision)
        alone = not company.shares_keyboard
        spared = person is not None and (alone or decision.kind != WINDOW) and desk.windows.spares(decision)
        if alone and (person is None or spared) and self._stops_for(decision):
            desk.guest = self._everybody
        if desk.guest is not None and (desk.guest != person or spared):
            self._stand_by(desk.guest)
            return
        desk.guest = None
        if person is None:
            self._match.choose(company.bot_for(decision).choose(Seat(self._match, decision.seat)))
        elif spared:
            self._match.choose(desk.windows.spare(self._match), person)
        elif (key := (self._ask if alone else self._ask_in_company)(person, Menu(decision))) is not None:
            self._match.choose(key, person)

    def _stops_for(self, decision: Decision) -> bool:
        """Whether a lone person is given the keyboard at a decision that is not theirs.

        A pause follows only what is in the log, so it tells nothing of a hand. Someone who sits out is given the
        chance to come back, when all the others are waiting to go on.
        """
        if len(self._match.events) == self._lines_at_last_stop:
            return False
        gathering = decision.question.waits and len(decision.seats) > 1
        return self._desk.pausing or (gathering and bool(self._match.rulings(self._everybody)))

    def _stand_by(self, seat: str) -> None:
        """The view says who is deciding, so a unit that this seat cannot see is not named."""
        match = self._match
        if self._showing != seat and not self._hand_over(seat, None):
            return
        self._turn_to(seat)
        self._journal.catch_up(match, seat)
        if not self._desk.pausing:
            show_board(match.game, match.view(seat))
        pending = match.view(seat)["pending"]
        assert isinstance(pending, Mapping)
        actor = str(pending["actor"])
        waiting = f"{match.names.get(actor, actor)} is {pending['doing']}."
        show("", styled((waiting, "yellow"), (" Enter goes on | ruling | board | help", "dim")))
        if self._listen(seat, None, lambda typed: None if typed else True, "Enter"):
            self._desk.guest = None
        self._lines_at_last_stop = len(self._match.events)

    def _hand_over(self, seat: str, menu: Menu | None) -> bool:
        name = self._match.names[seat]
        self._show_shared_screen(f"Pass the keyboard to {name}, who types y when nobody else is looking.")
        return self._listen(None, menu, lambda typed: _HANDOVER_ANSWERS.get(typed.lower()), "y") is not None

    def _ask_in_company(self, seat: str, menu: Menu) -> str | None:
        """Until a seat's own screen is up, nothing that is shown or asked depends on what it holds."""
        decision, name = menu.decision, self._match.names[seat]
        if decision.kind == WINDOW:
            windows = self._desk.windows
            if windows.skipping or windows.take_wave(self._match, decision):
                return PASS
            self._show_shared_screen(f"{name}, do you react?")
            keys = (("Enter", "Nobody reacts"), ("y", f"{name} looks, alone"), ("n", "Ask whoever is next"))
            show(columns([(styled((key, "bold cyan")), meaning) for key, meaning in keys], right=(0,)))
            answer = self._listen(None, menu, lambda typed: _WINDOW_ANSWERS.get(typed.lower()), "Enter, y or n")
            if answer == _NOBODY:
                windows.wave_on(self._match, decision)
            if answer != _LOOK:
                return None if answer is None else PASS
        elif self._showing != seat and not self._hand_over(seat, menu):
            return None
        return self._ask(seat, menu)

    def _show_shared_screen(self, question: str) -> None:
        self._turn_to(None)
        self._journal.catch_up(self._match, None)
        view = self._match.view(None)
        if view["board"] != self._shared_board:
            self._shared_board = view["board"]
            show_board(self._match.game, view)
        show("", styled((question, "bold yellow")))

    def _turn_to(self, seat: str | None) -> None:
        if seat != self._showing:
            clear_screen()
            self._showing, self._shared_board = seat, None

    def _ask(self, seat: str, menu: Menu) -> str | None:
        match, decision = self._match, menu.decision
        fresh_screen = seat != self._showing
        if len(decision.choices) == 1 and not decision.question.waits and not fresh_screen:
            return decision.choices[0].key
        self._turn_to(seat)
        self._journal.catch_up(match, seat)
        if offers_only_power(decision) and not self._company.shares_keyboard:
            self._show_power_window(seat, menu)
        else:
            if fresh_screen or not decision.question.part_of_move:
                show_board(match.game, match.view(seat))
            else:
                show_closeup(match.game, match.view(seat))
            menu.show(match, seat)
        for choice in decision.choices:
            if choice.card is not None:
                self._journal.note_known(seat, choice.card)
        chosen = self._listen(seat, menu, menu.find, menu.expected, menu.find_by_name)
        return None if chosen is None else chosen.key

    def _show_power_window(self, seat: str, menu: Menu) -> None:
        """These come after nearly every card, so only the first is spelt out."""
        if self._power_explained:
            powers = [
                f"{number} {each.card or each.label}" for number, each in menu.numbered.items() if each.key != PASS
            ]
            show(styled((menu.decision.prompt, "yellow"), (f" Enter passes | {' | '.join(powers)} | skip", "dim")))
            return
        self._power_explained = True
        menu.show(self._match, seat)
        show(styled(('To be spared this, type "skip" (until your next turn) or "disarm" (until "arm").', "dim")))

    def _listen(
        self,
        seat: str | None,
        menu: Menu | None,
        read: Callable[[str], T | None],
        expected: str,
        read_last: Callable[[str], T | None] = lambda _: None,
    ) -> T | None:
        """Asks until it has an answer. None if an order has overtaken the question."""
        while True:
            typed = read_answer("> ")
            if (answer := read(typed)) is not None:
                return answer
            order, rest = read_order(typed)
            # A card may be called "Arm the Guard", but one that is called "Quit" must not lock the door.
            if (order is None or rest) and (answer := read_last(typed)) is not None:
                return answer
            if order is None:
                _show_puzzlement(typed, expected)
                continue
            try:
                if self._desk.obey(order, rest, seat, menu):
                    return None
                self._journal.catch_up(self._match, seat)
            except CardtableError as error:
                show(styled((str(error), "red")))

    def _show_end(self) -> None:
        match = self._match
        assert match.result is not None
        self._turn_to(self._everybody)
        self._journal.catch_up(match, self._everybody)
        show_board(match.game, match.view(self._everybody))
        won = "You win! " if self._everybody in match.result.winners else "Game over. "
        show("", styled((won + match.result.reason, "bold yellow")))


def _show_puzzlement(typed: str, expected: str) -> None:
    guess = nearest(typed, Order, 0.7)
    opening = f"{quoted(typed)} is not a choice. " if typed else ""
    show(
        styled((opening + (f'Did you mean "{guess}"?' if guess else f'Answer with {expected}, or type "help".'), "red"))
    )
