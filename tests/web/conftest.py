import pytest
from playwright.sync_api import sync_playwright

from tests.rig.browser import Visitor, launch


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visitor(browser, live, webs):
    """Makes a person with a browser of their own. An error in its console fails the test."""
    made = []

    def arrive(by="mouse", web=0, **context):
        made.append(Visitor(browser, live[web].url, by, **context))
        return made[-1]

    yield arrive
    assert [error for each in made for error in each.leave()] == []
