"""The features that nothing uses, as the import contract lists them."""

import tomllib

from harness.site import ROOT

_contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
[_layers] = [each["layers"] for each in _contracts if each.get("containers") == ["games.features"]]
OPTIONAL_FEATURES = _layers[0].split(" | ")
