"""A file's top-level statements, and which of them a function needs."""

import __future__
import ast
from types import CodeType

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def names_in(code: CodeType) -> "set[str]":
    inner = (names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def bound_by(node: ast.AST) -> "set[str]":
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        return {getattr(node, "name")}
    if isinstance(node, ast.alias):
        return {(node.asname or node.name).partition(".")[0]}
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return {node.id}
    return set().union(*map(bound_by, ast.iter_child_nodes(node)))


def is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and not node.orelse and ast.unparse(node.test) in (
        "__name__ == '__main__'", "'__main__' == __name__")


class Statement:
    def __init__(self, node: ast.stmt, path: str, flags: int) -> None:
        self.node = node
        self.code = compile(ast.Module([node], []), path, "exec", flags, dont_inherit=True)
        self.binds = bound_by(node)
        # The code's names leave out locals, and the tree's leave out attributes.
        self.mentions = names_in(self.code) & {
            inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
        self.is_definition = isinstance(node, (*FUNCTIONS, *IMPORTS, ast.ClassDef))
        # A decorator or a default argument can hold a cache.
        self.holds_state = not isinstance(node, IMPORTS) and not (
            isinstance(node, FUNCTIONS) and not node.decorator_list
            and all(isinstance(default, ast.Constant) for default in node.args.defaults))


def read_statements(source: str, path: str) -> "list[Statement]":
    statements = []
    flags = 0
    for node in ast.parse(source).body:
        if not is_main_guard(node):
            statements.append(Statement(node, path, flags))
            flags |= statements[-1].code.co_flags & __future__.annotations.compiler_flag
    return statements


def reachable(names: "set[str]", statements: "list[Statement]") -> "set[str]":
    """`names`, and the globals that their values are made of or use."""
    found = set(names)
    while True:
        more = set().union(*(s.mentions for s in statements if s.binds & found)) - found
        if not more:
            return found
        found |= more


def needed_for(name: str, tasks: "set[str]", statements: "list[Statement]") -> "list[Statement]":
    """Leaves out the student's own tests and dialogues where they cannot affect the function.

    A test of another function that never ends would otherwise cost this one its points.
    """
    definitions = [s for s in statements if s.is_definition]
    state = set().union(*(s.binds for s in statements if s.holds_state), *(
        node.names for s in statements for node in ast.walk(s.node) if isinstance(node, ast.Global)
    ))
    state -= {bound for s in definitions if not s.holds_state for bound in s.binds}
    touches = {s: reachable(s.mentions, definitions) | s.binds for s in statements}
    tests = {s for s in statements if not s.is_definition
             and (touches[s] & {*tasks, "input"} or "print" in s.mentions)
             and not touches[s] & {"globals", "exec"}
             and not any(isinstance(node, (*FUNCTIONS, *IMPORTS, ast.Lambda))
                         or isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
                         for node in ast.walk(s.node))}
    needed = {name}
    while True:
        kept = [s for s in statements if s not in tests]
        needed = reachable(needed, kept)
        affecting = [s for s in statements
                     if not s.is_definition and (touches[s] & needed & state or s.binds & needed)]
        more = set().union(*(touches[s] for s in affecting)) - needed
        if not more and tests.isdisjoint(affecting):
            return kept
        needed |= more
        tests.difference_update(affecting)
