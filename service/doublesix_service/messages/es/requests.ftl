invalid_field =
    { $field }: { $fault }{ $more ->
        [0] { "" }
       *[other] { " " }Hay { $more } más en errors.
    }
