from tests import made_up_settings as settings

globals().update({name: value for name, value in vars(settings).items() if name.isupper()})
