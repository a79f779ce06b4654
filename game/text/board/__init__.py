"""What is said at the board, in every mode."""
