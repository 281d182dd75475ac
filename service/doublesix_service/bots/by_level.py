from doublesix_service.bots.levels import PLAIN_LEVELS, Bot


def bot_of_level(level: int) -> Bot:
    """Only a level that searches pays for importing numba."""
    if level in PLAIN_LEVELS:
        return PLAIN_LEVELS[level]
    from doublesix_service.bots import all_levels

    return all_levels.LEVELS[level]
