"""The site's own settings, with the made-up language beside English."""

import os

from sevens_site import settings
from tests.made_up_language import settings_for

globals().update({name: value for name, value in vars(settings).items() if name.isupper()})
globals().update(settings_for(os.environ["MADE_UP_LOCALE"]))
