## The steps of a hand's report

step_dealt = Se repartió la mano { $hand }, y sale { SEAT($seat) }.
step_dealt_around = Se repartió la mano { $hand }, con { $tile } en el centro, y empieza { SEAT($seat) }.
step_forced =
    { SEAT($seat, case: "upper") } tuvo que salir con { $tile }, { $double ->
        [false] la ficha más alta, porque nadie tenía un doble
       *[true] el doble más alto
    }.
step_moved =
    { $by ->
        [bot] { SEAT($seat, case: "upper") }, un bot, { $move }.
       *[player] { SEAT($seat, case: "upper") } { $move }.
    }
step_timed_out =
    { SEAT($seat, case: "upper") } { $kind ->
        [http_bot] no dio una jugada válida a tiempo
       *[player] se quedó sin tiempo
    }, así que el reloj { $move }.
move_opened = salió con { $tile }
move_played = jugó { $tile } por el { $number }
move_played_on_branch = jugó { $tile } por el { $number }, en { $branch }
branch_own = su propio tren
branch_train = el tren que lleva { SEAT($seat) }
branch_mexican = el tren mexicano
branch_toe = el dedo { $toe }
step_drew = { SEAT($seat, case: "upper") } no llevaba { JOIN($ends, by: " ni ") } y robó { $tile }.
step_passed =
    { SEAT($seat, case: "upper") } no llevaba { JOIN($ends, by: " ni ") } y { $boneyard_empty ->
        [true] pasó, porque el pozo estaba vacío
       *[false] pasó
    }.
tile_that_fits = ninguna ficha que fuera con el { OR($numbers) }
step_no_end = { SEAT($seat, case: "upper") } pasó, porque no había ninguna punta abierta.
step_marked = Con eso su tren queda marcado, y cualquiera puede jugar en él.
step_left =
    { SEAT($seat, case: "upper") } { $reason ->
        [timeout] se quedó sin tiempo tres veces seguidas, y por eso dejó la partida
        [no_show] no se presentó, y por eso dejó la partida
        [erased] borró su cuenta, y por eso dejó la partida
        [replaced] le devolvió el asiento a su jugador
       *[left] dejó la partida
    }.
step_bot_failed = El bot del asiento { $seat } falló, así que el nivel 2 eligió por él.
step_time_called = Se acabó el tiempo de la ronda, así que la primera mano que deje a un bando por delante es la última.
step_seated =
    { $level ->
        [null] { SEAT($seat, case: "upper") } volvió después de quedarse sin tiempo.
       *[other] Un bot de nivel { $level } ocupó el asiento { $seat }.
    }

## A hand that has no report, or no explanation

unexplained = Esta mano no se puede explicar.
log_breaks_rules = El registro rompe las reglas en el evento { $seq }.
hand_not_ended = La mano { $hand } no ha terminado. Manos terminadas: { $ended }. Vuelve a preguntar cuando termine.
hand_end_missing = La mano { $hand } no tiene final en el registro, que falla en el evento { $seq }. { $fault }
