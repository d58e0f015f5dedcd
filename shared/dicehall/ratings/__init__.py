"""The Knucklebones rating, its board, and who plays suspiciously well."""
