"""Field text, links, and the boards and replays of other programs."""
