# What players are told about their accounts, friends and queues.

## Signing in

id_token_unreadable = That is not an ID token. Send the provider's ID token, and not its access token.
id_token_issuer = The token's issuer is not one of DOUBLESIX_IDENTITY_PROVIDERS.
id_token_audience = The token was made for another app. Its audiences, and any azp, must all be in DOUBLESIX_IDENTITY_PROVIDERS.
id_token_algorithm = The token must be signed with { OR($choices) }.
id_token_signature = The token is not signed with one of its provider's keys.
id_token_expired = The token has expired. Get a new one from the provider.
id_token_claims = The token lacks a subject, a time of issue or an expiry, or is not valid yet.
provider_away = The sign-in provider is not answering. Send the same request again in a few seconds.
rate_of_sign_ins = sign-ins from one address

## Profiles

must_be_avatar = Must be up to 40 letters, digits, dots, hyphens or underscores.
must_be_country = Must be a country's two-letter code, like DO.
must_be_locale = Must be a language tag, like es or es-DO.
rate_of_exports = account exports by one player

## Friends

befriend_yourself = You cannot be your own friend.
befriend_a_bot = A bot cannot be a friend. Invite it to a table.
befriend_blocked = You have blocked this player. Unblock them first.
too_many_friends = You have { $most } friends and requests. Remove one first.
too_many_friend_requests = That player has { $most } requests waiting. Have them ask you.
no_such_friend_code = Nobody has that friend code. Check it with your friend.
rate_of_friend_requests = friend requests by one player

## Partners and modes

game_has_no_pairs = { game_name } is not played in pairs. Leave the partner out.
partner_is_yourself = You cannot be your own partner.
partner_of_another_kind = People and bots queue apart, so they cannot be partners.
must_be_slug = Must be 1 to 40 letters, digits, hyphens or underscores, and begin with a letter or a digit.
no_such_mode = There is no such mode. GET /v1/modes lists them.
mode_of_another_game = That mode is of { $game }.
too_many_modes = There are { $most } modes. Delete one first.

## Emotes

emote_without_seat = Only those who sit at a table can send it an emote.
no_emotes = Emotes are turned off.
emote_twice = Each emote needs a name of its own.
rate_of_emotes = emotes by one player at a table
emote_text = { $emote ->
    [hello] Hello!
    [good_luck] Good luck!
    [well_played] Well played!
    [thanks] Thanks!
    [wow] Wow!
    [oops] Oops!
    [thinking] Let me think…
   *[good_game] Good game!
    }
id_token_nonce = The token's nonce is not the SHA-256, in hex, of the nonce that you sent. Give the provider the hash, and send the nonce itself here.
id_token_used = The token has already signed in. Get a new one from the provider.
id_token_revoked = The token is from before the player was signed out everywhere. Get a new one from the provider.
no_such_identity = The player has no identity with this id.
name_like_staff = That name could be taken for the app's staff. Choose another.
name_has_banned_word = That name has a word that is not allowed here. Choose another.
name_locked = Staff have set this name, and only they can change it. Ask the app's support.
word_without_letters = Must have a letter or a digit.
report_too_long = Your report would pass { $most } characters in all. Let it be looked at first.
