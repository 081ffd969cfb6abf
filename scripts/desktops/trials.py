"""What a player and a designer do with the game, to be tried on any desktop."""

import json

from desktop import expect, wait_for

FIRST_SKY = "123456"
SECOND_SKY = "654321"
GAME_FILE = """
title = "tilebeat on trial"
id = "trial"
levels = ["maps/one.tmx", "maps/two.tmx"]
"""


def corridor(sky):
    """A level that is won by walking to the right."""
    cells = ",".join(["0"] * 220 + ["1"] * 20)
    return f"""<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16" backgroundcolor="#{sky}">
 <properties><property name="view" value="side"/></properties>
 <tileset firstgid="1" source="../assets/basic.tsx"/>
 <layer name="ground" width="20" height="12"><data encoding="csv">{cells}</data></layer>
 <objectgroup>
  <object id="1" class="player" x="32" y="160" width="16" height="16"/>
  <object id="2" class="goal" x="120" y="160" width="16" height="16"/>
 </objectgroup>
</map>"""


def write_game(desktop):
    """Writes a game of two levels to the folder `my game`."""
    maps = desktop.folder / "my game/maps"
    maps.mkdir(parents=True)
    (maps.parent / "game.toml").write_text(GAME_FILE)
    (maps / "one.tmx").write_text(corridor(FIRST_SKY))
    (maps / "two.tmx").write_text(corridor(SECOND_SKY))


def wait_for_sky(desktop, sky):
    wait_for(f"a level whose sky is #{sky}", lambda: desktop.share(sky) > 0.3)


def a_saved_level_shows_at_once(desktop, program):
    level = desktop.folder / "my game/maps/one.tmx"
    game = desktop.launch(program, "my game/maps/one.tmx")
    wait_for_sky(desktop, FIRST_SKY)
    level.write_text(corridor(SECOND_SKY))
    wait_for_sky(desktop, SECOND_SKY)
    # Editors save by renaming a new file over the old one.
    draft = level.with_suffix(".draft")
    draft.write_text(corridor(FIRST_SKY))
    draft.replace(level)
    wait_for_sky(desktop, FIRST_SKY)
    desktop.quit(game)
    print("a saved level shows at once")


def start_story(desktop, packed):
    """Opens a packed game, and chooses the first row of its title screen. Returns the game and its level's sky."""
    game = desktop.launch(packed)

    def sky():
        shown = [sky for sky in (FIRST_SKY, SECOND_SKY) if desktop.share(sky) > 0.3]
        if not shown:
            desktop.tap("Return")
        return shown

    return game, wait_for("a level of the story", sky)[0]


def a_packed_game_plays_and_remembers(desktop, program):
    packed = desktop.folder / f"packed{program.suffix}"
    desktop.run(*desktop.command(program), "pack", "my game", "-o", packed.name)
    (desktop.folder / "my game").rename(desktop.folder / "gone")

    game, sky = start_story(desktop, packed)
    expect(sky == FIRST_SKY, "a new story does not start at its first level")
    progress = desktop.folder / "home/games/trial/progress.json"

    def has_won():
        desktop.send_key("d", False)
        desktop.send_key("d", True)
        return progress.exists() and "maps/one.tmx" in json.loads(progress.read_text())["data"]["records"]

    wait_for("the win to be saved", has_won)
    desktop.send_key("d", False)
    desktop.quit(game)
    print("a packed game plays")

    game, sky = start_story(desktop, packed)
    expect(sky == SECOND_SKY, "the story does not go on at its second level")
    desktop.quit(game)
    print("its progress survives a restart")


def try_window(desktop, program):
    write_game(desktop)
    a_saved_level_shows_at_once(desktop, program)
    a_packed_game_plays_and_remembers(desktop, program)
