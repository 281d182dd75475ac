## What `doublesix verify` and `doublesix replay` print

printed_false =
    FALSO: la comprobación { $check ->
        [chain] de la cadena
        [signature] de la firma
        [entropy] de la entropía
        [inclusion] de la inclusión
        [deal] del reparto
        [rules] de las reglas
       *[receipt] del recibo
    } falla en el evento { $seq }.
printed_true = VERDADERO: { printed_size }.
printed_sound = CORRECTO hasta donde llega: { printed_size }.
printed_size =
    { $events } eventos, { $hands } { $hands ->
        [one] mano terminada
       *[other] manos terminadas
    }
printed_checked = Los eventos están encadenados y firmados, cada semilla revelada es la comprometida, y cada jugada, robo, pase, anotación y premio sigue las reglas.
printed_receipt = El recibo es de un evento de este registro.
printed_entropy = La entropía que envió el jugador está en los repartos, en el asiento { $seat }.
printed_included = Su evento { $seq } está en el libro general, en el punto de control de tamaño { $size }.
printed_unproved = No queda probado:
printed_hand = Mano { $hand }
printed_held = Asiento { $seat }: { $held }
printed_undealt = Sin repartir, en orden: { $undealt }
