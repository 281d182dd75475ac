"""What `audit` and `rebuild` do, in passes over the database that can be cut off and resumed."""
