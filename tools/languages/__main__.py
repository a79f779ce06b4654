"""`dev.py words [CODE...]`: brings every catalogue up to date, or starts or updates those named."""

import sys

from game.text.translation.po_files import FOLDER, po_files

from ..environment import ROOT, ToolError
from . import catalogues

TEMPLATE = ROOT / "build" / "surefoot.pot"


def main(codes: list[str]) -> None:
    english = catalogues.template()
    catalogues.write(english, TEMPLATE)
    print(f"{TEMPLATE.relative_to(ROOT)}: {len(english)} messages")
    for code in codes or po_files():
        path = FOLDER / f"{code.replace('_', '-')}.po"
        catalog = catalogues.updated(path, english)
        catalogues.write(catalog, path)
        print(f"{path.relative_to(ROOT)}: {len(catalogues.untranslated(catalog))} to translate")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except ToolError as error:
        sys.exit(str(error))
