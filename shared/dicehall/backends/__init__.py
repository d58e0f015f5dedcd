"""The two places where a hall runs: on one machine, or on AWS."""
