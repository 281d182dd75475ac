import pytest
from playwright.sync_api import sync_playwright

from tests.rig.browser import Visitor, launch


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def visitor(browser, live, webs):
    """Makes a person with a browser of their own. An error in its console fails the test."""
    made = []

    def arrive(by="mouse", web=0, url=None, **context):
        made.append(Visitor(browser, url or live[web].url, by, **context))
        return made[-1]

    yield arrive
    assert [error for each in made for error in each.leave()] == []
