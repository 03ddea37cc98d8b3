"""Removes what is there for readers and for mypy."""

import ast

from host_sim.builder import CODE
from host_sim.builder.syntax import Module, parse


def stripped(path: str, source: bytes, is_library: bool = False) -> Module:
    """What a board runs of a file. May leave a block empty: printing fills it."""
    module = parse(path, source)
    module.is_library = is_library
    _Stripper(module).visit(module.tree)
    return module


def _is_abstract(statement: ast.stmt) -> bool:
    """A method that only tells a reader what each subclass must define."""
    match statement:
        case ast.FunctionDef(body=[ast.Raise(ast.Name("NotImplementedError"))]):
            return True
    return False


class _Stripper(ast.NodeTransformer):
    def __init__(self, module: Module) -> None:
        self._is_main = module.path == CODE
        self._is_library = module.is_library
        parts = module.name.split(".")
        self._package = parts if module.path.endswith("/__init__.py") else parts[:-1]

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_flag = node.id == "TYPE_CHECKING"
        return ast.copy_location(ast.Constant(False), node) if is_flag else node

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Assert(self, node: ast.Assert) -> ast.AST | None:
        """One with no message only narrows a type."""
        return self.generic_visit(node) if node.msg else None

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        match node.test:
            case ast.Name("TYPE_CHECKING"):
                block = node.orelse
            case ast.UnaryOp(ast.Not(), ast.Name("TYPE_CHECKING")):
                block = node.body
            case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]) if (
                self._is_main
            ):
                block = node.body
            case _:
                return self.generic_visit(node)
        holder = ast.Module(block, [])
        self.generic_visit(holder)
        return holder.body

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        match node.targets:
            case [ast.Name("TYPE_CHECKING" | "__all__" | "__repo__" | "__version__")]:
                return None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        node.body = [it for it in node.body if self._is_library or not _is_abstract(it)]
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        if node.level:
            start = self._package[: len(self._package) + 1 - node.level]
            node.module, node.level = ".".join(filter(None, [*start, node.module])), 0
        return None if node.module == "__future__" else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As the board's compiler would. Python may print an f-string that a board cannot read."""
        values: list[ast.expr] = []
        template = ast.Constant(self._template(node, values))
        call = ast.Call(ast.Attribute(template, "format", ast.Load()), values, [])
        return ast.copy_location(call, node)

    def _template(self, node: ast.JoinedStr, values: list[ast.expr]) -> str:
        text = ""
        for part in node.values:
            match part:
                case ast.Constant(str(words)):
                    text += words.replace("{", "{{").replace("}", "}}")
                case ast.FormattedValue(value, conversion, layout):
                    values.append(self.visit(value))
                    text += "{" if conversion < 0 else "{!" + chr(conversion)
                    if isinstance(layout, ast.JoinedStr):
                        text += ":" + self._template(layout, values)
                    text += "}"
        return text
