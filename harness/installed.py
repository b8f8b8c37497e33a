"""Installs a wheel or a git URL into an empty environment outside the checkout, and plays a match on it.

python -m harness.installed dist/sevens-*.whl
"""

import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from harness.services import eventually
from harness.site import Site
from harness.visitor import Visitor

CONSTRAINTS = Path(__file__).parents[1] / "constraints.txt"


def main(source: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "env", with_pip=True)
        programs = folder / "env" / "bin"
        subprocess.run([programs / "pip", "install", "--quiet", "--no-compile", "-c", CONSTRAINTS, source], check=True)
        with Site(folder, (str(programs / "sevens"),)) as site:
            visitor = Visitor(site.serve().url).sign_up("Installer")
            code = visitor.play_now("hard")
            page = visitor.get(f"/tables/{code}/")
            page.raise_for_status()
            for file in re.findall(r'"(/static/[^"]+)"', page.text):
                visitor.get(file).raise_for_status()
            with visitor.socket(code) as table:
                end = table.play_match()
            eventually(lambda: "cards were worth" in visitor.get(f"/tables/{code}/rounds/1/").text, pause=0.5)
            visitor.post("/language/", language="fi")
            if "Aula" not in visitor.get("/lobby/").text or "vuorosi" not in visitor.get("/words/fi.js").text:
                sys.exit("The translations are missing.")
    if end["phase"] != "finished":
        sys.exit(f"The match ended as {end['phase']}.")
    print(f"Installed from {source}, the site played a match of {end['round']} rounds and graded one.")


if __name__ == "__main__":
    main(sys.argv[1])
