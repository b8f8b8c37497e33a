"""Reading pages whose templates wrap their lines."""


def on_one_line(page):
    """The page's markup with each run of white space made one space, as a browser shows it."""
    return " ".join(page.text.split())
