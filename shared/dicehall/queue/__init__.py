"""The queue, which finds a stranger or the computer for a rated game of Knucklebones."""
