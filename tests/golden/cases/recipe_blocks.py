"""Recipes on regions whose shapes decide how work is split into blocks and shared."""

from ..script import Case, Script
from .recipes import NOISE, load

CELLS = 'c = cells("c", x, y, size=5)\n'

# Each call of the noise needs another's value before its own coordinates are known.
NESTED = """
n = noise("n", x, 0, size=9)
v = n(x=9 * n)
m = noise("n", n, n(x=1), size=9)
v1 = noise("n", m, n(x=1), size=9)
"""

# A title, a text, and the extent of a volume of its fields whose names start with v.
VOLUMES = [
    ("Two places of a bare coordinate", "v = x", (2, 1, 1)),
    # Its last block along x is one place wide.
    ("A recipe with several blocks along each axis", "v = x + 40 * y + 900 * z", (33, 21, 21)),
    ("A long stack of blocks", "v = x + 40 * y\nv_kept = x * x", (32, 400, 1)),
    (
        "Operands that repeat along some axes of a block",
        "v = y + x * z\nv1 = x + y * z\nv2 = z + x * y\nv3 = x * y - y * z\nv4 = x - y",
        (32, 16, 2),
    ),
    (
        "A curve of a quotient on a ragged block",
        "v = curve(x / (abs(y) + 1), (-3, 1), (-1, 5), (0, 2), (1, 9), (2, 0))",
        (7, 3, 1),
    ),
    ("Comparisons with a constant first", "v = (0 < x) + (1 <= x * y) + (z < x)", (9, 5, 2)),
    ("A row of noise moved a little", NOISE + "v = n - n(x=x + 8) - n(x=x - 8)", (40, 1, 1)),
    ("A row of noise moved far", NOISE + "v = n(x=x + 18) - n - n(x=x - 18)", (40, 1, 1)),
    (
        "A square of cells moved by half",
        CELLS + "d = c(x=x + 4, y=y + 4)\nv = c.value - d.value",
        (8, 8, 1),
    ),
    (
        "Coordinates of a source that share an axis",
        'v = noise("n", x, y, x + z, size=9)',
        (5, 3, 2),
    ),
    ("A source moved by its own value", NESTED, (9, 2, 1)),
    (
        "A source whose move is skipped",
        NOISE + "v = n(x=x + 1) if x > 99 else y\nv1 = n\nv2 = (x + 1) * (y * 3) + y",
        (9, 5, 1),
    ),
]


def volume(s: Script, text: str, extent: tuple[int, int, int]) -> None:
    load(s, text)
    names = [name for name in s.step("Recipe.names") if name.startswith("v")]
    s.digest_of("Recipe.volume", names, -3, -1, 2, *extent, 1.0)


def in_turn(s: Script) -> None:
    """Calls reuse memory, in which moves of one source must not be taken for two sources."""
    for source, options in (("random", ""), ("noise", ", size=9")):
        for text in (
            f'v = {source}("a", x, y{options}) + {source}("a", x + 1, y{options})',
            'v = noise("a", x, y, size=9) + noise("b", x + 1, y, size=9)',
        ):
            load(s, text)
            s.digest_of("Recipe.grid", "v", 0, 0, 6, 4, 1.0)


CASES = [
    *(Case(title, volume, (text, extent)) for title, text, extent in VOLUMES),
    Case("Recipes of one shape in turn", in_turn),
]
