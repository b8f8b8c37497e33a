"""The signals by which a feature looks after what it stores about a player, and has its say in names.

Each comment gives the receivers' arguments, and what they return if the signal is a question.
"""

from django.dispatch import Signal

# A player's data

# `player`, `account`. Returns a dict for the player's download, where an iterator is written as a list. A receiver may
# also add to `account`, the dict of their settings.
downloading = Signal()
# `guest`, `account`. The guest's seats are now the account's, and the guest is deleted next, in this transaction.
# It is never sent for two who have shared a table, or `have_met` otherwise.
guest_merged = Signal()
# `player`, and the `names` that they had as a guest. Rows that cascade need no receiver.
deleting = Signal()
# `player`, who is about to be merged or deleted. A receiver takes any lock that must come before the player's own.
locking = Signal()
# Returns a `Q` that selects the users who have something stored that they would miss.
players_with_data = Signal()
# `guest`, `account`. Returns True if they are known to be two people.
have_met = Signal()
# `request`, `response`, `guest`, `account`, `is_sign_up`. An account has signed in on a guest's browser.
guest_set_aside = Signal()
# `player`, who has just chosen another face.
face_changed = Signal()

# Names

# `name`, which somebody wants. A receiver may raise `ValidationError`.
checking_name = Signal()
# `guest`. Returns the name that they must go by, if they have no choice.
imposed_name = Signal()
# `guest`, `name`. The guest is being given that name, and no lock has been taken yet.
guest_renamed = Signal()
# Returns a queryset of rows that have a `player` and the `guest_name` that they go by there.
guest_name_rows = Signal()
# `player`. Returns the names of the guests who are listed beside them.
names_nearby = Signal()
# `name`, `password`, and the `account` of that name or None. Returns a sentence that says why signing in failed.
sign_in_failed = Signal()
