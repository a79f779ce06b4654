"""Imports bytecode from the build's archives. Python runs this before all but its built-in modules.

zipimport would do the same from files packed one by one, and a first visit would fetch 13 % more.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec

from _zstd import ZstdDecompressor

HOME = os.getcwd()


class Importer:
    def __init__(self):
        self._bytecode = {}

    def add(self, path):
        with open(path, "rb") as file:
            self.unpack(file.read())

    def unpack(self, archive):
        """A module's data goes where its `__file__` leads."""
        files = marshal.loads(ZstdDecompressor().decompress(archive))
        data = {f"{HOME}/{name}": files.pop(name) for name in [*files] if not name.endswith(".py")}
        self._bytecode |= files
        for folder in {*map(os.path.dirname, data)}:
            os.makedirs(folder, exist_ok=True)
        for path, content in data.items():
            with open(path, "wb", buffering=0) as file:
                file.write(content)

    def find_spec(self, name, path, target=None):
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.py" in self._bytecode
        file = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if file not in self._bytecode:
            return None
        spec = ModuleSpec(name, self, origin=f"{HOME}/{file}", loader_state=file)
        spec.has_location = True
        spec.submodule_search_locations = [] if is_package else None
        return spec

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        exec(marshal.loads(self._bytecode[module.__spec__.loader_state]), vars(module))


gc.disable()  # A start makes hardly any garbage. main.py turns the collector on again.
importer = Importer()
importer.unpack(__loader__.get_data("archive"))
sys.meta_path.insert(2, importer)  # After the modules that are built in or frozen.
