from games.features.friends import actions
from games.features.moderation.actions import block as _block


def befriend(one, *others):
    for other in others:
        actions.befriend(player=one, other=other)
        actions.befriend(player=other, other=one)


def block(blocker, blocked):
    _block(blocker=blocker, blocked=blocked, name=blocked.username)


def lists_of(person):
    """The names of their friends, of those whom they have asked, and of those who have asked them."""
    found = person.get("/me/friends.json").json()
    return [each["name"] for each in found["friends"]], found["asked"], found["asked_by"]
