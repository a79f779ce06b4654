"""The window: what screens and dialogs stand on."""
