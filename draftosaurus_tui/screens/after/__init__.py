"""After a game: the results, the replay, the review, and what the records add up to."""
