## Why a call to a webhook or a push bot failed. These keys are stored, so none may be removed.

url_not_public = Its address is not public, and is not in DOUBLESIX_WEBHOOK_ALLOW.
url_not_https = Its address needs https://, and is not in DOUBLESIX_WEBHOOK_ALLOW.
call_failed = The call failed: { $cause }.
call_no_connection = no connection in time
call_not_http = the answer was not HTTP
call_timed_out = There was no whole answer within { $seconds } s.
call_answer_too_long = The answer was over { $kib } KiB.
call_status = The answer's status was { $status }.
delivery_disabled = The webhook was disabled before this was sent.
delivery_never_reached = It waited a day behind other deliveries.
bot_status = The status was { $status }, not 200.
bot_redirected = The status was { $status }, not 200. Redirects are not followed.
bot_not_json = It was not JSON. Send { "{" }"tile": …, "end": …{ "}" }.
bot_field_wrong = Its { $field } is wrong. { $fault }

## A Python function in the arena

bot_raised = It raised { $error } at { $place }.
bot_too_slow = There was no answer within { $seconds } s.
