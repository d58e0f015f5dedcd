"""Firefox and WebKit, started through Selenium."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from infra.engines import FIREFOX, GECKODRIVER, WEBKIT_DRIVER, XVFB

# Given a driver's path, Selenium never runs its Manager. Should it ever, it stays off the network.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true", SE_AVOID_BROWSER_DOWNLOAD="true")

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # Whatever this list has missed can look up no host.
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


@contextmanager
def open_firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX.require()
    options.add_argument("-headless")
    for name, value in (QUIET_FIREFOX | {"intl.accept_languages": "en-GB"}).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(GECKODRIVER.require(), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def open_webkit(home):
    """WebKitGTK's MiniBrowser, which has no background services and no headless mode."""
    path = WEBKIT_DRIVER.require()
    with _virtual_display() as display:
        drawing = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(path, env=_environment(home) | drawing)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


ENGINES = {"firefox": open_firefox, "webkit": open_webkit}


def _environment(home):
    """Nothing of the user's own: no profile, proxy, language or desktop session."""
    home.mkdir()
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}


@contextmanager
def _virtual_display():
    arguments = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen([XVFB.require(), *arguments], stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            xvfb.terminate()
