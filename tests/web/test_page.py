"""The page, in headless Chromium."""

from urllib.parse import urlencode

import pytest

from tests.knowledge.building import result
from tests.servers import eventually, own_topics, produce
from tests.web.browser import CHROMIUM, Browser
from tests.web.site import MARKUP, ago, dashboard, story

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium or google-chrome on PATH")


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    browser = Browser(tmp_path_factory.mktemp("chromium"))
    yield browser
    browser.close()


@pytest.fixture
def browser(chromium):
    chromium.call("Page.navigate", url="about:blank")
    eventually(lambda: chromium.run("location.href") == "about:blank")
    chromium.events.clear()
    return chromium


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ({}, MARKUP),
        ({"view": "changes"}, "shower frio."),
        ({"view": "subject", "subject": MARKUP}, "Recent messages"),
        ({"view": "subject", "subject": "nobody"}, "No messages about this"),
        ({"view": "compare"}, "not mentioned"),
        ({"view": "compare", "subject": MARKUP}, "Concepts"),
        ({"view": "live"}, MARKUP),
        ({"view": "try"}, "Confidence"),
    ],
)
def test_a_view_fits_a_phone_keeps_text_as_text_and_loads_nothing_from_elsewhere(site, browser, query, text):
    site.publish(*list(story())[-2:])
    browser.open(f"{site.url}?{urlencode(query)}", text, width=360)
    assert browser.run("document.documentElement.scrollWidth") <= 360
    assert browser.run("document.querySelectorAll('main img').length") == 0
    assert browser.problems() == []
    assert [url for url in browser.requested() if not url.startswith((site.url, "data:"))] == []


def test_the_keyboard_drills_down_to_highlighted_sentences(site, browser):
    browser.open(site.url, "Subjects")
    for link, then in [("tejo", "Concepts"), ("Room", "Within Room"), ("Bathroom", "Within Bathroom")]:
        browser.focus(".ranking a, .bars a", link)
        browser.press("Enter")
        browser.wait_for(then)
    assert browser.run("location.search") == "?view=subject&subject=tejo&concept=bathroom"
    assert set(browser.texts("mark.mention.negative")) == {"shower"}
    assert set(browser.texts("mark.opinion.negative")) == {"frio"}
    browser.focus(".column[tabindex='0']")
    browser.press("ArrowLeft")
    assert browser.run("document.activeElement.innerText").endswith("4 messages\n4 negative")
    browser.run("history.back()")
    browser.wait_for("Within Room")


def test_filters_live_in_the_url_and_follow_links(site, browser):
    browser.open(f"{site.url}?since={ago(6)}", "Subjects")
    assert browser.texts(".figure")[0] == "37"
    browser.focus(".mix a", "maps")
    browser.press("Enter")
    eventually(lambda: browser.texts(".figure")[0] == "7")
    assert browser.texts("option:checked") == ["Last 7 days", "maps", "All"]
    browser.focus(".ranking a", "douro")
    browser.press("Enter")
    browser.wait_for("Concepts")
    assert browser.run("location.search") == f"?view=subject&since={ago(6)}&source=maps&subject=douro"


def test_typing_keeps_its_focus_while_the_page_redraws(site, browser):
    browser.open(site.url, "Subjects")
    browser.focus("input[type=search]")
    browser.type("o")
    eventually(lambda: len(browser.texts(".ranking tbody tr")) == 3)
    browser.type("u")
    eventually(lambda: browser.texts(".ranking tbody th") == ["douro"])


def test_the_feed_marks_by_code_point_and_sets_arabic_right_to_left(site, browser):
    arabizi = {"language": "ar-Latn", "text": "dzayer", "transliteration": "Fennec دزاير"}
    browser.open(f"{site.url}?view=live", "Pause")
    site.publish(result("emoji", concepts=[("pool", "positive", "linda")], text="😀😀😀"), result("dz", **arabizi))
    browser.wait_for("دزاير")
    browser.wait_for("linda")
    assert {"pool", "linda"} <= set(browser.texts("mark"))
    assert "Fennec دزاير" in browser.texts("[lang=ar]:dir(rtl)")
    assert "dzayer" in browser.texts("[lang=ar-Latn]:dir(ltr)")


def test_the_try_it_box_shows_route_and_transliteration(site, browser):
    browser.open(f"{site.url}?view=try", "Confidence")
    browser.focus("textarea")
    browser.run("document.activeElement.select()")
    browser.type("ya3tikom sa7a khouya, mli7 bzaf")
    browser.wait_for("بزاف")
    assert browser.texts(".route dd")[:3] == ["Arabizi", "Latin", "Arabizi"]


def test_empty_catching_up_and_redis_down_each_say_so(site, browser, redis_server):
    kafka = own_topics(site.kafka.bootstrap)
    with dashboard(kafka, redis_server.url) as fresh:
        browser.open(fresh.url, "No messages yet")
        produce(kafka, kafka.reviews, [(None, b"{}")] * 1500)
        browser.wait_for("Catching up. 1,500 records to go")
        redis_server.stop()
        browser.wait_for("Redis is down. Scoring goes on")
        assert "cannot reach Redis" in fresh.api("overview", 503)["error"]
        redis_server.start()
        browser.wait_for("No messages yet")
    browser.wait_for("does not answer")
