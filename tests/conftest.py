import gc
import os
import shutil
import subprocess
import sys
import uuid
from contextlib import ExitStack, closing

import pytest
from hypothesis import settings as hypothesis_settings

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.bots import all_levels
from doublesix_service.bots.analyst import ANALYST
from doublesix_service.cli import parts
from doublesix_service.cli.postgres import PrivatePostgres
from doublesix_service.cli.processes import Supervisor
from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from doublesix_service.settings import Settings

pytest.register_assert_rewrite("tests.rig")

from tests.rig.api import OPERATOR_KEY, SUPPORT_KEY, in_process  # noqa: E402
from tests.rig.processes import DOUBLESIX, Process  # noqa: E402
from tests.rig.services import Services  # noqa: E402

pytest_plugins = ["tests.rig.seeds"]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

# The tests start hundreds of processes, and each would otherwise compile our modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# Whatever the locale of whoever runs them.
os.environ["LANGUAGE"] = "en"
# Debian 12 has Node 18, which keeps WebCrypto behind a flag.
if shutil.which("node") and subprocess.check_output(["node", "--version"]).startswith(b"v18."):
    os.environ["NODE_OPTIONS"] = "--experimental-global-webcrypto"


def pytest_collection_finish():
    """What was imported stays, so the garbage collector need not keep looking through it."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session):
    """Compiles the bots into numba's cache while xdist's workers collect, so that none has to."""
    if session.config.pluginmanager.has_plugin("dsession"):
        all_levels.load()


def wired(variables):
    return Services(Settings.read(variables), levels=all_levels.LEVELS, analyst=ANALYST)


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    """A test that crashes PostgreSQL starts one of its own."""
    with ExitStack() as cleanup, Supervisor() as supervisor:
        url = PrivatePostgres(tmp_path_factory.mktemp("postgres")).start(supervisor, cleanup)
        with connect(url) as connection:
            connection.execute("ALTER SYSTEM SET full_page_writes = off")
            connection.execute("SELECT pg_reload_conf()")
        yield url


@pytest.fixture(scope="session")
def installation(postgres, tmp_path_factory):
    """Makes the settings of a new installation, with a database and keys of its own."""

    def copy_of(template, name):
        with connect(postgres) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return {
            "DOUBLESIX_DATA_DIR": str(tmp_path_factory.mktemp("data")),
            "DOUBLESIX_DATABASE_URL": postgres.replace("/postgres?", f"/{name}?"),
            "DOUBLESIX_OPERATOR_KEY": OPERATOR_KEY,
            "DOUBLESIX_SUPPORT_KEY": SUPPORT_KEY,
        }

    def bind_to_new_keys(variables):
        settings = Settings.read(variables)
        KeysFile.create(settings.keys_file)
        parts.migrate(settings)

    def install(migrated=True, **extra):
        variables = copy_of("migrated" if migrated else "template1", f"test_{uuid.uuid4().hex}")
        if migrated:
            bind_to_new_keys(variables)
        return variables | {f"DOUBLESIX_{setting}": value for setting, value in extra.items()}

    template = copy_of("template1", "migrated")
    bind_to_new_keys(template)
    with connect(template["DOUBLESIX_DATABASE_URL"]) as connection:
        connection.execute("DELETE FROM installation")
    return install


@pytest.fixture
def wire():
    """Makes the services of one more process of an installation."""
    with ExitStack() as stack:
        yield lambda variables: stack.enter_context(closing(wired(variables)))


@pytest.fixture
def alone(installation, wire):
    """Makes an installation for one test: its services, a client and a connection."""
    with ExitStack() as stack:

        def make(**settings):
            services = wire(installation(**settings))
            sql = stack.enter_context(connect(services.database.url))
            return services, in_process(create_app(services)), sql

        yield make


@pytest.fixture(scope="session")
def variables(installation):
    return installation(RATE_LIMITS="off")


@pytest.fixture(scope="session")
def services(variables):
    """The service in this process, with no worker: bots move only when a test tells them to."""
    with closing(wired(variables)) as in_this_process:
        yield in_this_process


@pytest.fixture(scope="session")
def api(services):
    return in_process(create_app(services))


@pytest.fixture
def sql(services):
    with connect(services.database.url) as connection:
        yield connection


@pytest.fixture(scope="session")
def live_variables(installation):
    return installation(WEBHOOK_ALLOW="127.0.0.1/32", LIMIT_GUESTS="off")


@pytest.fixture
def live_sql(live_variables):
    with connect(live_variables["DOUBLESIX_DATABASE_URL"]) as connection:
        yield connection


@pytest.fixture(scope="session")
def live(live_variables):
    """Two web processes and a worker on one database: the URL and a client for each web."""
    with (
        Process(DOUBLESIX, "web", "--port", 0, settings=live_variables) as first,
        Process(DOUBLESIX, "web", "--port", 0, settings=live_variables) as second,
        Process(DOUBLESIX, "worker", settings=live_variables) as worker,
    ):
        yield first, second
        for process in (first, second, worker):
            assert "Traceback" not in process.output


@pytest.fixture(scope="session")
def webs(live):
    return [web.api() for web in live]
