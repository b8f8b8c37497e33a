"""The `sevens` command: `manage.py` under another name."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sevens_site.settings")
    try:
        # Django would bury a fault in the settings under "Unknown command".
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as fault:
        sys.exit(str(fault))
    execute_from_command_line()
