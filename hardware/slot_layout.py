"""The save slots on the drive, as `plouf deploy` makes them and the board expects them."""

SLOTS_FOLDER = "plouf-saves"
EMPTY_FILE = "empty"
SLOTS = 8
SLOT_BYTES = 9216
SLOT_MARK = b"PlSl"  # at each end
SAVE_OFFSET = 4096
BLOCK_BYTES = 512
LARGEST_SAVE_BYTES = 1536  # the erases for any more could reach past the end of the file
