"""Every patch of the runtime's Python; patches.js has those of its JavaScript.

Python runs this first of all, so it keeps to modules that are built in. The build starts Pyodide
with it and fails if an upgrade has made a patch wrong, as does tests/browser/test_runtime.py.
"""

import gc
import marshal
import os
import sys
import zlib
from _collections import _tuplegetter
from _frozen_importlib import ModuleSpec

HOME = "/home/pyodide"
GZIP = 16 + zlib.MAX_WBITS


class Importer:
    """Patch: imports from the build's archives, where Python's own zipimport would open a file and
    inflate twice for every module, and would need the whole game before the first move."""

    def __init__(self):
        self._files = {}
        self.ran = set()
        self.put_off = {}

    def add(self, path):
        with open(path, "rb") as file:
            self.unpack(file.read())

    def unpack(self, archive):
        for name, content in marshal.loads(zlib.decompress(archive, GZIP)).items():
            if name.endswith(".py"):
                self._files[name] = content
            else:
                os.makedirs(os.path.dirname(f"{HOME}/{name}"), exist_ok=True)
                with open(f"{HOME}/{name}", "wb") as file:
                    file.write(content)

    def find_spec(self, name, path, target=None):
        if name in STAND_INS:
            return ModuleSpec(name, self)
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.py" in self._files
        file = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        if file not in self._files:
            return None
        spec = ModuleSpec(name, self, origin=f"{HOME}/{file}", loader_state=file)
        spec.has_location = True
        spec.submodule_search_locations = [] if is_package else None
        return spec

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        name, namespace = module.__name__, vars(module)

        def run():
            namespace.pop("__getattr__", None)
            exec(self._code(module.__spec__.loader_state), namespace)

        def run_on_first_use(attribute):
            if attribute == "__path__":  # Every import asks this of a module.
                raise AttributeError(attribute)
            self.put_off.pop(name)()
            return getattr(module, attribute)

        if name in STAND_INS:
            namespace.update(STAND_INS[name])
        elif name in PUT_OFF:
            self.put_off[name] = run
            namespace.update(PUT_OFF[name], __getattr__=run_on_first_use)
        else:
            run()

    def _code(self, file):
        if not self._files[file]:
            from js import surefoot

            self.unpack(surefoot.restOfGame().to_bytes())
        self.ran.add(file)
        return marshal.loads(self._files[file])


class Record(tuple):
    """Patch: what the build makes of a NamedTuple, which would import `ast` and run the compiler
    for each class. tools/site/in_pyodide/compiling.py gives each its constructor."""

    __slots__ = ()

    def __init_subclass__(cls):
        cls._fields = cls.__match_args__ = cls.__new__.__code__.co_varnames[1:]
        defaults = reversed(cls.__new__.__defaults__ or ())
        cls._field_defaults = dict(zip(reversed(cls._fields), defaults, strict=False))
        for index, name in enumerate(cls._fields):
            setattr(cls, name, _tuplegetter(index, None))

    @classmethod
    def _make(cls, values):
        return cls(*values)

    def _replace(self, /, **changes):
        changed = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"Got unexpected field names: {list(changes)!r}")
        return changed

    def _asdict(self):
        return dict(zip(self._fields, self, strict=True))

    def __getnewargs__(self):
        return tuple(self)

    def __repr__(self):
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"


class Future:
    """As much of asyncio's as Pyodide needs to hand a JavaScript promise to Python."""

    def __init__(self):
        self._outcome = None
        self._callbacks = []

    def done(self):
        return self._outcome is not None

    def result(self):
        return self._outcome[0]

    def exception(self):
        return self._outcome[1]

    def add_done_callback(self, callback):
        self._callbacks.append(callback)

    def set_result(self, result, exception=None):
        self._outcome = result, exception
        for callback in self._callbacks:
            callback(self)

    def set_exception(self, exception):
        self.set_result(None, exception)


class EventLoop:
    create_future = Future


class Home:
    def __str__(self):
        return HOME


def eval_code(source, globals=None):
    """Runs a script, or gives the value of a line such as "import os; os"."""
    namespace = {} if globals is None else globals
    if "\n" in source:
        return exec(source, namespace)
    statements, _, expression = source.rpartition("; ")
    exec(statements, namespace)
    return eval(expression, namespace)


def default_signature(name):
    """How Python calls JavaScript: any arguments, each converted in the usual way."""
    if name != "default_signature":
        raise AttributeError(name)
    from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default

    anything = (), (), py2js_default, (), (), (), py2js_default
    return JsFuncSignature(eval_code, False, 0, *anything, js2py_default_call_result)


def print_exception(*arguments):
    sys.modules["traceback"].format_exception  # noqa: B018 (its first use, which replaces this)
    sys.modules["traceback"].print_exception(*arguments)


# Patch: these take the place of modules of which Pyodide's start needs only a name or two.
STAND_INS = {
    # The game awaits nothing, and asyncio with all that it imports is a third of the library.
    "asyncio": {"get_event_loop": EventLoop},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    # It installs no packages, which takes zipfile, shutil, tempfile and pathlib.
    "pyodide._package_loader": {
        "SITE_PACKAGES": Home(),
        "DSO_DIR": Home(),
        "init_loaded_packages": lambda: None,
    },
    # It has no help() and makes no typed calls, which take inspect.
    "_pyodide.docstring": {"get_cmeth_docstring": lambda method: ""},
    "_pyodide.jsbind": {"__getattr__": default_signature, "no_default": object()},
    # It has no console, which takes tokenize and copy.
    "_pyodide._base": {"eval_code": eval_code},
    "pyodide.code": {"eval_code": eval_code},
}
# Patch: these run at their first use, which taking the one name given here is not.
PUT_OFF = {
    "traceback": {"print_exception": print_exception},
    "inspect": {"iscoroutinefunction": lambda function: False},
}

# Patch: starting makes hardly any garbage. main.py turns the collector on again.
gc.disable()

importer = Importer()
importer.unpack(__loader__.get_data("archive"))
sys.meta_path.insert(2, importer)  # After the modules that are built in or frozen.
