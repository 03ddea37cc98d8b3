"""The coach's review of a Pool Party record, move by move, as text."""

from dataclasses import dataclass

from engine import COLOURS
from engine.pool import faults, history_reader
from engine.pool.chances import CERTAIN, chances
from engine.pool.match import GameMatch
from engine.pool.notation import move_text, position_text
from engine.pool.record import GameReader
from engine.pool.rules import FROGS, NOBODY, Pool, first_die, roll_of, second_die
from engine.pool.solitaire import TURN, measure_after, turns_left, turns_to_win
from engine.pool.tips import tip

_LEGEND = [
    "In turns. Left: how many the player still needs, on average, if left alone. Luck: what the",
    "roll gave or took. Cost: what the move lost beside the coach's, for the player's own frogs.",
    "Chance: the player's, to win the game, after the move. Lost: the points that the move lost.",
]
_COLUMNS = "{:>4}  {:<6}  {:<4}  {:<7}  {:>5}  {:>5}  {:>5}  {:>6}  {:>5}  {}"
_IN_TURNS = "{:<9}  {:>12}  {:>9}  {:>14}  {:>10}"
_IN_POINTS = "{:<9}  {:>12}  {:>9}  {:>14}  {}"
_BARS = "_.:-=+*%#@"
_MISTAKES_SHOWN = 3
_LUCK = {
    history_reader.UNLUCKY: "unlucky dice",
    history_reader.EVEN: "ordinary dice",
    history_reader.LUCKY: "lucky dice",
}
_SKILL = {
    history_reader.FLAWLESS: "flawless play",
    history_reader.GOOD: "good play",
    history_reader.CARELESS: "costly choices",
}
_FAULTS = {
    faults.MISSED_WIN: "misses a win",
    faults.GIFT: "gives {} the game",
    faults.MISSED_BLOCK: "misses a block of {}",
    faults.HELPS: "helps {}",
    faults.OVERSHOOTS: "goes past the line",
    faults.SHORTENS_LINE: "shortens the line",
    faults.FEWER_IN_LINE: "leaves fewer in line",
    faults.FURTHER_APART: "leaves the frogs further apart",
    faults.SLOWER: "is slower to line up",
    faults.MISSED_PUSH: "misses a push of {}",
    faults.EXPOSED: "is easier for {} to push apart",
    faults.WEAKER: "",
}


@dataclass(frozen=True)
class _Move:
    number: int
    seat: int
    line: str
    mistake: history_reader.Mistake | None
    # In 1/TURN: what the choice cost, what the dice gave, and what it set each pushed rival back.
    cost: int
    luck: int
    setbacks: dict[int, int]


def review_lines(reader: GameReader) -> list[str]:
    """Every seat is judged as a person: a record does not say who played it."""
    if not reader.turns:
        return ["There is no move to review."]
    pool = _copy(reader.pool)
    for _, _, move, trace in reversed(reader.turns):
        pool.unmake(move, trace)
    match = GameMatch(reader.match().table, pool)
    names = [COLOURS[colour] for colour in reader.colours]
    moves = []
    for number, (die_a, die_b, move, _) in enumerate(reader.turns, start=1):
        hint = tip(pool, die_a, die_b)
        moves.append(_judged(match, names, number, (die_a, die_b), move, hint))
        match.history.note(pool, roll_of(die_a, die_b), move, hint)
        pool.make(move)
    headings = "Turn", "Player", "Dice", "Move", "Left", "Luck", "Cost", "Chance", "Lost", ""
    return [
        *_LEGEND,
        "",
        _COLUMNS.format(*headings).rstrip(),
        *(move.line for move in moves),
        "",
        *_graph(match, names),
        "",
        *_totals_in_turns(moves, pool, names),
        "",
        *_totals_in_points(match, names),
        "",
        *(line for seat in range(pool.seats) for line in _costliest(moves, names, seat)),
    ]


def _judged(
    match: GameMatch, names: list[str], number: int, dice: tuple[int, int], move: int, hint: int
) -> _Move:
    """One move's figures are the totals of a game that has no other."""
    before, after = match.pool, _copy(match.pool)
    seat = before.turn
    legal = before.moves[: before.list_moves(*dice)]
    left = {it: measure_after(before, it, turns_left) for it in legal}
    cost = max(0, left[move] - left[hint])
    luck = turns_to_win(before, seat) - TURN - min(left.values())
    in_chances = GameMatch(match.table, after)
    in_chances.history.note(before, roll_of(*dice), move, hint)
    after.make(move)
    mistake = next(iter(history_reader.mistakes(in_chances, seat)), None)

    remarks = []
    if mistake:
        remarks += [_fault(mistake, names), f"better: {move_text(mistake.better)}"]
    elif cost:
        remarks.append(f"quicker: {move_text(hint)}")
    setbacks = {
        rival: turns_to_win(after, rival) - turns_to_win(before, rival)
        for rival in range(before.seats)
        if rival != seat and _row(after, rival) != _row(before, rival)
    }
    remarks += [f"pushes {names[it]} ({turns / TURN:+.2f} left)" for it, turns in setbacks.items()]
    if after.winner != NOBODY:
        remarks.append(f"{names[after.winner]} wins")
    line = _COLUMNS.format(
        number,
        names[seat],
        "{} {}".format(*dice),
        move_text(move),
        _turns(turns_to_win(after, seat)),
        f"{luck / TURN:+.2f}",
        _turns(cost) if cost else "",
        f"{chances(after)[seat] / CERTAIN:.0%}",
        _points(mistake.lost) if mistake else "",
        "; ".join(filter(None, remarks)),
    )
    return _Move(number, seat, line.rstrip(), mistake, cost, luck, setbacks)


def _graph(match: GameMatch, names: list[str]) -> list[str]:
    lines = [f"Chances through the game, from {_BARS[0]} (under 10%) to {_BARS[-1]} (90% or more):"]
    for name, percents in zip(names, history_reader.graph(match), strict=True):
        bars = "".join(_BARS[min(percent // 10, len(_BARS) - 1)] for percent in percents)
        lines.append(f"{name:<6}  {percents[0]:>3}% {bars} {percents[-1]}%")
    return lines


def _totals_in_turns(moves: list[_Move], pool: Pool, names: list[str]) -> list[str]:
    rows = [("In turns", "Choices cost", "Dice gave", "Lost to pushes", "Still left")]
    for seat, name in enumerate(names):
        choices = sum(move.cost for move in moves if move.seat == seat)
        dice = sum(move.luck for move in moves if move.seat == seat)
        pushes = max(0, sum(move.setbacks.get(seat, 0) for move in moves))
        left = turns_to_win(pool, seat)
        rows.append((name, _turns(choices), f"{dice / TURN:+.2f}", _turns(pushes), _turns(left)))
    return [_IN_TURNS.format(*row) for row in rows]


def _totals_in_points(match: GameMatch, names: list[str]) -> list[str]:
    rows = [("In points", "Choices lost", "Dice gave", "Lost to pushes", "")]
    for seat, name in enumerate(names):
        luck, lost, pushed = history_reader.totals(match, seat)
        dice, choices = history_reader.verdict(match, seat)
        verdict = f"{_LUCK[dice]}, {_SKILL[choices]}" if _has_moved(match, seat) else ""
        rows.append((name, _points(lost), _points(luck, "+"), _points(pushed), verdict))
    return [_IN_POINTS.format(*row).rstrip() for row in rows]


def _has_moved(match: GameMatch, seat: int) -> bool:
    turns_since = (match.pool.turn - 1 - seat) % match.pool.seats
    return turns_since < match.history.turns


def _costliest(moves: list[_Move], names: list[str], seat: int) -> list[str]:
    name = names[seat].title()
    own = [move for move in moves if move.seat == seat]
    costly = [(move.number, move.mistake) for move in own if move.mistake]
    if not costly:
        return [f"{name} made no costly move."] if own else []
    costly.sort(key=lambda pair: -pair[1].lost)
    lines = [f"{name}'s costliest {'move' if len(costly) == 1 else 'moves'}:"]
    for number, mistake in costly[:_MISTAKES_SHOWN]:
        fault = _fault(mistake, names)
        lines += [
            f"  Turn {number} lost {_points(mistake.lost)} points{fault and ': it '}{fault}.",
            f"    From {position_text(mistake.pool)} with {first_die(mistake.roll)} and "
            f"{second_die(mistake.roll)}, {move_text(mistake.better)} was better than "
            f"{move_text(mistake.move)}.",
        ]
    return lines


def _fault(mistake: history_reader.Mistake, names: list[str]) -> str:
    kind, rival = mistake.fault(mistake.move)
    return _FAULTS[kind].format(names[rival])


def _copy(pool: Pool) -> Pool:
    return Pool(pool.cells, pool.turn, pool.own_line)


def _row(pool: Pool, seat: int) -> bytearray:
    return pool.cells[seat * FROGS : (seat + 1) * FROGS]


def _turns(parts: int) -> str:
    return f"{parts / TURN:.2f}"


def _points(chance: int, sign: str = "") -> str:
    return f"{100 * chance / CERTAIN:{sign}.1f}"
