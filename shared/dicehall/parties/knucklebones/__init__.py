"""A Swiss tournament of Knucklebones, played as ordinary matches."""
