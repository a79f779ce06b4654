"""One language's translations, in the form that gettext's classes have."""

from gettext import NullTranslations, c2py

CONTEXT_END = "\x04"  # as in gettext's own files


def key_of(english: str, context: str = "") -> str:
    return context + CONTEXT_END + english if context else english


class Catalogue(NullTranslations):
    """What it lacks is said in English."""

    def __init__(self, plural_rule: str, forms: dict[str, list[str]]) -> None:
        """`plural_rule` is gettext's C expression, which picks one of a message's `forms`."""
        super().__init__()
        self.plural_rule = plural_rule
        self.forms = forms
        self.form_for = c2py(plural_rule)

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        return self.forms.get(key_of(message, context), [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms, index = self.forms.get(msgid1, []), self.form_for(n)
        return forms[index] if index < len(forms) else super().ngettext(msgid1, msgid2, n)
