import re
from importlib import metadata
from unittest import mock

import pytest

from sevens_site import cli


def test_a_checkout_that_is_not_installed_knows_its_version(capsys):
    not_installed = mock.patch.object(metadata.Distribution, "from_name", side_effect=metadata.PackageNotFoundError)
    with not_installed, mock.patch("sys.argv", ["sevens", "--version"]):
        cli.main()
    assert re.fullmatch(r"sevens \d+\.\d+\S*\n", capsys.readouterr().out)


@pytest.mark.parametrize("module", ["django.conf.global_settings", "no_such_project.settings"])
def test_another_projects_settings_are_refused(monkeypatch, module):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", module)
    with pytest.raises(SystemExit, match="not for Sevens: unset it"):
        cli.run_django()
