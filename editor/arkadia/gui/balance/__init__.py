"""How hard each board is: the Balance tab, the heat map, the campaign's plot and the report."""
