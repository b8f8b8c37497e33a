import tomllib
from importlib import metadata
from pathlib import Path

PROJECT = Path(__file__).parents[1] / "pyproject.toml"


def version() -> str:
    """Gives the version of the code that is running, which in a checkout may not be the one installed."""
    project = tomllib.loads(PROJECT.read_text("utf-8")).get("project", {}) if PROJECT.is_file() else {}
    return str(project["version"]) if project.get("name") == "sevens" else metadata.version("sevens")
