"""The settings, which take effect as they are changed, and the backup."""

from ...modes.campaign.rewards import THEME_PRICES
from ...modes.player import Player
from ...progress.settings import SQUARE_PX_RANGE
from ...text.dialogs import views as say
from ...text.files.progress import CANNOT_SAVE
from ..board.message_bar import show_notice
from ..platform import dom
from ..shell.app import App
from ..shell.dialog import Dialog
from ..shell.languages import Languages
from ..shell.screen import Commands
from ..shell.sounds import Sounds
from ..shell.window import Window
from .backups import Backups


def show(app: App) -> None:
    app.view(Languages, app)
    backups = app.view(Backups, app)
    dialog = app.view(SettingsDialog, app.window, app.player, app.sounds, backups)
    backups.on_restored = dialog.fill
    dialog.fill()
    dialog.show()


def show_trouble(app: App) -> None:
    """What Not saved means, beside the button that saves a backup."""
    show(app)
    show_notice(CANNOT_SAVE())
    button = dom.document.querySelector("[data-do=backup]")
    button.parentElement.before(dom.by_id("notice"))
    button.focus()


class SettingsDialog(Dialog):
    def __init__(self, window: Window, player: Player, sounds: Sounds, backups: Backups) -> None:
        super().__init__(window, "settings")
        self._player = player
        self._sounds = sounds
        self._backups = backups
        self._form = dom.by_id("settings-form")
        dom.listen(self._form, "input", self._on_input)
        dom.listen(self._form, "submit", lambda event: event.preventDefault())

    @property
    def commands(self) -> Commands:
        return {"backup": self._backups.save}

    def fill(self) -> None:
        settings = self._player.settings._asdict()
        for control in self._form.querySelectorAll("input"):
            value = settings[control.name]
            if control.type == "range":
                control.value = str(value)
                reading = _reading(control.name, value)
                control.setAttribute("aria-valuetext", reading)
                control.nextElementSibling.textContent = reading
            else:
                control.checked = value in (True, control.value)
        stars = self._player.progress.campaign.total_stars()
        for theme, price in THEME_PRICES.items():
            card, locked = self._form.querySelector(f"[data-swatch={theme}]"), stars < price
            dom.set_attribute(card, "data-locked", locked)
            card.querySelector("input").disabled = locked
            note = say.THEME_PRICE if locked else say.THEME_WON
            card.querySelector("small").textContent = note(price=price, stars=stars)

    def _on_input(self, event: dom.Event) -> None:
        control = event.target
        self._player.change_settings(**{control.name: _value_of(control)})
        self._window.screen.refresh()
        self.fill()
        if control.name in ("sound", "volume"):
            self._sounds.play("flag")


def _value_of(control: dom.Element) -> object:
    if control.name == "motion":
        return "reduced" if control.checked else "auto"
    if control.type == "range":
        value = int(control.value)
        # The slider's first notch, below the smallest size, stands for automatic.
        return 0 if control.name == "square_px" and value < SQUARE_PX_RANGE[0] else value
    return control.checked if control.type == "checkbox" else control.value


def _reading(name: str, value: int) -> str:
    if name == "square_px" and not value:
        return say.AUTOMATIC()
    return say.READINGS[name](value=value)
