import pytest

from game.formats.errors import Unreadable
from game.formats.files import read_file


def read(text, name=""):
    return read_file(text.encode() if isinstance(text, str) else text, name)


def refusal(text, name=""):
    with pytest.raises(Unreadable) as refused:
        read(text, name)
    return str(refused.value)
