"""One module for each board, named after its `board.board_id`, with a `fit(parts)`."""

from __future__ import annotations

import board

from hardware.parts import Parts

BOARDS = ("pybadge", "pygamer", "raspberry_pi_pico")


def open_board() -> Parts:
    if board.board_id not in BOARDS:
        raise RuntimeError(f"Plouf runs on {', '.join(BOARDS)}, not on {board.board_id}")
    parts = Parts()
    __import__("hardware.boards." + board.board_id, None, None, ["fit"]).fit(parts)
    return parts
