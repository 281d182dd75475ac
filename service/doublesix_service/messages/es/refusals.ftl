## Accounts

block_yourself = No puedes bloquearte a ti.
too_many_blocks = Ya bloqueaste a { $most } jugadores. Desbloquea a uno primero.
too_many_bots = Ya tienes { $most } bots. Elimina uno primero.
no_such_bot = No tienes ese bot. GET /v1/bots muestra los tuyos.
maker_only = Solo quien creó el bot puede hacer esto. Envía su token.
too_many_reports = Tienes { $count } denuncias pendientes. Espera a que las revisen.
no_such_report = Esa denuncia no existe. Puede que ya se haya descartado.
no_such_player = Ese jugador no existe. Revisa el id.
player_linked = Este jugador ya está vinculado a otro external_id.
external_id_taken = Otro jugador tiene ese external_id. Entra como ese jugador con POST /v1/players.
no_such_transfer_code = Ese código es incorrecto, ya se usó o venció. Pide otro en el teléfono anterior.

## Disputes

dispute_already_open = Este jugador ya tiene un reclamo abierto sobre la mano { $hand }. Consulta /v1/disputes.
resolving_is_for_support = Solo soporte resuelve un reclamo. Envía la clave de soporte.
dispute_already_resolved =
    Ya se { $status ->
        [upheld] aceptó
        [rejected] rechazó
       *[other] resolvió
    }. Abre otro reclamo para revisarlo de nuevo.
disputer_did_not_sit = Ese jugador no se sentó a esta mesa.
disputing_for_another = Solo soporte puede abrir un reclamo en nombre de otro jugador.
disputing_without_seat = Solo quienes se sentaron a una mesa pueden reclamar por sus manos.
no_such_dispute = Ese reclamo no existe, o no es tuyo. Revisa el id.
too_many_shares = Tienes { $most } enlaces compartidos de esta mesa. Anula uno primero.
no_such_share = No tienes ese enlace compartido. Puede que ya esté anulado.
sharing_without_seat = Solo quienes se sentaron a una mesa pueden compartirla.

## HTTP

token_missing = Envía el encabezado `Authorization: Bearer TOKEN`. POST /v1/players te da un token.
bad_cursor = Envía el `next` de la página anterior.
not_migrated = La base de datos no está migrada. Ejecuta `doublesix migrate`.
disk_full = El disco de la base de datos está lleno. Hay más detalles en el registro.

## Lobby

lesson_read_first = ¡Ya casi! Antes hay algo más que leer. Continúa, y te pediremos que juegues.
ticket_already_matched = El ticket ya tiene mesa: { $table_id }. Juega en ella o déjala.
no_such_ticket = No tienes ese ticket. POST /v1/matchmaking te da uno.
rematch_without_seat = Solo quienes jugaron pueden pedir la revancha.
rematch_before_end = Solo hay revancha de una partida que se jugó hasta el final.
rematch_full = La revancha no tiene asiento para ti. Crea otra mesa.
lesson_step_ahead = El tutorial va por el paso { $step }. Avanza desde ese.
no_such_tutorial = No tienes ese tutorial. POST /v1/tutorials empieza uno.

## Players

idempotency_key_reused = Esta Idempotency-Key ya se usó en otra solicitud. Usa una nueva para cada una.
too_many_tables = Tú y tus bots están en { $most } mesas y torneos activos. Termina o deja una.
bot_at_too_many_tables = El bot { $bot_id } y su autor están en { $most } mesas y torneos activos. Invítalo más tarde.
too_many_streams = Este token tiene { $most } flujos abiertos. Cierra uno.
too_many_polls = Este token tiene { $most } consultas en espera. Deja que termine una, o sigue la mesa con un flujo.
too_many_at_once = Este token tiene demasiadas solicitudes esperando su turno. Envía menos a la vez.
service_too_busy = El servicio está muy ocupado. Envía de nuevo la misma solicitud en unos segundos.
no_room_for_matches = El servicio está lleno, así que no empieza partidas nuevas. Inténtalo de nuevo en unos segundos.
external_id_is_for_operator = Solo una clave de acceso o la del operador puede enviar external_id. Omítelo para entrar como invitado.
banned = Este jugador está suspendido. Consulta al soporte de la aplicación.
token_unknown = Ese token es desconocido o se anuló. Obtén uno con POST /v1/players.

## Tables

no_such_table = Esa mesa no existe, o es privada. Revisa el id, o únete con el código de mesa.
players_only = Esto es para jugadores. Envía el token de un jugador.
people_only = Esto no es para bots. Envía el token de quien creó el bot.
operator_only = Esto es para el operador. Envía la clave del operador.
seat_no_longer_held = Ya no tienes un asiento reservado. Únete con el código de mesa.
search_is_for_support = Solo soporte puede buscar por code o player_id.
summary_is_for_support = Solo soporte puede leer el resumen de una mesa. Envía la clave de soporte.
cannot_invite = Ese jugador no existe, o no se le puede invitar.
log_damaged = El registro de esta mesa se alteró: está dañado en el evento { $seq }. Su resumen y los informes de sus manos explican cómo.
register_damaged = Falta parte del libro general. Ejecuta `doublesix audit`.
not_registered_yet = Un registro entra en el libro general cuando ha terminado.
sizes_out_of_order = No debe ser mayor que `to`.
past_end_of_register = No debe ser mayor que { $size }, el tamaño del libro general.
login_key_only_signs_in = Una clave de acceso solo puede crear y vincular jugadores, y abrir su sesión, por su external_id.
table_too_busy = La mesa cambia demasiado rápido. Inténtalo de nuevo.
no_such_room_code = Ninguna mesa tiene ese código. Confírmalo con quien la creó.
past_end_of_log = El registro termina en el evento { $last }.

## Webhooks

url_not_ascii = Una URL es ASCII y no lleva espacios. Codifica lo demás con %.
url_bad_host = Su host o su puerto no es válido.
url_bad_scheme = Debe empezar con https:// y un host.
url_has_password = No debe llevar usuario ni contraseña. Comprueba la firma en su lugar.
url_host_not_found = No se encuentra su host.
too_many_webhooks = Ya hay { $most } webhooks. Elimina uno primero.
no_such_webhook = Ese webhook no existe. GET /v1/webhooks los muestra.
