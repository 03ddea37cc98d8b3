from host_sim.checks.budget.recording import Frame, Recording
from host_sim.checks.budget.redraws import redraws
from host_sim.checks.budget.table import Row, print_table

FULL = 160 * 128


def frame(pixels, new_scene=False, idle=False, moves_view=False):
    return Frame("pool.play", pixels, new_scene, idle=idle, moves_view=moves_view)


def failures(*frames):
    recording = Recording(b"", frames=[frame(0, idle=True), *frames])
    return [row.fails for row in redraws([recording])]


def test_a_row_over_its_budget_fails_the_table(capsys):
    assert not print_table([Row("Heap", 113, "KB", 112), Row("Stack", 1, "B", 2)])
    heading, heap, stack = capsys.readouterr().out.splitlines()
    assert heading.split() == ["Measure", "Measured", "Budget"]
    assert " ".join(heap.split()) == "Heap 113 KB 112 KB FAILS"
    assert stack.endswith("ok")


def test_a_row_at_its_budget_passes():
    assert print_table([Row("Heap", 112, "KB", 112)])


def test_only_a_change_of_scene_or_view_may_redraw_much():
    assert failures(frame(3000), frame(FULL, new_scene=True)) == [False, False, False]
    assert failures(frame(9000, moves_view=True)) == [False, False, False]
    assert failures(frame(1, idle=True)) == [True, False, False]
    assert failures(frame(3001)) == [False, True, False]
    assert failures(frame(FULL)) == [False, True, True]
