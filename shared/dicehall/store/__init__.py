"""Records and boards, and the interface that SQLite and DynamoDB both implement."""
