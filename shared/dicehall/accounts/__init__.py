"""Accounts and guests: signing in, nicknames, bars and deletion."""
