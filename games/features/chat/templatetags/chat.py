from django import template

from games.features.chat.queries import has_chat

register = template.Library()
register.filter(has_chat)
