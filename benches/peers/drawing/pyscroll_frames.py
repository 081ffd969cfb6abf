"""The same frames as `frames::ours`, drawn by pyscroll. Prints their timings as JSON.

usage: pyscroll_frames.py MAP.tmx SPRITES FRAMES
"""
import json
import math
import random
import sys
import time

import pygame
import pyscroll
import pytmx

WINDOW = (1280, 720)
path = sys.argv[1]
count = int(sys.argv[2])
frames = int(sys.argv[3])

pygame.display.init()
screen = pygame.display.set_mode(WINDOW)
level = pytmx.load_pygame(path)
layer = pyscroll.BufferedRenderer(pyscroll.TiledMapData(level), WINDOW)
# In front of every tile, which spares pyscroll from redrawing any.
group = pyscroll.PyscrollGroup(map_layer=layer, default_layer=len(level.layers))
picture = level.get_tile_image_by_gid(level.map_gid(256)[0][0])
random.seed(1)
places = []
for _ in range(count):
    sprite = pygame.sprite.Sprite()
    sprite.image = picture
    sprite.rect = picture.get_rect()
    group.add(sprite)
    places.append((sprite.rect, random.randrange(WINDOW[0] - 16), random.randrange(WINDOW[1] - 16)))


def milliseconds(indices):
    spent = 0.0
    for index in indices:
        x = int(level.width * 8 + 350 * math.cos(index / 70))
        y = int(level.height * 8 + 350 * math.sin(index / 70))
        # Moving the sprites is the game's work and not pyscroll's, so it is not timed.
        for rect, across, down in places:
            rect.topleft = (x - WINDOW[0] // 2 + across, y - WINDOW[1] // 2 + down)
        start = time.perf_counter()
        pygame.event.pump()
        group.center((x, y))
        group.draw(screen)
        pygame.display.flip()
        spent += time.perf_counter() - start
    return spent * 1000 / len(indices)


first = milliseconds(range(1))
quarters = [milliseconds(range(1 + n * frames // 4, 1 + (n + 1) * frames // 4)) for n in range(4)]
print(json.dumps({"mean_ms": min(quarters), "first_ms": first}))
