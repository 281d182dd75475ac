"""Metrics for all the processes of one command."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import psutil
import psycopg
from gevent.pywsgi import WSGIServer
from gevent.socket import socket as gevent_socket
from prometheus_client import CollectorRegistry, Metric, make_wsgi_app, multiprocess
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from doublesix_service.auth import presence
from doublesix_service.db.database import connect
from doublesix_service.db.fitness import check_primary
from doublesix_service.jobs import due, outages
from doublesix_service.settings import Settings


class FromDatabase(Collector):
    """Read at each scrape, so that it is still told when every worker is dead."""

    def __init__(self, url: str) -> None:
        self._url = url

    def collect(self) -> Iterator[Metric]:
        overdue = GaugeMetricFamily(
            "doublesix_oldest_overdue_seconds",
            "How long the oldest turn that no worker has taken has been due.",
            labels=["lane"],
        )
        try:
            with connect(self._url) as connection:
                check_primary(connection)
                late = {work.lane: seconds for work, seconds in due.overdue(connection).items()}
                ages = {lane.value: late.get(lane, 0.0) for lane in due.Lane}
                unserved = outages.seconds_unserved(connection)
                online, playing = presence.count(connection), due.count_tables(connection)
            yield GaugeMetricFamily(
                "doublesix_players_online", "In the whole installation.", online
            )
            yield GaugeMetricFamily("doublesix_tables_live", "Those that are not over.", playing)
            about = "Since a web process last said that it serves. No clock runs meanwhile."
            yield GaugeMetricFamily("doublesix_unserved_seconds", about, unserved)
        except psycopg.Error:
            ages = {}
        for lane, seconds in ages.items():
            overdue.add_metric([lane], seconds)
        yield overdue
        yield GaugeMetricFamily(
            "doublesix_database_up", "1 if it answered, and is no standby.", bool(ages)
        )


class FromDisk(Collector):
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def collect(self) -> Iterator[Metric]:
        free = shutil.disk_usage(self._folder).free
        yield GaugeMetricFamily("doublesix_disk_free_bytes", "On the data folder's disk.", free)


class FromProcesses(Collector):
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def collect(self) -> Iterator[Metric]:
        for file in self._folder.glob("gauge_live*"):
            if not psutil.pid_exists(int(file.stem.rpartition("_")[2])):
                file.unlink()
        yield from multiprocess.MultiProcessCollector(None, str(self._folder)).collect()  # type: ignore[no-untyped-call]


def export(settings: Settings, fd: int) -> None:
    registry = CollectorRegistry()
    registry.register(FromDatabase(settings.direct_database))
    if settings.has_private_database:
        registry.register(FromDisk(settings.data_dir))
    registry.register(FromProcesses(Path(os.environ["PROMETHEUS_MULTIPROC_DIR"])))
    WSGIServer(gevent_socket(fileno=fd), make_wsgi_app(registry), log=None).serve_forever()
