"""Routes about the site itself: its contact, health and schema."""
