"""What can be proven from a position, how to say it, and dealing fields that need no guess."""
