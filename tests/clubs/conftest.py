import pytest

from tests.clubs.people import Person, founded


@pytest.fixture
def founder(ana):
    return Person(ana)


@pytest.fixture
def club(founder):
    return founded(founder)
