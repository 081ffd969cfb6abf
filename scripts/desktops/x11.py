"""An X server without a screen."""

import ctypes
import subprocess
import time

from desktop import Desktop


class X11(Desktop):
    def open(self):
        server = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24",
                            "-fbdir", self.folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.env["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.xlib.XStringToKeysym.restype = ctypes.c_ulong
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(self.env["DISPLAY"].encode()))
        self.callback(self.xlib.XCloseDisplay, self.display)

    def focus_window(self):
        """Gives the game's window the keyboard. Returns whether there is one."""
        command = ["xdotool", "search", "--onlyvisible", "--name", "^tilebeat", "windowfocus", "--sync"]
        return subprocess.run(command, env=self.env, capture_output=True).returncode == 0

    def send_key(self, key, down):
        """Moves a key, by its X name. Returns the monotonic clock's times just before and after."""
        symbol = ctypes.c_ulong(self.xlib.XStringToKeysym(key.encode()))
        code = self.xlib.XKeysymToKeycode(self.display, symbol) & 0xFF
        before = time.monotonic()
        self.xtest.XTestFakeKeyEvent(self.display, code, down, ctypes.c_ulong(0))
        self.xlib.XSync(self.display, 0)
        return before, time.monotonic()

    def share(self, color):
        """The share of the screen that has a colour, which is given as six hexadecimal digits."""
        pixels = (self.folder / "Xvfb_screen0").read_bytes()
        return pixels.count(bytes.fromhex(color)[::-1]) * 4 / len(pixels)
