invalid_field =
    { $field }: { $fault }{ $more ->
        [0] { "" }
       *[other] { " " }See errors for { $more } more.
    }
