"""The French says things as a family would."""

from host_sim.checks.gallery.staging import staged_save
from tests.playing import FION_THREE, TWO, wait_for


def test_the_house_rule_is_about_when_the_victory_comes(switch_on):
    device = switch_on(nvm=staged_save(language="fr").pack())
    device.press("a", "up")
    assert {"Victoire", "‹ Immédiate ›"} <= set(device.texts())
    device.press("right")
    assert {"‹ À son tour ›", "On ne gagne qu'à la fin de son coup"} <= set(device.texts())


def test_holding_a_is_explained_in_a_sentence(switch_on):
    device = switch_on(staged_save(FION_THREE, language="fr"))
    device.press("a")
    wait_for(device, "Maintiens Ⓐ pour finir la manche", 2000)


def test_the_last_move_is_frogs_and_what_they_gained(switch_on):
    device = switch_on(staged_save(TWO, language="fr"), dice=[4, 5])
    wait_for(device, "Jaune vient de jouer", pressing="a")
    assert device.shows("♣1 +4 ♣2 +5")
