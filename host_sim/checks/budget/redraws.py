"""The rows about pixels sent to the display, as the simulator counts them."""

from host_sim.checks.budget.recording import Frame, Recording
from host_sim.checks.budget.table import Row
from host_sim.virtual.parts.st7735r import HEIGHT, WIDTH

_ANIMATION_PIXELS = 3000


def redraws(recordings: list[Recording]) -> list[Row]:
    frames = [frame for recording in recordings for frame in recording.frames]
    within_scenes = [frame for frame in frames if not (frame.new_scene or frame.moves_view)]
    full = [frame for frame in within_scenes if frame.pixels >= WIDTH * HEIGHT]
    return [
        _most_pixels("Pixels in an idle frame", [frame for frame in frames if frame.idle], 0),
        _most_pixels("Pixels in any other frame of a scene", within_scenes, _ANIMATION_PIXELS),
        Row("Full redraws, other than changes of scene", len(full), "", 0, _by_scene(full)),
    ]


def _most_pixels(measure: str, frames: list[Frame], budget: int) -> Row:
    worst = max(frames, key=lambda frame: frame.pixels)
    over = [frame for frame in frames if frame.pixels > budget]
    note = _by_scene(over) or (f"in {worst.scene}" if worst.pixels else "")
    return Row(measure, worst.pixels, "px", budget, note)


def _by_scene(frames: list[Frame]) -> str:
    pixels: dict[str, list[int]] = {}
    for frame in frames:
        pixels.setdefault(frame.scene, []).append(frame.pixels)
    return "; ".join(f"{scene}: {len(it)} of up to {max(it):,}" for scene, it in pixels.items())
