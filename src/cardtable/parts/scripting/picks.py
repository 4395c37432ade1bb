"""Which targets an effect needs before it can happen."""

from typing import Final

from cardtable.cards.language.effects import Part
from cardtable.cards.language.trees import Effect, parts_of
from cardtable.cards.language.who import Pick, Who

_KNOWN: Final[dict[int, tuple[Effect, list[Who]]]] = {}
_MOST_REMEMBERED: Final = 20_000


def aims_of(effect: Effect) -> list[Who]:
    """The picks that this effect itself needs, inner ones first. Effects within it ask for their own."""
    if id(effect) not in _KNOWN:
        if len(_KNOWN) > _MOST_REMEMBERED:
            _KNOWN.clear()
        found: list[Who] = []
        for name in parts_of(effect):
            _collect(getattr(effect, name), found)
        _KNOWN[id(effect)] = (effect, found)  # the effect is kept, so that no other can come to have its id
    return _KNOWN[id(effect)][1]


def _collect(node: object, found: list[Who]) -> None:
    if isinstance(node, tuple):
        for item in node:
            if not isinstance(item, Effect):
                _collect(item, found)
    elif not isinstance(node, Part):
        for name in parts_of(node):
            _collect(getattr(node, name), found)
        if isinstance(node, Who) and node.pick in (Pick.TARGET, Pick.RANDOM):
            found.append(node)
