list_and = { $others } and { $last }
list_or = { $others } or { $last }

# Text that is the same in every language, or that came from somewhere else.
verbatim = { $text }

# Sentences, one after another.
paragraph = { JOIN($sentences, by: " ") }
