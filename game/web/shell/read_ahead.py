"""Reads a long history at a quiet time, since all at once it would hold up Statistics."""

from ...logic.work import Work
from ...progress.history.scores import PAGE_PREFIX
from ...progress.progress import Progress

_MANY_PAGES = 30


def reading_ahead(progress: Progress) -> Work[None]:
    if len(progress.store.names(PAGE_PREFIX)) < _MANY_PAGES:
        return
    for page in progress.history.pages().values():
        yield
        page.get()
    yield
    from ..dialogs.statistics import dialog  # noqa: F401
