"""How reading and writing are refused. Each error's text is for the player, and names the cause."""


class Unreadable(ValueError):
    """A file, a link or pasted text that cannot be opened."""


class IsBackup(Unreadable):
    """A player's progress, which only the page can take in."""


class IsLink(Unreadable):
    """A link to a part of the game, which only the page can follow."""

    def __init__(self, reason: str, link: str) -> None:
        super().__init__(reason)
        self.link = link


class Unwritable(ValueError):
    """Something that the chosen format has no way to hold."""


def excerpt(text: str, longest: int = 30) -> str:
    """Someone else's text, made fit to show: one short line, with no control characters."""
    line = " ".join(text[: 4 * longest].split())
    # Persian words and emoji need the two joiners.
    shown = "".join(sign if sign.isprintable() or sign in "\u200c\u200d" else "?" for sign in line)
    return shown if len(shown) <= longest else shown[:longest] + "…"
