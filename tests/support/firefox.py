"""Drives Debian's Firefox through Marionette, which it has built in. Playwright needs a Firefox of its own."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
CONTROL, ESCAPE = "\ue009", "\ue00c"


def until(test):
    """Gives the first result that is true. The suite's own timeout ends a wait in vain."""
    while not (result := test()):
        time.sleep(0.05)
    return result


class Firefox:
    """Each message is its length in bytes, a colon, and JSON."""

    def __init__(self, stream):
        self.stream = stream
        self._receive()
        self.ask("NewSession")

    def _receive(self):
        length = b""
        while (byte := self.stream.read(1)) != b":":
            assert byte, "Firefox has gone"
            length += byte
        return json.loads(self.stream.read(int(length)))

    def ask(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result

    def _find(self, selector):
        return until(lambda: self.ask("FindElements", using="css selector", value=selector))[0][_ELEMENT]

    def click(self, selector):
        self.ask("ElementClick", id=self._find(selector))

    def type(self, selector, keys):
        self.ask("ElementSendKeys", id=self._find(selector), text=keys)

    def text(self, selector):
        return self.ask("GetElementText", id=self._find(selector))["value"]


@contextmanager
def running(program, profile, preferences):
    profile.mkdir()
    settings = {
        "marionette.port": 0,
        "fission.autostart": False,
        "dom.ipc.processPrelaunch.enabled": False,
    } | preferences
    (profile / "user.js").write_text(
        "".join(f'user_pref("{key}", {json.dumps(each)});\n' for key, each in settings.items())
    )
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:

        def port():
            assert process.poll() is None, "Firefox didn't start"
            return (profile / "MarionetteActivePort").exists() and (profile / "MarionetteActivePort").read_text()

        try:
            with socket.create_connection(("127.0.0.1", int(until(port)))) as link, link.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()
