"""The ways to see and handle a device: a window, pictures and a web page."""
