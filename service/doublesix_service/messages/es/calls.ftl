## Why a call to a webhook or a push bot failed

url_not_public = Su dirección no es pública y no está en DOUBLESIX_WEBHOOK_ALLOW.
url_not_https = Su dirección necesita https:// y no está en DOUBLESIX_WEBHOOK_ALLOW.
call_failed = La llamada falló: { $cause }.
call_no_connection = no hubo conexión a tiempo
call_not_http = la respuesta no era HTTP
call_timed_out = No llegó una respuesta completa en { $seconds } s.
call_answer_too_long = La respuesta superó los { $kib } KiB.
call_status = El estado de la respuesta fue { $status }.
delivery_disabled = El webhook se desactivó antes de este envío.
delivery_never_reached = Esperó un día detrás de otros envíos.
bot_status = El estado fue { $status }, no 200.
bot_redirected = El estado fue { $status }, no 200. No se siguen las redirecciones.
bot_not_json = No era JSON. Envía { "{" }"tile": …, "end": …{ "}" }.
bot_field_wrong = Su campo { $field } está mal. { $fault }

## A Python function in the arena

bot_raised = Lanzó { $error } en { $place }.
bot_too_slow = No hubo respuesta en { $seconds } s.
