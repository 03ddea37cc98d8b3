"""The console as one HTML file.

`layer` runs under MicroPython, beneath the firmware; `page` runs in the browser, beneath that.
The rest runs on the PC and puts them together. docs/web.md has the whole picture.
"""
