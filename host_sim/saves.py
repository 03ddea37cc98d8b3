"""Puts a record's game into a board's memory, for `--load`."""

from engine.records import Reader
from engine.save_reader import read_save
from host_sim.errors import InputError


def nvm_with_game(reader: Reader, nvm: bytes) -> bytes:
    """The memory with this game saved in it. Its settings and statistics are kept."""
    match = reader.match()
    if match.winners():
        raise InputError("this game is over, so there is nothing left to play")
    save, trouble = read_save(nvm.rstrip(b"\xff"))
    if trouble == "newer":
        raise InputError("the board holds a save from a newer Plouf: choose another --state")
    save.game = match.pack()
    return save.pack().ljust(len(nvm), b"\xff")
