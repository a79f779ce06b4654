"""What leads from links, buttons, files and the page’s own events to the views."""
