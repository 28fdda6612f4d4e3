"""The words of the score pad, which counts a game that was played with the real pieces."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text, fill
from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.program.pad import Losses, Pad, days_on_offer
from draftosaurus_tui.table.seating import now
from draftosaurus_tui.words.choosing.setup import EMPTY, PERSON
from draftosaurus_tui.words.looking_back.records import day_name
from draftosaurus_tui.words.looking_back.results import doubted
from draftosaurus_tui.words.moves import species_span
from draftosaurus_tui.words.names import in_place, line_name, season_name
from draftosaurus_tui.words.phrases import listed
from draftosaurus_tui.words.questions import Asked, Option
from rules.doubts import Doubt, Miscount, doubts
from rules.scoring import MARINA_LINE
from rules.sheet import Sheet
from rules.sides import SEASONS
from rules.species import Species

_MOST_DOUBTS = 6


def advice(look: Look, pad: Pad, species: Species | None, *, erasing: bool) -> Text:
    """The pad's prompt: what to do next, or a warning that it has too many dinosaurs.

    `species` is the species that is picked for adding, if any.
    """
    found = [doubt for doubt in doubts(pad.sheet) if doubt.side is pad.zoo.side]
    here = [doubt for doubt in found if not isinstance(doubt, Miscount) or doubt.seat == pad.seat]
    if erasing:
        return _("Press a pen's letter, or click it, to take its last dinosaur out.")
    if excess := [doubt for doubt in here if doubt.found > doubt.limit]:
        return [Span(doubted(pad.sheet, excess[0]), look.bad)]
    if suggestion := pad.suggestion(pad.game, pad.seat):
        move, gain = suggestion
        # Translators: {where} is such as "on the Lookout"; {gain} is a number of points.
        words = _("Press m to put the quarantined {species} {where}: +{gain}.")
        return fill(
            words, species=species_span(look, move.dinosaur), where=in_place(move.to), gain=gain
        )
    if not doubts(pad.sheet):
        return _("Every zoo is full. Press Enter to count.")
    if not here:
        return _("This zoo is full. Press Tab for the next one.")
    if species is None:
        return _("Pick a species with 1-6, then press the letter of the pen that it is in.")
    words = _("Press a pen's letter to add a {species}, or pick another species.")
    return fill(words, species=species_span(look, species))


def pad_left(*, saved: bool) -> str:
    """The notice for a player who has left the pad, which says whether the pad was saved."""
    if saved:
        return _("The pad is kept, to be counted later.")
    return _("The score pad could not be saved. Open it again before you quit.")


def dinosaurs(count: int) -> str:
    return ngettext("{count} dinosaur", "{count} dinosaurs", count).format(count=count)


def points_advice(line: str) -> str:
    """The prompt for typing in the points of the Marina's line, or else of the Mountain's."""
    if line == MARINA_LINE:
        return _("Type each Plesiosaur's points, as in 2 2 5. One in the River is 1.")
    return _("Type each taken nest's points, as in 3 0 7. Write 0 for none.")


def throwing_away(*, was_counted: bool) -> Asked:
    """The question asked before the pad is cleared for a new game."""
    detail = (
        _("The game stays in History as it was last counted.")
        if was_counted
        else _("It has not been counted, and cannot be got back.")
    )
    question = _("Throw this pad away, and begin a new one?")
    return Asked(question, detail, _("No, keep it"), {"yes": _("Yes, throw it away")})


def swapping_question(names: Sequence[str]) -> Asked:
    """The question asked when names change seats in the pad's set-up: do their zoos move too?

    Only the players know whether they changed chairs, or the names were on the wrong zoos.
    """
    return Asked(
        _("{names} have changed places. What about their zoos?").format(names=listed(names)),
        _("On the pad, u undoes it."),
        _("Go back"),
        # Translators: these two answers may each take 40 cells.
        {
            "move": _("Each player keeps their own zoo"),
            "stay": _("The names were on the wrong zoos"),
        },
    )


def dropping_question(losses: Losses) -> Asked:
    """The question asked before a change of set-up removes zoos or points from the pad."""
    said = [_("Every zoo of {season} will go.").format(season=season_name(s)) for s in losses.sides]
    said += [_("The zoo of {name} will go.").format(name=name) for name in losses.names]
    # Translators: {board} is Marina or Mountain.
    words = _("The points on this line will go: {board}.")
    said += [words.format(board=line_name(line)) for line in losses.lines]
    return Asked(
        _("This change takes something off the pad. Go on?"),
        "\n".join([*said, _("On the pad, u undoes it.")]),
        _("No, keep it"),
        {"yes": _("Yes, change it")},
    )


def pad_seats() -> list[Option[str]]:
    """The choices for a seat in the pad's set-up: a person, or nobody."""
    return [
        # Translators: someone sits in this seat.
        Option(PERSON, _("Playing"), _("Go clockwise round the table: the Lookout needs it.")),
        Option(EMPTY, _("Empty"), _("Type a name to fill this seat.")),
    ]


def pad_zoos() -> list[Option[str]]:
    """The choices of zoo board in the pad's set-up: Summer, Winter or both."""
    about = _("The side that you played on, or both as one match.")
    return [Option(zoo, season_name(zoo), about) for zoo in SEASONS]


def pad_boards(line: str) -> list[Option[bool]]:
    """The Off and On choices for the expansion that has this line of the score sheet."""
    if line == MARINA_LINE:
        about = _("You read each Plesiosaur's points off the printed board.")
    else:
        about = _("You read each nest's points off the printed board.")
    return [Option(False, _("Off"), about), Option(True, _("On"), about)]


def pad_days(played: datetime) -> list[Option[date]]:
    """The choices for the day on which the pad's game was played."""
    about, today = _("The day that you played. Press ← for the day before."), now().date()
    lately = {today: _("Today"), today - timedelta(1): _("Yesterday")}
    return [Option(day, lately.get(day) or day_name(day), about) for day in days_on_offer(played)]


def doubting_question(sheet: Sheet, found: Sequence[Doubt]) -> Asked:
    """The question asked before counting zoos that no real game could have produced."""
    lines = [doubted(sheet, doubt) for doubt in found[:_MOST_DOUBTS]]
    if more := len(found) - len(lines):
        # Translators: how many more warnings there are.
        lines.append(ngettext("And {count} more.", "And {count} more.", more).format(count=more))
    question = _("This table cannot have come out of the box.")
    return Asked(question, "\n".join(lines), _("Correct the zoos"), {"yes": _("Count it anyway")})


def saved_note(pad: Pad) -> str:
    """The note that a counted pad is in History, and of who could gain by a Quarantine move."""
    said, names = _("This game is in History."), pad.sheet.names
    # Only Winter has a Quarantine, and it is played last.
    if waiting := [name for seat, name in enumerate(names) if pad.suggestion(-1, seat)]:
        words = _("A Quarantine move would score more for {names}.")
        return f"{said} {words.format(names=listed(waiting))}"
    return said
