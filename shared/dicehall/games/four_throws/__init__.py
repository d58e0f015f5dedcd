"""Four Throws: its rules, best play and referee."""
