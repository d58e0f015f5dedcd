"""Clubs: private weekly leagues. docs/clubs.md has the rules."""
