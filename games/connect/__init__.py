"""Sits a bot at a casual table on any site, marked as a program, and plays until the match has ended."""

import argparse
import signal
from contextlib import closing
from functools import partial

from games.bots import arguments
from games.bots.arena.failures import BotFailed
from games.bots.arena.workers import workers
from games.bots.arguments import fail
from games.connect import asking
from games.connect.address import table_address
from games.connect.link import play
from games.connect.player import ProgramPlayer
from games.connect.seats import saved_seat
from games.connect.site import CannotPlay, SeatGone, Site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("address", type=table_address, metavar="TABLE_ADDRESS", help="the table's link")
    parser.add_argument("bot", type=str.strip, metavar="BOT", help=arguments.BOTS)
    parser.add_argument("--name", default="", help="shown at the table, marked as a program's")
    arguments.add_timeout(parser)


def run(options: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Either way of being stopped gives the seat up.
    with closing(Site(options.address)) as site, saved_seat(options.address, options.name) as seat:
        try:
            with workers(1, options.timeout) as pool:
                asking.check(pool, options.bot)
                seat.load_into(site.session.cookies)
                site.sit(options.name)
                seat.save(site.session.cookies)
                play(site, ProgramPlayer(partial(asking.choose, pool, options.bot), say=partial(print, flush=True)))
            return 0
        except SeatGone as gone:
            return fail(str(gone), 1)
        except (BotFailed, CannotPlay) as failure:
            status = fail(str(failure), 1)
        except KeyboardInterrupt:
            status = fail("Stopped.", 130)
        return fail(site.leave(), status) if site.is_seated else status
