"""The one offer to install the game."""

from ..message import Message

INSTALL = Message("Install Surefoot, and it is one tap away, offline too.")
INSTALL_AND_PROTECT = Message("Install Surefoot, and the browser will not erase your progress.")
# Translators: “Share” and “Add to Home Screen” are as Safari words them on an iPhone.
ON_HOME_SCREEN = Message(
    "Safari erases your progress after a week away, but not on the Home Screen. "
    "Save a backup in Settings, choose Share and Add to Home Screen, and restore it there."
)
