"""Shares out a dump of MicroPython's heap among modules, classes and generators."""

import re
from collections import defaultdict, deque
from dataclasses import dataclass, field
from functools import cache

from host_sim.checks.budget.firmware import Firmware
from host_sim.checks.budget.runner import BLOCK_BYTES, Output

_WORD_BYTES = 4
_UNLOADED = "(unloaded, but still held)"
# Which word of each holds the pointer that leads towards its module.
_FUNCTIONS_MODULE = 1
_GENERATORS_FUNCTION = 2
_MODULES_GLOBALS = 1

Owner = tuple[str, str]  # "module", "class" or "generator", and its name


@dataclass
class Share:
    size_bytes: int = 0
    sizes_bytes: list[int] = field(default_factory=list)  # of each of its instances


def share_out(output: Output, firmware: Firmware) -> dict[Owner, Share]:
    """Each block goes to the nearest module, instance or generator that points to it."""
    blocks = _live_blocks(output)
    owners = _owners(output, blocks, firmware)
    nearest = {address: address for address in owners}
    queue = deque(owners)
    while queue:
        address = queue.popleft()
        for word in blocks[address]:
            if word in blocks and word not in nearest:
                nearest[word] = nearest[address]
                queue.append(word)
    held: dict[int, int] = defaultdict(int)
    for address, holder in nearest.items():
        held[holder] += len(blocks[address]) * _WORD_BYTES
    shares: dict[Owner, Share] = defaultdict(Share)
    for holder, size in held.items():
        shares[owners[holder]].size_bytes += size
        shares[owners[holder]].sizes_bytes.append(size)
    return shares


def _live_blocks(output: Output) -> dict[int, list[int]]:
    """The words of each allocation in the firmware's heap, by its address."""
    start = output.number("dump")
    dump = bytes.fromhex("".join(words[0] for words in output.reports("bytes")))
    words = memoryview(dump).cast("I").tolist()
    layout = "\n".join(output.lines).partition("GC memory layout; from ")[2]
    pool_start = int(layout.partition(":")[0], 16)
    marks = ""  # a letter where an allocation starts, `=` where it goes on, `.` where it is free
    for offset, row in re.findall(r"(?m)^([0-9a-f]+): (\S+)$", layout):
        marks = marks.ljust(int(offset, 16) // BLOCK_BYTES, ".") + row
    blocks = {}
    for allocation in re.finditer(r"[^.=]=*", marks):
        first, end = (pool_start + BLOCK_BYTES * block - start for block in allocation.span())
        if first >= 0 and end <= len(dump):
            blocks[start + first] = words[first // _WORD_BYTES : end // _WORD_BYTES]
    return blocks


def _owners(output: Output, blocks: dict[int, list[int]], firmware: Firmware) -> dict[int, Owner]:
    module_type, generator_type, *function_types = map(int, output.reports("types")[0])
    modules = {
        int(address): firmware.source_module(name) for address, name in output.reports("module")
    }
    classes = {int(address): (module, name) for address, module, name in output.reports("class")}
    source_class = cache(firmware.source_class)

    def module_of(function: int) -> str:
        return modules.get(blocks[function][_FUNCTIONS_MODULE], _UNLOADED)

    owners = {}
    for address, words in blocks.items():
        if words[0] == module_type:
            owners[address] = "module", modules.get(address, _UNLOADED)
            if words[_MODULES_GLOBALS] in blocks:  # which a generator points to as well
                owners[words[_MODULES_GLOBALS]] = owners[address]
        elif words[0] in function_types:
            owners[address] = "module", module_of(address)
        elif address in classes:
            owners[address] = "module", firmware.source_module(classes[address][0])
        elif words[0] in classes:
            owners[address] = "class", source_class(*classes[words[0]])
        elif words[0] == generator_type and words[_GENERATORS_FUNCTION] in blocks:
            owners[address] = "generator", module_of(words[_GENERATORS_FUNCTION])
    return owners
