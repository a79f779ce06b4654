"""What each way to play says."""
