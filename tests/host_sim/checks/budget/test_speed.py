"""Which row each wait belongs to, and what it includes."""

from types import SimpleNamespace

from host_sim.checks.budget import costs, speed
from host_sim.checks.budget.bench import Output
from host_sim.checks.budget.recording import Frame, Recording

WORK_MS = 10
WAIT_MS = 8


def reading(frames, has_loaded=False):
    spent = [0] * len(costs.GROUPS)
    spent[costs.LOADING if has_loaded else costs.CODE] = 1000 * WORK_MS * frames
    return tuple(spent)


def replay(*later, reports=()):
    """After a first picture and the title. Each frame is given as its scene and its traits."""
    frames = []
    for number, text in enumerate(["- new", "menus.title new", *later]):
        scene, *traits = text.split()
        frame = Frame(scene.strip("-"), 100, "new" in traits, began=reading(number))
        frame.ended = reading(number + 1, "loading" in traits)
        frame.read_keys = "unheeding" not in traits
        frame.press_wait_ms = WAIT_MS if "pressed" in traits else None
        frame.returns, frame.moves_view = "kept" in traits, "view" in traits
        frame.choosing_with = "up" if "choosing" in traits else ""
        frames.append(frame)
    recording = Recording(b"", frames=frames, started=reading(0))
    return SimpleNamespace(recording=recording, weighed=Output(list(reports), ""))


def waits(*later):
    return [(wait.kind, wait.ms) for wait in speed.waits(replay(*later))]


def test_the_start_is_timed_from_the_start_of_the_program():
    assert waits() == [(speed.FIRST_PICTURE, WORK_MS), (speed.TITLE, 2 * WORK_MS)]


def test_a_screen_that_says_to_wait_is_part_of_the_way_into_a_game():
    found = waits("menus.setup new pressed", "menus.setup new pressed", "pool.play new")
    assert found[2:] == [
        (speed.OTHER_SCREEN, WAIT_MS + WORK_MS),
        (speed.INTO_A_GAME, WAIT_MS + 2 * WORK_MS),
    ]


def test_a_resume_is_told_from_one_that_builds_the_screen_again():
    pause = "menus.pause new pressed"
    found = waits("pool.play new", pause, "pool.play new kept", pause, "pool.play new pressed")
    kinds = [kind for kind, _ in found[3:]]
    assert kinds == [speed.PAUSE, speed.RESUME, speed.PAUSE, speed.REBUILT]
    kind, _ = waits("pool.play new", pause, "pool.play new pressed loading")[-1]
    assert kind == speed.OTHER_VIEW


def test_an_answer_lasts_until_the_buttons_are_read_again():
    press = "pool.play pressed choosing"
    found = waits("pool.play new", press, "pool.play unheeding", "pool.play", press + " view")
    assert found[3:] == [
        (speed.CHOOSING, WAIT_MS + 2 * WORK_MS),
        (speed.ANIMATION, WORK_MS),
        (speed.VIEW, WAIT_MS + WORK_MS),
    ]


def test_a_change_of_several_frames_is_timed_whole_and_frame_by_frame():
    found = waits("pool.play new", "pool.play", "pool.play unheeding")
    assert found[3:] == [(speed.ANIMATION, WORK_MS)] * 2 + [(speed.SPREAD, 2 * WORK_MS)]


def test_a_row_allows_for_a_collection_of_all_that_is_alive():
    run = replay("pool.play new", "pool.play", reports=[f"@alive 2 {100 * 1024}"])
    [row] = [it for it in speed.time_rows([run]) if it.measure.startswith(speed.ANIMATION)]
    assert row.value == WORK_MS + costs.microseconds("KB alive at a collection", 100) / 1000
