"""What the review, the study screen and the editor say."""
