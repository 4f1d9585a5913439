"""The sites that a quick search for the nearest ones could miss."""

from model.cells import Cells

from ..script import Case, Script

PARTS = """
c = cells("a", x, y, size=1)
other = c.second_value
edge = c.edge
across = c.x
"""

Point = tuple[float, float]


def start(s: Script) -> Cells:
    """The cells are those of the recipe."""
    s.new("sfc32", 12345)
    s.step("Recipe.new", PARTS, [])
    s.derive("a")
    s.step("Cells.new", 1.0, {})
    cells: Cells = s.objects.current["Cells"]
    return cells


def singly(s: Script, points: list[Point]) -> None:
    """A bulk call of one point keeps the fewest sites."""
    start(s)
    for x, y in points:
        s.step("Cells.at", x, y)
        s.step("Cells.points", [x], [y])
        for name in ("other", "edge", "across"):
            s.step("Recipe.at", name, x, y, 0.0)


def corners(s: Script) -> None:
    x, y, z = (1.5 - offset for offset in start(s).lattice.offsets)
    for move in (0.0, 1.0):
        s.step("Cells.points", [x + move], [y + move])
        s.step("Cells.points_3d", [x + move], [y + move], [z + move])


def grids(s: Script, step: float) -> None:
    start(s)
    s.fill_grid("Cells.grid", -20, 3, 35, 17, step)
    s.fill_grid("Cells.volume", 5, -9, 2, 9, 8, 2, step)


TWO_AWAY = [(94.25, 50.63), (246.56, 208.95)]
# The site is less than 0.01 further than the side of the nine cells around the point.
BORDER = [(203.494, 93.008)]
# The second nearest site is further than a cell's diagonal.
LONELY = [(821.07, 818.19)]

CASES = [
    Case("Nearest and second nearest sites that are two cells away", singly, (TWO_AWAY,)),
    Case("A border with a site that is two cells away", singly, (BORDER,)),
    Case("A point with only one site near it", singly, (LONELY,)),
    Case("Points on the corners of cells", corners),
    *(Case(f"Grids of cells at a step of {step}", grids, (step,)) for step in (0.02, 0.1, 0.37)),
]
