"""Text as Windows, spreadsheets and editors save it."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE

_SAMPLE_LENGTH = 400
_CONTROL_BYTES = frozenset(range(32)) - frozenset(b"\t\n\v\f\r\x1a")
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\x1a"


def decode_text(data: bytes) -> str | None:
    """None if these bytes are not text."""
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif encoding := _unmarked_utf16(data[:_SAMPLE_LENGTH]):
        text = data.decode(encoding, "replace")
    elif _CONTROL_BYTES.isdisjoint(data[:_SAMPLE_LENGTH]):
        text = _decode_bytes(data.removeprefix(BOM_UTF8))
    else:
        return None
    return text.translate(dict.fromkeys(map(ord, _INVISIBLE)))


def decode_name(data: bytes) -> str:
    """Replays do not say how a name is encoded, and many come from China."""
    for encoding in ("utf-8", "gb18030"):
        try:
            return data.decode(encoding)
        except (UnicodeDecodeError, LookupError):  # the page's Python may lack the codec
            pass
    return data.decode("latin-1")


def _decode_bytes(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        # In Windows' Western code page, 0x85 is the ellipsis that autocorrect makes of "...".
        return data.decode("latin-1").replace("\x85", "…")


def _unmarked_utf16(sample: bytes) -> str | None:
    """Nearly every other byte of our formats in UTF-16 is zero, and the rest are text."""
    even, odd = sample[::2], sample[1::2]
    for encoding, low, high in (("utf-16-le", even, odd), ("utf-16-be", odd, even)):
        mostly_zero = high.count(0) * 4 >= len(low) * 3
        if mostly_zero and _CONTROL_BYTES.isdisjoint(low):
            return encoding
    return None
