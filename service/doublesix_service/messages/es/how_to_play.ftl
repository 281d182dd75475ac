## How to play each game, as its defaults have it

how_to_play =
    { $game ->
        [draw] { $opening } { $fit } { how_draw } { how_block } Quien gana anota los puntos del rival.
        [block] { $opening } { $fit } { how_pass } { how_block } Quien gana anota los puntos del rival.
        [all_fives] { $opening } { $fit } { how_draw } { how_fives }
        [partner_block] { how_partners } { $opening } { $fit } { how_pass } { how_block } La pareja que gana anota los puntos de la otra.
        [cutthroat] { $opening } { $fit } { how_pass } { how_block } Cada mano vale una ronda. La partida termina en la meta, o cuando todos han ganado una ronda.
        [cutthroat_draw] { $opening } { $fit } { how_draw } { how_block } Quien gana anota los puntos de todos los demás.
        [cutthroat_block] { $opening } { $fit } { how_pass } { how_block } Quien gana anota los puntos de todos los demás.
        [cutthroat_fives] { $opening } { $fit } { how_draw } { how_fives }
        [partner_fives] { how_partners } { $opening } { $fit } { how_draw } { how_fives }
        [dominican] { how_partners } { $opening } { $fit } { how_pass } Quien domina gana para su pareja, que anota todos los puntos que quedan. El tranque se decide entre quien trancó y el siguiente. Hay premios por capicúa, pase de salida y pase corrido.
        [puerto_rican] { how_partners } { $opening } { $fit } { how_pass } { how_block } La pareja que gana anota todos los puntos que quedan. Hay premios por las cuatro primeras manos, por el capicú y por el chuchazo.
        [venezuelan] { how_partners } { $opening } { $fit } { how_pass } { how_block } La pareja que gana anota los puntos de la otra. La salida va rotando.
        [cuban] { how_partners } Los números llegan al nueve, y 15 fichas quedan dormidas. { $opening } { $fit } { how_pass } { how_lightest } La pareja que gana anota los puntos de la otra.
        [jamaican_partner] { how_partners } { $opening } { $fit } { how_pass } { how_lightest } { how_stake }
        [jamaican_three] Se quita el doble blanco y se reparten todas las demás fichas. { $opening } { $fit } { how_pass } { how_block } { how_stake }
        [brazilian] { how_partners } { $opening } { $fit } { how_pass } { how_lightest } { how_stake } Dominar con un doble suma 1; por las dos puntas, 2; y con un doble por las dos puntas, 3.
        [mexican_train] Cada jugador arma un tren desde el doble del centro. Juega una ficha por turno en tu tren, en el tren mexicano o en cualquier tren marcado. Si no puedes, robas una ficha. Si aun así no puedes, tu tren queda marcado hasta que juegues en él. Un doble te da otro turno, y hay que taparlo antes de jugar en otro lado. { how_lowest }
        [chicken_foot] El doble del centro tiene cuatro dedos, y cada doble posterior tiene tres. Hay que llenarlos antes de jugar en otro lado. Si no, juega por cualquier dedo abierto. Si no puedes, robas una ficha. { how_lowest } Quedarse con el doble blanco cuesta 50.
       *[other] { game_summary } { $fit }
    }

how_partners = Tu compañero se sienta frente a ti.
how_highest_double = Abre la partida el doble más alto o, si no hay dobles, la ficha más alta.
how_match = En tu turno, juega una ficha que lleve el número de una punta abierta.
how_draw = Si no llevas, robas del pozo hasta poder jugar.
how_pass = Si no llevas, pasas.
how_block = Gana la mano quien se queda sin fichas. Si hay tranque, gana quien tiene menos puntos.
how_lightest = Quien se queda sin fichas gana la mano para su pareja. Si hay tranque, la gana el jugador con menos puntos.
how_fives = El doble de salida abre por los cuatro lados. Cada vez que las puntas suman un múltiplo de 5, anotas esa suma. Ganar la mano vale los puntos de los rivales, redondeados al múltiplo de 5 más cercano.
how_stake = La mano vale una ronda, y una más por cada mano empatada justo antes.
how_lowest = Cuando alguien se queda sin fichas, los puntos que te quedan cuentan en tu contra. Gana quien tiene menos puntos tras la última mano.
