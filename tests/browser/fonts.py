"""The fonts in which layouts are checked, whichever the machine has as its default."""

from contextlib import contextmanager
from typing import NamedTuple

from harness.services import NotInstalled

# A font that is missing is drawn as its fallback, and a script that is missing as identical boxes.
DIFFER = """(pair) => new Set(pair.map(([font, text]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 100, height: 30 });
    Object.assign(canvas.getContext("2d"), { font: `20px ${font}` }).fillText(text, 0, 22);
    return canvas.toDataURL();
})).size === 2"""
USE = """([plain, display, size]) => {
    const { style, lang } = document.documentElement;
    style.fontSize = size;
    style.setProperty("--plain", plain);
    if (!["hi", "ja"].includes(lang)) style.setProperty("--display", display);
}"""


class Font(NamedTuple):
    name: str
    plain: str
    display: str
    package: str

    def is_installed(self, page):
        return page.evaluate(DIFFER, [[f"{self.plain}, monospace", "Sevens"], ["monospace", "Sevens"]])

    def use(self, page, percent):
        """Swaps it into a page that is open, with text of that size."""
        page.evaluate(USE, [f"{self.plain}, sans-serif", f"{self.display}, serif", f"{percent}%"])


class Script(NamedTuple):
    name: str
    two_letters: str
    package: str

    def is_installed(self, page):
        return page.evaluate(DIFFER, [["sans-serif", letter] for letter in self.two_letters])


WIDE = Font("wide", "'DejaVu Sans', Verdana", "'DejaVu Serif', Georgia", "fonts-dejavu-core")
NARROW = Font("narrow", "'Noto Sans', Arial", "'Noto Serif', 'Times New Roman'", "fonts-noto-core")
SCRIPTS = {"hi": Script("Hindi", "कख", "fonts-noto-core"), "ja": Script("Japanese", "あ郎", "fonts-noto-cjk")}


@contextmanager
def required(font, page):
    if not font.is_installed(page):
        raise NotInstalled(f"No {font.name} font is installed (on Debian: apt install {font.package})")
    yield
