import re
from collections import Counter
from pathlib import Path


def test_no_two_classes_share_a_name():
    paths = (Path(__file__).parents[1] / "game").rglob("*.py")
    source = "\n".join(path.read_text() for path in paths)
    names = Counter(re.findall(r"^class (\w+)", source, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
