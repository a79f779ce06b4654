import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph("game", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_no_two_classes_share_a_name():
    paths = (Path(__file__).parents[1] / "game").rglob("*.py")
    source = "\n".join(path.read_text() for path in paths)
    names = Counter(re.findall(r"^class (\w+)", source, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
