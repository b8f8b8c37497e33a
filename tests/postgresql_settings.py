"""The tests' settings on PostgreSQL. `django_db_setup` starts a server, and fills in its port."""

from sevens_site import postgresql
from tests import settings

globals().update({name: value for name, value in vars(settings).items() if name.isupper()})
# No crash is tried here.
DATABASES = {
    "default": postgresql.database("postgres://sevens@127.0.0.1:1/tests?options=-c%20synchronous_commit%3Doff")
}
