"""Knucklebones: its rules, referee, puzzles, Oracle and solver."""
