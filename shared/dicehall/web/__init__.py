"""What every route shares. It trusts a request's scheme, host and client, which a back end sets."""
