"""Plouf starts here."""

if __name__ == "__main__":
    import time

    from ui.app import frames

    steps = frames()
    try:
        for seconds in steps:
            time.sleep(seconds)
    finally:
        steps.close()  # after Ctrl-C too, the drive must be given back safely
else:
    # On a PC this file hides the standard `code` module, which pdb needs: load that in its place.
    import os

    with open(os.path.join(os.path.dirname(os.__file__), "code.py"), "rb") as file:
        exec(compile(file.read(), file.name, "exec"))
