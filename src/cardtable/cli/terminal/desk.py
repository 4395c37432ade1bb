"""The match as the people at the keyboard have it, and the carrying out of their orders."""

from pathlib import Path
from typing import assert_never

from cardtable.cli.layout import show
from cardtable.cli.terminal import lookups
from cardtable.cli.terminal.board import show_board
from cardtable.cli.terminal.company import Company
from cardtable.cli.terminal.journal import show_lines
from cardtable.cli.terminal.keyboard import confirm, is_live
from cardtable.cli.terminal.menu import Menu
from cardtable.cli.terminal.orders import Order, show_help
from cardtable.cli.terminal.saving import Saver
from cardtable.cli.terminal.windows import Windows
from cardtable.kernel.errors import UsageError
from cardtable.kernel.match import Match


class Quit(Exception):
    """The people have left before the end."""


class Desk:
    def __init__(self, match: Match, company: Company, file: Path | None) -> None:
        self.match = match
        self.company = company
        self.windows = Windows()
        self.saver = Saver(company, file, match.step)

    def obey(self, order: Order, rest: str, seat: str | None, menu: Menu) -> bool:
        """True if the question no longer stands. With no `seat`, everybody can see the screen."""
        match = self.match
        match order:
            case Order.HELP:
                show_help(self.company.shares_keyboard)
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
                if seat is not None:
                    menu.show(match)
            case Order.LOG:
                show_lines(match.log(seat))
            case Order.SKIP | Order.DISARM | Order.ARM:
                return self._set_windows(order, seat, menu)
            case Order.UNDO:
                self._undo(seat)
                return True
            case Order.SAVE:
                self.saver.save(match, rest)
            case Order.CONCEDE:
                return self._concede(_in_private(seat))
            case Order.QUIT:
                raise Quit
            case _:
                assert_never(order)
        return False

    def _set_windows(self, order: Order, seat: str | None, menu: Menu) -> bool:
        together = self.company.shares_keyboard
        if order is Order.ARM:
            self.windows.arm()
            show("You will be asked again.")
            return False
        if together and (order is Order.DISARM or seat is not None):
            raise UsageError('People who share the keyboard are all asked alike. "skip" works on the shared screen.')
        if order is Order.DISARM:
            self.windows.armed = False
            show('You will be asked only when you hold a card to react with. "arm" ends that.')
        else:
            self.windows.skip(self.match)
            show("Nobody reacts until the next turn." if together else "Your Power can wait until your next turn.")
        return together or self.windows.spares(menu.decision)

    def _undo(self, seat: str | None) -> None:
        if self.company.shares_keyboard:
            raise UsageError("Undo is only for games against bots: it would show what the others hold.")
        # Tried on a copy, because there may be nothing behind the passes that were made for the player.
        earlier = self.match.fork()
        earlier.undo(seat)
        while earlier.pending is not None and self.windows.was_spared(int(earlier.steps[-1][2]), earlier.pending):
            earlier.undo(seat)
        self.match = earlier

    def _concede(self, seat: str) -> bool:
        if is_live() and not confirm("Give up the match?"):
            return False
        self.match.concede(seat)
        return True


def _in_private(seat: str | None) -> str:
    if seat is None:
        raise UsageError("Everybody can see this screen. Do that when your own hand is showing.")
    return seat
