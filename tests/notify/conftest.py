import pytest

from tests.support.receiver import Receiver


@pytest.fixture
def second_receiver():
    with Receiver() as receiver:
        yield receiver
