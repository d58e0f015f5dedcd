"""Going back to a backup of the table, from the operator's machine. `steps.py` has the order."""
