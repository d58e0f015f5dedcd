"""The queue, which pairs strangers for a rated game of Knucklebones."""
