"""One module for each subcommand of `plouf`, with `add_arguments(parser)` and `run(args)`."""
