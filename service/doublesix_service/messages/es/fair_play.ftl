## Repartos

fairness_too_few = Hacen falta { $least } manos terminadas para comparar los repartos con el azar. Por ahora: { $hands }.
fairness_as_expected = En { $hands } manos, los dobles, los puntos y las salidas están dentro de lo que da el azar.
fairness_unusual = En { $hands } manos, estos repartos se alejan del azar más que los de 199 de cada 200 jugadores. Puede ser suerte, así que verifica los registros antes de sacar conclusiones.
measure_doubles = Dobles recibidos: { $observed }; el azar da cerca de { $expected }.
measure_pips = Puntos recibidos: { $observed }; el azar da cerca de { $expected }.
measure_openings = Salidas que tocaron por el reparto: { $observed }; el azar da cerca de { $expected }.
measure_opponents_doubles = Dobles de los rivales: { $observed }; el azar da cerca de { $expected }.
measure_opponents_pips = Puntos de los rivales: { $observed }; el azar da cerca de { $expected }.
measure_opponents_openings = Salidas que el reparto dio a los rivales: { $observed }; el azar da cerca de { $expected }.
fairness_of_another = Solo ese jugador y soporte pueden leer esto.

## Parejas

collusion_pending = Se están leyendo las manos de la pareja. Vuelve a preguntar en unos segundos.
collusion_too_few = Hacen falta { $least } manos terminadas en pareja para juzgarla. Por ahora: { $hands }.
collusion_flagged = En { $choices } decisiones de { $hands } manos, cada uno acertó con las fichas ocultas del otro más de lo que explica la mesa. Su puntuación es { $score }, y una pareja se señala desde { $bar }. Es un indicio, no una prueba: revisa las manos.
collusion_not_found = En { $choices } decisiones de { $hands } manos, no hay señal clara de que uno conociera las fichas del otro. Su puntuación es { $score }, y una pareja se señala desde { $bar }.
own_partner = Nadie es su propio compañero. Indica el id del otro jugador.

## Análisis y pistas

too_many_errands = Ya tienes { $most } de estos cálculos en espera. Deja que terminen algunos.
hints_not_allowed = Solo hay pistas en una mesa sin otros jugadores y fuera de la carrera y del escalafón.
hint_not_ready = La pista aún no está lista. Pídela de nuevo en un momento.

## Soporte

support_only = Esto es para soporte. Envía la clave de soporte o una clave del personal.
staff_only = Esto es para el personal. Envía la clave de un moderador o la del operador.
too_many_staff_keys = Ya hay { $most } claves del personal. Revoca una primero.
staff_name_taken = Una clave vigente ya tiene ese nombre. Revócala o elige otro.
no_such_staff_key = Esa clave no existe. GET /v1/staff-keys las muestra.
search_needs_terms = Indica un name o un external_id que buscar.
report_yourself = No puedes denunciarte a ti mismo.
report_already_resolved = Ya se resolvió como { $status }.
void_before_end = Solo se puede anular una partida que ya terminó.
needs_a_ban = Solo se admite junto con "banned": true.
ban_end_out_of_range = Debe estar en el futuro, y a menos de { $years } años.
banned_on_terms = { banned } { JOIN($terms, by: " ") }
ban_reason = Motivo: «{ $reason }».
ban_end = La suspensión termina el { $until }.
must_be_moment = Debe ser una fecha como 2026-01-31, o una hora con su zona como 2026-01-31T18:00:00Z.
