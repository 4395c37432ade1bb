"""Deals decks to seats fairly, by the number of the game."""

from collections.abc import Mapping, Sequence


def deal(decks: Sequence[str], seats: Sequence[str], named: Mapping[str, str], number: int) -> dict[str, str]:
    """Named seats keep their decks. The others go through every arrangement of the decks that nobody named."""
    open_seats = [seat for seat in seats if seat not in named]
    free = [deck for deck in decks if deck not in named.values()] or list(decks)
    if not free or not open_seats:
        return dict(named)
    order = _arrangement(len(free), min(len(free), len(open_seats)), number)
    dealt = {seat: free[order[place % len(order)]] for place, seat in enumerate(open_seats)}
    return {seat: named[seat] if seat in named else dealt[seat] for seat in seats}


def _arrangement(decks: int, seats: int, number: int) -> list[int]:
    """Each run of `decks` games turns one arrangement full circle, so a short run too has every deck in every seat."""
    circle, turn = divmod(number, decks)
    gaps, unused = [0], list(range(1, decks))
    for _ in range(seats - 1):
        circle, place = divmod(circle, len(unused))
        gaps.append(unused.pop(place))
    return [(turn + gap) % decks for gap in gaps]
