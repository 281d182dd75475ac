## Fairness

fairness_too_few = It takes { $least } ended hands to compare deals with chance. So far: { $hands }.
fairness_as_expected = Over { $hands } hands, the doubles, pips and openings are all within what chance gives.
fairness_unusual = Over { $hands } hands, these deals are further from chance than those of 199 players in 200. That can be luck, so verify the logs before concluding anything.
measure_doubles = Doubles dealt: { $observed }, where chance gives about { $expected }.
measure_pips = Pips dealt: { $observed }, where chance gives about { $expected }.
measure_openings = Openings won by the deal: { $observed }, where chance gives about { $expected }.
measure_opponents_doubles = Doubles dealt to opponents: { $observed }, where chance gives about { $expected }.
measure_opponents_pips = Pips dealt to opponents: { $observed }, where chance gives about { $expected }.
measure_opponents_openings = Openings that the deal gave to opponents: { $observed }, where chance gives about { $expected }.
fairness_of_another = Only that player and support may read this.

## Collusion

collusion_pending = The pair's hands are being read. Ask again in a few seconds.
collusion_too_few = It takes { $least } ended hands as partners to judge a pair. So far: { $hands }.
collusion_flagged = In { $choices } choices over { $hands } hands, these two suited each other's hidden tiles better than the table can explain. They score { $score }, and a pair is flagged from { $bar }. This is a lead and not a proof: look at the hands.
collusion_not_found = In { $choices } choices over { $hands } hands, there is no clear sign that these two knew each other's tiles. They score { $score }, and a pair is flagged from { $bar }.
own_partner = Nobody is their own partner. Give the other player's id.

## Reviews and hints

too_many_errands = You have { $most } of these waiting to be worked out. Let some finish.
hints_not_allowed = Hints are only for a table with no other player, outside the career and the ladder.
hint_not_ready = The hint is not ready. Ask again in a moment.

## The desk

support_only = This is for support. Send the support key or a staff key.
staff_only = This is for staff. Send a moderator's key or the operator key.
too_many_staff_keys = There are { $most } staff keys. Revoke one first.
staff_name_taken = A live key has that name. Revoke it, or choose another.
no_such_staff_key = There is no such key. GET /v1/staff-keys lists them.
search_needs_terms = Give a name or an external_id to search for.
report_yourself = You cannot report yourself.
report_already_resolved = It was already { $status }.
void_before_end = Only a match that has ended can be voided.
needs_a_ban = It goes only with "banned": true.
ban_end_out_of_range = Must be in the future, and within { $years } years.
banned_on_terms = { banned } { JOIN($terms, by: " ") }
ban_reason = Reason: “{ $reason }”.
ban_end = The ban ends at { $until }.
must_be_moment = Must be a date such as 2026-01-31, or a time with its offset such as 2026-01-31T18:00:00Z.
