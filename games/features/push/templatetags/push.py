from django import template

from games.features.push import queries

register = template.Library()
register.filter("can_push", queries.can_work)
register.filter("push_state", queries.state_in)
