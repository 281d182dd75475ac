step_welcome_title = Toma asiento
step_welcome = Te sentaste a una mesa con tres bots. Esto es Todos contra todos: cada uno juega por su cuenta, y hoy se lleva la partida el primero que gane dos rondas.

step_the_deal_title = Tus siete fichas
step_the_deal = Se reparten las 28 fichas, siete a cada jugador. Solo tú ves las tuyas. Juégalas todas antes que nadie y ganas la ronda.

step_double_six_opens_title = Sale el doble seis
step_double_six_opens = La salida de una partida siempre es el 6-6. Lo tenías tú, así que se jugó por ti. Ahora las dos puntas muestran un 6.

step_match_an_end_title = Juega por una punta
step_match_an_end = Los bots ya jugaron, y las puntas son 6 y 0. Tu ficha debe coincidir con una de ellas. Juega tu 6-2 por el 6.

step_choose_an_end_title = Elige una punta
step_choose_an_end = Las puntas son 1 y 3, así que tu 3-1 va por las dos. Juégalo por el 3: las dos puntas quedarán a 1, y tienes otro.

step_play_a_double_title = Los dobles van cruzados
step_play_a_double = Un doble se pone atravesado y no cambia el número de esa punta. Juega tu 1-1 por el 1.

step_a_bot_passes_title = Un pase
step_a_bot_passes = El último bot no tiene ni 4 ni 2, así que tuvo que pasar. Nadie pasa porque quiere: ya sabes dos números que le faltan.

step_play_heavy_tiles_title = Primero las fichas altas
step_play_heavy_tiles = Las fichas que te queden pueden contar en tu contra, así que suelta las altas. Juega tu 5-4 por el 4.

step_plan_ahead_title = Prepara tu última ficha
step_plan_ahead = Te quedan dos fichas. Juega el 5-2 por el 5: deja un 2 abierto para la última.

step_go_out_title = Domina
step_go_out = Las puntas son 2 y 4, y tu última ficha es el 4-2. Juégalo por el 4.

step_round_won_title = ¡Dominó!
step_round_won = Jugaste tu última ficha, y con eso termina la ronda. Ya ganaste una.

step_the_key_title = Eso fue capicúa
step_the_key = Tu última ficha iba por las dos puntas, el 2 y el 4. Eso se llama capicúa. Da una bonificación, que sirve para presumir y nunca decide la partida.

step_winner_leads_title = Sale quien ganó
step_winner_leads = Se reparte de nuevo. Ganaste la ronda anterior, así que la salida es tuya, con la ficha que quieras. Juega tu 4-4.

step_you_pass_title = Te toca pasar
step_you_pass = Las puntas son 3 y 5, y no llevas ninguno de los dos. Pasaste automáticamente.

step_keep_it_light_title = Quédate con pocos puntos
step_keep_it_light = Las puntas son 2 y 0, así que vuelves a jugar. El 4-2 es tu ficha más alta. Juégalo por el 2.

step_blocked_title = Tranque
step_blocked = Las dos puntas son 4, y todas las fichas con un 4 ya están en la mesa. Los cuatro jugadores pasaron: es un tranque.

step_the_count_title = A contar los puntos
step_the_count = En un tranque gana quien tenga menos puntos en la mano. Tú tienes 11. Los bots tienen 29, 25 y 37. La ronda es tuya.

step_match_won_title = Ganaste la partida
step_match_won = Ya son dos rondas, así que la partida es tuya. Una partida completa termina cuando alguien llega a seis, o en cuanto todos tienen al menos una. Gana quien tenga más rondas.

## The coach

lesson_hint =
    ¡Casi! Esta vez juega tu { $tile }{ $end ->
        [null] { "" }
       *[other] { " " }por el { $number }
    }.
