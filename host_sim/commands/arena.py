"""`plouf arena`: plays Pool Party's computer players against each other."""

import argparse

from engine.pool.rules import NOBODY
from host_sim.arena import matches
from host_sim.arena.players import PLAYERS
from host_sim.errors import InputError
from host_sim.process import with_progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "players",
        nargs="+",
        type=str.lower,
        choices=list(PLAYERS),
        metavar="PLAYER",
        help=f"one for each of 2 to 6 seats, among {', '.join(PLAYERS)}",
    )
    parser.add_argument("--games", type=int, default=1000, metavar="N", help="default: 1000")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: 1")


def run(args: argparse.Namespace) -> int:
    if not 2 <= len(args.players) <= 6:
        raise InputError(f"Pool Party is for 2 to 6 players, not {len(args.players)}")
    if args.games < 2:
        raise InputError(f"a match needs at least 2 games, not {args.games}")
    match = matches.play_match(args.players, args.games, args.seed)
    # disable=None keeps the bar out of logs and pipes.
    outcomes = list(with_progress(match, "game", args.games))

    winners = [outcome.winner for outcome in outcomes]
    print(f"{args.games} games, seed {args.seed}, each seat starting in turn")
    print("seat  player        wins   share  95% interval")
    for seat, name in enumerate(args.players):
        wins = winners.count(seat)
        low, high = matches.share_interval(wins, args.games)
        print(f"{seat + 1:<6}{name:<10}{wins:>8}{wins / args.games:>8.1%}  {low:.1%} to {high:.1%}")
    lengths = [outcome.turns_a_player for outcome in outcomes]
    mean, margin = matches.mean_and_margin(lengths)
    print(f"turns a player: mean {mean:.1f} +/- {margin:.1f}, longest {max(lengths):.0f}")
    if NOBODY in winners:
        print(f"abandoned after {matches.LONGEST_GAME} turns a player: {winners.count(NOBODY)}")
    return 0
