"""What depends on nothing else: errors, ids, days, the dice stream and retries."""
