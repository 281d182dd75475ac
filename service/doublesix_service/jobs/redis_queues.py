"""Queues in Redis, through kombu's own transport."""

import socket
import ssl
from typing import TYPE_CHECKING, Any

from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown
from kombu import Connection
from kombu.exceptions import OperationalError

from doublesix_service import loops
from doublesix_service.db.database import CONNECT_SECONDS, CONNECTING
from doublesix_service.variables import PREFIX, SetupError

if TYPE_CHECKING:
    from redis import Redis

# As for PostgreSQL. macOS has only some of these.
_KEEPALIVES = {
    "TCP_KEEPIDLE": CONNECTING["keepalives_idle"],
    "TCP_KEEPINTVL": CONNECTING["keepalives_interval"],
    "TCP_KEEPCNT": CONNECTING["keepalives_count"],
    "TCP_USER_TIMEOUT": CONNECTING["tcp_user_timeout"],
}


def configuration(url: str) -> dict[str, Any]:
    """Celery's settings for this URL."""
    # Left to itself, kombu accepts any certificate. `ssl_` parameters in the URL replace these,
    # and redis-py then verifies unless one of them says not to.
    verified = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
    return {
        "broker_use_ssl": url.startswith("rediss://") and verified,
        "worker_consumer": PromptConsumer,
        "broker_transport_options": {
            "socket_connect_timeout": CONNECT_SECONDS,
            "socket_timeout": CONNECT_SECONDS,
            "socket_keepalive": True,
            "socket_keepalive_options": {
                getattr(socket, name): value
                for name, value in _KEEPALIVES.items()
                if hasattr(socket, name)
            },
            "interval_max": 1,
        },
    }


def client(url: str) -> "Redis":
    """With the same care as the queues' own. It tries nothing twice."""
    from redis import Redis, backoff, retry

    options = configuration(url)["broker_transport_options"]
    sockets = {name: value for name, value in options.items() if name.startswith("socket_")}
    tls = (
        {"ssl_check_hostname": "ssl_cert_reqs=none" not in url} if url.startswith("rediss:") else {}
    )
    return Redis.from_url(
        url, protocol=2, retry=retry.Retry(backoff.NoBackoff(), 0), **sockets, **tls
    )


def check(url: str) -> None:
    """Refuse a certificate that cannot be trusted. A Redis that is only away stops no start."""
    settings = configuration(url)
    tls, options = settings["broker_use_ssl"], settings["broker_transport_options"]
    try:
        with Connection(url, ssl=tls, transport_options=options) as connection:
            connection.ensure_connection(max_retries=0)
    except (KeyError, TypeError, ValueError, OperationalError) as error:
        if not isinstance(error, OperationalError):
            raise SetupError(f"{PREFIX}BROKER_URL has a part that is not valid: {error}") from None
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            raise SetupError(
                f"The certificate of {PREFIX}BROKER_URL's server was refused: {error} If your own "
                "authority signed it, add ?ssl_ca_certs=/path/to/ca.pem to the URL."
            ) from None
        loops.report("start", error)


class PromptConsumer(Consumer):  # type: ignore[misc]
    """Tries to connect every second. Celery's own pause grows to 30 s."""

    def ensure_connected(self, conn: Any) -> Any:
        return conn.ensure_connection(
            lambda error, _: loops.report("consume", OperationalError(error)),
            interval_start=loops.RETRY_SECONDS,
            interval_step=0,
            callback=maybe_shutdown,
        )
