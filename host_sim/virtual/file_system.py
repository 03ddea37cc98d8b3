"""The drive as a program uses it: who may write to it, and what its open files do to the flash."""

import errno
import io
import weakref
from collections.abc import Callable
from typing import IO, Any

from hardware.slot_layout import BLOCK_BYTES
from host_sim.virtual.drive import Drive, on_drive
from host_sim.virtual.volume import Volume

_FILE_BYTES = 64  # of heap
_EMPTY_MAP_BYTES = 32  # a file that is only read also gets a map of its fragments
_FRAGMENT_BYTES = 16


class FileSystem:
    def __init__(
        self, drive: Drive, volume: Volume, version: tuple[int, ...], is_stopped: Callable[[], bool]
    ) -> None:
        self.drive = drive
        self.volume = volume
        self.is_stopped = is_stopped
        self.is_writable = False  # by the program, and so not by a computer
        self.usb_connected = False
        self.allocated_bytes: int | None = None  # by `open`; counted while the collector is off
        self._needs_ejecting = version < (10,)  # there, unplugging does not free the drive
        self._was_connected = False
        self._open_files = weakref.WeakSet[_WritableFile]()

    def set_usb(self, connected: bool) -> None:
        self._was_connected |= self.usb_connected
        self.usb_connected = connected

    def remount(self, mount_path: str, readonly: bool = False) -> None:
        if mount_path != "/":
            raise OSError(errno.EINVAL, "Invalid argument")
        if self.usb_connected or (self._was_connected and self._needs_ejecting):
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.is_writable = not readonly

    def open(self, file: str, mode: str = "r", buffering: int = -1, encoding: str = "") -> IO[Any]:
        is_written = bool(set(mode) & set("wax+"))
        if is_written and not self.is_writable:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if is_written and sorted(mode) != sorted("r+b"):
            raise NotImplementedError("the simulator only overwrites files: open it as r+b")
        self.sync()  # reading empties the cache of an RP2's flash
        data, path = self.drive.read(file), on_drive(file)
        if self.allocated_bytes is not None:
            map_bytes = _EMPTY_MAP_BYTES + _FRAGMENT_BYTES * self.volume.fragments(path)
            self.allocated_bytes += _FILE_BYTES + (0 if is_written else map_bytes)
        if is_written:
            opened = _WritableFile(self, path)
            self._open_files.add(opened)
            return opened  # type: ignore[return-value]
        return io.BytesIO(data) if "b" in mode else io.StringIO(data.decode(), newline="\n")

    def sync(self) -> None:
        if not self.is_stopped():
            self.volume.sync()

    def end_program(self) -> None:
        """The collector closes whatever is still open."""
        for file in list(self._open_files):
            file.close()
        self.allocated_bytes = None

    def reset(self) -> None:
        """Nothing is closed, and nothing more reaches the flash."""
        for file in self._open_files:
            file.is_modified = False
        self.volume.drop_cache()
        self.is_writable = self._was_connected = False


class _WritableFile:
    """Whole blocks go to the flash's cache. Part of one waits until the file is flushed."""

    def __init__(self, file_system: FileSystem, path: str) -> None:
        self.is_modified = False
        self._file_system = file_system
        self._path = path
        self._position = 0
        self._partial_blocks: dict[int, bytes] = {}

    def __enter__(self) -> "_WritableFile":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def seek(self, offset: int) -> int:
        if offset > len(self._file_system.drive.read_bytes(self._path)):
            raise NotImplementedError("the simulator does not make files longer")
        self._position = offset
        return offset

    def read(self, size: int) -> bytes:
        self._file_system.sync()
        data = self._content()[self._position : self._position + size]
        self._position += len(data)
        return bytes(data)

    def write(self, data: bytes) -> int:
        if self._file_system.is_stopped():
            return 0
        start, content = self._position, self._content()
        end = self.seek(start + len(data))
        content[start:end] = data
        self.is_modified = True
        for offset in range(start - start % BLOCK_BYTES, end, BLOCK_BYTES):
            index, block = offset // BLOCK_BYTES, bytes(content[offset : offset + BLOCK_BYTES])
            self._partial_blocks[index] = block
            if start <= offset and offset + BLOCK_BYTES <= end:
                self._pass_on(index)
        return len(data)

    def flush(self) -> None:
        was_modified, self.is_modified = self.is_modified, False
        if was_modified and not self._file_system.is_stopped():
            for index in list(self._partial_blocks):
                self._pass_on(index)
            self._file_system.volume.write_entry(self._path)

    close = __del__ = flush

    def _pass_on(self, index: int) -> None:
        block = self._partial_blocks.pop(index).ljust(BLOCK_BYTES, b"\0")
        self._file_system.volume.write_block(self._path, index, block)

    def _content(self) -> bytearray:
        content = bytearray(self._file_system.drive.read_bytes(self._path))
        for index, block in self._partial_blocks.items():
            content[index * BLOCK_BYTES : index * BLOCK_BYTES + len(block)] = block
        return content
