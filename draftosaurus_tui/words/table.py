"""What the table is told between turns: whose turn it is, the tips, and the questions."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text, fill
from draftosaurus_tui.language import N_, _, ngettext
from draftosaurus_tui.table.cue import Cue, Question
from draftosaurus_tui.table.flow import Stage
from draftosaurus_tui.table.keeping import Caution
from draftosaurus_tui.table.names import bot_name
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.words.names import boards, listed
from draftosaurus_tui.words.results import wins_told
from rules.bots import BOTS
from rules.sitting import Kind

_TIPS = {
    "goal": N_("Each turn, keep one dinosaur for your zoo and pass the rest. Most points wins!"),
    # Translators: a tip takes one row of 78 cells.
    "winter": N_("Winter has new pens. Each says its rule; ? tells more."),
    "marina": N_("Plesiosaurs go in the River, and swim on for more points."),
    "aerial-show": N_("Pterodactyls go on the nests, and each nest has a gift."),
}


class Call(NamedTuple):
    """What is said between two turns, from the top of the screen down."""

    above: Text
    large: str
    below: Text
    button: str
    prompt: Text


class Asked(NamedTuple):
    question: str
    detail: str
    no: str
    # The other answers, each by what its offer is taken with.
    answers: dict[str, str]


def call(look: Look, cue: Cue) -> Call:
    scene = cue.scene
    if cue.seat is not None:
        return _hand_over(look, cue, scene.name(cue.seat))
    if cue.stage is Stage.WAITING:
        bots = [scene.name(seat) for seat in scene.waiting]
        words = ngettext("{bots} is still thinking.", "{bots} are still thinking.", len(bots))
        thinking, soon = words.format(bots=listed(bots)), _("The picks will show in a moment.")
        # Translators: drawn in big letters, while the bots think.
        return Call(_("Nearly there"), _("Hmm..."), thinking, "", soon)
    button, prompt = _("Space: show the picks"), _("Press Space to show the picks.")
    if not scene.public.die:
        # Translators: "All moved!" and "All picked!" are drawn in big letters: at most 15.
        above, large = _("Every Quarantine move is made"), _("All moved!")
        return Call(above, large, _("See them together, then count."), button, prompt)
    below = _("Turn the laptop so that everyone can see.")
    return Call(_("Everyone has picked"), _("All picked!"), below, button, prompt)


def _hand_over(look: Look, cue: Cue, name: str) -> Call:
    words = _("Pass the laptop to {name}") if cue.passing else _("{name}, it is your turn")
    above = fill(words, name=Span(name, look.accent))
    if cue.scene.public.die:
        below: Text = [Span(_("Everyone else: look away!"), look.strong)]
        button, prompt = _("Space: show my hand"), _("{name}, press Space to see your hand.")
    else:
        below = _("The Quarantine move is no secret: everyone may watch.")
        button, prompt = _("Space: make my move"), _("{name}, press Space to make your move.")
    return Call(above, name, below, button, prompt.format(name=name))


def tips(cue: Cue) -> list[str]:
    wins = cue.scene.names, cue.wins
    return [wins_told(*wins) if tip == "wins" else _(_TIPS[tip]) for tip in cue.tips]


def onward_prompt(key: str) -> str:
    if key == "space":
        return _("Have a good look, then press Space to go on.")
    return _("Have a good look, then press Enter to go on.")


def wrong_key(key: str, wanted: str) -> str:
    if key == "enter":
        return _("Not Enter this time: press Space.")
    if key == "space":
        return _("Not Space this time: press Enter.")
    if wanted == "space":
        return _("Press Space to go on, or one of the keys below.")
    return _("Press Enter to go on, or one of the keys below.")


def asked(question: Question, cue: Cue) -> Asked:
    match question:
        case Question.WHICH_BOT:
            return Asked(
                _("Is {name} leaving the table?").format(name=cue.scene.name(cue.seat or 0)),
                _("A bot will play that zoo. The seat can be taken back later, under Players."),
                _("No, keep the seat"),
                {bot: bot_name(bot) for bot in BOTS},
            )
        case Question.UNDO_MAKES_PRACTICE:
            return Asked(
                _("Undo your last turn?"),
                _("This becomes a practice game, and stays out of the hall of fame."),
                _("No, play on"),
                {"undo": _("Yes, undo it")},
            )
        case Question.UNDO_FORFEITS_TRY:
            return Asked(
                _("Undo your last turn, and give up your first try?"),
                _("This deal will not count for you, or for your streak. It becomes practice."),
                _("No, play on"),
                {"undo": _("Yes, undo it")},
            )
    assert_never(question)


def cautioned(caution: Caution, names: Sequence[str]) -> Asked:
    if caution is Caution.DEAL_STILL_IN_PLAY:
        question = ngettext(
            "{names} is still playing this deal. Look at it anyway?",
            "{names} are still playing this deal. Look at it anyway?",
            len(names),
        )
        return Asked(
            question.format(names=listed(names)),
            _("You will see every hand and every roll. Look only if they cannot see."),
            _("No, not now"),
            {"look": _("Yes, show it")},
        )
    return Asked(
        _("The score pad is open in another window. Go on with it here?")
        if caution is Caution.PAD_OPEN_ELSEWHERE
        else _("This game is open in another window. Play it here instead?"),
        _("The other window will go back to its home screen. Nothing is lost."),
        _("No, leave it there"),
        {"take": _("Yes, take it over")},
    )


def marks(scene: Scene) -> list[str]:
    """Whatever sets this game apart from a single, counted one."""
    found = [_("Practice")] if scene.kind is Kind.PRACTICE else []
    if scene.games > 1:
        number = 2 if scene.carried else 1
        found.append(_("game {number} of {games}").format(number=number, games=scene.games))
    return found


def table_titles(scene: Scene) -> list[str]:
    """The boards and the marks, from the longest way to put them to the shortest."""
    return [" · ".join([boards(scene.public.setup), *marks(scene)]), " · ".join(marks(scene))]
