## Why a move was refused

move_without_seat = You have no seat at this table. Join it first.
move_before_start = The match has not started. Fill the seats or start it.
move_at_cancelled_table = The match has not started. It was cancelled.
move_after_match = The match is over. Read the table for its result.
stale_turn = The table is at turn { $turn }, not { $sent }. Read it and choose again.
not_your_turn = Turn { $turn } is seat { $asked }'s, and you are seat { $seat }. Wait.
tile_not_in_hand = You do not hold { $tile }. Choose from you.legal_moves.
end_not_open = The { $end } end is not open. The open ends are { JOIN($open, by: ", ") }.
tile_does_not_fit = { $tile } does not match { OR($ends) }. Choose from you.legal_moves.
tile_breaks_rule = { $tile } does not fit { OR($ends) }. { $rule } Choose from you.legal_moves.
end_showing = the { $number } on the { $end }
end_required = { $tile } fits on { $ends }. Say which in end.
tile_not_in_set = { $game } is not played with { $tile }.

## Why a seat was not taken or left, or the match not started

leave_without_seat = You have no seat or invitation here, so none to leave.
start_by_creator_only = Only the table's creator can start it. Wait for them.
start_at_cancelled_table = The table was cancelled. Make a new one.
start_after_start = The match has already started. Read the table.
join_during_match = The match is under way, and has no seat for you. Join another table.
join_after_end = The table is over, and has no seat for you. Join another table.
join_no_such_seat = This table's seats are 0 to { $last }.
join_table_full = Every seat is taken or reserved. Join another table.
join_seat_taken = Seat { $seat } is taken or reserved. Leave out seat to take a free one.
