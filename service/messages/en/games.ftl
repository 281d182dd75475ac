## Games, options and awards. One that is missing here is shown by its name in the API.

game_name =
    { $game ->
        [draw] Draw
        [block] Block
        [all_fives] All Fives
        [partner_block] Partner Block
        [cutthroat] Cut-throat
       *[other] { $game }
    }
game_summary =
    { $game ->
        [draw] Two players, who draw until a tile fits. A hand is worth the opponent's pips.
        [block] Two players, no drawing. A hand is worth the opponent's pips.
        [all_fives] Two players, with a spinner. Tips that add up to a multiple of 5 score at once.
        [partner_block] Two teams, partners opposite (Gaple). A hand is worth the other team's pips.
        [cutthroat] Four players, each alone. A hand is worth one round win.
       *[other] { $game }
    }

option_name =
    { $option ->
        [target] Score to win
        [blocked_score] A blocked hand scores
        [win_mid_hand] Reaching the score wins at once
        [ducks] Ducks: end once everyone has won a round
        [double_or_nothing] Double or Nothing after a tie
        [bonus] Bonuses
        [bonus_key] Bonus for a key
        [bonus_block_won] Bonus for a block won
        [bonus_block_lost] Bonus for a block lost
       *[other] { $option }
    }
option_summary =
    { $option ->
        [target] The score that wins the match.
        [blocked_score] What the winner of a blocked hand scores.
        [win_mid_hand] A tile that reaches the target ends the match at once.
        [ducks] The match ends once everyone has won a round.
        [double_or_nothing] Nobody wins a tied round, and the next is worth two.
        [bonus] What each award is worth. Bonuses never decide a match.
        [bonus_key] For going out on both ends.
        [bonus_block_won] For blocking the hand and winning it.
        [bonus_block_lost] For blocking the hand and losing it.
       *[other] { $option }
    }
choice_name =
    { $choice ->
        [opponents] The other side's pips
        [difference] The difference
       *[other] { $choice }
    }

award_name =
    { $award ->
        [key] Key
        [block_won] Block won
        [block_lost] Block lost
        [six_love] Six love
        [dropped_six] Dropped six
       *[other] { $award }
    }
award_summary =
    { $award ->
        [key] For going out with a tile whose halves were the two open ends.
        [block_won] For playing a blocked hand's last tile, and alone holding the fewest pips.
        [block_lost] For playing a blocked hand's last tile while another held fewer pips.
        [six_love] For ending the match with no round win.
        [dropped_six] For winning the match while another had no round win.
       *[other] { $award }
    }

## Why a table's game was refused

option_unknown = The game has no such option. It has: { JOIN($known, by: ", ") }.
option_not_in_range = Must be a whole number from { $least } to { $most }, without quotes.
unknown_version = The table's rules version is { $version }, and this doublesix knows { $known }. Please upgrade.
unknown_game = The table's game is { $game }, which this doublesix does not know. Please upgrade.
unknown_option = The table's game, { $game }, has { $option }, which this doublesix does not know. Please upgrade.
deal_lacks_tiles = A deal has each of the { $size } tiles once. This one lacks { JOIN($missing, by: ", ") }.
deal_too_long = A deal has each of the { $size } tiles once. This one has { $count }.
deal_thrown_in = { $game } would throw this deal in: no player holds a double.
wrong_seat_count = { $game } has { $seats } seats, and this lists { $count }.
operator_has_no_seat = The operator has no "me". Use "player" with a player_id.
player_seated_twice = A player has at most one seat.
