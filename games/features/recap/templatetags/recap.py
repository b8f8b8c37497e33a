from django import template

from games.features.recap.queries import missed

register = template.Library()
register.simple_tag(missed)
