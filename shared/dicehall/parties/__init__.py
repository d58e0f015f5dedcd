"""Parties: up to forty people who play rounds of one game, each on their own phone."""
