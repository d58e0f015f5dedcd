"""The ranked daily of Four Throws: its dice and their proofs, attempts, boards and scouts."""
