## What `doublesix verify` and `doublesix replay` print

printed_false = FALSE: the { $check } check fails at event { $seq }.
printed_true = TRUE: { printed_size }.
printed_sound = SOUND as far as it goes: { printed_size }.
printed_size =
    { $events } events, { $hands } ended { $hands ->
        [one] hand
       *[other] hands
    }
printed_checked = The events are chained and signed, each revealed seed is the one committed to, and every move, draw, pass, score and award follows the rules.
printed_receipt = The receipt is for an event of this log.
printed_entropy = The entropy that the player sent is in the deals, at seat { $seat }.
printed_included = Its event { $seq } is in the register, at the checkpoint of size { $size }.
printed_unproved = Not proved:
printed_hand = Hand { $hand }
printed_held = Seat { $seat }: { $held }
printed_undealt = Undealt, in order: { $undealt }
