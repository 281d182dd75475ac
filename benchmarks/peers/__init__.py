"""Other people's dominoes programs, as bots. They are given a `Sight` and no more."""
