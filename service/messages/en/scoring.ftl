seats = { SEAT($seats) }

## What was held

seat_held =
    { SEAT($seat, case: "upper") } held { $tiles }: { SUM($pips) } { $total ->
        [one] pip
       *[other] pips
    }.
side_held = { SEAT($seats, case: "upper") } together held { SUM($pips) }.

## Who won the hand

won_by_domino = { SEAT($seat, case: "upper") } went out, which wins the hand.
won_by_fewest_pips =
    Nobody could play, so the hand was blocked. { COUNT($seats) ->
        [one] { SEAT($seats, case: "upper") } held the fewest pips, { $pips }, and wins it.
       *[other] { SEAT($seats, case: "upper") } held the fewest pips, { $pips }, and win it.
    }
tie_shared = Nobody could play, so the hand was blocked. { SEAT($seats, case: "upper") } are level on the fewest pips, { $pips }, so each wins it.
tie_void = Nobody could play, so the hand was blocked. The fewest pips were { $pips }, held by { JOIN($sides, by: " and by ") }, so nobody wins it.
won_mid_hand =
    { SEAT($seats, case: "upper") } reached { $score }, and the target is { $target }. At this table that ends the hand at once, and no pips are counted.
hand_stopped = The match stopped during this hand, so it has no winner and scores nothing.

## The items of a score

scored_tips =
    Ends { SUM($tips) }: { $points ->
        [0] no score
       *[other] { COUNT($seats) ->
            [one] { SEAT($seats) } scores { $points }
           *[other] { SEAT($seats) } score { $points }
        }
    }.
scored_pips =
    { COUNT($seats) ->
        [one] { SEAT($seats, case: "upper") } scores
       *[other] { SEAT($seats, case: "upper") } score
    } the other { COUNT($pips) ->
        [one] side's
       *[other] sides'
    } pips: { SUM($pips) }.
scored_less_own = At this table a blocked hand scores the difference: { $pips } - { $own } = { $left }.
scored_rounded = Rounded to the nearest { $nearest }, { $pips } is { $to }.
scored_round =
    { COUNT($seats) ->
        [one] { SEAT($seats, case: "upper") } gets
       *[other] { SEAT($seats, case: "upper") } get
    } { $stake ->
        [one] one round win
       *[other] { $stake } round wins, since nobody won the hand before
    }.
award_won = { SEAT($seat, case: "upper") } gets an award: { award_name }, with a bonus of { $bonus }. { award_summary }

## The scores, and the match

scores = Scores: { JOIN($sides, by: "; ") }.
side_score =
    { $side }, { COUNT($terms) ->
        [one] still
       *[other] { JOIN($terms, by: " + ") } =
    } { $score }
points_before = { $points } before
points_in_play = { $points } in play
points_for_hand = { $points } for the hand
stake_raised = The next hand is worth { $stake }.
match_level = The leading sides are level on { $score }, at or past the target, so another hand is played.
match_won_on_points =
    The target of { $target } is reached, so { COUNT($seats) ->
        [one] { SEAT($seats) } wins
       *[other] { SEAT($seats) } win
    } the match with the highest score.
match_won_on_rounds =
    The target of { $target } is reached, so { COUNT($seats) ->
        [one] { SEAT($seats) } wins
       *[other] { SEAT($seats) } win
    } the match with the most round wins.
match_won_by_ducks =
    Everyone has won a round (ducks), so { COUNT($seats) ->
        [one] { SEAT($seats) } wins
       *[other] { SEAT($seats) } win
    } the match with the most round wins.
match_forfeited =
    One side left, so { COUNT($seats) ->
        [one] { SEAT($seats) } wins
       *[other] { SEAT($seats) } win
    } the match by forfeit.
match_abandoned = The match was abandoned, with no winner.
