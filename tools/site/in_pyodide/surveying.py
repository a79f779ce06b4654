"""Runs the game's imports as the page would, to learn which modules of the library they bring.

Whatever is imported counts as needed, so this script imports only what is built into Python.
"""

import encodings
import marshal
import sys

# The standard library imports these inside functions that the game or a traceback may reach.
LATE_MODULES = "_ast_unparse pyscript.web"
# Codecs that the game does not name itself: what json.detect_encoding may answer.
LATE_CODECS = "ascii utf-8-sig utf-16 utf-16-be utf-16-le utf-32 utf-32-be utf-32-le"


class Anything:
    """Takes the place of the browser, which Node lacks, while a module is imported."""

    def __getattr__(self, name: str) -> "Anything":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **options: object) -> "Anything":
        return self


def main() -> int:
    browser = Anything()
    # PyScript reads its config as it is imported.
    node = __import__("js")
    nothing = node.Object.new()
    vars(browser).update(JSON=node.JSON, Reflect=node.Reflect, config=nothing, js_modules=nothing)
    sys.modules.update(js=browser, polyscript=browser, _pyscript=browser)  # type: ignore[call-overload]
    with open("/work/needs") as needs:
        for statement in needs:
            exec(statement, {"encodings": encodings})
    for word in LATE_CODECS.split():
        encodings.search_function(word)
    for name in LATE_MODULES.split():
        __import__(name)
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = (spec.origin or "" for spec in specs if spec)
    with open("/work/result", "wb") as file:
        marshal.dump([name.partition(".zip/")[2].removesuffix("c") for name in files], file, 2)
    return 0
