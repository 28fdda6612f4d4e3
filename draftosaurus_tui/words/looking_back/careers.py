"""The hall of fame and a player's page, in words."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text
from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.records.careers import Career, Placed
from draftosaurus_tui.records.habits import Habits
from draftosaurus_tui.storage.games import Boards
from draftosaurus_tui.storage.renames import Rename
from draftosaurus_tui.table.player_names import player_name
from draftosaurus_tui.words.looking_back.records import WIN, boards_name
from draftosaurus_tui.words.names import short_line
from draftosaurus_tui.words.phrases import decimal, percent
from draftosaurus_tui.words.questions import Asked

# A grid is its column headings, and then its rows of cells.
Rows = tuple[list[str], list[list[Text]]]


def hall_grid(look: Look, hall: Sequence[Placed], *, scores: bool) -> Rows:
    """The column headings and the rows of the hall of fame.

    `scores` adds the mean and best scores, which can be compared only if all the games were played
    on the same boards.
    """
    helped = any(career.helped for _rank, career in hall)
    rows: list[list[Text]] = []
    for rank, career in hall:
        place: Text = f"{rank:>2}." if rank else ""
        if rank == 1 and career.wins:
            place = [Span(f" {WIN}", look.accent)]
        name = Span(player_name(career.player), look.strong if rank else look.soft)
        rows.append([place, [name], *_figures(career, scores=scores, helped=helped)])
    return ["", _("Player"), *_headings(scores=scores, helped=helped)], rows


def boards_grid(careers: Mapping[Boards, Career]) -> Rows:
    """The headings and rows of one player's figures by set of boards, the most played first."""
    ordered = sorted(careers.items(), key=lambda each: -each[1].games)
    rows: list[list[Text]] = [
        [boards_name(boards), "", *_figures(career, scores=True)] for boards, career in ordered
    ]
    # Translators: a column's heading: which zoo and expansions were played on.
    return [_("Boards"), "", *_headings(scores=True)], rows


def career_figures(career: Career, *, scores: bool, between: str = " · ") -> str:
    """A player's figures in one line, as in "3 games · 1 win". `scores` adds the best and mean."""
    games, wins, helped = career.games, career.wins, career.helped
    figures = [
        ngettext("{count} game", "{count} games", games).format(count=games),
        ngettext("{count} win", "{count} wins", wins).format(count=wins),
    ]
    if scores:
        # Translators: a player's highest score, and then their mean score.
        figures.append(_("best {score}").format(score=career.best))
        figures.append(_("mean {score}").format(score=decimal(career.mean)))
    if helped:
        # Translators: how many of a player's games were played with hints or the coach.
        words = ngettext("{count} helped", "{count} helped", helped)
        figures.append(words.format(count=helped))
    return between.join(figures)


def nobody_yet() -> str:
    return _("Nobody has finished a game yet.")


def all_damaged() -> str:
    return _("These games are damaged, and cannot be counted.")


def going_through(games: int) -> str:
    """The notice shown while this many past games are still being replayed or reviewed."""
    words = ngettext("Going through {count} more game…", "Going through {count} more games…", games)
    return words.format(count=games)


def most_to_gain(line: str, hard_mean: float) -> str:
    """A sentence that names a player's weakest pen, and the hard bot's mean score there."""
    words = _("The most to gain: {pen}, where the hard bot gets about {mean}.")
    return words.format(pen=short_line(line), mean=decimal(hard_mean, 0))


def two_people(name: str, other: str) -> str:
    """Why one player cannot be given another's name: the two have played in the same game."""
    words = _("{name} and {other} have played in the same game, so they are two players.")
    return words.format(name=name, other=other)


def joining_question(name: str, other: str) -> Asked:
    """The question asked before the games of `name` are merged with those of `other`.

    The value of its yes is `other`, the name that all the games will then have.
    """
    question = _("Are {name} and {other} the same person?")
    detail = _("All of their games will count for {other}. You can undo this on their page.")
    return Asked(
        question.format(name=name, other=other),
        detail.format(other=other),
        _("No, keep them apart"),
        {other: _("Yes, join them")},
    )


def unrenaming(done: Rename) -> Asked:
    """The question asked before the renaming of a player is undone."""
    question = _("Undo the change from {old} to {new}?")
    detail = _("The games that were played as {old} will have that name again.")
    return Asked(
        question.format(old=done.old, new=done.new),
        detail.format(old=done.old),
        _("No, keep it"),
        {"undo": _("Yes, undo it")},
    )


def _headings(*, scores: bool, helped: bool = False) -> list[str]:
    # Translators: the columns of the hall of fame. Mean and Best are scores.
    columns = [_("Games"), _("Wins"), *([_("Mean"), _("Best")] if scores else ())]
    # Translators: a column of the hall of fame, in 10 cells: games played with hints or the coach.
    return [*columns, _("Helped")] if helped else columns


def _figures(career: Career, *, scores: bool, helped: bool = False) -> list[str]:
    figures = [str(career.games), str(career.wins)]
    if scores:
        figures += [decimal(career.mean), str(career.best)]
    return [*figures, str(career.helped or "")] if helped else figures


def habits_told(habits: Habits) -> list[str]:
    """Sentences on a player's accuracy in reviewed games, and on what they could do better."""
    said = []
    if games := len(habits.accuracies):
        # Translators: {accuracy} is such as "72%".
        words = ngettext(
            "Accuracy without help: {accuracy}, in one reviewed game.",
            "Accuracy without help: {accuracy}, over the last {count} reviewed games.",
            games,
        )
        said.append(words.format(accuracy=percent(fmean(habits.accuracies) / 100), count=games))
    elif not habits.outdated:
        said.append(_("Accuracy shows here once a game played without help has been reviewed."))
    # Translators: {place} is such as "Meadow", and {count} is a number of turns, from 2.
    places = (
        (habits.overlooked, _("Most often overlooked: {place}, {count} times.")),
        (habits.overused, _("Most often overused: {place}, {count} times.")),
    )
    said += [words.format(place=short_line(h.line), count=h.times) for h, words in places if h]
    if count := habits.poor_discards:
        said.append(
            ngettext("{count} poor discard.", "{count} poor discards.", count).format(count=count)
        )
    if habits.outdated:
        said.append(going_through(len(habits.outdated)))
    return said


def puzzles_left(count: int) -> str:
    if not count:
        return _("Every puzzle is solved!")
    return ngettext("{count} puzzle to solve", "{count} puzzles to solve", count).format(
        count=count
    )
