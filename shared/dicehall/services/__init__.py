"""What every feature runs on: the hall, hooks, jobs, rate limits and the record of uptime."""
