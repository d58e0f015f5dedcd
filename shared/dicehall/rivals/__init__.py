"""The running score between two players."""
