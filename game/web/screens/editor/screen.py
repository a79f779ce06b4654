"""The editor's screen. Painting comes first: the verdict waits for a lull, and works in slices."""

from collections.abc import Callable
from functools import partial

from ....engine.field import Field
from ....engine.position import position_of
from ....engine.squares import Squares
from ....formats.contents import Snapshot
from ....formats.own.sharing import field_link, position_link
from ....modes.daily.sightings import note_mines_seen
from ....play.editor.draft import Draft
from ....play.editor.editor import Editor
from ....play.editor.mending import changed_squares, mending, tell_changes
from ....play.editor.verdict import Assessment, judging, playable_field
from ....text.screens import editor as say
from ...board.contacts import Deed
from ...platform import browser, dom
from ...platform.timers import Timer, Worker
from ...shell.app import App
from ...shell.screen import Commands, Screen
from ...shell.window import Window
from .canvas import Canvas, form_of
from .painting import Painting, key_letter
from .palette import Palette

_LULL_MS = 120


def show(app: App) -> None:
    app.window.show(_screen_of(app))


def edit(app: App, board: Field | Snapshot, name: str = "") -> None:
    """Raises `Unreadable` for a board too large. Seeing into one's own unfinished game is help."""
    screen = _screen_of(app)
    screen.editor.take_in(board, name)
    if isinstance(board, Field):
        board = Snapshot(position_of(board, 0), 0, board)
    if app.window.screen is app.play:  # even a game not yet begun
        app.play.show(app.game.count_as_helped())
    app.game.saves.note_study(board)
    if board.field:
        note_mines_seen(board.field, app.player)
    app.play.show(app.game.follow_other_tab())
    dom.close_dialogs()
    if app.window.screen is screen:
        screen.refresh()
    else:
        browser.follow("editor")


def _screen_of(app: App) -> "EditorScreen":
    return app.view(EditorScreen, app.window, Editor(app.player.progress.drafts))


class EditorScreen(Screen):
    name = "editor"
    takes_pencil = False

    def __init__(self, window: Window, editor: Editor) -> None:
        self.editor = editor
        self._window = window
        self._element = dom.from_template("editor-template")
        dom.by_id("main").append(self._element)
        self._said = dom.by_id("verdict")
        self._canvas = Canvas()
        self._judged: Draft | None = None
        self._verdict = Assessment("")
        self._news = ""
        self._changed: Squares = 0  # by Mend
        self._is_by_hand = False  # the last change was painted
        self._palette = Palette(self._element, editor)
        self._lull = Timer(self._judge)
        self._worker = Worker(self._show_busy)
        self._painting = Painting(
            editor, self._canvas, self._palette, self._on_stroke, self._announce
        )
        dom.listen(self._element, "input", self._on_input)
        dom.listen(self._element, "change", self._on_choice)
        dom.listen(dom.document, "keydown", self._on_key)
        dom.listen(self._said, "click", lambda _: self._reveal())
        dom.watch_size(self._canvas.frame, lambda: window.chores.add(self._offer_brushes))

    @property
    def commands(self) -> Commands:
        editor, draft = self.editor, self.editor.draft
        commands: dict[str, Callable[[], None]] = {}
        if editor.can_undo:
            commands["undo"] = partial(self._change, editor.undo, say.UNDONE())
        if editor.can_redo:
            commands["redo"] = partial(self._change, editor.redo, say.REDONE())
        if draft != draft.cleared():
            commands["clear"] = partial(self._change, editor.clear, say.CLEARED())
        if self._verdict.can_be_mended:
            commands["mend"] = self._mend
        if field := self.open_field:
            commands["try"] = lambda: browser.follow(field_link(field, name=draft.name))
        if draft.is_position and self._verdict.is_good:
            commands["analyse"] = lambda: browser.follow(position_link(*draft.snapshot))
        return commands

    @property
    def field_name(self) -> str:
        return self.editor.draft.name

    @property
    def open_field(self) -> Field | None:
        return playable_field(self.editor.draft)

    @property
    def snapshot(self) -> Snapshot | None:
        draft = self.editor.draft
        return draft.snapshot if draft.is_position and self._verdict.is_good else None

    def enter(self) -> None:
        self._window.name_place("", "editor")
        self._element.hidden, dom.by_id("table").hidden = False, True
        self.refresh()
        dom.focus(dom.by_id("editor-title"))

    def leave(self) -> None:
        self.editor.end_stroke()
        self._lull.stop()
        self._worker.cancel()
        self._judged = None
        if self._element.contains(dom.document.activeElement):
            self._window.chores.add(self._window.table.focus)
        self._element.hidden, dom.by_id("table").hidden = True, False
        self._canvas.empty()

    def paint(self, deed: Deed) -> None:
        self._painting.follow(deed)

    def rest(self) -> None:
        self.editor.end_stroke()

    def refresh(self) -> None:
        self.editor.follow_store()
        self._is_by_hand = False
        self._on_paint()
        self._palette.fill()
        self._offer_brushes()

    def follow_progress(self) -> None:
        self.refresh()

    def _change(self, change: Callable[[], None], heard: str = "") -> None:
        change()
        self.refresh()
        self._announce(heard)

    def _on_stroke(self) -> None:
        self._is_by_hand = True
        self._on_paint()

    def _on_paint(self) -> None:
        """The last verdict and its marks stay until the next, unless they no longer line up."""
        draft, judged = self.editor.draft, self._judged
        if judged is None or _board_of(draft) != _board_of(judged):
            if judged is None or form_of(draft) != form_of(judged):
                self._verdict = Assessment("")
            self._judged, self._news, self._changed = draft, "", 0
            self._worker.cancel()
            self._show_busy(True)
            self._lull.start(_LULL_MS)
        self._canvas.draw(draft, self._verdict.marked, self._changed, self.editor.is_painting)
        self._window.chores.add(self._show_buttons)

    def _judge(self) -> None:
        self._worker.run(judging(self.editor.draft), self._on_verdict)

    def _on_verdict(self, verdict: Assessment) -> None:
        """A field that is being painted is never scrolled away. A new clash is always shown."""
        is_new, self._verdict = verdict.marked != self._verdict.marked, verdict
        self._say(f"{self._news} {verdict.text}".strip())
        self._said.setAttribute("data-good", str(verdict.is_good).lower())
        self._on_paint()
        is_clash = self.editor.draft.is_position and not self.editor.is_painting
        if (is_new and is_clash) or not self._is_by_hand:
            self._reveal()

    def _reveal(self) -> None:
        self._canvas.reveal(self._verdict.marked or self._changed)

    def _mend(self) -> None:
        self._lull.stop()
        self._say(say.MENDING())
        self._worker.run(mending(self.editor.draft), self._on_mended)

    def _on_mended(self, mended: Field | None) -> None:
        if mended is None:
            self._say(say.CANNOT_MEND())
            return
        before = self.editor.draft.bare_field
        self.editor.take_mended(mended)
        self._judged = None
        self.refresh()
        self._news, self._changed = tell_changes(before, mended), changed_squares(before, mended)
        self._on_paint()

    def _on_input(self, event: dom.Event) -> None:
        self._palette.follow_typing(event.target)
        self._on_paint()

    def _on_choice(self, event: dom.Event) -> None:
        self._palette.follow_choice(event.target)
        self.refresh()

    def _on_key(self, event: dom.Event) -> None:
        is_ours = self._window.screen is self and not self._window.is_covered
        if not (is_ours and (event.ctrlKey or event.metaKey)) or event.altKey:
            return
        name = {"Z": "redo" if event.shiftKey else "undo", "Y": "redo"}.get(key_letter(event))
        if name and not event.target.matches("input[type=text]"):
            event.preventDefault()
            self.commands.get(name, lambda: None)()

    def _offer_brushes(self) -> None:
        self._palette.offer_brushes(can_scroll=self._canvas.overflows)
        dom.set_attribute(self._canvas.element, "data-scrolls", self._palette.brush is None)

    def _show_buttons(self) -> None:
        commands, draft = self.commands, self.editor.draft
        for button in self._element.querySelectorAll("[data-do]:not([data-do=share])"):
            is_off = button.getAttribute("data-do") not in commands
            dom.set_attribute(button, "aria-disabled", is_off and "true")
        dom.by_id("mine-count").textContent = "".join(draft.field_rows).count("*")
        if not self.editor.is_painting:
            self._offer_brushes()

    def _show_busy(self, busy: bool) -> None:
        dom.set_attribute(self._said, "aria-busy", busy and "true")

    def _say(self, text: str) -> None:
        if self._said.textContent != text:  # or a screen reader would repeat it at every stroke
            self._said.textContent = text

    def _announce(self, text: str) -> None:
        dom.by_id("editor-announcer").textContent = text


def _board_of(draft: Draft) -> Draft:
    return draft._replace(name="")
