from django import template

from games.features.drills.queries import schedule_of

register = template.Library()

register.simple_tag(schedule_of)
