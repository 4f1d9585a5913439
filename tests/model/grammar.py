"""From a dice text to its parts."""

import re
import string
from typing import Any

from .arithmetic import Number, Operation, Part
from .notation import SPACES
from .pool import FUDGE, Keep, Pool, overlap
from .refusal import require

# One spelling for each symbol. `str.lower` would also take the Kelvin sign for a k.
PLAIN = str.maketrans(
    string.ascii_uppercase + "\u2212\u2013×÷", string.ascii_lowercase + "--*/"
) | dict.fromkeys(b"xX", ord("*"))
TOKEN = re.compile(f"[0-9]+|[^{SPACES}]")
TESTS = ("<", ">", "=", "≤", "≥")
# Beyond any value.
FAR = 2**60


def parse(text: str) -> Part:
    require(len(text) <= 1000, "dice")
    plain = text.translate(PLAIN)
    found = list(TOKEN.finditer(plain))
    is_spaced = [match.start() > 0 and plain[match.start() - 1] in SPACES for match in found]
    parser = Parser([match[0] for match in found], is_spaced)
    whole = parser.sum(depth=0)
    require(not parser.tokens, "dice")
    return whole


class Parser:
    def __init__(self, tokens: list[str], is_spaced: list[bool]) -> None:
        self.tokens = tokens
        # For each token of the whole text, whether a space is straight before it.
        self.is_spaced = is_spaced
        # For each sum that is being read, whether it has a test outside further brackets.
        self.has_test: list[bool] = []
        self.dice = 0

    def sees(self, *symbols: str) -> bool:
        return bool(self.tokens) and self.tokens[0] in symbols

    def take(self, *symbols: str) -> str:
        """The next token if it is one of these, and otherwise nothing."""
        return self.tokens.pop(0) if self.sees(*symbols) else ""

    def sees_digits(self) -> bool:
        return bool(self.tokens) and self.tokens[0][0] in string.digits

    def digits(self) -> int:
        require(self.sees_digits(), "dice")
        return int(self.tokens.pop(0))

    def digits_or_1(self) -> int:
        return self.digits() if self.sees_digits() else 1

    def number(self) -> int:
        value = self.digits()
        require(value <= 10**9, "dice")
        return value

    def sum(self, depth: int) -> Part:
        self.has_test.append(False)
        part = self.product(depth)
        while symbol := self.take("+", "-"):
            part = Operation(part, symbol, self.product(depth))
        require(not self.has_test.pop() or isinstance(part, Pool), "brackets")
        return part

    def product(self, depth: int) -> Part:
        part = self.signed(depth)
        while symbol := self.take("*", "/"):
            part = Operation(part, symbol, self.signed(depth))
        return part

    def signed(self, depth: int) -> Part:
        if self.take("+", "-") == "-":
            return Operation(Number(0), "-", self.unsigned(depth))
        return self.unsigned(depth)

    def unsigned(self, depth: int) -> Part:
        if self.take("("):
            require(depth < 16, "brackets")
            part = self.sum(depth + 1)
            require(bool(self.take(")")), "dice")
            return part
        if self.sees_digits() and self.tokens[1:2] != ["d"]:
            return Number(self.number())
        return self.pool()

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
        return Pool(count, faces, **fields)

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
            test = self.test() if self.sees(*TESTS) or self.sees_digits() else faces[:1]
            return {"rerolled": overlap(test, faces), "once": once}
        if self.take("!"):
            explode = "!" + self.take("!")
            require(not self.sees(*TESTS), "explode")
            return {"explode": explode}
        if letter := self.take("k", "d"):
            is_spaced = self.is_spaced[-len(self.tokens) - 1]
            require(letter == "k" or self.sees("h", "l") or not is_spaced, "dice")
            highest = letter + self.take("h", "l") in ("k", "kh", "d", "dl")
            return {"keep": Keep(self.digits_or_1(), letter == "d", highest)}
        return {"test": self.test()} if self.sees(*TESTS) else {}

    def test(self) -> range:
        """The integers that pass. A bare number tests for equality."""
        symbol = self.take(*TESTS)
        if symbol in ("<", ">"):
            symbol += self.take("=")
        n = self.number()
        match symbol:
            case "<":
                return range(-FAR, n)
            case "<=" | "≤":
                return range(-FAR, n + 1)
            case ">":
                return range(n + 1, FAR)
            case ">=" | "≥":
                return range(n, FAR)
        return range(n, n + 1)
