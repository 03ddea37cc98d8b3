"""`plouf web`: writes the console as one HTML file."""

import argparse
from pathlib import Path

from host_sim.errors import InputError
from host_sim.formats.output_files import PAGE, explained, write_output
from host_sim.frontends.web.document import document
from host_sim.frontends.web.interpreter import interpreter


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="such as plouf.html")


def run(args: argparse.Namespace) -> int:
    with explained("write it", args.file):
        if args.file.is_dir():
            raise InputError(f"this is a folder: try {args.file / 'plouf.html'}", args.file)
    page = document(interpreter()).encode()
    write_output(args.file, page, PAGE)
    print(f"Wrote {args.file} ({len(page) / 1e6:.1f} MB). Open it in a browser.")
    return 0
