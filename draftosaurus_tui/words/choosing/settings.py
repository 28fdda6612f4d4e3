"""What each setting is called, and what it is for."""

from draftosaurus_tui.language import N_, _
from draftosaurus_tui.storage.settings import Settings
from draftosaurus_tui.words.phrases import labelled
from draftosaurus_tui.words.questions import Option

# Each setting has a label, a name for true, a name for false, and a sentence on what it is for.
_WORDS = {
    # Translators: a form's labels and values may each take 26 cells.
    "dark": (N_("Theme"), N_("Dark"), N_("Light"), N_("Choose whichever is easier on your eyes.")),
    "sprites": (
        N_("Dinosaurs"),
        N_("Pictures"),
        N_("Letters only"),
        N_("If the pictures have gaps or stripes in your terminal, choose letters."),
    ),
    "animations": (
        N_("Animations"),
        N_("On"),
        N_("Off"),
        N_("They last a second or two, and never hold up a key."),
    ),
    "bell": (
        N_("Bell on the ROAR"),
        N_("On"),
        N_("Off"),
        N_("Rings the terminal's bell when the picks are shown."),
    ),
    "running_scores": (
        N_("Running scores"),
        N_("Shown"),
        N_("Kept for the end"),
        N_("Keep them for the end, and the winner is a surprise."),
    ),
    "tips": (
        N_("Tips"),
        N_("On"),
        N_("Off"),
        N_("A line of help as a game begins, and when you first meet new boards."),
    ),
    "plain": (
        # Translators: the setting for playing in lines of text, with no board.
        N_("Plain mode"),
        N_("On"),
        N_("Off"),
        N_("Lines of text, for a screen reader. A change shows at the next start."),
    ),
}
SETTINGS = tuple(_WORDS)


def setting_label(name: str) -> str:
    return _(_WORDS[name][0])


def setting_options(name: str) -> list[Option[bool]]:
    yes, no, about = map(_, _WORDS[name][1:])
    return [Option(True, yes, about), Option(False, no, about)]


def setting_told(name: str, settings: Settings) -> str:
    """A setting's label and its current value, as in "Tips: On"."""
    now = next(each for each in setting_options(name) if each.value == getattr(settings, name))
    return labelled(setting_label(name), now.name)
