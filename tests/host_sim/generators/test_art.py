from host_sim.generators.art.catalogue import FOLDER, art_files


def test_the_art_files_are_what_the_generator_draws():
    shipped = {path.name: path.read_bytes() for path in FOLDER.glob("*.bin")}
    assert shipped == art_files(), "run: make art"
