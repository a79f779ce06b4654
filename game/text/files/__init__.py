"""What is said of files, links and the save."""
