import pytest
from hypothesis import given
from hypothesis import strategies as st

from infra.charts import Chart


@pytest.mark.parametrize(
    ("values", "reaching", "scale"),
    [
        ([0, 37, 113], 100, [0, 50, 100, 150]),
        ([0, 4], 25, [0, 10, 20, 30]),
        ([1500, 1463, 1538], None, [1460, 1480, 1500, 1520, 1540]),
        ([100, 100], 100, [96, 97, 98, 99, 100]),
        ([0, 0], None, [0, 1, 2, 3, 4]),
    ],
)
def test_a_chart_has_round_numbers(values, reaching, scale):
    assert list(Chart([values], reaching).scale) == scale


@given(st.lists(st.integers(-3000, 3000), min_size=1))
def test_every_value_is_inside_a_few_rules(values):
    scale = Chart([values]).scale
    assert (scale[0] <= min(values), max(values) <= scale[-1], 2 <= len(scale) <= 5) == (True, True, True)
