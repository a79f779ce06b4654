"""What the player keeps: records, settings, the save format and its merging."""
