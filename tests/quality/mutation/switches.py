"""Rewrites a source so that it has all of its mutants, and chooses one at run time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import tree_sitter_rust
from tree_sitter import Language, Node, Parser

from .mutants import Mutant

PARSER = Parser(Language(tree_sitter_rust.language()))

OPERATIONS = ("binary_expression", "compound_assignment_expr", "unary_expression")
CONSTANTS = ("const_item", "static_item", "const_block", "array_type", "type_arguments")

EITHER = "crate::switch::Either"

# Source, and the mutant that it belongs to.
Piece = tuple[str, Mutant | None]


@dataclass
class Switch:
    """An expression, and what each of its mutants has in its place. It has its first one's number."""

    number: int
    span: range
    # What stands before and after the unchanged code.
    brackets: tuple[str, str]
    # Such a function may run only in the compiler, where no switch is on.
    is_in_const_fn: bool
    choices: dict[Mutant, str] = field(default_factory=dict)


def switches(file: Path, mutants: list[Mutant]) -> list[Switch]:
    """Leaves out the mutants that need a build of their own."""
    root = PARSER.parse(file.read_bytes()).root_node
    found: dict[tuple[range, str], Switch] = {}
    for mutant in mutants:
        node = root.descendant_for_byte_range(mutant.span.start, mutant.span.stop)
        assert node
        if any(map(is_constant, ancestors(node))):
            continue
        if change := changed(node, mutant):
            span, brackets, choice = change
            is_const = any(is_const_fn(it) for it in ancestors(node))
            new = Switch(mutant.number, span, brackets, is_const)
            found.setdefault((span, mutant.genre), new).choices[mutant] = choice
    return sorted(found.values(), key=lambda it: (it.span.start, -it.span.stop, it.number))


def ancestors(node: Node | None) -> Iterator[Node]:
    while node:
        yield node
        node = node.parent


def changed(node: Node, mutant: Mutant) -> tuple[range, tuple[str, str], str] | None:
    """The code that a switch stands for, its brackets there, and what the mutant has instead."""
    if mutant.genre == "FnValue":
        function = next(it for it in ancestors(node) if it.type == "function_item")
        result = text(function.child_by_field_name("return_type"))
        # A function that hides its result's type cannot have bodies of two types.
        if "impl " not in result:
            return mutant.span, ("{", "}"), mutant.replacement
        if result.startswith("impl Iterator"):
            choice = f"{EITHER}::Mutant(Vec::from_iter({mutant.replacement}).into_iter())"
            return mutant.span, (f"{EITHER}::Own({{", "})"), choice
    elif mutant.genre == "MatchArmGuard":
        return mutant.span, ("(", ")"), mutant.replacement
    elif mutant.genre == "MatchArm" and node.parent and has_catch_all(node.parent):
        end = node.named_children[0].end_byte
        return range(end, end), ("", ""), "false"
    elif mutant.genre.endswith("Operator") and node.parent and node.parent.type in OPERATIONS:
        parts = (it for it in node.parent.children if not it.is_extra)
        choice = " ".join(mutant.replacement if it == node else f"({text(it)})" for it in parts)
        return range(*node.parent.byte_range), ("(", ")"), choice
    return None


def is_constant(node: Node) -> bool:
    array_length = node.parent and node.parent.child_by_field_name("length")
    return node.type in CONSTANTS or node == array_length


def is_const_fn(node: Node) -> bool:
    return any(it.type == "function_modifiers" and "const" in text(it) for it in node.children)


def has_catch_all(arms: Node) -> bool:
    return any(text(it.child_by_field_name("pattern")) == "_" for it in arms.children)


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def rewritten(source: bytes, own: list[Switch]) -> tuple[bytes, dict[int, Mutant]]:
    """Also gives the mutant on each line, so that it can be blamed for an error."""
    pieces = list(within(source, range(len(source)), [it for it in reversed(own) if it.choices]))
    lines = enumerate((it for text, it in pieces for _ in range(text.count("\n"))), 1)
    return "".join(text for text, _ in pieces).encode(), {line: it for line, it in lines if it}


def within(source: bytes, part: range, waiting: list[Switch]) -> Iterator[Piece]:
    copied = part.start
    while waiting and waiting[-1].span.stop <= part.stop:
        switch = waiting.pop()
        yield source[copied : switch.span.start].decode(), None
        copied = switch.span.stop
        chosen = f"crate::switch::chosen({switch.number})"
        if not switch.span:
            # A guard deletes a match arm.
            yield f" if {chosen} == 0", None
            continue
        yield f"(match {chosen} {{ 0 => {switch.brackets[0]}", None
        yield from within(source, switch.span, waiting)
        yield f"{switch.brackets[1]},\n", None
        for count, (mutant, choice) in enumerate(switch.choices.items(), 1):
            pattern = mutant.number if count < len(switch.choices) else "_"
            yield f"{pattern} => {choice},\n", mutant
        yield "})", None
    yield source[copied : part.stop].decode(), None
