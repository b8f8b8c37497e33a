"""The signals by which a feature joins in with matches, seating and open pages.

Each comment gives the receivers' arguments, and what they return if the signal is a question. A `player` is a `User`,
and a `player_id` or a `viewer` is a user's key. `accounts.hooks` has the signals about a player's data.
"""

from django.dispatch import Signal

# Matches

# `event`, and the `table` after the whole change. The sender is the event's class, from `games.match.events`.
# It is sent in the change's transaction, so nothing is saved if a receiver raises.
match_event = Signal(use_caching=True)
# `table`, and the ids of the `players` whose turn to choose has just come or gone at a table with other people.
# It is sent after the commit of nearly every move, so a receiver must be quick.
turn_passed = Signal()
# `tables`, `viewer`. Returns the ids of those that the viewer may not watch.
hidden_tables = Signal()

# Seating

# `table`, `player`, who wants a seat at that table or at one that follows it. A receiver may raise `Refused`.
may_sit = Signal()
# `player`, and the `code` of the table that they have just opened or joined, even if they sat there already.
seated = Signal()
# `room`. Returns the `Seat`s, at an earlier match, of the people for whom this waiting room keeps a place.
reserved_seats = Signal()
# `player`, who is going to a listed table or into a queue. A receiver may raise `Refused`.
seeking_strangers = Signal()
# `player`, who may no longer do that.
barred = Signal()
# `player_id`. Returns the ids of the people whom they want nothing to do with.
avoids = Signal()
# `player_id`. Returns the ids of the people who want nothing to do with them.
avoided_by = Signal()
# `player_id`, who from now on wants nothing to do with `other_id`.
began_avoiding = Signal()
# `player_id`. Returns the ids of the people whom they have chosen to play with.
companions = Signal()
# `match_id`, `player_id`. Returns what was said to that player there, as (speaker's id, time, text).
overheard = Signal()
# Returns the ids of the people who are to be left out of rankings.
unlisted_players = Signal()

# Links

# `code`, as somebody typed it. Returns the address of the page that has that code.
page_for_code = Signal()
# `code`. Returns True if its link should let a stranger into a site that is by invitation.
is_invitation = Signal()
# `code` of a table, `player_id`. Returns the address of the page to which that player goes on leaving it.
page_behind = Signal()

# Open pages

# `player_id`. Returns the `games.calls.Call`s that are true for them now.
calls = Signal()
# `player_ids`, whose calls may have changed. It is sent after the commit.
calls_changed = Signal()
# `player_id`, who has closed a page. `games.presence` counts them as online for a few seconds more.
page_closed = Signal()
# `player`, about every half a minute while they have any page open.
player_online = Signal()
# `player`, `topics`, about every five seconds while they have a page open that follows those topics. Returns
# True to have that page's calls worked out again at once.
page_open = Signal()
# Returns a message for every socket that opens, as `games.live.tell_everyone` sends to those that are open.
greeting = Signal()
# `table`, `player_id`. Returns messages for a table's socket that has just had its first view.
table_greeting = Signal()
# `code`, `player_id`, and a `message` from a table's socket, of a type that the core does not know. Returns True if the
# receiver has carried it out, and may raise `Refused`.
table_command = Signal()
