"""Writes the Cistern's four maps. Their rooms are drawn in cistern_1.py, cistern_2.py and so on."""

import cistern_1
import cistern_2
import cistern_3
import cistern_extra
from cistern_rooms import build

build("cistern-1", cistern_1.ROOMS, title="The Drowned Stair", medals="160")
build("cistern-2", cistern_2.ROOMS, title="Three-Four Falls", medals="145")
build("cistern-3", cistern_3.ROOMS, title="The Organ Pipes", medals="150")
build("cistern-extra", cistern_extra.ROOMS, title="The Undertow", medals="110")
