"""The one offer to install the game."""

from ..message import Message

INSTALL = Message("Install Surefoot, and it is one tap away, offline too.")
INSTALL_AND_PROTECT = Message("Install Surefoot, and the browser will not erase your progress.")
# Translators: “Add to Home Screen” is as Safari words it on an iPhone.
ON_HOME_SCREEN = Message(
    "Safari may erase your progress after a week away. To protect it, save a backup in Settings, "
    "choose Add to Home Screen, and restore it there."
)
