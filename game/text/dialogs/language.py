"""What the choice of language says."""

from ..message import Message

# Translators: said once, in your language, to a player who has been playing in English. Put your
# language's name in place of "your language" if that reads better.
OFFER = Message("Surefoot now speaks your language.")
# Translators: {language} is a language's own name, such as Deutsch.
FETCHING = Message("Downloading {language}…")
# Translators: {language} is a language's own name, such as Deutsch.
CANNOT_FETCH = Message("{language} could not be downloaded. Connect to the internet and try again.")
CANNOT_RESTART = Message(
    "Another language needs a reload, and this browser is not saving your game. Finish it first."
)
