"""Writes the maps of the Belfry, and the Great Bell."""

import belfry_1
import belfry_2
import belfry_3
import belfry_extra
import great_bell

for module in (belfry_1, belfry_2, belfry_3, belfry_extra, great_bell):
    module.build().save()
