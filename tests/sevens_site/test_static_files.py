import os
import re
from pathlib import Path

import pytest

from sevens_site.static_files import Storage, collect


@pytest.fixture
def source(settings, tmp_path):
    """The site's only static file."""
    (tmp_path / "source").mkdir()
    (tmp_path / "source" / "a.css").write_text("a { color: red }")
    settings.DATA_DIR, settings.STATIC_ROOT = tmp_path, tmp_path / "static"
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS = [tmp_path / "source"]
    return tmp_path / "source" / "a.css"


def test_files_are_collected_again_only_when_a_source_has_changed_or_a_copy_has_gone(source, settings):
    def copies():
        return sorted(file.read_text() for file in settings.STATIC_ROOT.glob("a.*.css"))

    collect()
    os.utime(manifest := settings.STATIC_ROOT / "staticfiles.json", (0, 0))
    collect()
    assert manifest.stat().st_mtime == 0

    source.write_text("a { color: tan }")
    os.utime(source, (0, 0))  # An installer may give a file any time.
    collect()
    assert copies() == ["a { color: red }", "a { color: tan }"]

    for file in settings.STATIC_ROOT.glob("a.*.css"):
        file.unlink()
    collect()
    assert copies() == ["a { color: tan }"]


def test_files_that_were_cut_short_are_collected_again(source, settings):
    collect()
    for file in settings.STATIC_ROOT.iterdir():
        os.truncate(file, 10)
    (settings.DATA_DIR / "collecting").touch()
    collect()
    assert [file.read_text() for file in settings.STATIC_ROOT.glob("*.css")] == [source.read_text()] * 2


def test_comments_are_left_out_and_all_else_stays_on_its_line(source, settings):
    code = ['const link = "https://a/*b*/"; // Why.', "/** @type {A} */ (b).c(/* d */);"]
    source.with_suffix(".js").write_text("\n".join(["/**", " * What.", " */", code[0], "  // How.", code[1]]))
    collect()
    [copy] = settings.STATIC_ROOT.glob("a.*.js")
    assert copy.read_text().split("\n") == ["", "", "", code[0], "", code[1]]


def longest_chain(script):
    imported = re.findall(r'(?m)^(?:import|}) .*"(\..+\.js)";$', script.read_text())
    return 1 + max((longest_chain(script.parent / each) for each in imported), default=0)


def test_hashing_has_passes_enough_for_the_longest_chain_of_imports_in_any_order():
    scripts = (Path(__file__).parents[2] / "static").rglob("*.js")
    assert 5 < max(map(longest_chain, scripts)) < Storage.max_post_process_passes
