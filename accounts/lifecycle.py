"""Signals for a feature that keeps something of a player's, and that no other feature imports."""

from django.dispatch import Signal

# With `request`, `response`, `guest`, `account` and `is_sign_up`, once an account has signed in on a guest's browser.
guest_set_aside = Signal()
# With `guest` and `account`, in the transaction that will delete the guest, before it has taken any lock.
guest_signed_in = Signal()
# With `guest` and their new `name`, when the operator changes it, before any lock has been taken.
guest_renamed = Signal()
# With `player`, and `fields`: a dictionary to which a receiver adds its part of their download.
downloading = Signal()
