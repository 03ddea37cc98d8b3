"""Plouf starts here. It is a pocket console for two dice games: Pool Party and Le Fion de Poule.

The source and the manual (README.md and docs/) are in the Plouf source tree that `plouf deploy`
came from. `plouf deploy --source` puts the source on the drive in place of compiled modules.
"""

if __name__ == "__main__":
    import time

    from ui.app import frames

    steps = frames()  # each step runs the console, then says how long to sleep
    try:
        for seconds in steps:
            time.sleep(seconds)
    except (Exception, KeyboardInterrupt) as error:
        # Plouf prints a fault itself, with the source's lines. This copy has the build's names.
        error.__traceback__ = None
        raise error from None
    finally:
        steps.close()  # keep this: it leaves the drive in a safe state, even after Ctrl-C
else:
    # On a PC this file hides the standard `code` module, which pdb needs: load that in its place.
    import os

    with open(os.path.join(os.path.dirname(os.__file__), "code.py"), "rb") as file:
        exec(compile(file.read(), file.name, "exec"))
