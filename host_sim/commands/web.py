"""`plouf web`: writes the console as one HTML file, or as a site that can be installed."""

import argparse
from pathlib import Path

from host_sim.errors import InputError
from host_sim.formats.output_files import PAGE, explained, write_output
from host_sim.frontends.web.document import document
from host_sim.frontends.web.interpreter import interpreter
from host_sim.frontends.web.site import check_folder, write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("file", type=Path, nargs="?", metavar="FILE", help="such as plouf.html")
    target.add_argument(
        "--site", type=Path, metavar="DIR", help="write an app that installs, and opens offline"
    )


def run(args: argparse.Namespace) -> int:
    if args.site:
        check_folder(args.site)
        write_site(args.site, interpreter())
        print(f"Wrote the site in {args.site}. Put that folder on any host that has HTTPS.")
        return 0
    with explained("write it", args.file):
        if args.file.is_dir():
            raise InputError(f"this is a folder: try {args.file / 'plouf.html'}", args.file)
    page = document(interpreter()).encode()
    write_output(args.file, page, PAGE)
    print(f"Wrote {args.file} ({len(page) / 1e6:.1f} MB). Open it in a browser.")
    return 0
