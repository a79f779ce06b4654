"""What PyScript runs."""

import gc

import sitecustomize

sitecustomize.importer.add("archive")

from game.web.main import start

start()
gc.freeze()  # What the start made lives for ever, so no collection during play need look at it.
gc.enable()
