"""Reads a .mpy file of version 6: its names, and each function's frame and opcodes."""

import io
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from host_sim.checks.budget import BudgetError

_VERSION = 6
_GENERATOR_FLAG = 1
_LAST_BARE_CONSTANT = 4  # None, False, True and the like
_STR, _BYTES, _TUPLE = 5, 6, 10
_FIRST_WITH_AN_OFFSET, _FIRST_WITHOUT_AN_ARGUMENT = 0x40, 0x50
_WITH_AN_EXTRA_BYTE = (0x20, 0x21, 0x40)
# Of the names that the format numbers, those that a function may bear.
_NUMBERED_NAMES = {7: "<module>"}


@dataclass
class Function:
    """Or a module's or a class's body, a lambda or a comprehension."""

    name: str  # empty for one that the format numbers
    slots: int
    handlers: int
    is_generator: bool
    size_bytes: int
    opcodes: dict[int, list[int]]  # by line


@dataclass
class Module:
    names: list[str]  # but for those that the format numbers
    functions: list[Function]


class _Stream(io.BytesIO):
    def byte(self) -> int:
        return self.read(1)[0]

    def number(self) -> int:
        """Seven bits a byte, the highest first."""
        value = 0
        while (byte := self.byte()) & 0x80:
            value = value << 7 | byte & 0x7F
        return value << 7 | byte


def read_module(bytecode: bytes) -> Module:
    stream = _Stream(bytecode)
    if stream.read(4)[1:2] != bytes([_VERSION]):
        raise BudgetError(f"only version {_VERSION} of the .mpy format can be measured")
    name_count, constant_count = stream.number(), stream.number()
    names = [_read_name(stream) for _ in range(name_count)]
    for _ in range(constant_count):
        _skip_constant(stream)
    functions = list(_read_functions(stream, names))
    return Module([name for name in names if name], functions)


def _read_name(stream: _Stream) -> str:
    length, is_numbered = divmod(stream.number(), 2)
    return _NUMBERED_NAMES.get(length, "") if is_numbered else stream.read(length + 1)[:-1].decode()


def _skip_constant(stream: _Stream) -> None:
    kind = stream.byte()
    if kind == _TUPLE:
        for _ in range(stream.number()):
            _skip_constant(stream)
    elif kind > _LAST_BARE_CONSTANT:
        stream.read(stream.number() + (kind in (_STR, _BYTES)))


def _read_functions(stream: _Stream, names: list[str]) -> Iterator[Function]:
    """A function, then those inside it."""
    header = stream.number()
    yield _read_function(_Stream(stream.read(header >> 3)), names)
    for _ in range(stream.number() if header & 4 else 0):
        yield from _read_functions(stream, names)


def _read_function(code: _Stream, names: list[str]) -> Function:
    slots, handlers, flags, argument_count = _read_signature(code)
    info_bytes, cell_bytes = _read_sizes(code)
    info = _Stream(code.read(info_bytes))
    code.read(cell_bytes)
    name, *_ = (names[info.number()] for _ in range(1 + argument_count))
    line_of_byte, last_line = _read_lines(info)
    opcodes = defaultdict(list)
    start, end = code.tell(), len(code.getvalue())
    while (offset := code.tell() - start) < end - start:
        line = line_of_byte[offset] if offset < len(line_of_byte) else last_line
        opcodes[line].append(_read_opcode(code))
    return Function(name, slots, handlers, bool(flags & _GENERATOR_FLAG), end, dict(opcodes))


def _read_signature(code: _Stream) -> tuple[int, int, int, int]:
    """The first byte is xSSSSEAA, and while x is set the next is xFSSKAED."""
    byte = code.byte()
    slots, handlers, positional = byte >> 3 & 15, byte >> 2 & 1, byte & 3
    flags = keywords = step = 0
    while byte & 0x80:
        byte = code.byte()
        flags |= (byte >> 6 & 1) << step
        slots |= (byte & 0x30) << 2 * step
        keywords |= (byte >> 3 & 1) << step
        positional |= (byte & 4) << step
        handlers |= (byte & 2) << step
        step += 1
    return slots + 1, handlers, flags, positional + keywords


def _read_sizes(code: _Stream) -> tuple[int, int]:
    """Each byte is xIIIIIIC."""
    info_bytes = cell_bytes = step = 0
    while True:
        byte = code.byte()
        info_bytes |= (byte >> 1 & 0x3F) << 6 * step
        cell_bytes |= (byte & 1) << step
        step += 1
        if not byte & 0x80:
            return info_bytes, cell_bytes


def _read_lines(info: _Stream) -> tuple[list[int], int]:
    """Steps of bytes and lines: 0LLBBBBB, or 1LLLBBBB LLLLLLLL."""
    line_of_byte: list[int] = []
    line = 1
    for byte in iter(lambda: info.read(1), b""):
        is_long = byte[0] & 0x80
        line_of_byte += [line] * (byte[0] & (0x0F if is_long else 0x1F))
        line += (byte[0] & 0x70) << 4 | info.byte() if is_long else byte[0] >> 5
    return line_of_byte, line


def _read_opcode(code: _Stream) -> int:
    opcode = code.byte()
    if opcode < _FIRST_WITH_AN_OFFSET:
        code.number()
    elif opcode < _FIRST_WITHOUT_AN_ARGUMENT and code.byte() & 0x80:
        code.byte()
    if opcode in _WITH_AN_EXTRA_BYTE:
        code.byte()
    return opcode
