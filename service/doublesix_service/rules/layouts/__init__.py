"""How tiles lie on the table. A layout names its ends, and says which are open."""
