# Why a request was refused. The rules' own refusals are in other files.

## Accounts

block_yourself = You cannot block yourself.
too_many_blocks = You have blocked { $most } players. Unblock one first.
too_many_bots = You have { $most } bots. Delete one first.
no_such_bot = You have no such bot. GET /v1/bots lists yours.
maker_only = Only the bot's maker may do this. Send the maker's token.
too_many_reports = You have { $count } reports waiting. Let those be looked at first.
no_such_report = There is no such report. It may be dismissed already.
no_such_player = There is no such player. Check the id.
player_linked = This player is linked to another external_id already.
external_id_taken = Another player has that external_id. Sign in as them with POST /v1/players.
no_such_transfer_code = That code is wrong, used or expired. Get a new one on the old phone.

## Disputes

dispute_already_open = Hand { $hand } already has this player's dispute open. See /v1/disputes.
resolving_is_for_support = Only support resolves a dispute. Send the support key.
dispute_already_resolved = It was already { $status }. Open a new dispute to look again.
disputer_did_not_sit = That player did not sit at this table.
disputing_for_another = Only support may open a dispute for another player.
disputing_without_seat = Only those who sat at a table can dispute its hands.
no_such_dispute = There is no such dispute, or it is not yours. Check the id.
too_many_shares = You have { $most } shares of this table. Revoke one first.
summary_is_for_support = Only support reads the summary of a table. Send the support key.
no_such_share = You have no such share. It may be revoked already.
sharing_without_seat = Only those who sat at a table can share it.

## HTTP

token_missing = Send the header `Authorization: Bearer TOKEN`. POST /v1/players gives one.
bad_cursor = Give the `next` of the page before.
not_migrated = The database is not migrated. Run `doublesix migrate`.
disk_full = The database's disk is full. The log says more.

## Lobby

lesson_read_first = Nearly! There is more to read first. Continue, and you will be asked to play.
ticket_already_matched = The ticket was already matched, at table { $table_id }. Play or leave that.
no_such_ticket = You have no such ticket. POST /v1/matchmaking gives one.
rematch_without_seat = Only those who played can ask for a rematch.
rematch_before_end = Only a match that was played to an end has a rematch.
rematch_full = The rematch has no seat for you. Make a new table.
lesson_step_ahead = The tutorial is at step { $step }. Advance that one.
no_such_tutorial = You have no such tutorial. POST /v1/tutorials begins one.

## Players

idempotency_key_reused = This Idempotency-Key was used for another request. Use a new key for each one.
too_many_tables = You and your bots are at { $most } live tables and tournaments. Finish or leave one.
bot_at_too_many_tables = Bot { $bot_id } and its maker are at { $most } live tables and tournaments. Ask it later.
too_many_streams = This token has { $most } streams open. Close one.
too_many_polls = This token has { $most } long polls waiting. Let one end, or follow the table on a stream.
too_many_at_once = This token has too many requests waiting for their turn. Send fewer at once.
service_too_busy = The service is too busy. Send the same request again in a few seconds.
no_room_for_matches = The service is full, so it is starting no new matches. Try again in a few seconds.
external_id_is_for_operator = Only a login key or the operator key may give external_id. Leave it out to be a guest.
banned = This player is banned. Ask the app's support about it.
token_unknown = That token is unknown or was revoked. Get one from POST /v1/players.

## Tables

no_such_table = There is no such table, or it is private. Check the id, or join by room code.
players_only = This is for players. Send a player's token.
people_only = This is not for bots. Send the token of the bot's maker.
operator_only = This is for the operator. Send the operator key.
seat_no_longer_held = No seat is held for you any more. Join by room code.
search_is_for_support = Only support may search by code or player_id.
cannot_invite = There is no such player, or they cannot be invited.
log_damaged = This table's log was altered: it is damaged at event { $seq }. Its summary and hand reports say how.
register_damaged = Part of the register is missing. Run `doublesix audit`.
not_registered_yet = A log joins the register once it has ended.
sizes_out_of_order = Must be no more than `to`.
past_end_of_register = Must be no more than { $size }, the register's size.
login_key_only_signs_in = A login key can only make, link and sign in players by their external_id.
table_too_busy = The table is changing too fast. Try again.
no_such_room_code = No table has that room code. Check it with its host.
past_end_of_log = The log ends at event { $last }.

## Webhooks. A failed call stores the `url_` keys, so none of them may be removed.

url_not_ascii = A URL is ASCII with no spaces. Percent-encode the rest.
url_bad_host = Its host or port is not valid.
url_bad_scheme = It must start with https:// and a host.
url_has_password = It must not hold a user name or password. Check the signature instead.
url_host_not_found = Its host cannot be found.
too_many_webhooks = There are { $most } webhooks. Delete one first.
no_such_webhook = There is no such webhook. GET /v1/webhooks lists them.
