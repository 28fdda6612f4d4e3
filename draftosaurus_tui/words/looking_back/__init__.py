"""What is said of finished games: the count, the review, the records and the score pad."""
