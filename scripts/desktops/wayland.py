"""The Wayland compositor sway without a screen, and a keyboard for it."""

import json
import os
import socket
import struct
import subprocess
import time

from desktop import SCAN_CODES, Desktop, expect, wait_for

NOBODY = 65534
KEYMAP = b"""xkb_keymap {
    xkb_keycodes { include "evdev" };
    xkb_types { include "complete" };
    xkb_compat { include "complete" };
    xkb_symbols { include "pc+us" };
};\0"""


class VirtualKeyboard:
    """Speaks just enough of Wayland to be a keyboard. Like the kernel, it gives each key its time in milliseconds."""

    # The ids of its objects.
    DISPLAY, REGISTRY, CALLBACK, SEAT, MANAGER, KEYBOARD = range(1, 7)

    def __init__(self, path):
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(str(path))
        self.request(self.DISPLAY, 1, [self.REGISTRY])  # get_registry
        self.request(self.DISPLAY, 0, [self.CALLBACK])  # sync
        names = self.read_globals()
        self.bind(names, b"wl_seat", self.SEAT)
        self.bind(names, b"zwp_virtual_keyboard_manager_v1", self.MANAGER)
        self.request(self.MANAGER, 0, [self.SEAT, self.KEYBOARD])  # create_virtual_keyboard
        keymap = os.memfd_create("keymap")
        os.write(keymap, KEYMAP)
        self.request(self.KEYBOARD, 0, [1, len(KEYMAP)], files=[keymap])  # keymap, in XKB's format

    def request(self, target, opcode, words, files=()):
        size = 8 + 4 * len(words)
        message = struct.pack(f"={2 + len(words)}I", target, size << 16 | opcode, *words)
        socket.send_fds(self.socket, [message], files)

    def read_globals(self):
        """The compositor's number for each interface that it offers."""
        names = {}
        events = self.socket.makefile("rb")
        while True:
            source, size_and_opcode = struct.unpack("=II", events.read(8))
            body = events.read((size_and_opcode >> 16) - 8)
            if source == self.CALLBACK:
                return names
            number, length = struct.unpack_from("=II", body)
            names[body[8:8 + length - 1]] = number

    def bind(self, names, interface, new_id):
        padded = interface + bytes(4 - len(interface) % 4)
        text = struct.unpack(f"={len(padded) // 4}I", padded)
        self.request(self.REGISTRY, 0, [names[interface], len(interface) + 1, *text, 1, new_id])

    def send(self, code, down, seconds):
        self.request(self.KEYBOARD, 1, [int(seconds * 1000) % 2**32, code, down])  # key


class Wayland(Desktop):
    def open(self):
        runtime = self.folder / "runtime"
        runtime.mkdir(mode=0o700)
        (runtime / "config").write_text("xwayland disable\ndefault_border none\noutput * resolution 1280x720\n")
        self.env.update(XDG_RUNTIME_DIR=str(runtime), SDL_VIDEODRIVER="wayland")
        self.env.pop("SWAYSOCK", None)
        headless = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
        user = {}
        if os.geteuid() == 0:
            # sway does not run as root.
            self.folder.chmod(0o755)
            os.chown(runtime, NOBODY, NOBODY)
            user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        log = self.enter_context(open(self.folder / "sway.log", "w+"))
        sway = self.start("sway", "--config", runtime / "config", env=self.env | headless, stderr=log, **user)

        def find(pattern):
            expect(sway.poll() is None, f"sway has ended: {(self.folder / 'sway.log').read_text()}")
            return next(runtime.glob(pattern), None)

        self.env["SWAYSOCK"] = str(wait_for("sway", lambda: find("sway-ipc.*")))
        display = wait_for("sway", lambda: find("wayland-?"))
        self.env["WAYLAND_DISPLAY"] = display.name
        self.keyboard = VirtualKeyboard(display)

    def focus_window(self):
        """Returns whether there is a window. sway gives a new one the keyboard."""
        workspaces = json.loads(self.run("swaymsg", "--raw", "--type", "get_workspaces"))
        return any(workspace["focus"] for workspace in workspaces)

    def close_window(self):
        self.run("swaymsg", "kill")

    def send_key(self, key, down):
        """Moves a key, by its X name. Returns the monotonic clock's times just before and after."""
        now = time.monotonic()
        self.keyboard.send(SCAN_CODES[key], down, now)
        return now, now

    def share(self, color):
        """The share of the screen that has a colour, which is given as six hexadecimal digits."""
        pixels = self.run("grim", "-t", "ppm", "-")
        return pixels.count(bytes.fromhex(color)) * 3 / len(pixels)
