## Games, options and awards

game_name =
    { $game ->
        [draw] Con pozo
        [block] Sin pozo
        [all_fives] Cincos
        [partner_block] Por parejas
        [cutthroat] Todos contra todos
       *[other] { $game }
    }
game_summary =
    { $game ->
        [draw] Dos jugadores, que roban hasta poder jugar. La mano vale los puntos del rival.
        [block] Dos jugadores, sin robar. La mano vale los puntos del rival.
        [all_fives] Dos jugadores, con un doble que abre en cruz. Si las puntas suman un múltiplo de 5, anotas.
        [partner_block] Dos parejas, frente a frente (Gaple). La mano vale los puntos de la otra pareja.
        [cutthroat] Cuatro jugadores, cada uno por su cuenta. Cada mano vale una ronda.
       *[other] { $game }
    }

option_name =
    { $option ->
        [target] Puntos para ganar
        [blocked_score] Un tranque vale
        [win_mid_hand] Llegar a la meta gana al instante
        [ducks] Patos: termina cuando todos han ganado una ronda
        [double_or_nothing] Doble o nada tras un empate
        [bonus] Bonificaciones
        [bonus_key] Bonificación por capicúa
        [bonus_block_won] Bonificación por tranque ganado
        [bonus_block_lost] Bonificación por tranque perdido
       *[other] { $option }
    }
option_summary =
    { $option ->
        [target] Los puntos con los que se gana la partida.
        [blocked_score] Lo que anota quien gana un tranque.
        [win_mid_hand] La ficha que llega a la meta termina la partida al instante.
        [ducks] La partida termina cuando todos han ganado una ronda.
        [double_or_nothing] Nadie gana una ronda empatada, y la siguiente vale dos.
        [bonus] Lo que vale cada premio. Las bonificaciones nunca deciden una partida.
        [bonus_key] Por dominar con una ficha que va por las dos puntas.
        [bonus_block_won] Por trancar la mano y ganarla.
        [bonus_block_lost] Por trancar la mano y perderla.
       *[other] { $option }
    }
choice_name =
    { $choice ->
        [opponents] Los puntos del rival
        [difference] La diferencia
       *[other] { $choice }
    }

award_name =
    { $award ->
        [key] Capicúa
        [block_won] Tranque ganado
        [block_lost] Tranque perdido
        [six_love] Zapatero
        [dropped_six] Zapato dado
       *[other] { $award }
    }
award_summary =
    { $award ->
        [key] Por dominar con una ficha cuyas mitades eran las dos puntas abiertas.
        [block_won] Por poner la ficha del tranque y tener menos puntos que todos los demás.
        [block_lost] Por poner la ficha del tranque cuando otro tenía menos puntos.
        [six_love] Por terminar la partida sin ganar una ronda.
        [dropped_six] Por ganar la partida y dejar a otro sin ganar una ronda.
       *[other] { $award }
    }

## Why a table's game was refused

option_unknown = El juego no tiene esa opción. Tiene: { JOIN($known, by: ", ") }.
option_not_in_range = Debe ser un número entero entre { $least } y { $most }, sin comillas.
unknown_version = La versión de las reglas de la mesa es { $version }, y este doublesix conoce la { $known }. Actualízalo.
unknown_game = El juego de la mesa es { $game }, que este doublesix no conoce. Actualízalo.
unknown_option = El juego de la mesa, { $game }, tiene { $option }, que este doublesix no conoce. Actualízalo.
deal_lacks_tiles = Un reparto tiene una vez cada una de las { $size } fichas. A este le falta: { JOIN($missing, by: ", ") }.
deal_too_long = Un reparto tiene una vez cada una de las { $size } fichas. Este tiene { $count }.
deal_thrown_in = En { $game } se anularía este reparto: nadie tiene un doble.
wrong_seat_count = { $game } tiene { $seats } asientos, y esta lista tiene { $count }.
operator_has_no_seat = El operador no tiene "me". Usa "player" con un player_id.
player_seated_twice = Un jugador tiene como máximo un asiento.
