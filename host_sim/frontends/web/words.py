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
    full_screen: str
    large_view: str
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
    sensor_off: str
    # The save.
    your_save: str
    save_is_kept: str
    save_may_go: str
    install_on_ios: str
    offer: str
    install: str
    export_save: str
    import_save: str
    undo_import: str
    ask_to_import: str
    ask_to_undo: str
    replace: str
    cancel: str
    imported: str
    undone: str
    not_a_save: str
    file_too_large: str
    file_damaged: str
    file_newer: str
    import_refused: str
    # For a screen reader.
    describe: str
    dice_are: str
    frog_lands: str
    in_line: str
    can_win: str
    frogs_are: str
    tower: str
    fion_is: str
    throws: str
    eggs_are: str
    stones_are: str
    stones_left: str
    # All else.
    asleep: str
    storage_refused: str
    bad_seed: str
    other_tab: str
    play_here: str
    stopped: str
    start_again: str
    introduction: str
    controls: str
    gamepad: str
    too_old: str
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
        about="Menu: your save, and about Plouf",
        full_screen="Full screen",
        large_view="The whole table",
        close="Close",
        enter="Enter",
        backspace="Backspace",
        space="Space",
        escape="Esc",
        keys="On a keyboard, F goes full screen, S saves a picture of the screen, and T has a"
        " screen reader read the whole table."
        " Tab is Select, so Shift+Tab leads to the page’s buttons.",
        sensor_works="Shake the phone to roll. Hold it tight!",
        sensor_missing="No motion sensor here: hold the blue button to shake.",
        sensor_refused="Motion is not allowed: hold the blue button to shake.",
        sensor_insecure="Motion needs HTTPS: hold the blue button to shake.",
        allow_sensor="Allow the shake sensor",
        sensor_off="The shake sensor is set to off: tap the blue button to roll.",
        your_save="Your save",
        save_is_kept="This browser keeps it until you clear its data. Export it to move it to"
        " another device.",
        save_may_go="A browser may clear it when space is short, or after days without a visit."
        " Export it to keep a copy, or to move it to another device.",
        install_on_ios="Safari clears it after a week without a visit. To keep it, export it, tap"
        " Share and Add to Home Screen, then open Plouf from there and import it.",
        offer="Install, to keep your save",
        install="Install Plouf",
        export_save="Export the save",
        import_save="Import a save",
        undo_import="Undo the import",
        ask_to_import="Replace the game, scores and settings here with those of the file? You can"
        " undo it.",
        ask_to_undo="Bring back the save that was replaced? This one is kept in its place.",
        replace="Replace",
        cancel="Cancel",
        imported="The save is imported.",
        undone="The earlier save is back.",
        not_a_save="That file is not a save exported from Plouf. Nothing has changed.",
        file_too_large="That file is too large to be a save. Nothing has changed.",
        file_damaged="That save is damaged. Nothing has changed.",
        file_newer="That save needs a newer Plouf. Nothing has changed.",
        import_refused="This browser will not store the save. Nothing has changed.",
        describe="Read the whole table",
        dice_are="Dice: {}.",
        frog_lands="{}’s frog {} lands on cell {}.",
        in_line="{} has {} in line.",
        can_win="{} can win on the next roll.",
        frogs_are="Cells of {}’s frogs 1 to 5: {}.",
        tower="not in yet",
        fion_is="The fion is {}.",
        throws="{} throws {}.",
        eggs_are="{}’s eggs: {}.",
        stones_are="{}’s stones: {}.",
        stones_left="Stones left: {}.",
        asleep="Asleep. Press any button.",
        storage_refused="This browser will not save: closing the page loses the game.",
        bad_seed="The seed is not a whole number, so the dice are random.",
        other_tab="The game has gone on in another tab.",
        play_here="Play here",
        stopped="Plouf has stopped. If it stops again, try a newer browser.",
        start_again="Start again",
        introduction="A pocket console for dice games. This page runs its real firmware. The game"
        " is saved in this browser, and nothing is sent anywhere.",
        controls="Controls",
        gamepad="On a gamepad, the bottom button is A, the right one is B, and the other two"
        " shake.",
        too_old="This browser is too old for Plouf. Please update it: Safari must be 15.4 or"
        " later.",
        licences="Licences",
    ),
    "fr": Words(
        up="Haut",
        down="Bas",
        left="Gauche",
        right="Droite",
        shake="Maintiens pour secouer",
        record="Télécharger le relevé de la partie",
        about="Menu\u00a0: ta sauvegarde, et à propos de Plouf",
        full_screen="Plein écran",
        large_view="Toute la table",
        close="Fermer",
        enter="Entrée",
        backspace="Ret. arrière",
        space="Espace",
        escape="Échap",
        keys="Au clavier, F passe en plein écran, S enregistre une image de l’écran, et T fait"
        " lire toute la table au lecteur d’écran."
        " Tab sert de Select, et Maj+Tab mène aux boutons de la page.",
        sensor_works="Secoue le téléphone pour lancer. Tiens-le bien\u00a0!",
        sensor_missing="Pas de capteur ici\u00a0: maintiens le bouton bleu pour secouer.",
        sensor_refused="Capteur refusé\u00a0: maintiens le bouton bleu pour secouer.",
        sensor_insecure="Le capteur exige HTTPS\u00a0: maintiens le bouton bleu pour secouer.",
        allow_sensor="Autoriser le capteur",
        sensor_off="Le capteur est coupé\u00a0: touche le bouton bleu pour lancer.",
        your_save="Ta sauvegarde",
        save_is_kept="Ce navigateur la garde tant que tu n’effaces pas ses données. Exporte-la"
        " pour changer d’appareil.",
        save_may_go="Un navigateur peut l’effacer s’il manque de place, ou après des jours sans"
        " visite. Exporte-la pour en garder une copie, ou pour changer d’appareil.",
        install_on_ios="Safari l’efface après une semaine sans visite. Pour la garder, exporte-la,"
        " touche Partager et «\u00a0Sur l’écran d’accueil\u00a0», puis ouvre Plouf de là et"
        " importe-la.",
        offer="Installer, pour tout garder",
        install="Installer Plouf",
        export_save="Exporter la sauvegarde",
        import_save="Importer une sauvegarde",
        undo_import="Annuler l’import",
        ask_to_import="Remplacer la partie, les scores et les réglages d’ici par ceux du"
        " fichier\u00a0? Tu pourras revenir en arrière.",
        ask_to_undo="Reprendre la sauvegarde qui a été remplacée\u00a0? Celle-ci est gardée à sa"
        " place.",
        replace="Remplacer",
        cancel="Ne rien changer",
        imported="La sauvegarde est importée.",
        undone="L’ancienne sauvegarde est de retour.",
        not_a_save="Ce fichier n’est pas une sauvegarde exportée de Plouf. Rien n’a changé.",
        file_too_large="Ce fichier est trop gros pour une sauvegarde. Rien n’a changé.",
        file_damaged="Cette sauvegarde est abîmée. Rien n’a changé.",
        file_newer="Cette sauvegarde demande un Plouf plus récent. Rien n’a changé.",
        import_refused="Ce navigateur refuse d’enregistrer la sauvegarde. Rien n’a changé.",
        describe="Lire toute la table",
        dice_are="Dés\u00a0: {}.",
        frog_lands="{}\u00a0: la grenouille {} arrive case {}.",
        in_line="{} en a {} en ligne.",
        can_win="{} peut gagner au prochain lancer.",
        frogs_are="{}, cases des grenouilles 1 à 5\u00a0: {}.",
        tower="pas encore à l’eau",
        fion_is="Le fion est le {}.",
        throws="{} lance {}.",
        eggs_are="{}, œufs\u00a0: {}.",
        stones_are="{}, pierres\u00a0: {}.",
        stones_left="Pierres restantes\u00a0: {}.",
        asleep="En veille. Appuie sur un bouton.",
        storage_refused="Ce navigateur n’enregistre rien\u00a0: fermer la page perd la partie.",
        bad_seed="«\u00a0seed\u00a0» n’est pas un entier\u00a0: les dés restent aléatoires.",
        other_tab="La partie a continué dans un autre onglet.",
        play_here="Jouer ici",
        stopped="Plouf s’est arrêté. Si cela recommence, essaie un navigateur plus récent.",
        start_again="Redémarrer",
        introduction="Une console de poche pour jeux de dés. Cette page fait tourner son vrai"
        " programme. La partie est enregistrée dans ce navigateur, et rien n’est envoyé.",
        controls="Commandes",
        gamepad="Sur une manette, le bouton du bas est A, celui de droite est B, et les deux"
        " autres secouent.",
        too_old="Ce navigateur est trop ancien pour Plouf. Mets-le à jour\u00a0: il faut Safari"
        " 15.4 ou plus récent.",
        licences="Licences",
    ),
}
