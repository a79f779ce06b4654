"""What a win says of the records that it sets."""

from ..message import Message

TIME = Message("A record: your best time!")
NO_FLAGS = Message("A record: your best time without flags!")
SPEED = Message("A record: your best 3BV/s!")
EFFICIENCY = Message("A record: your best efficiency!")
TIME_AND_SPEED = Message("A record: your best time and best 3BV/s!")
TOO_LATE = Message("It had been counted as abandoned, so it sets no record.")
# Translators: both blanks are times, such as “12.345 s”.
BEATS_TIME = Message("It beats {former} by {margin}.")
# Translators: {former} is a speed such as “1.25” or an efficiency such as “96%”.
BEATS_FIGURE = Message("The old record was {former}.")
