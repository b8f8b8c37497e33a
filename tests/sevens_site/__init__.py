import pytest

pytest.register_assert_rewrite("tests.sevens_site.moved_rows")
