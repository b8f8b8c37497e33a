from sevens_site import settings

globals().update({name: value for name, value in vars(settings).items() if name.isupper()})
MIDDLEWARE = [*settings.MIDDLEWARE, "tests.browser.relay.middleware"]
