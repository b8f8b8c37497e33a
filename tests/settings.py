"""The site's own settings, kept away from the developer's data and services."""

import os
import tempfile
from importlib import import_module

from sevens_site.environment import VARIABLES

_folder = tempfile.TemporaryDirectory()
for _name in VARIABLES:
    os.environ.pop(_name, None)
os.environ["SEVENS_DATA_DIR"] = _folder.name
os.environ["DATABASE_URL"] = ""
# Playwright keeps an event loop running in the tests' thread.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

settings = import_module("sevens_site.settings")
globals().update({name: value for name, value in vars(settings).items() if name.isupper()})

settings.DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
