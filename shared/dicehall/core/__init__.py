"""What depends on nothing else: errors, ids, days and the dice stream."""
