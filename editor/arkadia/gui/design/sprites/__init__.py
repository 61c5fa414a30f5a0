"""The palette, and all that is done to sprites: adding, swapping, slicing a sheet and lifting a figure."""
