"""The hall of fame and each player's page, in plain mode."""

from collections.abc import Callable
from functools import partial

from draftosaurus_tui.language import _
from draftosaurus_tui.plain.lines.console import Console
from draftosaurus_tui.plain.menu import choose, read_out, run_menu
from draftosaurus_tui.plain.review import deal_puzzles
from draftosaurus_tui.plain.words import menus as told
from draftosaurus_tui.program.puzzles import Puzzles, follow_habits
from draftosaurus_tui.records.careers import career_of, hall_of_fame
from draftosaurus_tui.records.habits import Habits, habits
from draftosaurus_tui.storage.history import History, replayed
from draftosaurus_tui.table.player_names import player_name
from draftosaurus_tui.words.looking_back.careers import (
    all_damaged,
    going_through,
    habits_told,
    nobody_yet,
    puzzles_left,
)
from draftosaurus_tui.words.phrases import sentence
from rules.sitting import Player


def hall(console: Console, history: History) -> None:
    """Offer the hall of fame as a menu, in which choosing a player opens their page."""
    if not (placed := hall_of_fame(history.games)):
        console.say(nobody_yet())
        return
    labels, listed = {each.career.player: told.hall_label(each) for each in placed}, True
    while player := choose(console, _("Hall of fame"), labels, listed=listed, back=True):
        _page(console, history, player)
        listed = False


def _page(console: Console, history: History, player: Player) -> None:
    if not (career := career_of(player, history.games)).games:
        console.say(all_damaged())
        return
    console.say(*told.scores_told(career))
    found = _habits(console, history, player)
    console.say(*habits_told(found))
    actions: dict[str, Callable[[], object]] = {
        _("Rivals"): partial(read_out, console, told.rivals_told(career)),
        _("Points by pen"): partial(_pens, console, history, player),
    }
    if found.puzzles and not player.bot:
        console.say(sentence(puzzles_left(len(found.puzzles))))
        actions[_("Puzzles")] = partial(_puzzles, console, history, player)
    run_menu(console, player_name(player), actions)


def _habits(console: Console, history: History, player: Player) -> Habits:
    """The player's habits, once their outdated reviews have been worked out again."""
    readings: list[Habits] = []

    def note(found: Habits) -> bool:
        readings.append(found)
        return True

    follow_habits(console.lobby, career_of(player, history.games).appearances, note)
    console.wait_until(lambda: readings)
    if outdated := readings[0].outdated:
        console.say(going_through(len(outdated)))
    console.wait_until(lambda: not readings[-1].outdated)
    return readings[-1]


def _pens(console: Console, history: History, player: Player) -> None:
    if waiting := career_of(player, history.games).files_needing_replay():
        console.say(going_through(len(waiting)))
        job = partial(replayed, history.home, waiting)
        history.apply_replays(console.wait_for(partial(console.lobby.background.ask, job)))
    for career in career_of(player, history.games).by_boards().values():
        console.say(*told.pens_told(career))


def _puzzles(console: Console, history: History, player: Player) -> None:
    unsolved = habits(history.home, career_of(player, history.games).appearances).puzzles
    deal_puzzles(console, Puzzles(console.lobby, unsolved))
