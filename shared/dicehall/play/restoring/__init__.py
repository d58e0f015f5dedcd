"""What a restore does to a backup before it is served. docs/hosting.md has the rules."""
