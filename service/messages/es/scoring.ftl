seats = { SEAT($seats) }

## What was held

seat_held =
    { SEAT($seat, case: "upper") } se quedó con { $tiles }: { SUM($pips) } { $total ->
        [one] punto
       *[other] puntos
    }.
side_held = { SEAT($seats, case: "upper") } sumaban { SUM($pips) }.

## Who won the hand

won_by_domino = { SEAT($seat, case: "upper") } dominó, y con eso gana la mano.
won_by_fewest_pips =
    Nadie podía jugar, así que hubo tranque. { COUNT($seats) ->
        [one] { SEAT($seats, case: "upper") } tenía menos puntos, { $pips }, y gana la mano.
       *[other] { SEAT($seats, case: "upper") } tenían menos puntos, { $pips }, y ganan la mano.
    }
tie_shared = Nadie podía jugar, así que hubo tranque. { SEAT($seats, case: "upper") } empatan con menos puntos, { $pips }, y cada uno gana la mano.
tie_void = Nadie podía jugar, así que hubo tranque. La cuenta más baja fue { $pips }, y la tenían tanto { JOIN($sides, by: " como ") }, así que nadie gana la mano.
won_mid_hand =
    { SEAT($seats, case: "upper") } { COUNT($seats) ->
        [one] llegó
       *[other] llegaron
    } a { $score }, y la meta es { $target }. En esta mesa eso termina la mano al instante, y no se cuentan las fichas.
hand_stopped = La partida se detuvo durante esta mano, así que nadie la gana ni anota.

## The items of a score

scored_tips =
    Puntas { SUM($tips) }: { $points ->
        [0] no anota
       *[other] { COUNT($seats) ->
            [one] { SEAT($seats) } anota { $points }
           *[other] { SEAT($seats) } anotan { $points }
        }
    }.
scored_pips =
    { COUNT($seats) ->
        [one] { SEAT($seats, case: "upper") } anota
       *[other] { SEAT($seats, case: "upper") } anotan
    } los puntos { COUNT($pips) ->
        [one] del rival
       *[other] de los rivales
    }: { SUM($pips) }.
scored_less_own = En esta mesa un tranque vale la diferencia: { $pips } - { $own } = { $left }.
scored_rounded = Redondeado al múltiplo de { $nearest } más cercano, { $pips } queda en { $to }.
scored_round =
    { COUNT($seats) ->
        [one] { SEAT($seats, case: "upper") } se lleva
       *[other] { SEAT($seats, case: "upper") } se llevan
    } { $stake ->
        [one] una ronda
       *[other] { $stake } rondas, porque nadie ganó la mano anterior
    }.
award_won = { SEAT($seat, case: "upper") } recibe un premio: { award_name }, con una bonificación de { $bonus }. { award_summary }

## The scores, and the match

scores = Marcador: { JOIN($sides, by: "; ") }.
side_score =
    { $side }, { COUNT($terms) ->
        [one] sin cambios:
       *[other] { JOIN($terms, by: " + ") } =
    } { $score }
points_before = { $points } de antes
points_in_play = { $points } en juego
points_for_hand = { $points } por la mano
stake_raised = La próxima mano vale { $stake }.
match_level = Hay empate a { $score } en el primer lugar, con la meta ya alcanzada, así que se juega otra mano.
match_won_on_points =
    Se alcanzó la meta de { $target }, así que { COUNT($seats) ->
        [one] { SEAT($seats) } gana
       *[other] { SEAT($seats) } ganan
    } la partida por tener más puntos.
match_won_on_rounds =
    Se alcanzó la meta de { $target }, así que { COUNT($seats) ->
        [one] { SEAT($seats) } gana
       *[other] { SEAT($seats) } ganan
    } la partida por tener más rondas.
match_won_by_ducks =
    Todos han ganado una ronda (patos), así que { COUNT($seats) ->
        [one] { SEAT($seats) } gana
       *[other] { SEAT($seats) } ganan
    } la partida por tener más rondas.
match_forfeited =
    Un bando se fue, así que { COUNT($seats) ->
        [one] { SEAT($seats) } gana
       *[other] { SEAT($seats) } ganan
    } la partida por abandono.
match_abandoned = La partida quedó abandonada, sin ganador.
