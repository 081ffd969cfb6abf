"""Writes the four maps of the Meadow."""

import meadow_1
import meadow_2
import meadow_3
import meadow_extra

for module in (meadow_1, meadow_2, meadow_3, meadow_extra):
    module.road.save()
