"""Pages and ranks of any board, for the ranked daily and the rating."""
