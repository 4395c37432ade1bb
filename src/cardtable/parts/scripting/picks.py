"""What the rules ask of compiled effects again and again, remembered: their targets, and the nodes in them."""

from typing import Final, cast

from cardtable.cards.language.effects import Part
from cardtable.cards.language.trees import Effect, N, find, parts_of
from cardtable.cards.language.who import Pick, Who

_KNOWN: Final[dict[int, tuple[Effect, list[Who]]]] = {}
_FOUND: Final[dict[tuple[int, type], tuple[object, list[object]]]] = {}
_MOST_REMEMBERED: Final = 20_000


def found_in(kind: type[N], nodes: object) -> list[N]:
    """As `find`, for a node or a tuple of them."""
    found: list[object] = []
    for node in nodes if isinstance(nodes, tuple) else (nodes,):
        if (id(node), kind) not in _FOUND:
            if len(_FOUND) > _MOST_REMEMBERED:
                _FOUND.clear()
            _FOUND[id(node), kind] = (node, list(find(kind, node)))
        found += _FOUND[id(node), kind][1]
    return cast(list[N], found)


def aims_of(effect: Effect) -> list[Who]:
    """The picks that this effect itself needs, inner ones first. Effects within it ask for their own."""
    if id(effect) not in _KNOWN:
        if len(_KNOWN) > _MOST_REMEMBERED:
            _KNOWN.clear()
        found: list[Who] = []
        for name in parts_of(effect):
            collect_picks(getattr(effect, name), found)
        _KNOWN[id(effect)] = (effect, found)  # the effect is kept, so that no other can come to have its id
    return _KNOWN[id(effect)][1]


def collect_picks(node: object, found: list[Who]) -> None:
    if isinstance(node, tuple):
        for item in node:
            if not isinstance(item, Effect):
                collect_picks(item, found)
    elif not isinstance(node, Part):
        for name in parts_of(node):
            collect_picks(getattr(node, name), found)
        if isinstance(node, Who) and node.pick in (Pick.TARGET, Pick.RANDOM):
            found.append(node)
