"""All of Plouf that runs on a PC.

Of its Python names only `host_sim.device.Device` is public. CONTRIBUTING.md has the layout.
"""

import sys
from pathlib import Path

__all__: list[str] = []

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the firmware inside this package; a checkout has it alongside.
FIRMWARE_ROOT = _PACKAGE / "_firmware" if (_PACKAGE / "_firmware").is_dir() else _PACKAGE.parent

# The commands use the firmware's own engine. Last, so that its code.py hides nothing.
if str(FIRMWARE_ROOT) not in sys.path:
    sys.path.append(str(FIRMWARE_ROOT))
