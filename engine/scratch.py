"""One buffer, which the save and Pool Party's learned tables take turns in.

It is taken at start-up, since a heap that has been played in may have no such block left.
"""

buffer = bytearray(1536)  # the largest save, which is larger than any table
