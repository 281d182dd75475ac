/** @type {Translation<typeof import("../en/proof.js").default>} */
export default {
  "proof.replay": "Repetición",
  "proof.hands": "Manos",
  "proof.hand": "Mano",
  "proof.hand_n": "Mano {hand}",
  "proof.hand_of": "Mano {hand} de {hands}",
  "proof.previous_hand": "Mano anterior",
  "proof.next_hand": "Mano siguiente",
  "proof.to_table": "Volver a la mesa",
  "proof.no_hand": "Esta mano no se puede mostrar",
  "proof.dead_link": "Este enlace fue revocado o está incompleto. Pide uno nuevo.",
  "proof.result": "El resultado",
  "proof.step_by_step": "Paso a paso",
  "proof.step": "Paso",
  "proof.step_of": "{step} de {steps}",
  "proof.play": "Reproducir",
  "proof.pause": "Pausar",
  "proof.back": "Atrás",
  "proof.next": "Adelante",
  "proof.nobody": "Sin nombre",
  "proof.could_play": "Podía jugar {moves}",
  "proof.tile_on": "{tile} por el {number}",

  "proof.tried": "{name} intentó jugar {tile}.",
  "proof.tried_hidden":
    "{name} intentó jugar una ficha, que sigue oculta hasta que termine la mano en juego.",
  "proof.why.stale_turn": "Jugada rechazada: la mesa ya iba por otro turno.",
  "proof.why.not_seated": "Jugada rechazada: llegó tarde, cuando ya no tenía el asiento.",
  "proof.why.match_over": "Jugada rechazada: llegó tarde, con la partida terminada.",
  "proof.why.not_started": "Jugada rechazada: la partida no había empezado.",
  "proof.why.not_your_turn": "Jugada rechazada: le tocaba a otro jugador.",
  "proof.why.tile_not_in_hand": "Jugada rechazada: no tenía esa ficha.",
  "proof.why.tile_does_not_fit": "Jugada rechazada: la ficha no cabía ahí.",
  "proof.why.end_not_open": "Jugada rechazada: esa punta aún no estaba abierta.",
  "proof.why.end_required":
    "Jugada rechazada: la ficha cabía en varias puntas y no eligió ninguna.",
  "proof.why.other": "Jugada rechazada: no era una jugada de este juego.",
  "proof.why.withheld":
    "Jugada rechazada: el motivo daría pistas de una ficha y se verá al terminar la mano.",

  "proof.unverified": "Sin verificar",
  "proof.doubt_hand":
    "El registro de esta partida fue alterado en esta mano o antes. No te fíes de las fichas ni de los puntos de abajo, ni de los pasos marcados «Sin verificar».",
  "proof.doubt_later":
    "Esta mano está verificada, pero el registro fue alterado después. No te fíes de las manos siguientes ni del ganador de la partida.",
  "proof.doubt_result":
    "Sin verificar: el registro fue alterado, así que este ganador y estos puntos pueden ser falsos.",
  "proof.doubt_table":
    "El registro de esta mesa fue alterado. Sus jugadores, sus puntos y su ganador pueden ser falsos.",

  "proof.proof": "Prueba",
  "proof.verdict_verified": "El registro está verificado",
  "proof.verdict_failed": "El registro no pasa la verificación",
  "proof.verdict_incomplete":
    "Sin probar: nada falla hasta aquí, pero el registro se detiene antes de que acabe la partida",
  "proof.verdict_unproven":
    "Sin probar: nada falló, pero algunas comprobaciones no pudieron hacerse",
  "proof.verdict_unknown": "Sin comprobar: el registro es de una versión más reciente",
  "proof.unchecked":
    "Sin verificar: el servicio no pudo comprobar este registro ahora. Eso no indica ninguna alteración.",
  "proof.fails.inclusion": "El registro no es el del libro general.",
  "proof.the_inclusion": "Su lugar en el libro general",
  "proof.sign_ins": "Sesiones que abrió el personal durante la partida",
  "proof.about_sign_ins":
    "Cada una dio un token capaz de ver las fichas de ese jugador y de jugar en su nombre. El inicio de sesión normal de una app se ve igual.",
  "proof.signed_in": "{by} abrió la sesión de {name}.",
  "proof.fails.chain": "La cadena del registro está rota.",
  "proof.fails.signature": "Hay una firma falsa.",
  "proof.fails.deal": "Un reparto no es el que se prometió.",
  "proof.fails.rules": "El registro rompe las reglas.",
  "proof.fails_from": "Nada es de fiar desde el evento {seq}.",
  "proof.all_hold":
    "Los {events} eventos están encadenados y firmados, cada reparto sale de su semilla y cada jugada cumple las reglas.",
  "proof.randomness_from": "El registro tiene azar aportado en los asientos de {givers}.",
  "proof.receipt_held": "El comprobante de este navegador, del evento {seq}, está en el registro.",
  "proof.receipt_missing":
    "El comprobante de este navegador, del evento {seq}, no está en el registro: fue reescrito o recortado.",
  "proof.receipt_unreached":
    "El comprobante de este navegador es del evento {seq}, y el registro no llega intacto hasta ahí. Guárdalo: es tu prueba.",
  "proof.does_not_prove": "No demuestra",
  "proof.limit.secrecy": "que la casa no le mostró las fichas a nadie;",
  "proof.limit.practice": "nada sobre los repartos que fijó quien creó esta mesa de práctica;",
  "proof.limit.last_randomness":
    "que ese azar sea el de cada jugador, cosa que solo muestra su propio recibo, ni que la casa no ocupara otro asiento;",
  "proof.limit.no_randomness":
    "que los repartos fueron al azar, porque ningún jugador aportó azar;",
  "proof.limit.unfinished": "nada posterior al último evento, porque la partida no ha terminado;",
  "proof.limit.times": "que las horas son ciertas.",
  "proof.check_it": "Descarga estos archivos para comprobarlos sin conexión.",
  "proof.the_log": "El registro",
  "proof.the_keys": "Las claves",
  "proof.your_receipt": "Tu comprobante",

  "proof.sharing": "Compartir",
  "proof.sharing_hint":
    "El enlace se abre en esta mano y muestra todas las manos terminadas de la partida.",
  "proof.share": "Compartir esta mano",
  "proof.link_to_hand": "Enlace a la mano {hand}",
  "proof.anyone_can_watch": "Cualquiera con este enlace puede mirar",
  "proof.revoke": "Revocar",
  "proof.revoked": "Revocado. Ese enlace ya no se abre.",

  "proof.dispute_this_hand": "Reclamar esta mano",
  "proof.what_went_wrong": "¿Qué salió mal?",
  "proof.file": "Enviar reclamo",
  "proof.your_disputes": "Tus reclamos",
  "proof.no_disputes":
    "No tienes reclamos. Para enviar uno, abre la repetición de una mano desde su resultado.",
  "proof.dispute_of_hand": "Reclamo de la mano {hand}",
  "proof.show_hand": "Ver la mano {hand}",
  "proof.dispute_open": "Abierto",
  "proof.dispute_upheld": "Aceptado",
  "proof.dispute_rejected": "Rechazado",
  "proof.support_says": "Soporte: {note}",
  "proof.erased": "(borrado)",
  "proof.asking_support": "¿Vas a escribir a soporte?",
  "proof.table_id": "Envíales el ID de esta mesa",
  "proof.your_player_id": "Tu ID de jugador",
  "proof.player_id_hint":
    "Con esto pueden encontrar cualquiera de tus mesas, aunque no haya empezado. No permite que nadie juegue en tu nombre.",

  "proof.support": "Soporte",
  "proof.key": "Clave de soporte o del personal",
  "proof.key_hint": "Solo se guarda hasta que cierres esta pestaña.",
  "proof.wrong_key": "Esa no es la clave de soporte.",
  "proof.sign_in": "Entrar",
  "proof.sign_out": "Salir",
  "proof.queue": "Reclamos",
  "proof.oldest_first": "Reclamos, del más antiguo al más nuevo",
  "proof.tab_open": "Abiertos",
  "proof.tab_upheld": "Aceptados",
  "proof.tab_rejected": "Rechazados",
  "proof.none": "No hay nada.",
  "proof.find": "Buscar una mesa o un jugador",
  "proof.search_by": "Código de sala, enlace, ID, nombre o ID externo",
  "proof.search": "Buscar",
  "proof.search_hint":
    "Cada jugador tiene su ID en «Tus reclamos», y el de la mesa en su repetición.",
  "proof.nothing_found":
    "Ninguna mesa tiene ese código, enlace o ID, y ningún jugador tiene ese nombre o ID.",
  "proof.players_tables": "Mesas de este jugador, de la más nueva a la más antigua",

  "proof.summary": "Resumen",
  "proof.a_table": "Una mesa",
  "proof.table_waiting": "En espera",
  "proof.table_playing": "En juego",
  "proof.table_finished": "Terminada",
  "proof.table_cancelled": "Cancelada",
  "proof.table_damaged": "Dañada",
  "proof.about_waiting":
    "La partida no ha empezado y no se ha repartido ninguna ficha. Puedes ver quién se sentó y las jugadas que llegaron antes de tiempo.",
  "proof.about_playing":
    "La partida sigue en juego. Puedes abrir las manos que ya terminaron. Nadie puede ver las fichas de la mano en juego.",
  "proof.about_finished": "La partida terminó. Puedes abrir todas las manos.",
  "proof.about_cancelled":
    "La mesa se canceló antes de empezar: no se repartió ninguna ficha y no cuenta para nada. Puedes ver quién se sentó.",
  "proof.about_damaged":
    "El registro está demasiado dañado para saber cómo va la partida. Puedes abrir las manos que conserva.",
  "proof.code": "Código de sala {code}",
  "proof.practice": "De práctica, con repartos fijados",
  "proof.winner": "Ganó",
  "proof.left": "Se fue",
  "proof.ended_hands": "Manos terminadas",
  "proof.no_ended_hand":
    "Aquí no ha terminado ninguna mano, así que no hay ninguna que abrir ni reclamar.",
  "proof.refused_moves": "Jugadas rechazadas",
  "proof.none_refused": "No se rechazó ninguna jugada.",
  "proof.tally": {
    one: "{name}, {count} jugada en la mano {hand}.",
    other: "{name}, {count} jugadas en la mano {hand}.",
  },
  "proof.disputes": "Reclamos",

  "proof.for_a_player": "Abrir un reclamo por un jugador",
  "proof.player": "Jugador",
  "proof.their_complaint": "Su queja",
  "proof.open_dispute": "Abrir el reclamo",
  "proof.from": "De {name}",
  "proof.another_hand": "Estás viendo la mano {shown}, que no es la del reclamo.",
  "proof.note": "Nota para el jugador",
  "proof.outcome": "Decisión",
  "proof.choose": "Elige…",
  "proof.reject": "Rechazar",
  "proof.uphold": "Aceptar",
  "proof.resolve": "Resolver",
};
