## A file that cannot be judged

file_too_large = Pasa de { $mib } MiB, más que cualquier registro.
file_not_json = No es JSON: { $fault }.
file_is_no_log = No es un registro exportado: el archivo
file_is_no_key_set = No es la respuesta de /v1/keys: el archivo
file_is_no_receipt = No es un recibo: el archivo
file_is_no_inclusion = No es una prueba de inclusión: el archivo
file_receipts_entropy = La entropía del recibo
file_event = El evento { $seq }
file_not_an_object = { $subject } no es un objeto JSON.
file_lacks_member = { $subject } no tiene "{ $name }".
file_wrong_member =
    { $subject } tiene un "{ $name }" que no es { $type ->
        [string] texto
        [integer] un número entero
        [array] una lista
       *[object] un objeto
    }.
file_format = Su formato es { $format }, y esta versión lee { $known }.
file_without_events = No tiene eventos.
file_too_deep = El evento { $seq } tiene más de { $most } niveles de anidación.
file_is_log_not_keys = Es un registro, que no puede dar fe de sí mismo. Usa la respuesta de /v1/keys.
file_key_damaged = La clave { $key } está dañada: { $fault }.
key_without_x = no tiene x
key_not_ed25519 = su x no es una clave pública Ed25519 en base64url
key_member_wrong = su { $member } debería ser { $value }
file_lacks_hand = En él, la mano { $hand } no ha terminado. Manos terminadas: { $ended }.
file_is_no_checkpoint = No es un punto de control. Usa la respuesta de /v1/checkpoint, entera.
file_leaf_malformed = Su hoja no es un id, un seq y un hash, unidos por dos puntos.
file_hashes_malformed = Sus hashes no son una lista de textos en base64.

## The chain and the signatures

event_missing = El evento { $seq } falta o está fuera de orden: en su lugar está el evento { $found }.
event_of_another_table = Este evento es de otra mesa, { $table }.
time_malformed = Su hora, { $at }, no tiene el formato del servicio. Si un programa volvió a guardar este archivo, pudo reescribir las horas: verifica la descarga original.
time_goes_back = Su hora es anterior a la del evento que lo precede.
hash_mismatch = Este evento no coincide con su hash: se cambió después de escribirse.
link_broken = Este evento no se encadena con el anterior: se reemplazó uno de los dos.
key_not_the_services = se firmó con una clave que no es del servicio, { $key_id } (si guardaste sus claves antes de una rotación, guárdalas de nuevo)
signature_forged = tiene una firma que su clave no hizo
event_not_signed = Este evento { $fault }.
receipt_not_signed = El recibo { $fault }, así que no prueba nada sobre este registro.
receipt_of_another_table = El recibo es de otra mesa, { $table }.
receipt_past_the_end = Este archivo se detiene en el evento { $last }, antes del recibo, que es del evento { $seq }. Descarga el registro de nuevo antes de acusar a nadie. Si sigue quedándose corto, se cortó.
receipt_of_another_event = El servicio firmó un evento { $seq } distinto del de este registro. El registro se reescribió, en ese evento o antes.
stored_log_unreadable = La base de datos guarda algo que no es un evento.
stored_log_missing = La base de datos no tiene ningún evento de esta mesa.
stored_log_cut = El registro no termina donde dice la base de datos: se quitaron o se reemplazaron eventos.
key_not_here = El evento { $seq } nombra una clave que esta máquina no tiene, { $key_id }, así que su firma no se comprobó. Copia aquí el archivo de claves más reciente. Si ninguna máquina tiene esa clave, el registro es falso.

## The player's own entropy

entropy_other_commitment = El compromiso del registro no es el que vio el jugador antes de dar su entropía.
entropy_deals_fixed = El registro dice que hubo repartos fijos, y el jugador vio que no había ninguno.
entropy_not_in_mix = La entropía que envió el jugador no está en los repartos, en el asiento { $seat }. Se quitó o se reemplazó.
entropy_cleared = La entropía del jugador se dio en el asiento { $seat }, pero se borró antes del reparto. Eso solo es correcto si de verdad dejó la mesa entonces.
entropy_from_bot = El asiento { $seat } no tenía jugador, pero aporta entropía a los repartos.

## The register

leaf_of_another_log = La prueba de inclusión es de otro registro, { $log }.
checkpoint_not_signed = El punto de control de la prueba de inclusión no está firmado con una clave del servicio.
checkpoint_key_unknown = La firma del punto de control no se comprobó, porque su clave no está en el archivo del registro. Pasa las claves del servicio con --keys.
leaf_not_in_tree = La prueba de inclusión no lleva de su hoja a su punto de control.
leaf_before_the_end = El libro general tiene el evento { $seq }, pero el registro no ha terminado en ese punto.
leaf_past_the_end = Este registro se detiene en el evento { $last }, y el libro general tiene su evento { $seq }. Descárgalo de nuevo antes de acusar a nadie. Si sigue quedándose corto, se cortó.
leaf_of_another_event = El libro general tiene un evento { $seq } distinto del de este registro. El registro se reescribió, en ese evento o antes.
leaf_missing = Este evento debería estar en el libro general, y no está.

## The deals

hand_out_of_order = La mano { $hand } no puede seguir a la mano { $previous }.
wrong_seed = La semilla de la mano { $hand } no es la que la mesa había comprometido.
wrong_deal = El reparto de la mano { $hand } no es el que dan su semilla y la entropía de los asientos.
malformed_reveal = En el final de esta mano falta o está mal: { $fields }.

## The rules

# Each begins with "un" or "una", so that it can follow "de" or "a".
event_name =
    { $type ->
        [table_created] una creación de mesa
        [player_seated] una toma de asiento
        [player_left] un abandono de asiento
        [table_cancelled] una cancelación de mesa
        [entropy_added] un aporte de entropía
        [hand_started] una mano nueva
        [tile_played] una ficha jugada
        [tile_drawn] un robo
        [turn_passed] un pase
        [prize_won] un premio
        [hand_ended] un final de mano
        [match_ended] un final de partida
        [creator_left] una salida de quien creó la mesa
        [bot_failed] un fallo de un bot
        [time_called] un aviso de fin del tiempo
        [match_voided] una anulación
       *[other] { $type }
    }
no_such_event = Ningún evento es del tipo { $type }.
malformed_field = Su campo { $field } está mal. { $fault }
malformed_value = Tiene un valor que ningún evento puede tener.
no_creation = El registro no empieza con la creación de la mesa.
no_game_named = La creación de la mesa no indica su juego ni la versión de sus reglas.
fixed_deals_not_allowed = Solo una mesa de práctica puede tener repartos fijos.
logged_seat_missing = No existe el asiento { $seat }.
logged_entropy_not_due = El asiento { $seat } no tenía jugador, o ya había dado su entropía.
logged_seat_taken = El asiento { $seat } ya estaba ocupado.
logged_seat_of_no_kind = Un bot tiene nivel y un jugador tiene id, y ninguno tiene ambos.
logged_seat_reserved = El asiento { $seat } estaba reservado para otro jugador.
event_before_start = La partida no había empezado, pero el registro tiene { $logged }.
began_with_empty_seat = La partida empezó con un asiento vacío.
event_without_cause =
    Nada dio motivo a { $logged }{ $reason ->
        [null] {""}
       *[other] {" "}por "{ $reason }"
    }.
play_missing = Le tocaba jugar al asiento { $seat }, pero el registro tiene { $logged }.
played_out_of_turn = Era el turno del asiento { $asked }, no del asiento { $seat }.
played_tile_not_held = El asiento { $seat } jugó { $tile }, que no tenía.
played_misfit = El asiento { $seat } jugó { $tile } donde no va.
played_impossible_tile = El asiento { $seat } no pudo jugar { $tile } ahí, por lo que antes se jugó, se robó y se pasó.
impossible_opening = { $tile } no puede ser la salida obligada.
wrong_mover =
    En esta mesa, la jugada del asiento { $seat } no puede ser { $by ->
        [player] del jugador
        [bot] del bot
        [clock] del reloj
        [rules] obligada por las reglas
       *[other] de { $by }
    }.
clock_played_otherwise = El reloj jugó { $tile }, que no es la jugada que debe hacer.
hand_never_revealed = El registro tiene { $logged }, pero nunca revela la mano en juego.
log_goes_on = La partida había terminado, pero el registro sigue.
wrong_event = Las reglas dan aquí { $expected }, pero el registro tiene { $logged }.
wrong_value = En { $event }, el registro tiene { $field } { $logged }, pero las reglas dan { $expected }.
extra_fields = Tiene campos que { $event } no lleva.

## What a log that verifies does not prove

unproved_signer = Quién lo firmó. Las claves vienen del propio archivo, y cualquiera puede hacer un archivo así. Guarda el /v1/keys del servicio y pásalo con --keys.
unproved_ending = Cómo termina. El registro se detiene antes que la mesa, y una mano sin terminar se comprobó solo hasta donde podría hacerlo un espectador.
unproved_fixed_deals =
    Que todos los repartos fueran justos. { $hands ->
        [one] La mano 1 tuvo un reparto fijo, elegido
       *[other] Las manos 1 a { $hands } tuvieron repartos fijos, elegidos
    } por quien creó la mesa.
unproved_without_entropy = Que la casa no pudiera elegir los repartos: ningún asiento dio entropía.
unproved_whose_entropy = Que la casa no pudiera elegir los repartos. El registro tiene entropía, pero solo el recibo de un jugador (--receipt) muestra que es suya.
unproved_other_seats = Que la casa no ocupara otro asiento. Con uno, pudo dar su entropía al final, y así elegir los repartos.
unproved_only_log = Que sea el único registro de esta mesa. Un recibo (--receipt) o el libro general (--inclusion) lo comprueba.
unproved_by_any_log = Que las horas sean ciertas, que cada jugador eligiera lo que la casa firmó en su nombre, o que la casa no mostrara las fichas a nadie. Ningún registro puede probarlo.
file_too_many_values = Tiene más valores que cualquier registro.
file_beyond_memory = No hay memoria suficiente para leerlo.
