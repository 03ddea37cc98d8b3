"""What the page itself says, in the language that the console speaks."""

from typing import NamedTuple


class Words(NamedTuple):
    # The controls.
    up: str
    down: str
    left: str
    right: str
    shake: str
    record: str
    about: str
    close: str
    # The keys.
    enter: str
    backspace: str
    space: str
    escape: str
    keys: str
    # The motion sensor.
    sensor_works: str
    sensor_missing: str
    sensor_refused: str
    sensor_insecure: str
    allow_sensor: str
    # All else.
    asleep: str
    storage_refused: str
    bad_seed: str
    other_tab: str
    play_here: str
    stopped: str
    start_again: str
    introduction: str
    licences: str


# By the name of the firmware's folder. A language that is missing here gets English.
WORDS = {
    "en": Words(
        up="Up",
        down="Down",
        left="Left",
        right="Right",
        shake="Hold to shake",
        record="Download the game’s record",
        about="About Plouf",
        close="Close",
        enter="Enter",
        backspace="Backspace",
        space="Space",
        escape="Esc",
        keys="On a keyboard, S saves a picture of the screen. Tab is Select, so Shift+Tab leads to"
        " the page’s buttons.",
        sensor_works="Shake the phone to roll. Hold it tight!",
        sensor_missing="No motion sensor here: hold the blue button to shake.",
        sensor_refused="Motion is not allowed: hold the blue button to shake.",
        sensor_insecure="Motion needs HTTPS: hold the blue button to shake.",
        allow_sensor="Allow the shake sensor",
        asleep="Asleep. Press any button.",
        storage_refused="This browser will not save: closing the page loses the game.",
        bad_seed="The seed is not a whole number, so the dice are random.",
        other_tab="The game has gone on in another tab.",
        play_here="Play here",
        stopped="Plouf has stopped. If it stops again, try a newer browser.",
        start_again="Start again",
        introduction="A pocket console for dice games. This page runs its real firmware. The game"
        " is saved in this browser, and nothing is sent anywhere.",
        licences="Licences",
    ),
    "fr": Words(
        up="Haut",
        down="Bas",
        left="Gauche",
        right="Droite",
        shake="Tenir pour secouer",
        record="Télécharger le relevé de la partie",
        about="À propos de Plouf",
        close="Fermer",
        enter="Entrée",
        backspace="Ret. arrière",
        space="Espace",
        escape="Échap",
        keys="Au clavier, S enregistre une image de l’écran. Tab sert de Select, et Maj+Tab mène"
        " aux boutons de la page.",
        sensor_works="Secoue le téléphone pour lancer. Tiens-le bien\u00a0!",
        sensor_missing="Pas de capteur ici\u00a0: tiens le bouton bleu pour secouer.",
        sensor_refused="Capteur refusé\u00a0: tiens le bouton bleu pour secouer.",
        sensor_insecure="Le capteur exige HTTPS\u00a0: tiens le bouton bleu pour secouer.",
        allow_sensor="Autoriser le capteur",
        asleep="En veille. Appuie sur un bouton.",
        storage_refused="Ce navigateur n’enregistre rien\u00a0: fermer la page perd la partie.",
        bad_seed="«\u00a0seed\u00a0» n’est pas un entier\u00a0: les dés restent aléatoires.",
        other_tab="La partie a continué dans un autre onglet.",
        play_here="Jouer ici",
        stopped="Plouf s’est arrêté. Si cela recommence, essaie un navigateur plus récent.",
        start_again="Redémarrer",
        introduction="Une console de poche pour jeux de dés. Cette page fait tourner son vrai"
        " programme. La partie est enregistrée dans ce navigateur, et rien n’est envoyé.",
        licences="Licences",
    ),
}
