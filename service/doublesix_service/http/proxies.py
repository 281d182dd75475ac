"""Which requests' `X-Forwarded-` headers are believed."""

from collections.abc import Iterable
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from doublesix_service.variables import is_loopback

_is_loopback = lru_cache(is_loopback)


def behind(app: WSGIApplication, proxies: int | None) -> WSGIApplication:
    """If their number is not given, a peer on loopback is taken for the one proxy."""
    if proxies == 0:
        return app
    believing = ProxyFix(app, x_for=proxies or 1, x_proto=1, x_host=1, x_prefix=1)

    def by_peer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_proxy = _is_loopback(environ.get("REMOTE_ADDR", ""))
        return (believing if is_proxy else app)(environ, start_response)

    return by_peer if proxies is None else believing
