"""Where everything goes in the browser's drawing of a map. It is worked out from a seat's view, and nothing else.

A token is 100 across. Sections and positions are stretched to fill one frame, and regions lie on a grid that grows.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import product
from math import atan2, ceil, degrees, dist
from typing import Final

from cardtable.kernel.data import Json, JsonObject
from cardtable.parts.wording import items

Cell = tuple[int, int]
Point = tuple[float, float]
Side = tuple[Cell, Cell]

_FRAME: Final = (1000, 640)
_REGION_PITCH: Final = (330, 236)
_STAGGER: Final = 200
_REGION: Final = (236, 176)
_AISLE: Final = 30
_LEAST_SHEET: Final = (860, 540)
_MARGIN: Final = 22
_TITLE: Final = 44
_SEAT: Final = (108, 122)
_OBSTACLE_SCALE: Final = 0.72


@dataclass(frozen=True)
class Plot:
    """A site's largest rectangle, by its centre. `outline` is a path around the whole site, from that centre."""

    x: int
    y: int
    width: int
    height: int
    outline: str


@dataclass(frozen=True)
class Crossing:
    """A link. `path` runs along the border if its sites are `touching`, and otherwise from one to the other.

    `heading` is in degrees, from the first site to the second.
    """

    path: str
    x: int
    y: int
    heading: int
    touching: bool


@dataclass(frozen=True)
class Seat:
    x: int
    y: int
    scale: float


@dataclass
class Sketch:
    """`crossings` are in the order of the view's links. `bounds` are left, top, width and height."""

    plots: dict[str, Plot]
    bounds: tuple[int, int, int, int]
    walls: str = ""
    crossings: list[Crossing] = field(default_factory=list)
    seats: dict[str, Seat] = field(default_factory=dict)


def sketch(board: JsonObject) -> Sketch:
    chart = board["map"]
    assert isinstance(chart, Mapping)
    cells = {str(site["id"]): {_cell(each) for each in items(site["cells"])} for site in _objects(chart["sites"])}
    links = [_pair(link["between"]) for link in _objects(chart["links"])]
    kind = board["kind"]
    drawn = _regions(cells, links) if kind == "exploration" else _sections(cells, links, kind == "interaction")
    units = _objects(board["units"])
    for site, plot in drawn.plots.items():
        here = sorted([unit for unit in units if unit["at"] == site], key=lambda unit: bool(unit["enemy"]))
        drawn.seats |= zip([str(unit["unit"]) for unit in here], _seats(plot, len(here)), strict=True)
    for ends, crossing in zip(links, drawn.crossings, strict=True):
        barring = [str(unit["unit"]) for unit in units if unit["between"] and _pair(unit["between"]) == ends]
        for index, unit_id in enumerate(barring):
            aside = round(70 * (index - (len(barring) - 1) / 2))
            across, down = (0, aside) if crossing.heading % 180 == 0 else (aside, 0)
            drawn.seats[unit_id] = Seat(crossing.x + across, crossing.y + down, _OBSTACLE_SCALE)
    return drawn


def _regions(cells: dict[str, set[Cell]], links: list[tuple[str, str]]) -> Sketch:
    """The sheet is only as large as what is known, so its size tells nothing of the rest."""
    (across, down), (width, height) = _REGION_PITCH, _REGION
    x, y = width // 2, height // 2
    outline = f"M{-x} 0C{-x} {-y} {-x + 20} {-y} 0 {-y}S{x} {-y} {x} 0 {x - 20} {y} 0 {y} {-x} {y} {-x} 0Z"
    spots = {site: min(own) for site, own in cells.items()}
    abreast = {column for column, row in spots.values() if (column + 1, row) in spots.values()}

    def left_of(column: int) -> int:
        """Columns close up, unless they have regions side by side."""
        return column * _STAGGER + len([each for each in abreast if each < column]) * (across - _STAGGER)

    plots = {site: Plot(left_of(column), row * down, width, height, outline) for site, (column, row) in spots.items()}
    xs, ys = [plot.x for plot in plots.values()] or [0], [plot.y for plot in plots.values()] or [0]
    wide = max(_LEAST_SHEET[0], max(xs) - min(xs) + width + 2 * _MARGIN)
    tall = max(_LEAST_SHEET[1], max(ys) - min(ys) + height + 4 * _MARGIN)
    bounds = ((min(xs) + max(xs) - wide) // 2, (min(ys) + max(ys) - tall) // 2, wide, tall)
    return Sketch(plots, bounds, crossings=[_span(plots[one], plots[other]) for one, other in links])


def _sections(cells: dict[str, set[Cell]], links: list[tuple[str, str]], staged: bool) -> Sketch:
    xs, ys = zip(*[cell for own in cells.values() for cell in own], strict=True)
    columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    room = max(1.0, (len(cells) / 9) ** 0.5)
    across = round(room * _FRAME[0] / columns)
    size = (across, min(round(room * _FRAME[1] / rows), 3 * across))
    plots = {site: _plot(own, size) for site, own in cells.items()}
    left, top = min(xs) * size[0] - _MARGIN, min(ys) * size[1] - _MARGIN
    drawn = Sketch(plots, (left, top, columns * size[0] + 2 * _MARGIN, rows * size[1] + 2 * _MARGIN))
    for one, other in links:
        border = _border(cells[one], cells[other])
        drawn.crossings.append(_along(border, size) if border else _span(plots[one], plots[other]))
    shut = [pair for pair in product(cells, cells) if pair[0] < pair[1] and not {pair, pair[::-1]} & set(links)]
    drawn.walls = "".join([_path(_border(cells[one], cells[other]), size) for one, other in shut])
    if staged:
        drawn.plots = {site: _dais(plot) for site, plot in plots.items()}
    return drawn


def _dais(plot: Plot) -> Plot:
    width, height = plot.width - _AISLE, plot.height - _AISLE
    x, y, turn = width // 2 - _AISLE, height // 2 - _AISLE, _AISLE
    outline = (
        f"M{-x} {-y - turn}H{x}q{turn} 0 {turn} {turn}V{y}q0 {turn} {-turn} {turn}"
        f"H{-x}q{-turn} 0 {-turn} {-turn}V{-y}q0 {-turn} {turn} {-turn}Z"
    )
    return Plot(plot.x, plot.y, width, height, outline)


def _plot(cells: set[Cell], size: Cell) -> Plot:
    boxes = [
        (left, top, right - left + 1, bottom - top + 1)
        for (left, top), (right, bottom) in product(sorted(cells), repeat=2)
        if left <= right and top <= bottom
        if all(cell in cells for cell in product(range(left, right + 1), range(top, bottom + 1)))
    ]
    left, top, columns, rows = max(boxes, key=lambda box: (box[2] * box[3], min(box[2] * size[0], box[3] * size[1])))
    x, y = round((left + columns / 2) * size[0]), round((top + rows / 2) * size[1])
    sides, outline = _sides(cells), ""
    while sides:
        corner, pen = sides[0][0], "M"
        while side := next((each for each in sides if each[0] == corner), None):
            sides.remove(side)
            outline += f"{pen}{corner[0] * size[0] - x} {corner[1] * size[1] - y}"
            corner, pen = side[1], "L"
        outline += "Z"
    return Plot(x, y, columns * size[0], rows * size[1], outline)


def _sides(cells: set[Cell]) -> list[Side]:
    """The sides of its squares that face outward, each running clockwise."""
    corners = [[(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)] for x, y in sorted(cells)]
    sides = [(square[index - 1], square[index]) for square in corners for index in range(4)]
    inner = {(end, start) for start, end in sides}
    return [side for side in sides if side not in inner]


def _border(one: set[Cell], other: set[Cell]) -> list[Side]:
    facing = set(_sides(other))
    return [(start, end) for start, end in _sides(one) if (end, start) in facing]


def _path(sides: Iterable[Side], size: Cell) -> str:
    return "".join([f"M{a[0] * size[0]} {a[1] * size[1]}L{b[0] * size[0]} {b[1] * size[1]}" for a, b in sides])


def _along(border: list[Side], size: Cell) -> Crossing:
    middles = [((a[0] + b[0]) * size[0] / 2, (a[1] + b[1]) * size[1] / 2) for a, b in border]
    centre = (sum([x for x, _ in middles]) / len(middles), sum([y for _, y in middles]) / len(middles))
    nearest = min(middles, key=lambda middle: dist(middle, centre))
    x, y = centre if centre[0] == nearest[0] or centre[1] == nearest[1] else nearest
    heading = _heading(*border[middles.index(nearest)]) - 90
    return Crossing(_path(border, size), round(x), round(y), heading, True)


def _span(one: Plot, other: Plot) -> Crossing:
    (x1, y1), (x2, y2) = _rim(one, other), _rim(other, one)
    heading = _heading((one.x, one.y), (other.x, other.y))
    return Crossing(f"M{x1} {y1}L{x2} {y2}", (x1 + x2) // 2, (y1 + y2) // 2, heading, False)


def _rim(plot: Plot, toward: Plot) -> Cell:
    """A little inside its edge, on the line between their centres."""
    across, down = toward.x - plot.x, toward.y - plot.y
    share = 0.36 / max(abs(across) / plot.width, abs(down) / plot.height, 0.72)
    return round(plot.x + across * share), round(plot.y + down * share)


def _heading(start: Point, end: Point) -> int:
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0])))


def _seats(plot: Plot, count: int) -> list[Seat]:
    """In rows under the site's name, as large as they can be."""
    if not count:
        return []
    width, height = plot.width - _MARGIN, plot.height - _TITLE - _MARGIN / 2

    def scale_with(columns: int) -> float:
        return min(1.0, width / columns / _SEAT[0], height / ceil(count / columns) / _SEAT[1])

    columns = max(range(count, 0, -1), key=scale_with)
    scale, rows, seats = scale_with(columns), ceil(count / columns), list[Seat]()
    for index in range(count):
        row, column = divmod(index, columns)
        across = column - (min(columns, count - row * columns) - 1) / 2
        x, y = across * _SEAT[0] * scale, (row - (rows - 1) / 2) * _SEAT[1] * scale + _TITLE / 2 - 10 * scale
        seats.append(Seat(round(plot.x + x), round(plot.y + y), round(scale, 2)))
    return seats


def _objects(listed: Json) -> list[JsonObject]:
    return [each for each in items(listed) if isinstance(each, Mapping)]


def _cell(cell: Json) -> Cell:
    x, y = _pair(cell)
    return int(x), int(y)


def _pair(pair: Json) -> tuple[str, str]:
    one, other = items(pair)
    return str(one), str(other)
