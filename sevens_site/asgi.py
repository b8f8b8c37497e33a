import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application
from django.utils.module_loading import import_string

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sevens_site.settings")

application = ProtocolTypeRouter(
    {
        "http": get_asgi_application(),
        # By name, because consumers import models, which need the line above to have run.
        "websocket": import_string("games.sockets.routing.application"),
    }
)
