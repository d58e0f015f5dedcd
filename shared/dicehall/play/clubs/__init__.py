"""Clubs: private weekly leagues. docs/clubs.md has the rules."""

__all__: list[str] = []
