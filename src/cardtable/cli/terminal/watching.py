"""Shows a saved match from what it holds. No rule is run."""

from collections.abc import Mapping
from typing import Final

from cardtable.cli.layout import show, styled
from cardtable.cli.terminal.board import show_board
from cardtable.cli.terminal.journal import show_lines
from cardtable.cli.terminal.keyboard import read_answer
from cardtable.kernel.data import Json
from cardtable.kernel.event import TURN
from cardtable.kernel.game import Game
from cardtable.kernel.resume import final_company, watch
from cardtable.kernel.saves import Save

_MOVE, _TURN, _ALL, _QUIT = "", "t", "a", "q"
_PROMPT: Final = "Enter: next move | t: next turn | a: all the rest | q: quit > "


def show_replay(game: Game, save: Save, seat: str | None, stepping: bool) -> None:
    moments = watch(game, save, seat)
    moment = next(moments)
    names = final_company(save)
    watcher = "a spectator" if seat is None else f"{names[seat]} ({seat})"
    players = ", ".join([f"{name} ({each})" for each, name in names.items()])
    show(styled((game.about.title, "bold"), f": {players}. As {watcher} saw it."), "")
    wish = _MOVE if stepping else _ALL
    for following in moments:
        show_lines(game, moment.lines)
        if (wish == _MOVE and moment.lines) or (wish == _TURN and any(line.kind == TURN for line in moment.lines)):
            show_board(game, moment.view)
            wish = _read_wish()
            if wish == _QUIT:
                return
        moment = following
    show_lines(game, moment.lines)
    show_board(game, moment.view)
    show("", styled((_outcome(moment.view), "bold yellow")))


def _read_wish() -> str:
    try:
        while (wish := read_answer(f"\n{_PROMPT}").lower()[:1]) not in (_MOVE, _TURN, _ALL, _QUIT):
            continue
    except EOFError:
        return _ALL
    return wish


def _outcome(view: Json) -> str:
    result = view.get("result") if isinstance(view, Mapping) else None
    if isinstance(result, Mapping):
        return f"Game over. {result.get('reason')}"
    return 'The match was saved here, before its end. "cardtable play --resume FILE" plays on.'
