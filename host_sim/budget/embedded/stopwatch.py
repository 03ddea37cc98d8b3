"""Processor time, which a busy computer disturbs less than it does the clock on the wall."""

import ffi  # type: ignore[import-not-found]

microseconds = ffi.open("libc.so.6").func("i", "clock", "")
