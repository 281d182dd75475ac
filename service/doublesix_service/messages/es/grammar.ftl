list_and = { $others } y { $last }
list_or = { $others } o { $last }

verbatim = { $text }

paragraph = { JOIN($sentences, by: " ") }

# It has its article, and a client may put a name in its place. So no sentence has "a" or "de"
# before SEAT, which would need "al" or "del".
seat_numbers =
    { COUNT($seats) ->
        [one] el asiento { $seats }
       *[other] los asientos { $seats }
    }

at_end =
    { $end ->
        [left] por la izquierda
        [right] por la derecha
        [up] por arriba
        [down] por abajo
       *[other] por la punta { $end }
    }
