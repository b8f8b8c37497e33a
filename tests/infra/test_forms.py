import pytest

from infra.forms import Choice, Number


@pytest.mark.parametrize("typed", ["12", " १२ ", "\uff11\uff12\u3000"])
def test_a_number_can_be_typed_in_any_script(typed):
    assert Number().clean(typed) == Choice(choices={12: 12}, coerce=int).clean(typed) == 12


def test_a_number_has_a_text_box_since_a_number_box_drops_other_digits():
    box = Number(min_value=1, max_value=20).widget.render("games", 3)
    assert all(each in box for each in ('type="text"', 'inputmode="numeric"', 'data-min="1"', 'data-max="20"'))
