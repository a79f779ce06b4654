"""All that the page says in words: the title, the message, the notice and what is read aloud."""

from collections.abc import Callable, Collection
from functools import cached_property

from ...text.board import play as say
from ...text.board.squares import NO_MESSAGE
from ...text.speech import Marks, Speech
from ...text.tokens import Place, spell
from ..platform import dom
from ..platform.timers import Chores
from .result_card import ResultCard
from .tokens import write

_OVERHANG_PX = 3  # of large figures, past their line
# Where the focus goes when its button is withdrawn. On the board, an extra Enter opens a square.
_HEIRS = {
    "page-on": ("page-back",),
    "page-back": ("page-on",),
    "coach-on": ("coach-off",),
    "coach-off": ("coach-on",),
    "why": ("next-proof", "proofs-done"),
    "next-proof": ("proofs-done",),
}


class Offers:
    """A row of buttons, of which only those that make sense now are shown."""

    def __init__(self, selector: str, on_focus_lost: Callable[[], None]) -> None:
        buttons = dom.document.querySelectorAll(selector)
        self._buttons = {button.getAttribute("data-do") or button.id: button for button in buttons}
        self._on_focus_lost = on_focus_lost

    @cached_property
    def shown(self) -> set[str]:
        """Read at the first use, when the first paint has been wiped."""
        return {name for name, button in self._buttons.items() if not button.hidden}

    def show(self, names: Collection[str]) -> None:
        before, self.shown = self.shown, set(names)
        for name in self.shown - before:
            self._buttons[name].hidden = False
        for name in before - self.shown:
            if self._buttons[name] == dom.document.activeElement:
                self._pass_focus_from(name)
            self._buttons[name].hidden = True

    def _pass_focus_from(self, name: str) -> None:
        if heirs := [heir for heir in _HEIRS.get(name, ()) if heir in self.shown]:
            dom.focus(self._buttons[heirs[0]])
        else:
            self._on_focus_lost()


class MessageBar:
    def __init__(self, chores: Chores, place: Place, on_focus_lost: Callable[[], None]) -> None:
        self._chores = chores
        self._place = place
        self._message = dom.by_id("message")
        self._talk = dom.by_id("talk")
        self._card = ResultCard()
        self._headline = dom.by_id("headline")
        self._text = dom.by_id("message-text")
        self._where = dom.by_id("message-where")
        self._stars = dom.by_id("message-stars")
        self._announcer = dom.by_id("announcer")
        self._said: object = None
        self._announced = self._to_announce = ""
        self.actions = Offers(":is(#actions, #asides) [data-offer]", on_focus_lost)
        self._strip = Offers("#strip > [data-offer]", on_focus_lost)

    def head(self, title: str, offers: Collection[str] = ()) -> None:
        dom.by_id("title").textContent = title
        self._strip.show(offers)
        self.show_goal("")
        self.announce("")

    def show_goal(self, text: str, missed: bool = False) -> None:
        goal = dom.by_id("goal")
        goal.hidden = not text
        goal.textContent = text
        dom.set_attribute(goal, "data-missed", missed)

    def say(self, speech: Speech) -> None:
        """Its `where` gives screen readers the places that others see marked on the board."""
        self.actions.show(speech.offers)
        self._card.show(speech.card)
        words = speech._replace(offers=(), marks=Marks())
        if self._said == words:
            if speech.tone == "hint":  # asked for again, so not heard the first time
                self.repeat()
            return
        self._said = words
        headline = speech.headline if speech.text.startswith(speech.headline) else ""
        self._write_headline(headline, speech.card.figure if speech.card else "")
        write(self._text, speech.text.removeprefix(headline), self._place)
        self._where.textContent = speech.where and " " + spell(speech.where, self._place)
        self._message.setAttribute("data-tone", speech.tone)
        self._talk.setAttribute("data-tone", speech.tone)
        self._stars.hidden = not speech.stars
        if speech.stars:
            show_stars(self._stars, speech.stars)
        self._chores.add(self._let_keys_scroll)

    def _write_headline(self, headline: str, figure: str) -> None:
        if figure and figure in headline:
            before, _, after = headline.partition(figure)
            self._headline.replaceChildren(before, dom.holding("b", figure), after)
        else:
            self._headline.textContent = headline

    def forget(self) -> None:
        """The next message is written even if it is the same."""
        self._said = None

    def announce(self, text: str) -> None:
        """For screen readers alone. Of several within one frame, the last is heard."""
        self._to_announce = text
        self._chores.add(self._write_announcement)  # new words need a layout, which can wait

    def repeat(self) -> None:
        self.announce(self._message.textContent.strip() or NO_MESSAGE())

    def _write_announcement(self) -> None:
        """A screen reader passes over a text that has not changed, hence the space."""
        text = self._to_announce
        self._announced = text + "\u00a0" if text and text == self._announced else text
        self._announcer.textContent = self._announced

    def _let_keys_scroll(self) -> None:
        overflows = self._message.scrollHeight > self._message.clientHeight + _OVERHANG_PX
        dom.set_attribute(self._message, "tabindex", "0" if overflows else None)
        self._message.scrollTop = 0


def show_stars(element: dom.Element, stars: tuple[bool, ...]) -> None:
    element.setAttribute("aria-label", say.STARS(sum(stars)))
    for star, won in zip(element.children, stars, strict=True):
        dom.set_attribute(star, "data-won", won)


def show_notice(text: str, good: bool = False) -> None:
    """Trouble, or `good` news. It goes in the open dialog, if there is one."""
    notice = dom.by_id("notice")
    dialog = dom.document.querySelector("dialog[open] .dialog-body")
    (dialog or dom.by_id("main")).prepend(notice)
    dom.by_id("notice-text").textContent = text
    dom.set_attribute(notice, "data-good", good)
    notice.hidden = False
    if dialog:
        dialog.scrollTop = 0


def close_notice() -> None:
    notice = dom.by_id("notice")
    notice.hidden = True
    dom.by_id("main").prepend(notice)
