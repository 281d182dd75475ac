"""A player's account: profile, phones, blocks, reports, bans and erasure."""
