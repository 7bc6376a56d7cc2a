"""The page in Firefox and in WebKit, which every iPhone runs, and behind a real reverse proxy.

`make test-browsers` runs these. CONTRIBUTING.md lists the programs that they need.
"""

import os
import shutil
import signal
import socket
import subprocess
import time

import httpx
import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from web.page_actions import BOOT, RIOT, ROUND

pytestmark = [
    pytest.mark.other_browsers,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # inside Selenium's WebKitGTK
]

REQUEST_TIMEOUT = 15  # the page's, in seconds

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
  access_log access.log;
  client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
  uwsgi_temp_path temp; scgi_temp_path temp;
  server {{
    listen 127.0.0.1:{port};
    location /boggle/ {{ proxy_pass {server}; }}
  }}
}}
"""


def program(name):
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    assert path, f"{name} is not on the PATH: CONTRIBUTING.md says how to install it"
    return path


@pytest.fixture(scope="module")
def display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


def start_firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    service = webdriver.FirefoxService(program("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def start_webkit(environment):
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Page:
    """The few things that these tests do to a page, each of which waits until it can."""

    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, 30, 0.05, [StaleElementReferenceException])

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def get(self, selector):
        def shown(_):
            return next((each for each in self.all(selector) if each.is_displayed()), None)

        return self.wait.until(shown, f"{selector} is not shown")

    def click(self, selector):
        self.get(f"{selector}:not([aria-disabled])").click()

    def texts(self, selector):
        return [each.get_property("textContent") for each in self.all(selector)]

    def expect(self, selector, *texts):
        self.wait.until(lambda _: self.texts(selector) == list(texts), f"{selector}: no {texts}")

    def style(self, selector, name):
        return self.get(selector).value_of_css_property(name)

    def swipe(self, tiles):
        self.get("#play-board .tile")
        first, *rest = (self.all("#play-board .tile")[index] for index in tiles)
        actions = webdriver.ActionChains(self.driver, duration=0).click_and_hold(first)
        for tile in rest:
            actions.move_to_element(tile)
        actions.release().perform()


@pytest.fixture(params=[start_firefox, start_webkit], ids=["firefox", "webkit"])
def page(request, display, tmp_path):
    driver = request.param(os.environ | {"DISPLAY": display, "HOME": str(tmp_path)})
    driver.set_window_size(1200, 900)
    yield Page(driver)
    driver.quit()


@pytest.fixture
def proxy_for(tmp_path):
    """Return a function that puts a server behind nginx, under a path, and gives that address."""
    started = []

    def start(server):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, server=server.url))
        command = [program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
        started.append(subprocess.Popen(command))
        url = f"http://127.0.0.1:{port}/boggle/"
        with httpx.Client(transport=httpx.HTTPTransport(retries=5), trust_env=False) as client:
            client.get(url).raise_for_status()
        return url

    yield start
    for nginx in started:
        nginx.kill()
        nginx.wait()


@pytest.mark.both_homes
def test_a_round_can_be_played(page, home):
    page.driver.get(f"{home.url}{ROUND}&seconds=600")
    page.swipe(BOOT)
    page.expect("#feedback", "boot: +1 point")
    assert page.driver.execute_script("return getSelection().toString()") == ""
    assert page.style("#play-board .tile", "-webkit-user-select") == "none"
    for index in RIOT:
        page.all("#play-board .tile")[index].click()
    page.click("#enter")
    page.get("#word").send_keys("robot", Keys.ENTER)
    page.expect("#found li", "robot 2", "riot 1", "boot 1")
    page.driver.refresh()
    page.expect("#score", "4")
    page.click("#finish")
    page.click("#confirm-yes")
    page.expect("#result", "The computer wins")
    page.click("#summary [data-word=orbit]")
    page.wait.until(lambda _: sorted(page.texts("#play-board .on")) == sorted("ORBIT"))


@pytest.mark.both_homes
def test_a_board_can_be_solved_and_its_box_grows_to_hold_it(page, home):
    page.driver.get(f"{home.url}#/solve?v=1&board=a&dictionary=common")
    page.expect("#totals", "0 words, 0 points")
    box = page.get("#board-text")
    box.send_keys(Keys.BACKSPACE, "rbo\noit\nroh")
    page.expect("#totals", "8 words, 11 points")
    assert box.get_property("scrollHeight") <= box.get_property("clientHeight")
    page.click("#heat")
    page.wait.until(lambda _: page.texts("#study-board .worth")[8:] == ["3"])
    page.click("#to-explore")
    page.click("#search")
    page.get("#best-board .tile")


def test_the_site_plays_offline(page, own_site):
    page.driver.get(own_site.url)
    page.wait.until(
        lambda _: page.driver.execute_script("return !!navigator.serviceWorker.controller")
    )
    own_site.stop()
    page.driver.get("about:blank")
    page.driver.get(own_site.url + ROUND)
    page.get("#word").send_keys("robot", Keys.ENTER)
    page.expect("#found li", "robot 2")


def test_a_request_that_times_out_is_made_again(page, own_server):
    server = own_server()
    page.driver.get(server.url + ROUND)
    word = page.get("#word")
    server.process.send_signal(signal.SIGSTOP)
    word.send_keys("boot", Keys.ENTER)
    page.get("#offline")
    time.sleep(REQUEST_TIMEOUT + 1)
    page.expect("#feedback", "boot: kept until the server is back.")
    server.process.send_signal(signal.SIGCONT)
    page.expect("#found li", "boot 1")


def test_a_round_goes_on_behind_a_proxy_that_answers_502(page, own_server, proxy_for, tmp_path):
    server = own_server()
    page.driver.get(proxy_for(server) + ROUND)
    page.get("#word").send_keys("boot", Keys.ENTER)
    page.expect("#score", "1")
    server.stop()
    page.get("#word").send_keys("robot", Keys.ENTER)
    page.get("#offline")
    assert '"POST /boggle/api/moves HTTP/1.1" 502' in (tmp_path / "access.log").read_text("utf-8")
    server.start()
    page.expect("#found li", "robot 2", "boot 1")
    page.wait.until(lambda _: not page.all("#offline")[0].is_displayed())
