## How to play each game, as its defaults have it

how_to_play =
    { $game ->
        [draw] { $opening } { $fit } { how_draw } { how_block } The winner scores the other player's pips.
        [block] { $opening } { $fit } { how_pass } { how_block } The winner scores the other player's pips.
        [all_fives] { $opening } { $fit } { how_draw } { how_fives }
        [partner_block] { how_partners } { $opening } { $fit } { how_pass } { how_block } The winning team scores the other team's pips.
        [cutthroat] { $opening } { $fit } { how_pass } { how_block } Each hand is one round win. The match ends at the target, or once everyone has won a round.
        [cutthroat_draw] { $opening } { $fit } { how_draw } { how_block } The winner scores all the other players' pips.
        [cutthroat_block] { $opening } { $fit } { how_pass } { how_block } The winner scores all the other players' pips.
        [cutthroat_fives] { $opening } { $fit } { how_draw } { how_fives }
        [partner_fives] { how_partners } { $opening } { $fit } { how_draw } { how_fives }
        [dominican] { how_partners } { $opening } { $fit } { how_pass } The first to go out wins for their team, which scores every pip left. A block is settled between the blocker and the next player. There are prizes for going out on both ends, and for making others pass.
        [puerto_rican] { how_partners } { $opening } { $fit } { how_pass } { how_block } The winning team scores every pip left. There are prizes for the first four hands, for going out on both ends, and for going out with the double blank.
        [venezuelan] { how_partners } { $opening } { $fit } { how_pass } { how_block } The winning team scores the other team's pips. Players take turns to open a hand.
        [cuban] { how_partners } The numbers go up to nine, and 15 tiles stay out of play. { $opening } { $fit } { how_pass } { how_lightest } The winning team scores the other team's pips.
        [jamaican_partner] { how_partners } { $opening } { $fit } { how_pass } { how_lightest } { how_stake }
        [jamaican_three] The double blank is left out, and all the other tiles are dealt. { $opening } { $fit } { how_pass } { how_block } { how_stake }
        [brazilian] { how_partners } { $opening } { $fit } { how_pass } { how_lightest } { how_stake } Going out with a double adds 1, on both ends 2, and with a double on both ends 3.
        [mexican_train] Each player builds a train from the double in the centre. Play one tile a turn on your own train, the Mexican train or any marked train. If you cannot, you draw one tile. If you still cannot, your train is marked until you play on it. A double gives you another turn, and must be covered before anyone plays elsewhere. { how_lowest }
        [chicken_foot] The double in the centre has four toes, and each later double has three. Those must be filled before anyone plays elsewhere. Otherwise, match a number on any open toe. If you cannot, you draw one tile. { how_lowest } Holding the double blank costs 50.
       *[other] { game_summary } { $fit }
    }

how_partners = Your partner sits opposite you.
how_highest_double = The highest double opens the match, or else the heaviest tile.
how_match = On your turn, play a tile that matches the number on an open end.
how_draw = If you have none, you draw until you do.
how_pass = If you have none, you pass.
how_block = The first to go out wins the hand. If nobody can play, the fewest pips win.
how_lightest = The first to go out wins the hand for their team. If nobody can play, the player with the fewest pips does.
how_fives = The opening double can be played on from all four sides. Whenever the tips add up to a multiple of 5, you score that much. Winning the hand scores your opponents' pips, rounded to the nearest 5.
how_stake = A hand is worth one round win, and one more after each tied hand.
how_lowest = When someone goes out, the pips that you still hold count against you. The lowest score after the last hand wins.
