from doublesix_service.wiring.web import Web
from doublesix_service.wiring.worker import Worker


class Services(Worker, Web):
    """A web process and a worker in one, so that a test says when work is done."""
