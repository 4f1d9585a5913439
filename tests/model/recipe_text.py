"""The tokens and the grammar of recipes."""

import math
import re
import struct
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .notation import SPACES
from .refusal import require

TYPOGRAPHY = str.maketrans("\u2212\u2013\u2018\u2019\u201c\u201d\u201e", '--\'\'"""')
KEYWORDS = ("and", "or", "not", "if", "else")
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")

DIGITS = "[0-9](?:_?[0-9])*"
TOKEN = re.compile(
    rf"""(?P<end>[\r\n])
    |(?P<space>[{SPACES}]|\#[^\r\n]*)
    |(?P<name>[A-Za-z_]\w*)
    |(?P<number>(?>0[xX](?:_?[0-9a-fA-F])+
        |(?:{DIGITS}\.(?:{DIGITS})?|\.?{DIGITS})(?:[eE][-+]?{DIGITS})?)(?!\w))
    |(?P<text>"[^"\\\0-\x1f]*"|'[^'\\\0-\x1f]*')
    |(?P<sign>\*\*|[<>=!]=|[-+*/%<>=(),.])
    |(?P<other>.)""",
    re.VERBOSE | re.ASCII,
)


class Token(NamedTuple):
    """The kind of a keyword or a sign is its own spelling."""

    kind: str
    text: str = ""
    number: float = 0.0

    def fingerprinted(self) -> bytes:
        if self.kind == "number":
            return b"#" + struct.pack("<d", self.number)
        if self.kind == "text":
            return b'"' + unicodedata.normalize("NFC", self.text).encode() + b"\0"
        return self.text.encode() + b" "


@dataclass(eq=False)
class Tree:
    """A number, text, name, call, knot, part or operation."""

    kind: str
    text: str = ""
    operands: list["Tree"] = field(default_factory=list)
    named: dict[str, "Tree"] = field(default_factory=dict)
    number: float = 0.0

    def walk(self) -> Iterator["Tree"]:
        yield self
        for child in [*self.operands, *self.named.values()]:
            yield from child.walk()


class Definition(NamedTuple):
    name: str
    parameters: list[str]
    tree: Tree
    tokens: list[Token]

    @property
    def plain(self) -> float | None:
        """Its value, if it is a plain number."""
        match [token.kind for token in self.tokens[1:]]:
            case ["=", "number"] | ["=", "+", "number"]:
                return self.tokens[-1].number
            case ["=", "-", "number"]:
                return -self.tokens[-1].number
        return None


def well_formed(allowed: bool) -> None:
    require(allowed, "line")


def number(text: str) -> float:
    if text[:2] in ("0x", "0X"):
        well_formed(int(text, 16) <= 2**53)
        return float(int(text, 16))
    well_formed(not re.fullmatch("0[0_]*[1-9][0-9_]*", text) and math.isfinite(float(text)))
    return float(text)


def lines(text: str) -> Iterator[list[Token]]:
    """The tokens of each definition."""
    line: list[Token] = []
    depth = 0
    for match in TOKEN.finditer(text.translate(TYPOGRAPHY) + "\n"):
        kind, spelling = str(match.lastgroup), match.group()
        well_formed(kind != "other")
        depth += {"(": 1, ")": -1}.get(spelling, 0)
        if kind == "end" and depth == 0 and line:
            yield line
            line = []
        elif kind == "sign" or spelling in KEYWORDS:
            line.append(Token(spelling, spelling))
        elif kind == "number":
            line.append(Token(kind, number=number(spelling)))
        elif kind in ("name", "text"):
            line.append(Token(kind, spelling[1:-1] if kind == "text" else spelling))
            well_formed(len(line[-1].text.encode()) <= 256)
    well_formed(not line)


def operation(name: str, *operands: Tree) -> Tree:
    return Tree("operation", name, list(operands))


class Parser:
    """A method for each rule of the grammar."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens, self.at = tokens, 0

    def ahead(self, *kinds: str) -> bool:
        return tuple(token.kind for token in self.tokens[self.at : self.at + len(kinds)]) == kinds

    def accept(self, *kinds: str) -> Token | None:
        if not any(map(self.ahead, kinds)):
            return None
        self.at += 1
        return self.tokens[self.at - 1]

    def expect(self, kind: str) -> Token:
        well_formed(self.accept(kind) is not None)
        return self.tokens[self.at - 1]

    def listed(self, item: Callable[[], None]) -> None:
        while not self.accept(")"):
            item()
            if not self.ahead(")"):
                self.expect(",")

    def definition(self) -> Definition:
        name = self.expect("name").text
        parameters: list[str] = []
        if self.accept("("):
            self.listed(lambda: parameters.append(self.expect("name").text))
            well_formed(len(parameters) > 0)
        self.expect("=")
        tree = self.expression()
        well_formed(self.at == len(self.tokens))
        return Definition(name, parameters, tree, self.tokens)

    def expression(self) -> Tree:
        first = self.either()
        if not self.accept("if"):
            return first
        test = self.either()
        self.expect("else")
        return operation("if", test, first, self.expression())

    def joined(self, rule: Callable[[], Tree], *signs: str) -> Tree:
        left = rule()
        while sign := self.accept(*signs):
            left = operation(sign.text, left, rule())
        return left

    def either(self) -> Tree:
        return self.joined(lambda: self.joined(self.negation, "and"), "or")

    def negation(self) -> Tree:
        return operation("not", self.negation()) if self.accept("not") else self.comparison()

    def comparison(self) -> Tree:
        left, chain = self.sum(), None
        while sign := self.accept(*COMPARISONS):
            right = self.sum()
            link = operation(sign.text, left, right)
            left, chain = right, operation("and", chain, link) if chain else link
        return chain or left

    def sum(self) -> Tree:
        return self.joined(lambda: self.joined(self.signed, "*", "/", "%"), "+", "-")

    def signed(self) -> Tree:
        if sign := self.accept("+", "-"):
            return operation(f"sign {sign.text}", self.signed())
        base = self.operand()
        return operation("pow", base, self.signed()) if self.accept("**") else base

    def operand(self) -> Tree:
        if token := self.accept("number"):
            tree = Tree("number", number=token.number)
        elif self.accept("("):
            tree = self.expression()
            self.expect(")")
        else:
            tree = Tree("name", self.expect("name").text)
            if self.accept("("):
                tree.kind = "call"
                self.listed(lambda: self.argument(tree))
        return Tree("part", self.expect("name").text, [tree]) if self.accept(".") else tree

    def argument(self, call: Tree) -> None:
        if self.ahead("name", "="):
            name, _ = self.expect("name").text, self.expect("=")
            require(name not in call.named, name)
            call.named[name] = self.expression_or_text()
        else:
            well_formed(not call.named)
            call.operands.append(self.knot() or self.expression_or_text())

    def expression_or_text(self) -> Tree:
        token = self.accept("text")
        return Tree("text", token.text) if token else self.expression()

    def knot(self) -> Tree | None:
        depth = 0
        for token in self.tokens[self.at :]:
            depth += {"(": 1, ")": -1}.get(token.kind, 0)
            if depth <= 0:
                break
            if depth == 1 and token.kind == ",":
                _, first, _ = self.expect("("), self.expression(), self.expect(",")
                second, _ = self.expression(), self.expect(")")
                return Tree("knot", operands=[first, second])
        return None


def definitions(text: str) -> list[Definition]:
    require(len(text.encode()) <= 2**20, "bytes")
    return [Parser(line).definition() for line in lines(text)]
