"""Which phrases the source can ask for: those it spells out, and those it puts together."""

import ast
import re

_SAYING = re.compile(r"(^|[._])(say|word)$|^Refusal$")
# These take the name of a command or a button, which may be spelt like a key.
_NAMING = re.compile(r"^(Action|routes\.\w+)$")


def says(node):
    return isinstance(node, ast.Call) and bool(node.args and _SAYING.search(ast.unparse(node.func)))


def literal_keys(node):
    if isinstance(node, ast.IfExp):
        return literal_keys(node.body) + literal_keys(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def spelt_out(nodes):
    """Return the strings that may be whole keys. A single word counts only where it is said."""
    names = {node.args[0] for node in nodes if _calls(node, _NAMING)}
    pieces = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    others = names | pieces
    strings = {
        node.value
        for node in nodes
        if isinstance(node, ast.Constant) and node not in others and "-" in str(node.value)
    }
    return strings | {key for node in nodes if says(node) for key in literal_keys(node.args[0])}


def templates(nodes):
    """Return the shape of each string that may be put together into a key, as `suit-{}`."""
    found = {f"{node.args[0].value}-{{}}" for node in nodes if _calls(node, re.compile("^key_of$"))}
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            found.add(
                "".join(one.value if isinstance(one, ast.Constant) else "{}" for one in node.values)
            )
    return {one for one in found if re.fullmatch(r"[a-z-]+-\{\}[a-z{}-]*", one)}


def _calls(node, name):
    return isinstance(node, ast.Call) and bool(node.args and name.search(ast.unparse(node.func)))
