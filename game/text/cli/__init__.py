"""What only the commands say."""
