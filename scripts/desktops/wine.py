"""Wine, on an X server without a screen."""

import subprocess
from pathlib import Path

from desktop import expect
from x11 import X11

HERE = Path(__file__).resolve().parent


class Wine(X11):
    def open(self):
        super().open()
        prefix = self.folder / "wine"
        # Without the overrides, Wine would offer to download .NET and a browser, and add to the user's menus.
        self.env.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
        prefix.mkdir()
        self.callback(subprocess.run, ["wineserver", "--wait"], env=self.env)
        self.callback(subprocess.run, ["wineserver", "--kill"], env=self.env)
        # A server that stays keeps Wine's own services running, which makes each start much quicker.
        log = self.folder / "wine.log"
        with log.open("w") as file:
            for command in (["wineserver", "--persistent"], ["wine", "wineboot", "--init"]):
                done = subprocess.run(command, env=self.env, stdout=file, stderr=file)
                expect(done.returncode == 0, f"Wine does not start: {log.read_text()}")
        library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        if not library.exists():
            self.compile("random_bytes.c", library, "-shared")

    def compile(self, source, output, *flags):
        self.run("x86_64-w64-mingw32-gcc", *flags, "-o", output, HERE / source)

    def command(self, program):
        return ["wine", program]

    def close_window(self):
        self.send_key("Alt_L", True)
        self.tap("F4")
        self.send_key("Alt_L", False)
