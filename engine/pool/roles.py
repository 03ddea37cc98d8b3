"""A frog's role in its own side, by which the learned tables are looked up.

A side's home is the ray with most of its frogs. A role tells how many are at home, and this frog's
place. Every frog of a side that is still diving has role 0.
"""

from __future__ import annotations

from engine.pool.rules import CELLS, FROGS

# The places. 0 is at home, and 1 and 2 are within one die and two dice of it.
_FAR = 3
_IN_A_PAIR = 4  # away from home, on a ray with another frog
PLACES = 5
ROLES = 1 + (FROGS - 1) * PLACES
THREE_AT_HOME = 1 + 2 * PLACES  # the first role of a side with so many

_DIE_CELLS = 6
_TWO_DICE_CELLS = 12
_FROG_WORTH_CELLS = 128  # more than any sum of distances, so that distances only break ties


def find_roles(cells: bytearray, first_frog: int, role_rows: list[int], first_row: int) -> None:
    """For a side's five frogs, put `first_row + role * CELLS` in `role_rows`."""
    # Two names at a time: CircuitPython's compiler allocates a tuple to assign more.
    cell_1, cell_2 = cells[first_frog], cells[first_frog + 1]
    cell_3, cell_4 = cells[first_frog + 2], cells[first_frog + 3]
    cell_5 = cells[first_frog + 4]
    end = first_frog + FROGS
    if not cell_5:
        for frog in range(first_frog, end):
            role_rows[frog] = first_row
        return

    # Among rays with as many frogs, home is the one that the others have least far to go to.
    # The sums are written out because Expert spends much of its time here.
    home = at_home = best_worth = 0
    for frog in range(first_frog, end):
        ray = cells[frog]
        on_ray = (ray == cell_1) + (ray == cell_2) + (ray == cell_3) + (ray == cell_4)
        on_ray += ray == cell_5
        role_rows[frog] = on_ray  # kept here until the roles are known
        if on_ray >= at_home and ray != home:
            to_go = (ray - cell_1) % CELLS + (ray - cell_2) % CELLS + (ray - cell_3) % CELLS
            to_go += (ray - cell_4) % CELLS + (ray - cell_5) % CELLS
            worth = on_ray * _FROG_WORTH_CELLS - to_go
            if worth > best_worth:
                home, at_home = ray, on_ray
                best_worth = worth

    if at_home == FROGS:  # pushed into line under `own-line`: as good as four
        at_home -= 1
    role_at_home = 1 + (at_home - 1) * PLACES
    for frog in range(first_frog, end):
        short_of_home = (home - cells[frog]) % CELLS
        if not short_of_home:
            place = 0
        elif role_rows[frog] > 1:
            place = _IN_A_PAIR
        elif short_of_home > _TWO_DICE_CELLS:
            place = _FAR
        else:
            place = 2 if short_of_home > _DIE_CELLS else 1
        role_rows[frog] = first_row + (role_at_home + place) * CELLS
