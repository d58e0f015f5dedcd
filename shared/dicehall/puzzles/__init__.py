"""An account's answers to the daily Knucklebones puzzles."""
