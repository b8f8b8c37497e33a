import re
from pathlib import Path

from sevens_site.static_files import Storage


def longest_chain(script):
    imported = re.findall(r'(?m)^(?:import|}) .*"(\..+\.js)";$', script.read_text())
    return 1 + max((longest_chain(script.parent / each) for each in imported), default=0)


def test_hashing_has_passes_enough_for_the_longest_chain_of_imports_in_any_order():
    scripts = (Path(__file__).parents[2] / "static").rglob("*.js")
    assert 5 < max(map(longest_chain, scripts)) < Storage.max_post_process_passes
