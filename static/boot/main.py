"""What PyScript runs."""

import sitecustomize

sitecustomize.importer.add("archive")

from game.web.main import start

start()
