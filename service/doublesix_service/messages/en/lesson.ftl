# The tutorial. Each step in tutorial/lesson.toml has a title and a text, named for its key.

step_welcome_title = Take your seat
step_welcome = You have joined a table with three bots. This is Cut-throat: everyone plays alone, and today the first to win two rounds takes the match.

step_the_deal_title = Your seven tiles
step_the_deal = All 28 tiles are dealt, seven to each player. Only you can see yours. Be the first to play them all and you win the round.

step_double_six_opens_title = The double six opens
step_double_six_opens = A match always starts with 6-6. You held it, so it was played for you. Both ends of the line now show a 6.

step_match_an_end_title = Match an end
step_match_an_end = The bots have played, and the ends show 6 and 0. A tile must match one of them. Play your 6-2 on the 6.

step_choose_an_end_title = Choose an end
step_choose_an_end = The ends show 1 and 3, so your 3-1 fits on either. Play it on the 3: both ends will show 1, and you hold another.

step_play_a_double_title = Doubles lie crosswise
step_play_a_double = A double goes across the line and leaves that end's number as it was. Play your 1-1 on the 1.

step_a_bot_passes_title = A pass
step_a_bot_passes = The last bot has no 4 or 2, so it had to pass. Nobody may pass by choice, so you now know two numbers that it lacks.

step_play_heavy_tiles_title = Heavy tiles first
step_play_heavy_tiles = Tiles left in your hand can count against you, so shed the heavy ones. Play your 5-4 on the 4.

step_plan_ahead_title = Plan your last tile
step_plan_ahead = Two tiles to go. Play 5-2 on the 5, which leaves a 2 open for your last one.

step_go_out_title = Go out
step_go_out = The ends show 2 and 4, and your last tile is 4-2. Play it on the 4.

step_round_won_title = Domino!
step_round_won = You played your last tile, which ends the round at once. That is one round win.

step_the_key_title = That was a key
step_the_key = Your last tile matched both ends, the 2 and the 4. That is called a key. It earns a bonus, which is for bragging and never decides the match.

step_winner_leads_title = The winner leads
step_winner_leads = The tiles are dealt again. You won the last round, so you open this one with any tile you like. Play your 4-4.

step_you_pass_title = Your turn to pass
step_you_pass = The ends show 3 and 5, and you have neither. Your turn was passed for you.

step_keep_it_light_title = Keep your hand light
step_keep_it_light = The ends show 2 and 0, so you can play again. Your 4-2 is your heaviest tile. Play it on the 2.

step_blocked_title = Blocked
step_blocked = Both ends show 4, and every tile with a 4 is on the table. All four players have passed, so the board is blocked.

step_the_count_title = Count the pips
step_the_count = On a blocked board, the fewest pips in hand win. You hold 11. The bots hold 29, 25 and 37. The round is yours.

step_match_won_title = You win the match
step_match_won = That is two round wins, so the match is yours. A full match ends when someone has six, or as soon as everyone has at least one. The most round wins take it.

## The coach

lesson_hint =
    Not quite! This time, play your { $tile }{ $end ->
        [null] { "" }
       *[other] { " " }on the { $number }
    }.
