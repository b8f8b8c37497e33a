import re
from importlib import metadata
from unittest import mock

from sevens_site import cli


def test_a_checkout_that_is_not_installed_knows_its_version(capsys):
    not_installed = mock.patch.object(metadata.Distribution, "from_name", side_effect=metadata.PackageNotFoundError)
    with not_installed, mock.patch("sys.argv", ["sevens", "--version"]):
        cli.main()
    assert re.fullmatch(r"sevens \d+\.\d+\S*\n", capsys.readouterr().out)
