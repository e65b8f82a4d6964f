"""Lets Selenium drive Firefox by its own protocol, Marionette. Debian has no geckodriver."""

import json
import socket

from selenium.webdriver.remote.command import Command

_COMMANDS = {
    Command.NEW_SESSION: "WebDriver:NewSession",
    Command.QUIT: "Marionette:Quit",
    Command.GET: "WebDriver:Navigate",
    Command.REFRESH: "WebDriver:Refresh",
    Command.GET_CURRENT_URL: "WebDriver:GetCurrentURL",
    Command.SET_WINDOW_RECT: "WebDriver:SetWindowRect",
    Command.SCREENSHOT: "WebDriver:TakeScreenshot",
    Command.W3C_EXECUTE_SCRIPT: "WebDriver:ExecuteScript",
    Command.W3C_EXECUTE_SCRIPT_ASYNC: "WebDriver:ExecuteAsyncScript",
    Command.W3C_ACTIONS: "WebDriver:PerformActions",
    Command.FIND_ELEMENT: "WebDriver:FindElement",
    Command.FIND_ELEMENTS: "WebDriver:FindElements",
    Command.CLICK_ELEMENT: "WebDriver:ElementClick",
    Command.GET_ELEMENT_TEXT: "WebDriver:GetElementText",
    Command.SEND_KEYS_TO_ELEMENT: "WebDriver:ElementSendKeys",
}
_OWN_PARAMETERS = {Command.NEW_SESSION: {}, Command.SCREENSHOT: {"full": False}}


class Marionette:
    """A `command_executor` for Selenium. Each packet is its length, a colon, and then JSON."""

    def __init__(self, port):
        with socket.create_connection(("127.0.0.1", port), 120) as connection:
            self._stream = connection.makefile("rwb")
        self._sent = 0
        self._receive()  # Firefox greets first.

    def execute(self, command, parameters):
        self._sent += 1
        parameters = _OWN_PARAMETERS.get(command, parameters)
        packet = json.dumps([0, self._sent, _COMMANDS[command], parameters]).encode()
        self._stream.write(b"%d:%s" % (len(packet), packet))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            return {"status": error["error"], "value": error}
        # Marionette wraps some results as WebDriver does, and sends others bare.
        return result if isinstance(result, dict) and "value" in result else {"value": result}

    def close(self):
        self._stream.close()

    def _receive(self):
        length = b""
        while (byte := self._stream.read(1)) != b":":
            assert byte, "Firefox closed the connection"
            length += byte
        return json.loads(self._stream.read(int(length)))
