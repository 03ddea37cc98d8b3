"""The passes of the build, in their order."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass

from host_sim.builder import CODE, FOLDER, SAFE_MODE, Files, external_names, syntax
from host_sim.builder.flattening import flatten, named_in_strings, refuse_what_needs_packages
from host_sim.builder.inlining import inline
from host_sim.builder.joining import gather, join
from host_sim.builder.literals import box_literals
from host_sim.builder.ordering import put_common_names_first
from host_sim.builder.printing import printed
from host_sim.builder.pruning import prune
from host_sim.builder.refusals import refuse_unknown_imports, refuse_unsafe
from host_sim.builder.renaming import rename
from host_sim.builder.scripts import attributes_used, imported_names, script_text
from host_sim.builder.stripping import stripped
from host_sim.builder.symbol_table import collect_symbols


@dataclass(frozen=True)
class Build:
    files: Files  # the modules are still Python text, each at its source's path and lines
    short_names: dict[str, str]  # by source name; a function's own variables are not here
    places: dict[str, str]  # where bytecode must go, by source path; joined modules share one


def build(
    ours: Files,
    libraries: Files,
    entries: Iterable[str] = (),
    keep: Iterable[str] = (),
    is_flat: bool = False,
    joined: Iterable[str] = (),
    resident: Iterable[str] = (),
) -> Build:
    """Leaves out what `code.py`, `safemode.py` and the files named in `entries` never reach.

    The names in `keep` are used by code that is not built: they stay, as they are. A flat build
    runs only once it is compiled into its `places`, and may have sets of modules `joined`: each is
    given by the names of its roots. The `resident` modules, and those joined to them, keep their
    short strings interned. What is not Python passes through.
    """
    own, third_party = _stripped(ours, False), _stripped(libraries, True)
    starts = {CODE, SAFE_MODE, *entries}
    scripts = {name: it for name, it in own.items() if it.path in (CODE, SAFE_MODE)}
    script_imports = imported_names(scripts)
    kept = set(keep)
    readable = attributes_used(scripts) | {name for _, name in script_imports}
    public_names = external_names.public_names(third_party, own)
    external = external_names.native_names(own | third_party) | public_names
    for module in own.values():
        refuse_unsafe(module, own, external | kept)

    program = own | third_party
    inline({name: module for name, module in program.items() if name not in scripts})
    for module in own.values() if is_flat else ():
        refuse_what_needs_packages(module, own)
    roots = [name for name, module in own.items() if module.path in starts]
    packages = third_party.keys() if is_flat else program.keys()
    program = prune(program, roots, kept | external_names.CALLED_FROM_OUTSIDE, set(packages))
    for name, module in program.items():
        if name in own and module.path not in starts - {CODE, SAFE_MODE}:
            refuse_unknown_imports(module, own | third_party)
    on_the_board, places = (
        _laid_out(program, starts, joined, kept, script_imports) if is_flat else (program, {})
    )
    symbols = collect_symbols(on_the_board, kept | public_names | readable, external)
    short_names = rename(on_the_board, symbols)
    # Where the heap is fullest, an interned string is the smaller.
    resident_places = {places.get(own[root].path) for root in resident if root in own}
    for module in own.values():
        if module.path in places and places[module.path] not in resident_places:
            box_literals(module)
    trees = {module.path: module.tree for module in program.values()}
    for place in set(places.values()):
        put_common_names_first([trees[path] for path in places if places[path] == place])

    files = {path: text for path, text in (ours | libraries).items() if not path.endswith(".py")}
    files |= {module.path: printed(module.tree).encode() for module in program.values()}
    flat_names = {syntax.module_name(path): place.split("/")[-1] for path, place in places.items()}
    files |= {it.path: script_text(ours[it.path], flat_names) for it in scripts.values()}
    return Build(dict(sorted(files.items())), short_names, places)


def _laid_out(
    program: syntax.Program,
    starts: set[str],
    joined: Iterable[str],
    kept: set[str],
    script_imports: list[tuple[str, str]],
) -> tuple[syntax.Program, dict[str, str]]:
    """The modules as the board will know them, which share their statements with `program`."""
    at_the_root = {path for path in starts if "/" not in path}
    moving = [name for name, it in program.items() if not (it.is_library or it.path in at_the_root)]
    sets = gather(program, joined, set(moving) - named_in_strings(program, moving))
    join(program, sets, kept | {f"{module}.{name}" for module, name in script_imports})
    members = {module.name for modules in sets.values() for module in modules}
    sets |= {name: [program[name]] for name in moving if name not in members}
    imported = {module for module, _ in script_imports}
    readable = {name: it.name for name in sets for it in sets[name] if it.name in imported}
    flat_names = flatten(program, list(sets), at_the_root, readable)

    on_the_board = {name: module for name, module in program.items() if name not in moving}
    places: dict[str, str] = {}
    for name, modules in sets.items():
        tree = ast.Module([step for module in modules for step in module.tree.body], [])
        on_the_board[flat_names[name]] = syntax.Module(name, tree, frozenset())
        places |= {module.path: f"{FOLDER}/{flat_names[name]}" for module in modules}
    return on_the_board, places


def _stripped(files: Files, is_library: bool) -> syntax.Program:
    modules = [
        stripped(path, text, is_library) for path, text in files.items() if path.endswith(".py")
    ]
    return {module.name: module for module in modules}
