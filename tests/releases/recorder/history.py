"""An installation's life up to the day of its upgrade, and what its users do next."""


class History:
    """Each chapter is a function of this. It leaves in `later` what is done after the upgrade."""

    def __init__(self, release, endpoint, provider):
        self.release, self.endpoint, self.provider = release, endpoint, provider
        self.operator = release.operator
        self.regulars = release.guests(8)
        self.later = []
        # Reads that only one token can make, as (client, path).
        self.own_reads = []
        self.notes = {"names": {}, "tournaments": [], "modes": {}}

    def named(self, name, table_id):
        """The tests show the name in place of the id, and find the table by it."""
        assert name not in self.notes["names"]
        self.notes["names"][name] = table_id
        return table_id

    def mode(self, name, **rules):
        self.operator.put(f"/v1/modes/{name}", rules).ok()
        self.notes["modes"][name] = rules["ruleset"]
