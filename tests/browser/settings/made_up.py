import os

from tests.browser.settings import usual
from tests.made_up_language import settings_for

globals().update({name: value for name, value in vars(usual).items() if name.isupper()})
globals().update(settings_for(os.environ["MADE_UP_LOCALE"]))
