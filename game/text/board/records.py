"""What a win says of the records that it sets."""

from ..message import Message
from ..units import UNDER, plain_time_name

TIME = Message("A record: your best time!")
NO_FLAGS = Message("A record: your best time without flags!")
SPEED = Message("A record: your best 3BV/s!")
EFFICIENCY = Message("A record: your best efficiency!")
FIRST_WIN = Message("Your first clean win here! Now you have a time to beat.")
TOO_LATE = Message("It had been counted as abandoned, so it sets no record.")
# Translators: both blanks are times, such as “12.3 s”.
BEATS_TIME = Message("It beats {former} by {margin}.")
# Translators: {former} is a speed such as “1.25” or an efficiency such as “96%”.
BEATS_FIGURE = Message("The old record was {former}.")


def margin_over(former_ms: int, time_ms: int) -> str:
    lead_ms = former_ms - time_ms
    margin = plain_time_name(lead_ms) if lead_ms >= 100 else UNDER(share=plain_time_name(100))
    return BEATS_TIME(former=plain_time_name(former_ms), margin=margin)
