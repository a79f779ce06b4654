"""Text as Windows, spreadsheets and editors save it."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE

_SAMPLE_LENGTH = 400
_END_OF_DOS_FILE = "\x1a"
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060" + _END_OF_DOS_FILE
_CONTROL_BYTES = frozenset(range(32)) - frozenset(b"\t\n\v\f\r" + _END_OF_DOS_FILE.encode())


def looks_like_text(data: bytes) -> bool:
    return bool(_utf16_mark(data)) or _CONTROL_BYTES.isdisjoint(data[:_SAMPLE_LENGTH])


def decode_text(data: bytes) -> str:
    if mark := _utf16_mark(data):
        text = (mark + data.removeprefix(mark)).decode("utf-16", "replace")
    else:
        # In Windows' Western code page, 0x85 is the ellipsis that autocorrect makes of "...".
        text = decode_name(data.removeprefix(BOM_UTF8)).replace("\x85", "…")
    for sign in _INVISIBLE:
        text = text.replace(sign, "")
    return text.replace("\r\r\n", "\n")


def decode_name(data: bytes) -> str:
    """Replays do not say how a name is encoded, and many come from China."""
    for encoding in ("utf-8", "gb18030"):
        try:
            return data.decode(encoding)
        except (UnicodeDecodeError, LookupError):  # the page's Python may lack the codec
            pass
    return data.decode("latin-1")


def _utf16_mark(data: bytes) -> bytes | None:
    """The byte-order mark that it has, or should have: nearly every other byte is then zero."""
    even, odd = data[:_SAMPLE_LENGTH:2], data[1:_SAMPLE_LENGTH:2]
    for mark, low, high in ((BOM_UTF16_LE, even, odd), (BOM_UTF16_BE, odd, even)):
        mostly_zero = 4 * high.count(0) >= 3 * len(even)
        if data.startswith(mark) or (low and mostly_zero and _CONTROL_BYTES.isdisjoint(low)):
            return mark
    return None
