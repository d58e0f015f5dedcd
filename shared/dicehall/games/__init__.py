"""The games: a folder each, with its pure rules and its referee."""
