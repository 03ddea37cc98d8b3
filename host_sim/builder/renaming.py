"""Gives our names ones that cost the board nothing, and as few different ones as will do."""

import ast
import itertools
import re
from collections import Counter, defaultdict

from host_sim.builder.spare_names import IN_ROM, spare_names
from host_sim.builder.symbol_table import SymbolTable, tuple_fields
from host_sim.builder.syntax import Module, Program, walk

_FIELD_WITH_A_NAME: dict[type[ast.AST], str] = {
    ast.Name: "id",
    ast.arg: "arg",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
    ast.ExceptHandler: "name",
}


def rename(program: Program, symbols: SymbolTable) -> dict[str, str]:
    """Returns what each shared name has become."""
    short_names = _choose(symbols)
    for name, module in program.items():
        in_use = {short_names.get(it, it) for it in symbols.names_in[name]}
        _rename_module(module, symbols, short_names, in_use)
    return short_names


def _choose(symbols: SymbolTable) -> dict[str, str]:
    """A module lists each name that it uses, so one that it has already is the best choice."""
    taken_in: dict[str, list[set[str]]] = defaultdict(list)
    for namespace in symbols.namespaces:
        taken = namespace - symbols.ours
        for name in namespace & symbols.ours:
            taken_in[name].append(taken)
    listed_in: dict[str, list[set[str]]] = defaultdict(list)
    spare = list(itertools.islice(spare_names(), len(symbols.ours) + 1000))
    rank = {name: place for place, name in enumerate(spare)}
    for names in symbols.names_in.values():
        listed = (names - symbols.ours) & rank.keys()
        for name in names & symbols.ours:
            listed_in[name].append(listed)

    short_names = {}
    for name in sorted(symbols.ours, key=lambda it: (-len(taken_in[it]), -len(listed_in[it]), it)):
        taken = set().union(*taken_in[name])
        votes = Counter(it for listed in listed_in[name] for it in listed - taken)
        candidates = votes or [next(it for it in spare if it not in taken)]
        short = short_names[name] = min(candidates, key=lambda it: (-votes[it], rank[it]))
        for names in (*taken_in[name], *listed_in[name]):
            names.add(short)
    return dict(sorted(short_names.items()))


def _rename_module(
    module: Module, symbols: SymbolTable, short_names: dict[str, str], in_use: set[str]
) -> None:
    favourites = [it for it in IN_ROM if it in in_use]
    done: set[ast.AST] = set()
    for function in walk(module.tree, into_functions=False):
        if isinstance(function, ast.FunctionDef):
            nodes = walk(function.args, *function.body)
            variables = _name_variables(nodes, symbols.variables[function], short_names, favourites)
            for node in nodes:
                _rename_node(node, short_names, variables)
            done.update(nodes)
    for node in walk(module.tree, into_functions=False):
        if node not in done:
            _rename_node(node, short_names, {})


def _name_variables(
    nodes: list[ast.AST], variables: set[str], short_names: dict[str, str], favourites: list[str]
) -> dict[str, str]:
    """Parameters come first in `nodes`, and only their names are kept in bytecode."""
    names = [
        getattr(it, _FIELD_WITH_A_NAME[type(it)]) for it in nodes if type(it) in _FIELD_WITH_A_NAME
    ]
    names += [it.asname or it.name.partition(".")[0] for it in nodes if isinstance(it, ast.alias)]
    taken = {short_names.get(name, name) for name in names if name not in variables}
    chosen: dict[str, str] = {}
    spare = itertools.chain(favourites, spare_names())
    for name in names:
        if name in variables and name not in chosen:
            chosen[name] = next(it for it in spare if it not in taken)
            taken.add(chosen[name])
    return chosen


def _rename_node(node: ast.AST, short_names: dict[str, str], variables: dict[str, str]) -> None:
    def shared(name: str) -> str:
        return short_names.get(name, name)

    if field := _FIELD_WITH_A_NAME.get(type(node)):
        name = getattr(node, field)
        setattr(node, field, variables.get(name) or shared(name))
    elif isinstance(node, ast.Attribute):
        node.attr = shared(node.attr)
    elif isinstance(node, ast.keyword) and node.arg:
        node.arg = shared(node.arg)
    elif isinstance(node, ast.Global | ast.Nonlocal):
        node.names = [variables.get(name) or shared(name) for name in node.names]
    elif isinstance(node, ast.alias):
        node.name, node.asname = shared(node.name), node.asname and shared(node.asname)
    else:
        for text in tuple_fields(node):
            text.value = re.sub(r"\w+", lambda word: shared(word[0]), str(text.value))
