"""Checks match records: every deal against the fingerprint, and every move and score against the rules."""

import argparse
import sys
from pathlib import Path

from games.records import Fault
from games.records.checking import check
from games.records.reading import read


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record.json")


def run(options: argparse.Namespace) -> int:
    status = 0
    for file in options.files:
        try:
            record = read(Path(file))
            check(record)
            verdict = "ok"
            if not (record["fingerprint"] and record["rounds"]):
                print(f"Note: {file} has no seeds, so no deal in it is proved fair.", file=sys.stderr)
        except Fault as fault:
            verdict, status = str(fault), 1
        # Not every console can show a suit, or every file's name.
        print(f"{file}: {verdict}".encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))
    return status
