"""What the page shows of the dailies outside their board."""
