list_and = { $others } and { $last }
list_or = { $others } or { $last }

# Text that is the same in every language, or that came from somewhere else.
verbatim = { $text }

# Sentences, one after another.
paragraph = { JOIN($sentences, by: " ") }

# What SEAT prints.
seat_numbers =
    { COUNT($seats) ->
        [one] seat { $seats }
       *[other] seats { $seats }
    }
