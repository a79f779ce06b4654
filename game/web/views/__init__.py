"""The dialogs, and the screens other than play. Each is imported when it is first opened."""
