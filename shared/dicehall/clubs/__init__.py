"""Clubs: private weekly leagues of the ranked daily and the puzzles."""
