"""The match as the people at the keyboard have it, and the carrying out of their orders."""

from pathlib import Path
from typing import assert_never

from cardtable.cli.layout import show
from cardtable.cli.streams import one_line
from cardtable.cli.terminal import lookups
from cardtable.cli.terminal.board import show_board
from cardtable.cli.terminal.company import Company
from cardtable.cli.terminal.form_words import meant
from cardtable.cli.terminal.journal import show_lines
from cardtable.cli.terminal.keyboard import confirm, is_live
from cardtable.cli.terminal.menu import Menu
from cardtable.cli.terminal.orders import Order, is_ruler, show_help
from cardtable.cli.terminal.rulings import make_ruling
from cardtable.cli.terminal.saving import Saver
from cardtable.cli.terminal.windows import Windows
from cardtable.kernel.errors import UsageError
from cardtable.kernel.match import Match


class Quit(Exception):
    """The people have left before the end."""


class Desk:
    """`guest` is a person who is to have the keyboard at a decision that may not be theirs."""

    def __init__(self, match: Match, company: Company, file: Path | None, party_file: Path | None) -> None:
        self.match = match
        self.company = company
        self.windows = Windows()
        self.saver = Saver(company, file, match.step, party_file)
        self.guest: str | None = None
        self.pausing = False

    def obey(self, order: Order, rest: str, seat: str | None, menu: Menu | None) -> bool:
        """True if the question no longer stands. With no `seat`, everybody can see the screen."""
        match = self.match
        if order is Order.RULE and seat and any(form.kind == rest.partition(" ")[0] for form in match.rulings(seat)):
            order = Order.RULING
        match order:
            case Order.HELP:
                show_help(match, seat, self.company.shares_keyboard)
            case Order.HINT:
                lookups.show_hint(match, _in_private(seat), menu)
            case Order.WHY:
                lookups.show_refusals(match, _in_private(seat), rest)
            case Order.CARD:
                lookups.show_card(match, seat, rest)
            case Order.RULE:
                lookups.show_rules(match.game, rest)
            case Order.BOARD:
                show_board(match.game, match.view(seat), in_full=True)
                if seat is not None and menu is not None:
                    menu.show(match, seat)
            case Order.LOG:
                show_lines(match.game, match.log(seat))
            case Order.SKIP | Order.DISARM | Order.ARM:
                return self._set_windows(order, seat, menu)
            case Order.UNDO:
                self._undo(seat)
                return True
            case Order.RULING | Order.NARRATE | Order.WHISPER | Order.ROLL | Order.PROPOSAL:
                return self._rule(order, rest, seat)
            case Order.PAUSE:
                self._pause()
            case Order.AS:
                self.guest = self._person_called(rest)
                return True
            case Order.SAVE:
                self.saver.save(match, rest)
            case Order.PARTY:
                self.saver.save_party(match, rest)
            case Order.CONCEDE:
                return self._concede(_in_private(seat))
            case Order.QUIT:
                raise Quit
            case _:
                assert_never(order)
        return False

    def _set_windows(self, order: Order, seat: str | None, menu: Menu | None) -> bool:
        together, windows = self.company.shares_keyboard, self.windows
        if order is Order.ARM:
            windows.arm(seat)
            show('You will be asked whenever you could act out of turn. "disarm" ends that.')
            return False
        if together and order is Order.DISARM and seat in windows.on_call:
            windows.on_call.discard(seat)
            show("You will no longer be asked between turns.")
            return True
        if together and (order is Order.DISARM or seat is not None):
            raise UsageError('People who share the keyboard are all asked alike. "skip" works on the shared screen.')
        if order is Order.DISARM:
            windows.disarm()
            show('Out of turn, you will be asked only when you hold a card to react with. "arm" ends that.')
        else:
            windows.skip(self.match)
            show("Nobody reacts until the next turn." if together else "That can wait until your next turn.")
        return together or (menu is not None and windows.spares(menu.decision))

    def _rule(self, order: Order, rest: str, seat: str | None) -> bool:
        if seat is None:
            raise UsageError('Everybody can see this screen. Type "as NAME" first, to take the keyboard.')
        match, seats = self.match, self.match.seats
        if order is not Order.RULING and all(form.kind != order for form in match.rulings(seat)):
            if order is Order.PROPOSAL:
                raise UsageError("Only a player can propose an action, to a GM, when they are free to act.")
            raise UsageError(f"Only a GM or a referee can {order}.")
        form = make_ruling(match, seat, rest if order is Order.RULING else f"{order} {rest}")
        for latecomer in match.seats[len(seats) :]:
            name = one_line(match.names[latecomer])
            self.company.welcome(latecomer, confirm(f"Does a person here play {name}? If not, a bot does."))
        return form is not None and not form.talk

    def _pause(self) -> None:
        if self.company.shares_keyboard:
            raise UsageError('"pause" is for one person among bots. Here, "as NAME" takes the keyboard at any prompt.')
        self.pausing = not self.pausing
        show('Play will stop after each move of the bots. "pause" again ends that.' if self.pausing else "No pauses.")

    def _person_called(self, wanted: str) -> str:
        if not self.company.shares_keyboard:
            raise UsageError("You are the only person here. To be the GM, begin with --gm, if the game has one.")
        people = {seat: self.match.names[seat] for seat in self.company.people}
        seat = meant(wanted, people)
        if seat is None:
            raise UsageError(f"Say who takes the keyboard: {', '.join(people.values())}.")
        return seat

    def _undo(self, seat: str | None) -> None:
        together, people = self.company.shares_keyboard, self.company.people
        if together and not is_ruler(self.match, seat):
            raise UsageError("Undo is only for games against bots, or for a GM: it would show what the others hold.")
        # Tried on a copy, because there may be nothing behind the moves that were made for the player.
        earlier = self.match.fork()
        while True:
            earlier.undo(None if together else seat)
            mover, _, number, _ = earlier.steps[-1]
            if mover in people and not self.windows.was_spared(earlier, int(number)):
                break
        self.match = earlier
        self.company.keep_to(earlier.seats)
        self.guest = seat if self.guest or together or is_ruler(earlier, seat) else None

    def _concede(self, seat: str) -> bool:
        if is_live() and not confirm("Give up the match?"):
            return False
        self.match.concede(seat)
        return True


def _in_private(seat: str | None) -> str:
    if seat is None:
        raise UsageError("Everybody can see this screen. Do that when your own hand is showing.")
    return seat
