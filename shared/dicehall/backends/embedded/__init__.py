"""The embedded back end: SQLite, a key file and a mailbox or SMTP, in one process."""
