## A file that cannot be judged

file_too_large = It is over { $mib } MiB, which is more than any log.
file_not_json = It is not JSON: { $fault }.
file_is_no_log = It is not an exported log: it
file_is_no_key_set = It is not the answer of /v1/keys: it
file_is_no_receipt = It is not a receipt: it
file_is_no_inclusion = It is not an inclusion proof: it
file_receipts_entropy = The receipt's entropy
file_event = Event { $seq }
# The subject is one of the six above.
file_not_an_object = { $subject } is not a JSON object.
file_lacks_member = { $subject } has no "{ $name }".
file_wrong_member =
    { $subject } has a "{ $name }" that is not { $type ->
        [string] text
        [integer] a whole number
        [array] a list
       *[object] an object
    }.
file_format = Its format is { $format }, and this version reads { $known }.
file_without_events = It has no events.
file_too_deep = Event { $seq } is nested more than { $most } deep.
file_is_log_not_keys = It is a log, which cannot vouch for itself. Use the answer of /v1/keys.
file_key_damaged = Key { $key } is damaged: { $fault }.
key_without_x = it has no x
key_not_ed25519 = its x is not an Ed25519 public key in base64url
key_member_wrong = its { $member } should be { $value }
file_lacks_hand = Hand { $hand } has not ended in it: { $ended } have.
file_is_no_checkpoint = It is not a checkpoint. Use the answer of /v1/checkpoint, whole.
file_leaf_malformed = Its leaf is not an id, a seq and a hash, joined by colons.
file_hashes_malformed = Its hashes are not a list of texts in base64.

## The chain and the signatures

event_missing = Event { $seq } is missing or out of order: event { $found } is in its place.
event_of_another_table = This event belongs to another table, { $table }.
time_malformed = Its time, { $at }, is not in the service's form. If a program has saved this file anew, it may have rewritten them: verify the original download.
time_goes_back = Its time is earlier than that of the event before it.
hash_mismatch = This event does not match its hash: it was changed after it was written.
link_broken = This event does not follow from the one before it: one of them was replaced.
key_not_the_services = was signed by a key that is not one of the service's, { $key_id } (if you saved its keys before a rotation, save them again)
signature_forged = has a signature that its key did not make
# The fault is one of the two above.
event_not_signed = This event { $fault }.
receipt_not_signed = The receipt { $fault }, so it proves nothing about this log.
receipt_of_another_table = The receipt is for another table, { $table }.
receipt_past_the_end = This file stops at event { $last }, before the receipt, which is for event { $seq }. Download the log again before you accuse anyone. If it still stops short, it was cut.
receipt_of_another_event = The service signed another event { $seq } than the one in this log. The log was rewritten, at that event or before it.
stored_log_unreadable = The database holds something that is not an event.
stored_log_missing = The database has none of this table's events.
stored_log_cut = The log does not end where the database says: events were removed or replaced.
key_not_here = Event { $seq } names a key that this machine does not have, { $key_id }, so its signature was not checked. Copy the newest keys file here. If no machine has that key, the log is forged.

## The player's own entropy

entropy_other_commitment = The log's commitment is not the one that the player saw before giving their entropy.
entropy_deals_fixed = The log says that deals were fixed, and the player saw that none was.
entropy_not_in_mix = The entropy that the player sent is not in the deals at seat { $seat }. It was dropped or replaced.
entropy_cleared = The player's entropy was given at seat { $seat }, but was cleared before the deal. That is right only if they really left the table then.
entropy_from_bot = Seat { $seat } had no player, but it adds entropy to the deals.

## The register

leaf_of_another_log = The inclusion proof is for another log, { $log }.
checkpoint_not_signed = The inclusion proof's checkpoint is not signed by one of the service's keys.
checkpoint_key_unknown = The checkpoint's signature was not checked, since its key is not in the log's file. Give the service's keys with --keys.
leaf_not_in_tree = The inclusion proof does not lead from its leaf to its checkpoint.
leaf_before_the_end = The register has event { $seq }, but the log does not end by then.
leaf_past_the_end = This log stops at event { $last }, and the register has its event { $seq }. Download it again before you accuse anyone. If it still stops short, it was cut.
leaf_of_another_event = The register has another event { $seq } than the one in this log. The log was rewritten, at that event or before it.
leaf_missing = This event should be in the register, and is not.

## The deals

hand_out_of_order = Hand { $hand } cannot follow hand { $previous }.
wrong_seed = Hand { $hand }'s seed is not the one that the table was committed to.
wrong_deal = Hand { $hand }'s deal is not the one that its seed and the seats' entropy give.
malformed_reveal = This hand's end lacks a proper { $fields }.

## The rules

event_name =
    { $type ->
        [table_created] the table's creation
        [player_seated] a seat being taken
        [player_left] a seat being left
        [table_cancelled] the table's cancellation
        [entropy_added] a seat's entropy
        [hand_started] a new hand
        [tile_played] a tile played
        [tile_drawn] a draw
        [turn_passed] a pass
        [prize_won] a prize
        [hand_ended] the hand's end
        [match_ended] the match's end
        [creator_left] the creator's leaving
        [bot_failed] a bot's failure
        [time_called] a call of time
        [match_voided] a void
       *[other] { $type }
    }
no_such_event = No event has the type { $type }.
malformed_field = Its { $field } is wrong. { $fault }
malformed_value = It holds a value that no event can.
no_creation = The log does not begin with the table's creation.
no_game_named = The table's creation does not name its game and rules version.
fixed_deals_not_allowed = Only a practice table can have fixed deals.
logged_seat_missing = There is no seat { $seat }.
logged_entropy_not_due = Seat { $seat } had no player, or had already given its entropy.
logged_seat_taken = Seat { $seat } was already taken.
logged_seat_of_no_kind = A bot has a level and a player has an id, and neither has both.
logged_seat_reserved = Seat { $seat } was reserved for another player.
event_before_start = The match had not begun, but the log has { $logged }.
began_with_empty_seat = The match began with an empty seat.
event_without_cause =
    Nothing gave cause for { $logged }{ $reason ->
        [null] {""}
       *[other] {" "}as "{ $reason }"
    }.
play_missing = It was seat { $seat }'s turn to play, but the log has { $logged }.
played_out_of_turn = It was seat { $asked }'s turn, not seat { $seat }'s.
played_tile_not_held = Seat { $seat } played { $tile }, which it did not hold.
played_misfit = Seat { $seat } played { $tile } where it does not go.
played_impossible_tile = Seat { $seat } cannot have played { $tile } there, after what was played, drawn and passed before.
impossible_opening = { $tile } cannot be the forced opening.
wrong_mover = Seat { $seat }'s move cannot be by the { $by } at this table.
clock_played_otherwise = The clock played { $tile }, which is not the move that it must.
hand_never_revealed = The log has { $logged }, but never reveals the hand in play.
log_goes_on = The match was over, but the log goes on.
wrong_event = The rules give { $expected } here, but the log has { $logged }.
wrong_value = In { $event }, the log has { $field } { $logged }, but the rules give { $expected }.
extra_fields = It has fields that { $event } does not.

## What a log that verifies does not prove

unproved_signer = Who signed it. The keys came from the file itself, and anyone can make such a file. Save the service's /v1/keys and give it with --keys.
unproved_ending = How it ends. The log stops before the table does, and a hand that has not ended was checked only as far as an onlooker could.
unproved_fixed_deals =
    That every deal was fair. { $hands ->
        [one] Hand 1
       *[other] Hands 1 to { $hands }
    } had fixed deals, set by the creator.
unproved_without_entropy = That the house could not choose the deals: no seat gave entropy.
unproved_whose_entropy = That the house could not choose the deals. The log has entropy, but only a player's own receipt (--receipt) shows that it is theirs.
unproved_other_seats = That the house held no other seat. With one, it could have given entropy last, and so chosen the deals.
unproved_only_log = That it is the only log of this table. A receipt (--receipt) or the register (--inclusion) checks that.
unproved_by_any_log = That the times are true, that each player chose what the house signed for them, or that the house kept the tiles to itself. No log can.
file_too_many_values = It has more values than any log.
file_beyond_memory = There is not enough memory to read it.
