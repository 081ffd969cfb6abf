"""What the desktops that the game is tried on have in common."""

import contextlib
import os
import subprocess
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
# Long enough for an unoptimised build on a busy machine. A run that passes never waits this long.
TIMEOUT = 90
# The PC scan codes of the keys that are used, which are also Linux's codes for them.
SCAN_CODES = {"Return": 28, "d": 32, "z": 44, "x": 45, "c": 46, "v": 47}


def wait_for(what, answer):
    """Calls `answer` until it returns something true, and returns that."""
    end = time.monotonic() + TIMEOUT
    while time.monotonic() < end:
        if result := answer():
            return result
        time.sleep(0.1)
    raise SystemExit(f"gave up waiting for {what}")


def expect(holds, complaint):
    if not holds:
        raise SystemExit(complaint)


def recorded_presses(path):
    """The time of each press in a file that --record has written."""
    lines = [line.split() for line in path.read_text().splitlines()]
    return [float(words[0]) for words in lines if words[1:2] == ["down"]]


def skip(job, reason):
    print(f"NOT TRIED on {job.title()}: {reason}.")
    raise SystemExit(0)


def prepare_or_skip(job):
    """Installs the tools for a job of scripts/prepare."""
    if subprocess.run([PROJECT / "scripts/prepare", job]).returncode != 0:
        skip(job, "the tools cannot be installed")


class Desktop(contextlib.ExitStack):
    """A private desktop with an empty folder to work in. Leaving its `with` block stops all that it started."""

    def __init__(self):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.env = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
        self.env.update(TILEBEAT_HOME=str(self.folder / "home"), SDL_AUDIODRIVER="dummy")

    def __enter__(self):
        try:
            self.open()
        except BaseException:
            self.close()
            raise
        return self

    def start(self, *command, **options):
        """Starts a program in the background."""
        options.setdefault("env", self.env)
        process = subprocess.Popen(command, cwd=self.folder, **options)
        self.callback(process.wait)
        self.callback(process.terminate)
        return process

    def run(self, *command):
        """Runs a program, and returns the bytes that it printed."""
        done = subprocess.run(command, cwd=self.folder, env=self.env, stdout=subprocess.PIPE, timeout=TIMEOUT)
        expect(done.returncode == 0, f"exit {done.returncode} from {command}")
        return done.stdout

    def command(self, program):
        """The words that run one of the game's programs here."""
        return [program]

    def launch(self, program, *arguments):
        """Starts one of the game's programs, and waits for its window to have the keyboard."""
        game = self.start(*self.command(program), *arguments, stdout=subprocess.PIPE)

        def has_window():
            expect(game.poll() is None, "the game ended before its window showed")
            return self.focus_window()

        wait_for("the window", has_window)
        return game

    def quit(self, game):
        """Closes the window as a player would, and returns what the game printed."""
        self.close_window()
        printed, _ = game.communicate(timeout=TIMEOUT)
        expect(game.returncode == 0, f"the game ended with {game.returncode}")
        return printed

    def tap(self, key):
        self.send_key(key, True)
        self.send_key(key, False)
