"""Draws static/pictures/ from the site's own icon and cards: `python -m harness.pictures`."""

import tempfile
from pathlib import Path

from harness.browser import chromium
from harness.site import ROOT, Site

PICTURES = ROOT / "static" / "pictures"
# A phone cuts its own shape from the padded one, and may take a tenth from each side.
ICONS = {"icon-192": (192, 0), "icon-512": (512, 0), "icon-padded": (512, 56)}
POSTER = """
    .masthead, main > :not(.pitch), footer { display: none }
    body { background: var(--felt) }
    .page.home { width: 1040px; max-width: none; height: 630px; padding: 0; justify-content: center }
    .pitch { grid-template: "name fan" "line fan" / 1.1fr 1fr; text-align: left }
    .pitch h1 { align-self: end; margin: 0; font-size: 128px }
    .lead { font-size: 38px; line-height: 1.3 }
    .fan { --card: 160px; grid-area: fan }
"""


def main() -> None:
    icon = (ROOT / "static" / "icon.svg").read_text()
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site, chromium() as browser:
        page = browser.new_page(bypass_csp=True)
        for name, (size, margin) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<body style='margin: {margin}px; background: {'#14523f' if margin else 'none'}'>{icon}")
            page.screenshot(path=PICTURES / f"{name}.png", omit_background=True)
        page.set_viewport_size({"width": 1200, "height": 630})
        page.goto(site.serve().url)
        page.add_style_tag(content=POSTER)
        for selector, text in {"h1": "Sevens", ".lead": "The card game that takes a minute to learn"}.items():
            page.locator(selector).evaluate("(element, text) => element.textContent = text", text)
        page.screenshot(path=PICTURES / "preview.png")


if __name__ == "__main__":
    main()
