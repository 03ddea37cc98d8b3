"""The passes of the build, in their order."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass

from host_sim.builder import CODE, FOLDER, SAFE_MODE, Files, foreign, syntax
from host_sim.builder.census import take_census
from host_sim.builder.flattening import flatten, refuse_what_needs_packages, spelt_out
from host_sim.builder.inlining import inline
from host_sim.builder.joining import gather, join
from host_sim.builder.literals import box_literals
from host_sim.builder.numbering import first_statement
from host_sim.builder.printing import printed
from host_sim.builder.pruning import prune
from host_sim.builder.refusals import refuse_unknown_imports, refuse_unsafe
from host_sim.builder.renaming import rename
from host_sim.builder.stripping import strip

_SIGNATURE = "# Plouf starts here. This is a build: `plouf deploy --source` installs the source.\n"


@dataclass(frozen=True)
class Build:
    files: Files  # the modules are still Python text, each at its source's path and lines
    short_names: dict[str, str]  # by source name; a function's own variables are not here
    places: dict[str, str]  # where bytecode must go, by source path; joined modules share one

    def source_names(self, short_name: str) -> list[str]:
        """Several, since names that never meet share one."""
        return [name for name, short in self.short_names.items() if short == short_name]


def build(
    ours: Files,
    libraries: Files,
    entries: Iterable[str] = (),
    keep: Iterable[str] = (),
    is_flat: bool = False,
    joined: Iterable[str] = (),
    lasting: Iterable[str] = (),
) -> Build:
    """Leaves out what `code.py`, `safemode.py` and the files named in `entries` never reach.

    The names in `keep` are used by code that is not built: they stay, as they are. A flat build
    runs only once it is compiled into its `places`, and may have sets of modules `joined`: each is
    given by the names of its roots. The `lasting` modules, and those joined to them, keep their
    short strings interned. What is not Python passes through.
    """
    own, borrowed = _stripped(ours, False), _stripped(libraries, True)
    starts = {CODE, SAFE_MODE, *entries}
    kept = set(keep)
    public_names = foreign.public_names(borrowed, own)
    foreign_names = foreign.native_names(own | borrowed) | public_names
    for module in own.values():
        refuse_unsafe(module, own, foreign_names | kept)

    program = own | borrowed
    inline(program)
    for module in own.values() if is_flat else ():
        refuse_what_needs_packages(module, own)
    roots = [name for name, module in own.items() if module.path in starts]
    packages = borrowed.keys() if is_flat else program.keys()
    program = prune(program, roots, kept | foreign.CALLED_FROM_OUTSIDE, set(packages))
    for name, module in program.items():
        if name in own and module.path not in starts - {CODE, SAFE_MODE}:
            refuse_unknown_imports(module, own | borrowed)
    on_the_board, places = _laid_out(program, starts, joined, kept) if is_flat else (program, {})
    short_names = rename(
        on_the_board, take_census(on_the_board, kept | public_names, foreign_names)
    )
    _number_names(own, places)
    # Where the heap is fullest, an interned string is the smaller.
    places_that_last = {places.get(own[root].path) for root in lasting if root in own}
    for module in own.values():
        if module.path in places and places[module.path] not in places_that_last:
            box_literals(module)

    files = {path: text for path, text in (ours | libraries).items() if not path.endswith(".py")}
    files |= {module.path: printed(module.tree).encode() for module in program.values()}
    if CODE in files:
        files[CODE] += _SIGNATURE.encode()
    return Build(dict(sorted(files.items())), short_names, places)


def _laid_out(
    program: syntax.Program, starts: set[str], joined: Iterable[str], kept: set[str]
) -> tuple[syntax.Program, dict[str, str]]:
    """The modules as the board will know them, which share their statements with `program`."""
    at_the_root = {path for path in starts if "/" not in path}
    moving = [name for name, it in program.items() if not (it.is_library or it.path in at_the_root)]
    sets = gather(program, joined, set(moving) - spelt_out(program, moving))
    join(program, sets, kept)
    members = {module.name for modules in sets.values() for module in modules}
    sets |= {name: [program[name]] for name in moving if name not in members}
    flat_names = flatten(program, list(sets), at_the_root)

    on_the_board = {name: module for name, module in program.items() if name not in moving}
    places: dict[str, str] = {}
    for name, modules in sets.items():
        tree = ast.Module([step for module in modules for step in module.tree.body], [])
        on_the_board[flat_names[name]] = syntax.Module(name, tree, frozenset())
        places |= {module.path: f"{FOLDER}/{flat_names[name]}" for module in modules}
    return on_the_board, places


def _number_names(own: syntax.Program, places: dict[str, str]) -> None:
    trees_by_place: dict[str, list[ast.Module]] = {}
    for path, place in places.items():
        trees_by_place.setdefault(place, []).append(own[syntax.module_name(path)].tree)
    for trees in trees_by_place.values():
        whole = ast.Module([statement for tree in trees for statement in tree.body], [])
        trees[0].body[:0] = first_statement(whole)


def _stripped(files: Files, is_library: bool) -> syntax.Program:
    modules = [syntax.parse(path, text) for path, text in files.items() if path.endswith(".py")]
    for module in modules:
        module.is_library = is_library
        strip(module, is_main=module.path == CODE)
    return {module.name: module for module in modules}
