# What players are told about their accounts, friends and queues.

## Signing in

id_token_unreadable = Eso no es un token de identidad. Envía el token de identidad del proveedor, no el de acceso.
id_token_issuer = El emisor del token no está en DOUBLESIX_IDENTITY_PROVIDERS.
id_token_audience = El token se hizo para otra aplicación. Sus audiencias, y su azp si lo tiene, deben estar en DOUBLESIX_IDENTITY_PROVIDERS.
id_token_algorithm = El token debe estar firmado con { OR($choices) }.
id_token_signature = El token no está firmado con una clave de su proveedor.
id_token_expired = El token ha caducado. Pide otro al proveedor.
id_token_claims = Al token le falta el sujeto, la fecha de emisión o la caducidad, o aún no es válido.
provider_away = El proveedor de identidad no responde. Envía la misma petición en unos segundos.
rate_of_sign_ins = inicios de sesión desde una dirección

## Profiles

must_be_avatar = Debe tener hasta 40 letras, cifras, puntos, guiones o guiones bajos.
must_be_country = Debe ser el código de dos letras de un país, como DO.
must_be_locale = Debe ser una etiqueta de idioma, como es o es-DO.
rate_of_exports = descargas de la cuenta de un jugador

## Friends

befriend_yourself = No puedes ser tu propio amigo.
befriend_a_bot = Un bot no puede ser un amigo. Invítalo a una mesa.
befriend_blocked = Has bloqueado a este jugador. Desbloquéalo primero.
too_many_friends = Tienes { $most } amigos y solicitudes. Quita uno primero.
too_many_friend_requests = Ese jugador tiene { $most } solicitudes pendientes. Pídele que te la envíe a ti.
no_such_friend_code = Nadie tiene ese código de amigo. Compruébalo con tu amigo.
rate_of_friend_requests = solicitudes de amistad de un jugador

## Partners and modes

game_has_no_pairs = { game_name } no se juega en parejas. No indiques compañero.
partner_is_yourself = No puedes ser tu propio compañero.
partner_of_another_kind = Las personas y los bots tienen colas distintas, así que no pueden ser compañeros.
must_be_slug = Debe tener de 1 a 40 letras, cifras, guiones o guiones bajos, y empezar por una letra o una cifra.
no_such_mode = No existe ese modo. GET /v1/modes los muestra.
mode_of_another_game = Ese modo es de { $game }.
too_many_modes = Hay { $most } modos. Borra uno primero.

## Emotes

emote_without_seat = Solo quienes están sentados a una mesa pueden enviarle un gesto.
no_emotes = Los gestos están desactivados.
emote_twice = Cada gesto necesita un nombre distinto.
rate_of_emotes = gestos de un jugador en una mesa
emote_text = { $emote ->
    [hello] ¡Hola!
    [good_luck] ¡Suerte!
    [well_played] ¡Buena jugada!
    [thanks] ¡Gracias!
    [wow] ¡Vaya!
    [oops] ¡Uy!
    [thinking] Déjame pensar…
   *[good_game] ¡Buena partida!
    }
id_token_nonce = El nonce del token no es el SHA-256, en hexadecimal, del nonce que enviaste. Dale el hash al proveedor y envía aquí el nonce.
id_token_used = Ese token ya inició sesión. Pide otro al proveedor.
id_token_revoked = El token es de antes de que se cerraran todas las sesiones del jugador. Pide otro al proveedor.
no_such_identity = El jugador no tiene ninguna identidad con ese id.
name_like_staff = Ese nombre podría confundirse con el personal de la aplicación. Elige otro.
name_has_banned_word = Ese nombre tiene una palabra que no se permite aquí. Elige otro.
name_locked = El personal fijó este nombre y solo el personal puede cambiarlo. Consulta al soporte de la aplicación.
word_without_letters = Debe tener una letra o un dígito.
report_too_long = Tu denuncia pasaría de { $most } caracteres en total. Espera a que la revisen.
