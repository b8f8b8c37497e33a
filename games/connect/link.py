"""Keeps a player in touch with its table, through as many sockets as it takes."""

import json
import time

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection

from games.connect.player import ProgramPlayer
from games.connect.site import CannotPlay, SeatGone, Site

PING_SECONDS = 15  # A waiting room counts whoever stops pinging as away.
PAUSE_SECONDS = 1  # Before trying again, when the site is in trouble.
FINAL_CLOSES = {4401: "The site has signed this guest out.", 4404: "The table has gone."}


def play(site: Site, player: ProgramPlayer) -> None:
    """Plays until the match has ended, and reconnects whenever the socket is lost."""
    try:
        for socket in site.sockets():
            try:
                return _converse(socket, player)
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code in FINAL_CLOSES:
                    raise SeatGone(FINAL_CLOSES[closed.rcvd.code]) from closed
                player.say("The connection was lost. Reconnecting.")
                player.forget_answer()
                time.sleep(PAUSE_SECONDS)
    except WebSocketException as error:
        raise CannotPlay(f"The table's socket cannot be opened: {error}.") from error


def _converse(socket: ClientConnection, player: ProgramPlayer) -> None:
    ping_at = time.monotonic() + PING_SECONDS
    while not player.has_finished:
        try:
            message = json.loads(socket.recv(max(ping_at - time.monotonic(), 0)))
        except TimeoutError:
            socket.send(json.dumps({"type": "ping"}))
            ping_at = time.monotonic() + PING_SECONDS
            continue
        match message:
            case {"type": "view"}:
                if command := player.answer(message):
                    socket.send(json.dumps(command))
            case {"type": "refused", "code": "unavailable" | "too_many"}:
                player.forget_answer()  # The view comes again after a refusal.
                time.sleep(PAUSE_SECONDS)
            case {"type": "refused", "code": "illegal" | "malformed"}:
                raise CannotPlay(f"The site refused a command: {message['message']}")
