"""Saves and backups of version 1. Nothing more of this loads for a player who has none."""

_OLD_PARTS = ("play", "table", "recent", "best-replays", "travellers")


def is_old_part(name: str) -> bool:
    """One that only version 1 had."""
    return name.partition(":")[0] in _OLD_PARTS
