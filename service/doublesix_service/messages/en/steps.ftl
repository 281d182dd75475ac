## The steps of a hand's report

step_dealt = Hand { $hand } was dealt, with { SEAT($seat) } to open.
step_dealt_around = Hand { $hand } was dealt around { $tile }, with { SEAT($seat) } to go first.
step_forced =
    { SEAT($seat, case: "upper") } had to open with { $tile }, the { $double ->
        [false] heaviest tile, as nobody had a double
       *[true] highest double
    }.
step_moved =
    { $by ->
        [bot] { SEAT($seat, case: "upper") }, a bot, { $move }.
       *[player] { SEAT($seat, case: "upper") } { $move }.
    }
step_timed_out =
    { SEAT($seat, case: "upper") } { $kind ->
        [http_bot] gave no legal move in time
       *[player] ran out of time
    }, so the clock { $move }.
move_opened = opened with { $tile }
move_played = played { $tile } on the { $number }
move_played_on_branch = played { $tile } on the { $number } of { $branch }
branch_own = their own train
branch_train = the train of { SEAT($seat) }
branch_mexican = the Mexican train
branch_toe = toe { $toe }
step_drew = { SEAT($seat, case: "upper") } had no { OR($ends) } and drew { $tile }.
step_passed =
    { SEAT($seat, case: "upper") } had no { OR($ends) } and { $boneyard_empty ->
        [true] passed, as the boneyard was empty
       *[false] passed
    }.
tile_that_fits = tile that fits the { OR($numbers) }
step_no_end = { SEAT($seat, case: "upper") } passed, as no end was open.
step_marked = That marks their train, so anyone may play on it.
step_left =
    { SEAT($seat, case: "upper") } { $reason ->
        [timeout] ran out of time three times in a row, and so left
        [no_show] never came, and so left
        [erased] erased their account, and so left
        [replaced] gave the seat back to its player
       *[left] left the match
    }.
step_bot_failed = The bot at seat { $seat } failed, so level 2 chose for it.
step_time_called = The round's time ran out, so the first hand that leaves a side ahead is the last.
step_seated =
    { $level ->
        [null] { SEAT($seat, case: "upper") } came back after running out of time.
       *[other] A level-{ $level } bot took seat { $seat }.
    }

## A hand that has no report, or no explanation

unexplained = This hand cannot be explained.
log_breaks_rules = The log breaks the rules at event { $seq }.
hand_not_ended = Hand { $hand } has not ended: { $ended } have. Ask again when it has.
hand_end_missing = Hand { $hand } has no end in the log, which fails at event { $seq }. { $fault }
