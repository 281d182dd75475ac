## Why a move was refused

move_without_seat = No tienes asiento en esta mesa. Únete primero.
move_before_start = La partida no ha empezado. Llena los asientos o iníciala.
move_at_cancelled_table = La partida no empezó: se canceló.
move_after_match = La partida terminó. Consulta la mesa para ver el resultado.
stale_turn = La mesa va por el turno { $turn }, no por el { $sent }. Consúltala y elige de nuevo.
not_your_turn = El turno { $turn } es del asiento { $asked }, y el tuyo es el asiento { $seat }. Espera.
tile_not_in_hand = No tienes la ficha { $tile }. Elige una de you.legal_moves.
end_not_open = La punta { $end } no está abierta. Las puntas abiertas son: { JOIN($open, by: ", ") }.
tile_does_not_fit = La ficha { $tile } no va con { OR($ends) }. Elige una de you.legal_moves.
tile_breaks_rule = La ficha { $tile } no va con { OR($ends) }. { $rule } Elige una de you.legal_moves.
end_showing = el { $number } { at_end }
end_required = La ficha { $tile } va por las puntas { $ends }. Indica cuál en end.
tile_not_in_set = { $game } no se juega con la ficha { $tile }.

## Why a seat was not taken or left, or the match not started

leave_without_seat = Aquí no tienes asiento ni invitación que dejar.
start_by_creator_only = Solo quien creó la mesa puede iniciarla. Espera a que lo haga.
start_at_cancelled_table = La mesa se canceló. Crea otra.
start_after_start = La partida ya empezó. Consulta la mesa.
join_during_match = La partida está en juego y no tiene asiento para ti. Únete a otra mesa.
join_after_end = La mesa ya cerró y no tiene asiento para ti. Únete a otra.
join_no_such_seat = Los asientos de esta mesa van del 0 al { $last }.
join_table_full = Todos los asientos están ocupados o reservados. Únete a otra mesa.
join_seat_taken = El asiento { $seat } está ocupado o reservado. Omite seat para tomar uno libre.
