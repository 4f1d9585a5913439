"""From a dice text to its parts."""

import itertools
import re
import string
from dataclasses import replace
from typing import Any

from .arithmetic import Number, Operation, Part
from .notation import SPACES
from .pool import ALL, FUDGE, Keep, Pool, overlap
from .refusal import require

# One spelling for each symbol. `str.lower` would also take the Kelvin sign for a k.
PLAIN = str.maketrans(string.ascii_uppercase + "\u2212\u2013×÷", string.ascii_lowercase + "--*/")
TOKEN = re.compile(f"[0-9]+|min|max|[^{SPACES}]")
TESTS = ("<", ">", "=", "≤", "≥")
# Beyond any value.
FAR = 2**60


def parse(text: str) -> Part:
    require(len(text) <= 1000, "dice")
    plain = text.translate(PLAIN)
    found = list(TOKEN.finditer(plain))
    is_spaced = [match.start() > 0 and plain[match.start() - 1] in SPACES for match in found]
    parser = Parser([match[0] for match in found], is_spaced)
    whole = parser.total(depth=0)
    require(not parser.tokens, "dice")
    require("d" in plain or not parser.has_range, "range")
    return whole


class Parser:
    def __init__(self, tokens: list[str], is_spaced: list[bool]) -> None:
        self.all, self.tokens = tokens, list(tokens)
        # For each token of the whole text, whether a space is straight before it.
        self.is_spaced = is_spaced
        # For each total that is being read, whether it has a test outside further brackets.
        self.has_test: list[bool] = []
        self.dice = 0
        self.has_range = False
        # What the modifiers of the latest pool said, beyond its fields.
        self.target = 0
        self.drop_is_vague = False

    def sees(self, *symbols: str) -> bool:
        return bool(self.tokens) and self.tokens[0] in symbols

    def take(self, *symbols: str) -> str:
        """The next token if it is one of these, and otherwise nothing."""
        return self.tokens.pop(0) if self.sees(*symbols) else ""

    def sees_digits(self, ahead: int = 0) -> bool:
        return len(self.tokens) > ahead and self.tokens[ahead][0] in string.digits

    def follows_space(self, ahead: int) -> bool:
        return self.is_spaced[len(self.is_spaced) - len(self.tokens) + ahead]

    def sees_tight(self, symbol: str) -> bool:
        """Whether the symbol and then digits come next, with no space on either side of it."""
        is_next = self.sees(symbol) and self.sees_digits(1)
        return is_next and not self.follows_space(0) and not self.follows_space(1)

    def digits(self) -> int:
        require(self.sees_digits(), "dice")
        return int(self.tokens.pop(0))

    def digits_or_1(self) -> int:
        return self.digits() if self.sees_digits() else 1

    def number(self) -> int:
        value = self.digits()
        require(value <= 10**9, "dice")
        return value

    def total(self, depth: int) -> Part:
        if self.sees_digits() and self.tokens[1:2] == ["-"] and self.sees_digits(2):
            rises = int(self.tokens[0]) <= int(self.tokens[2])
            self.has_range |= rises and self.tokens[3:4] != ["/"]
        self.has_test.append(False)
        if self.sees_tested_group():
            self.take("+")
            part: Part = Operation(self.group(depth), self.comparison(), self.signed(depth))
        else:
            part = self.sum(depth)
        require(not self.has_test.pop() or isinstance(part, Pool), "brackets")
        return part

    def sees_tested_group(self) -> bool:
        rest = self.tokens[self.sees("+") :]
        rest = rest[rest[:1] in (["min"], ["max"]) :]
        depths = itertools.accumulate((token == "(") - (token == ")") for token in rest)
        end = next((at for at, depth in enumerate(depths) if depth == 0), 0)
        return end > 0 and any(token in TESTS for token in rest[end + 1 : end + 2])

    def sum(self, depth: int) -> Part:
        part = self.product(depth)
        while symbol := self.take("+", "-"):
            part = Operation(part, symbol, self.product(depth))
        return part

    def product(self, depth: int) -> Part:
        part = self.signed(depth)
        while symbol := self.take("*", "x", "/"):
            part = Operation(part, symbol.replace("x", "*"), self.signed(depth))
        return part

    def signed(self, depth: int) -> Part:
        if self.take("+", "-") == "-":
            return Operation(Number(0), "-", self.unsigned(depth))
        return self.unsigned(depth)

    def unsigned(self, depth: int) -> Part:
        if self.sees("(", "min", "max"):
            return self.group(depth)
        if self.sees_digits() and self.tokens[1:2] != ["d"]:
            return Number(self.number())
        return self.pool()

    def group(self, depth: int) -> Part:
        function = self.take("min", "max")
        require(bool(self.take("(")), "dice")
        require(depth < 16, "brackets")
        part, could_be_thousands = self.total(depth + 1), []
        while function and self.sees(","):
            follows_digit = self.all[-len(self.tokens) - 1][0] in string.digits
            is_tight = follows_digit and self.sees_tight(",")
            could_be_thousands.append(is_tight and len(self.tokens[1]) == 3)
            self.take(",")
            part = Operation(part, function, self.total(depth + 1))
        require(not function or bool(could_be_thousands), "comma")
        require(len(could_be_thousands) < 2 or not any(could_be_thousands), "comma")
        require(bool(self.take(")")), "dice")
        return part

    def pool(self) -> Pool:
        count = self.digits_or_1()
        require(bool(self.take("d")), "dice")
        self.dice += count
        require(self.dice <= 10_000, "count")
        faces = self.faces()
        fields: dict[str, Any] = {}
        while modifier := self.modifier(faces):
            require(fields.keys().isdisjoint(modifier), "twice")
            fields |= modifier
        self.has_test[-1] |= "test" in fields
        pool = Pool(count, faces, **fields)
        self.refuse_two_readings(pool)
        return pool

    def refuse_two_readings(self, pool: Pool) -> None:
        if pool.keep is not ALL and self.drop_is_vague:
            require(pool.count == 0 or pool.most_kept > 0, "dice")
        if pool.test is not None and pool.most_kept >= 2 and pool.test_decides_nothing(pool.test):
            least, most = replace(pool, test=None).bounds()
            require(not least <= self.target <= most, "total")
        is_plain = pool.faces != FUDGE and not pool.explode and pool.test is None
        if is_plain and self.sees_tight("x"):
            require(int(self.tokens[1]) != pool.faces[-1], "explode")

    def faces(self) -> range:
        if self.take("f"):
            return FUDGE
        sides = 100 if self.take("%") else self.digits()
        require(1 <= sides <= 10**9, "sides")
        return range(1, sides + 1)

    def modifier(self, faces: range) -> dict[str, Any]:
        """The fields of `Pool` that the next modifier sets, if there is one."""
        if self.take("r"):
            once = bool(self.take("o"))
            require(faces[0] > 0 or not self.sees("+", "-"), "dice")
            has_test = self.sees(*TESTS) or self.sees_digits()
            test = passing(self.comparison(), self.number()) if has_test else faces[:1]
            return {"rerolled": overlap(test, faces), "once": once}
        if self.take("!"):
            explode = "!" + self.take("!")
            require(not self.sees(*TESTS), "explode")
            return {"explode": explode}
        if letter := self.take("k", "d"):
            require(letter == "k" or self.sees("h", "l") or not self.follows_space(-1), "dice")
            end = self.take("h", "l")
            self.drop_is_vague = letter == "d" and not (end and self.sees_digits())
            highest = letter + end in ("k", "kh", "d", "dl")
            return {"keep": Keep(self.digits_or_1(), letter == "d", highest)}
        if not self.sees(*TESTS):
            return {}
        symbol, self.target = self.comparison(), self.number()
        return {"test": passing(symbol, self.target)}

    def comparison(self) -> str:
        """With no symbol, a number tests for equality."""
        symbol = self.take(*TESTS)
        if symbol in ("<", ">"):
            symbol += self.take("=")
        return {"≤": "<=", "≥": ">=", "": "="}.get(symbol, symbol)


def passing(symbol: str, n: int) -> range:
    """The integers that pass."""
    starts, stops = {"=": n, ">=": n, ">": n + 1}, {"<": n, "<=": n + 1, "=": n + 1}
    return range(starts.get(symbol, -FAR), stops.get(symbol, FAR))
