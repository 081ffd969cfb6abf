"""Writes the Market's four maps. Each has a file of its own, and market_town.py has what they share."""

import market_1
import market_2
import market_3
import market_extra

for module in (market_1, market_2, market_3, market_extra):
    module.build().save()
