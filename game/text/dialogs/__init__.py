"""What the dialogs say."""
