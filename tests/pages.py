"""Reading pages whose templates wrap their lines."""

from django.utils.html import strip_tags


def on_one_line(page):
    """The page's markup with each run of white space made one space, as a browser shows it."""
    return " ".join(page.text.split())


def words_of(page):
    """The page's text, without its markup."""
    return " ".join(strip_tags(page.text).split())
