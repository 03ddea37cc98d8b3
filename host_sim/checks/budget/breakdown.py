"""Says what takes the heap."""

import re
from collections.abc import Iterator

from host_sim.builder.syntax import module_name
from host_sim.checks.budget.embedded.tape import CHECKPOINT
from host_sim.checks.budget.firmware import Firmware
from host_sim.checks.budget.memory import peak
from host_sim.checks.budget.owners import Share, share_out
from host_sim.checks.budget.replay import LARGE_HEAP, Replay
from host_sim.checks.budget.runner import KB, Output

_KINDS = {
    "module": "Modules: their code, and what their globals hold",
    "class": "Instances, with the lists, strings and buffers they hold",
    "generator": "Generators in progress, with their variables",
}
_LARGE_BYTES = 400


def breakdown(replays: list[Replay]) -> Iterator[str]:
    yield from _scenes(replays)
    _, replay, frame_number = peak(replays)
    replay.mark(frame_number, CHECKPOINT)
    scene = replay.recording.frames[frame_number].scene
    output = replay.run_unchecked(LARGE_HEAP, "dump").checked()
    alive_bytes = output.table("alive")[frame_number]
    name_count, name_bytes = _names_interned(output)
    shares = share_out(output, replay.firmware)
    yield f"\nAlive at the peak, in {scene}: {alive_bytes:,} bytes"
    yield _line(f"{name_count} interned names", name_bytes)
    yield "    their tables double: one more is allocated, whole, past 140, 300, 620 and 1,260"
    for kind, title in _KINDS.items():
        of_kind = {name: share for (its_kind, name), share in shares.items() if its_kind == kind}
        yield _line(title, sum(share.size_bytes for share in of_kind.values()))
        for name, share in sorted(of_kind.items(), key=lambda item: -item[1].size_bytes):
            yield _line(f"  {name}", share.size_bytes) + ("" if kind == "module" else _count(share))
    yield _line("The rest", alive_bytes - name_bytes - sum(it.size_bytes for it in shares.values()))
    yield from _joined(replay.firmware, [name for _, name in output.reports("module")])


def _joined(firmware: Firmware, modules: list[str]) -> Iterator[str]:
    yield "\nA module marked + joins several. The bytes of bytecode in each one's functions:"
    for module in modules:
        sizes = {
            module_name(piece.part.source_path): sum(it.size_bytes for it in piece.functions[1:])
            for piece in firmware.pieces_of(module)
        }
        if len(sizes) > 1:
            members = ", ".join(f"{name} {size:,}" for name, size in sizes.items())
            yield f"  {firmware.source_module(module)}: {members}"


def _names_interned(output: Output) -> tuple[int, int]:
    """How many, and their bytes."""
    before, after = (re.findall(r"\d+", it) for it in output.lines if it.startswith("qstr pool"))
    _, names, _, size = (int(end) - int(start) for start, end in zip(before, after, strict=True))
    return names, size


def _line(title: str, size: int) -> str:
    return f"  {title:58}{size:8,}"


def _count(share: Share) -> str:
    sizes = sorted(share.sizes_bytes, reverse=True)
    large = ", ".join(f"{size:,}" for size in sizes if size >= _LARGE_BYTES)
    return f"  in {len(sizes)}" + (f": {large} and less" if large else "") if sizes[1:] else ""


def _scenes(replays: list[Replay]) -> Iterator[str]:
    alive: dict[str, list[int]] = {}
    for replay in replays:
        for frame, size in replay.allocations.table("alive").items():
            alive.setdefault(replay.recording.frames[frame].scene or "start-up", []).append(size)
    yield "Alive in each scene, in KB: the least and the most"
    for scene, sizes in sorted(alive.items(), key=lambda item: -max(item[1])):
        yield f"  {scene:32}{min(sizes) / KB:7.1f}{max(sizes) / KB:7.1f}"
