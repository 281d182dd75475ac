"""Who wins a hand, what each side scores and why, and when the match is over."""
