"""Finds which names may change, and which of them must stay apart.

Types are unknown here, so a name changes in the same way wherever it stands: as a global, an
attribute or a keyword argument. Only a function's own variables are renamed separately.
"""

import ast
from collections import defaultdict
from dataclasses import dataclass, field

from host_sim import circuitpython_api
from host_sim.builder.spare_names import IN_ROM
from host_sim.builder.syntax import (
    Module,
    Program,
    bindings,
    external_imports,
    imports,
    is_ours,
    is_special,
    last_name,
    root_name,
    source_of,
    walk,
)

_BUILTINS = circuitpython_api.BUILTINS | {"const", "micropython"}


@dataclass
class SymbolTable:
    ours: set[str] = field(default_factory=set)  # the shared names that may change
    namespaces: list[set[str]] = field(default_factory=list)  # the names in each must differ
    names_in: dict[str, set[str]] = field(default_factory=dict)  # the shared ones, by module
    variables: dict[ast.FunctionDef, set[str]] = field(default_factory=dict)  # never shared


def collect_symbols(program: Program, kept: set[str], external: set[str]) -> SymbolTable:
    symbols = SymbolTable()
    nodes = {name: walk(module.tree) for name, module in program.items()}
    everything = [node for some in nodes.values() for node in some]
    attributes = {it.attr for it in everything if isinstance(it, ast.Attribute)}
    keywords = {it.arg for it in everything if isinstance(it, ast.keyword) and it.arg}
    module_names = {part for name in program for part in name.split(".")}

    fixed = kept | _BUILTINS | module_names
    classes = _Classes()
    globals_: set[str] = set()
    for name, module in program.items():
        namespace = _global_names(module, keywords, symbols.variables)
        namespace |= {it.rpartition(".")[2] for it in program if it.rpartition(".")[0] == name}
        symbols.namespaces.append(namespace)
        symbols.names_in[name] = namespace | _member_names(nodes[name])
        globals_ |= namespace
        imported = external_imports(nodes[name], program)
        fixed |= _external_names_used(nodes[name], imported, program)
        classes.add(nodes[name], imported)
    for namespace in symbols.namespaces:
        namespace |= classes.set_from_outside
    symbols.namespaces += classes.namespaces(external)

    members = classes.members()
    fixed |= external & {*attributes, *members, *IN_ROM}
    fixed |= (attributes - members - globals_) | _keywords_for_others(everything, external)
    fixed |= {name for name in globals_ if name.endswith("Error")}  # a fault shows its name
    symbols.ours = {name for name in (globals_ | members) - fixed if not is_special(name)}
    return symbols


def tuple_fields(node: ast.AST) -> list[ast.Constant]:
    """The strings that name the class and the fields, if this makes a namedtuple."""
    match node:
        case ast.Call(ast.Name("namedtuple") | ast.Attribute(attr="namedtuple"), arguments):
            return [it for it in walk(*arguments) if isinstance(it, ast.Constant)]
    return []


def _words(strings: list[ast.Constant]) -> list[str]:
    return " ".join(str(it.value) for it in strings).replace(",", " ").split()


def _global_names(
    module: Module, keywords: set[str], variables: dict[ast.FunctionDef, set[str]]
) -> set[str]:
    """With the parameters that callers name. Notes every other local name in `variables`."""
    outside = walk(module.tree, into_functions=False)
    functions = [it for it in outside if isinstance(it, ast.FunctionDef)]
    methods = {it for owner in outside if isinstance(owner, ast.ClassDef) for it in owner.body}
    shared = _plain_names([node for node in outside if node not in methods])
    insides = {function: walk(function.args, *function.body) for function in functions}
    for nodes in insides.values():
        shared.update(name for it in nodes if isinstance(it, ast.Global) for name in it.names)
    at_the_top = shared | _BUILTINS
    for function, nodes in insides.items():
        own = set(bindings(nodes)) - at_the_top
        own -= keywords & {it.arg for it in nodes if isinstance(it, ast.arg)}
        own -= {it for _, alias in imports(nodes) for it in (*alias.name.split("."), alias.asname)}
        variables[function] = set() if any(type(it) is ast.ClassDef for it in nodes) else own
        shared |= _plain_names(nodes) - variables[function]
    return shared


def _plain_names(nodes: list[ast.AST]) -> set[str]:
    return {*bindings(nodes), *(it.id for it in nodes if isinstance(it, ast.Name))}


def _member_names(nodes: list[ast.AST]) -> set[str]:
    attributes = {it.attr for it in nodes if isinstance(it, ast.Attribute)}
    return attributes | {it.name for it in nodes if isinstance(it, ast.FunctionDef)}


def _external_names_used(nodes: list[ast.AST], imported: set[str], program: Program) -> set[str]:
    names = set()
    for statement, alias in imports(nodes):
        if not is_ours(source_of(statement, alias), program):
            names.update(alias.name.split("."))
    attributes = [it for it in nodes if isinstance(it, ast.Attribute)]
    return names | {it.attr for it in attributes if root_name(it) in imported}


def _keywords_for_others(nodes: list[ast.AST], external: set[str]) -> set[str]:
    """Those of any call that is not plainly to a function or class of ours that takes them."""
    parameters: dict[str, set[str]] = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name != "__init__":
            starters = [it for it in node.body if getattr(it, "name", "") == "__init__"]
            for function in [node] if isinstance(node, ast.FunctionDef) else starters:
                assert isinstance(function, ast.FunctionDef)
                parameters[node.name].update(bindings(walk(function.args)))
        elif isinstance(node, ast.Assign):
            parameters[last_name(node.targets[0])].update(_words(tuple_fields(node.value)))
    names = set()
    for call in nodes:
        if isinstance(call, ast.Call) and call.keywords:
            callee = last_name(call.func)
            taken = set() if callee in external | _BUILTINS else parameters[callee]
            names |= {keyword.arg for keyword in call.keywords if keyword.arg} - taken
    return names


class _Classes:
    """The members that may meet in one object. Classes of one name count as one class."""

    def __init__(self) -> None:
        self.set_from_outside: set[str] = set()  # on any object, for all that we know
        self._members: dict[str, set[str]] = defaultdict(set)
        self._names_in_body: dict[str, set[str]] = defaultdict(set)
        self._bases: dict[str, set[str]] = defaultdict(set)
        self._with_external_base: set[str] = set()

    def add(self, nodes: list[ast.AST], imported: set[str]) -> None:
        on_self: set[ast.AST] = set()
        for node in nodes:
            if isinstance(node, ast.ClassDef):
                on_self.update(self._add_class(node, imported))
            elif isinstance(node, ast.Call) and last_name(node.func) in ("getattr", "hasattr"):
                asked = [it.value for it in node.args[1:2] if isinstance(it, ast.Constant)]
                self.set_from_outside.update(map(str, asked))  # so that no short name answers
            elif strings := tuple_fields(node):
                name, *fields = _words(strings)
                self._members[f"tuple {name}"].update(fields, ("count", "index"))
        self.set_from_outside.update(it.attr for it in _stores(nodes) if it not in on_self)

    def members(self) -> set[str]:
        return self.set_from_outside.union(*self._members.values())

    def namespaces(self, external: set[str]) -> list[set[str]]:
        found = []
        for name in list(self._members):
            lineage = [name]
            for ancestor in lineage:
                lineage += self._bases[ancestor].difference(lineage)
            if not self._members.keys() >= set(lineage):  # a base under another name
                lineage = list(self._members)
            namespace = self.set_from_outside | self._names_in_body[name]
            namespace.update(*(self._members[it] for it in lineage))
            found.append(
                namespace | external if self._with_external_base & {*lineage} else namespace
            )
        return found

    def _add_class(self, node: ast.ClassDef, imported: set[str]) -> list[ast.Attribute]:
        body = walk(*node.body, into_functions=False)
        stores = [it for it in _stores(walk(node)) if getattr(it.value, "id", "") == "self"]
        self._members[node.name].update(bindings(body), (it.attr for it in stores))
        self._names_in_body[node.name] |= _plain_names(body)
        for base in node.bases:
            if root_name(base) in imported | _BUILTINS:
                self._with_external_base.add(node.name)
            else:
                self._bases[node.name].add(last_name(base))
        return stores


def _stores(nodes: list[ast.AST]) -> list[ast.Attribute]:
    return [it for it in nodes if isinstance(it, ast.Attribute) and isinstance(it.ctx, ast.Store)]
