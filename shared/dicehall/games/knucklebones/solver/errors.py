class SolverError(Exception):
    """A fault that the person at the terminal can put right, in one line."""
