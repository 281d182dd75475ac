"""Real Redis: over TLS, and coming back."""

from contextlib import contextmanager
from ipaddress import ip_address

import pytest
import redis
from cryptography import x509
from kombu.exceptions import OperationalError
from kombu.utils import functional

from doublesix_service.db.ids import NO_ID
from doublesix_service.http.app import create_app
from doublesix_service.jobs import nudges, redis_queues
from doublesix_service.jobs.due import Due, Lane
from doublesix_service.jobs.nudges import celery_app
from tests.operating.probes import a_bot_answers
from tests.rig.api import in_process
from tests.rig.certificates import self_signed
from tests.rig.processes import Process, free_port, run, turns_worker

BROKER = "DOUBLESIX_BROKER_URL"


@contextmanager
def redis_over_tls(folder, name):
    self_signed(folder, name)
    port = free_port()
    with Process(
        *("redis-server", "--bind", "127.0.0.1", "--port", 0, "--tls-port", port, "--save", ""),
        *("--tls-cert-file", "cert.pem", "--tls-key-file", "key.pem", "--tls-auth-clients", "no"),
        cwd=folder,
    ) as server:
        server.says("Ready to accept connections")
        yield f"rediss://127.0.0.1:{port}/0"


OURS, ANOTHERS = x509.IPAddress(ip_address("127.0.0.1")), x509.DNSName("another.example")


@pytest.mark.parametrize(("name", "query"), [(OURS, ""), (ANOTHERS, "?ssl_ca_certs={}/cert.pem")])
def test_a_certificate_from_nobody_trusted_or_for_another_name_is_refused(
    variables, wire, tmp_path, name, query
):
    with redis_over_tls(tmp_path, name) as url:
        settings = variables | {BROKER: url + query.format(tmp_path)}
        refused = run("worker", settings=settings)
        assert refused.returncode == 1
        assert "certificate of DOUBLESIX_BROKER_URL's server was refused" in refused.stderr

        # And at every later connection, should the certificate change after the start.
        services = wire(settings)
        app = celery_app(services.settings, services.database)
        for connection in (app.connection_for_read(), app.connection_for_write()):
            with connection, pytest.raises(OperationalError, match="CERTIFICATE_VERIFY_FAILED"):
                connection.ensure_connection(max_retries=0)


def test_bots_play_through_a_certificate_that_is_trusted(installation, wire, tmp_path):
    with redis_over_tls(tmp_path, OURS) as url:
        redis_queues.check(f"{url}?ssl_cert_reqs=none")
        redis_queues.check(trusted := f"{url}?ssl_ca_certs={tmp_path}/cert.pem")
        variables = installation(BROKER_URL=trusted)
        with turns_worker(variables):
            assert a_bot_answers(in_process(create_app(wire(variables))))


def test_however_long_redis_is_away_a_worker_tries_it_every_second(variables, wire, monkeypatch):
    services = wire(variables | {BROKER: f"redis://127.0.0.1:{free_port()}"})
    app, slept, attempts = celery_app(services.settings, services.database), [], []

    def failed(*report):
        attempts.append(sum(slept))
        if len(attempts) == 20:
            raise SystemExit

    monkeypatch.setattr(functional, "sleep", slept.append)
    monkeypatch.setattr(redis_queues.loops, "report", failed)
    with app.connection_for_read() as connection, pytest.raises(SystemExit):
        app.conf.worker_consumer.ensure_connected(None, connection)
    assert attempts == list(range(20))


def test_a_queue_that_nobody_reads_stops_growing(variables, wire, tmp_path):
    with redis_over_tls(tmp_path, OURS) as url:
        sender = wire(variables | {BROKER: f"{url}?ssl_ca_certs={tmp_path}/cert.pem"}).nudges
        for _ in range(3 * nudges.LONGEST_QUEUE):
            sender._publish([Due(NO_ID, 1, Lane.TURNS)])
        with redis.Redis.from_url(url, ssl_ca_certs=tmp_path / "cert.pem") as client:
            assert client.llen("turns") == nudges.LONGEST_QUEUE
