"""The exact Knucklebones solver, and the training that shrinks its table to fit a browser."""
