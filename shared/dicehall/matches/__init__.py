"""Matches between two people, in any game: seats, moves, clocks, rematches and lists."""
