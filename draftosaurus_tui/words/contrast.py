"""What tells one move from another, in the numbers on the board.

A clause begins with a small letter, so that it can stand alone or follow "But".
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.words.names import in_place, species_count, species_name, the_line
from draftosaurus_tui.words.phrases import capitalised, listed, points
from rules import pens
from rules.bots.forecast import Forecast, Risk
from rules.bots.notebook import notebook
from rules.bots.why import (
    ISLAND,
    Advantage,
    Denial,
    advantages,
    expected,
    kept,
    line_of,
    spoils_island,
    trex_points,
)
from rules.mountain import Effect
from rules.moves import Move
from rules.places import NEST, RIVER, area_of, spot_of
from rules.prospects import at_risk, goal, placements_left
from rules.scoring import TREX_BONUS, TREX_LINE
from rules.sides import PENS_BY_ID
from rules.species import Species
from rules.steps import placed_species
from rules.view import View


class Argument(NamedTuple):
    # In points of lead.
    weight: float
    clause: str

    @property
    def sentence(self) -> str:
        return capitalised(self.clause)

    @property
    def objection(self) -> str:
        # Translators: {clause} is such as "the Forest should end on about 9 points instead of 12."
        # Every message that begins with a small letter and ends with a full stop can come here,
        # or stand alone with a capital. Begin none of them with a player's name.
        return _("But {clause}").format(clause=self.clause)


class Contrast:
    """One move, set against another that its player could make instead."""

    def __init__(
        self,
        view: View,
        names: Sequence[str],
        own: Forecast,
        other: Forecast,
        *,
        scores: bool = True,
    ) -> None:
        """Without `scores`, it never says what a line is worth so far."""
        self._view, self._names, self._own, self._other = view, names, own, other
        self._scores = scores

    def gains(self, *, briefly: bool = False) -> list[Argument]:
        """Largest first, as are the `losses`."""
        found = advantages(self._view, self._own, self._other)
        return [Argument(each.weight, self._gain(each, briefly=briefly)) for each in found]

    def losses(self) -> list[Argument]:
        found = advantages(self._view, self._other, self._own)
        return [Argument(each.weight, self._loss(each)) for each in found]

    def passes(self) -> str:
        """What more the next player gets than from the other move, which is the hint before."""
        view = self._view
        if not (pieces := kept(view, self._other.move, self._own.move)):
            return ""
        name = self._names[view.public.setup.left_of(view.seat)]
        # Translators: {dinosaurs} is such as "1 T-Rex".
        words = _("{name} gets {dinosaurs} more than with the hint before.")
        return words.format(name=name, dinosaurs=_pieces(pieces))

    def _gain(self, advantage: Advantage, *, briefly: bool) -> str:
        if isinstance(advantage, Denial):
            return self._denial(advantage)
        view, move, line = self._view, self._own.move, advantage.line
        if line == TREX_LINE:
            earned = "" if _bonus(view, self._other.move) else _bonus(view, move)
            # Translators: the T-Rex bonus is 1 point for each pen with a T-Rex in it.
            return earned or _("it leaves more room for the T-Rex bonus.")
        if line == RIVER and self._scores and (rise := _rise(view, move, line)):
            return rise
        spoilt = [line == ISLAND and spoils_island(view, each) for each in (move, self._other.move)]
        if spoilt == [False, True]:
            # Translators: in the reasons for a move, {points} is always such as "7 points".
            words = _("it does not spoil the Island, which has {points}.")
            return words.format(points=points(_shown(view, None, line)))
        # Translators: {place} is such as "the Forest", here and in the other reasons for a move.
        return self._ends(line, gains=True, briefly=briefly) or _(
            "{place} should do a little better."
        ).format(place=the_line(line))

    def _loss(self, advantage: Advantage) -> str:
        if isinstance(advantage, Denial):
            return self._gift(advantage)
        view, move, line = self._view, self._own.move, advantage.line
        if line == TREX_LINE and _bonus(view, self._other.move) and not _bonus(view, move):
            return _("it misses the T-Rex bonus.")
        if line == TREX_LINE:
            return _("it leaves less room for the T-Rex bonus.")
        if line == ISLAND and spoils_island(view, move):
            words = _("a second {species} spoils the Island, which falls from {before} to {now}.")
            before, now = _shown(view, None, line), _shown(view, move, line)
            return words.format(species=species_name(placed_species(move)), before=before, now=now)
        return self._ends(line, gains=False, briefly=True) or _(
            "{place} should do a little worse."
        ).format(place=the_line(line))

    def _ends(self, line: str, *, gains: bool, briefly: bool) -> str:
        """How the line ends after each move; or nothing, if the two would read the same."""
        view, move, both = self._view, self._own.move, (self._own, self._other)
        end, other = (round(expected(view, each, line)) for each in both)
        before, now = _shown(view, None, line), _shown(view, move, line)
        saves = gains and line_of(self._other.move) == line != line_of(move)
        if all(_is_settled(view, each, line) for each in both):
            words = _("{place} ends on {points} instead of {other}.")
        elif prize_of(line) and {tenths(line, each.points[line]) for each in both} != {0, 10}:
            return self._odds(line, saves=saves)
        elif self._scores and not briefly and before < now < end:
            words = _(
                "{place} goes from {before} to {now}, and should end on about {points}"
                " instead of {other}."
            )
        elif saves:
            words = _("it saves {place} for later, to end on about {points} instead of {other}.")
        else:
            words = _("{place} should end on about {points} instead of {other}.")
        fields = {"place": the_line(line), "points": points(end), "before": before, "now": now}
        return "" if end == other else words.format(other=other, **fields)

    def _odds(self, line: str, *, saves: bool) -> str:
        """For a pen that scores all or nothing, an average is a score that it cannot have."""
        count, other = (tenths(line, each.points[line]) for each in (self._own, self._other))
        if count == other:
            return ""
        if count == 10 and saves:
            words = _("it saves {place} for later, when it should nearly always score.")
        elif count == 10:
            # Translators: {odds} is such as "about 7 times in 10".
            words = _("{place} should nearly always score, instead of {odds}.")
        elif not count:
            words = _("{place} will hardly ever score, instead of {odds}.")
        elif saves:
            words = _("it saves {place} for later, to score {odds} instead of {other}.")
        else:
            words = _("{place} should score {odds} instead of {other}.")
        times = count if 0 < count < 10 else other
        # Translators: how likely a pen is to score.
        odds = ngettext("about {count} time in 10", "about {count} times in 10", times)
        return words.format(place=the_line(line), odds=odds.format(count=times), other=other)

    def _denial(self, denial: Denial) -> str:
        if denial.line:
            # Translators: {place} is one of the rival's pens.
            words = _("it costs {name} about {points}, through {place}.")
        elif denial.kept:
            # Translators: {dinosaurs} is such as "1 T-Rex".
            words = _("it keeps {dinosaurs} from {name}, who should score about {points} less.")
        else:
            words = _("it should cost {name} about {points}.")
        return self._of_a_rival(words, denial)

    def _gift(self, denial: Denial) -> str:
        if denial.line:
            # Translators: {place} is one of the rival's pens.
            words = _("it gives {name} about {points}, through {place}.")
        elif denial.kept:
            # Translators: {dinosaurs} is such as "1 T-Rex".
            words = _("it passes {dinosaurs} to {name}, who should score about {points} more.")
        else:
            words = _("it should give {name} about {points}.")
        return self._of_a_rival(words, denial)

    def _of_a_rival(self, words: str, denial: Denial) -> str:
        return words.format(
            name=self._names[denial.seat],
            points=points(max(1, round(denial.points))),
            place=denial.line and the_line(denial.line),
            dinosaurs=_pieces(denial.kept),
        )


def games_in_100(chance: float) -> str:
    if not (count := round(100 * chance)):
        return _("almost no games in 100")
    # Translators: how often a move wins, as in "it wins about 30 games in 100".
    words = ngettext("about {count} game in 100", "about {count} games in 100", count)
    return words.format(count=count)


def risk_clause(risk: Risk, names: Sequence[str]) -> str:
    if risk.safe:
        # Translators: of a move that gives up points to make a likely win likelier.
        return _("it is the safe way home against {name}.").format(name=names[risk.rival])
    # Translators: of a move that gives up points for a chance of a win that may not come.
    return _("it is a gamble, to beat {name}.").format(name=names[risk.rival])


def risk_told(forecast: Forecast, names: Sequence[str]) -> list[str]:
    """For a move that gives up points to win more often: against whom, and then for what."""
    if not (risk := forecast.risk):
        return []
    # Translators: {games} is such as "about 30 games in 100", and {other} is a number.
    trade = _("It gives up about {points}, to win {games} instead of {other}.").format(
        points=points(max(1, round(risk.lead - forecast.lead))),
        games=games_in_100(forecast.win_chance),
        other=round(100 * risk.win_chance),
    )
    return [capitalised(risk_clause(risk, names)), trade]


def at_once(view: View, move: Move, *, scores: bool) -> str:
    """What the move adds to the board, if it adds any points."""
    lines = [line for line in view.score_after(move).points if line != TREX_LINE]
    line = max(lines, key=lambda each: _shown(view, move, each) - _shown(view, None, each))
    if scores or not (gain := max(0, _shown(view, move, line) - _shown(view, None, line))):
        return capitalised(_rise(view, move, line))
    words = _("{place} gains {points}.")
    return capitalised(words.format(place=the_line(line), points=points(gain)))


def worth_knowing(view: View, names: Sequence[str], move: Move) -> str:
    """What this move's points hang on, if there is anything to say."""
    if view.rehousing:
        return ""
    zoo, species = view.zoo_after(move), placed_species(move)
    left = placements_left(view.public, view.seat, zoo)
    nest = (
        zoo.mountain.nest(spot_of(move.to)) if zoo.mountain and area_of(move.to) == NEST else None
    )
    if nest and nest.effect is Effect.IGNORE_DIE and left:
        return _("From the next turn on, the die shuts no pen.")
    line = line_of(move)
    pairs = line and view.score_after(move).points[line] > view.public.score(view.seat).points[line]
    match pen := PENS_BY_ID.get(area_of(move.last_place)):
        case pens.Quarantine():
            return _("It can still move at the very end.")
        case _ if bonus := _bonus(view, move):
            return capitalised(bonus)
        case pens.Lookout():
            seat = view.public.setup.right_of(view.seat)
            seen = species_count(species, view.public.zoos[seat].dinosaurs().count(species))
            # Translators: of the zoo that the Lookout watches; {dinosaurs} is "2 T-Rexes".
            return _("{name} has {dinosaurs} so far.").format(name=names[seat], dinosaurs=seen)
        case pens.King():
            others = [each for seat, each in enumerate(view.public.zoos) if seat != view.seat]
            # Translators: {dinosaurs} is such as "2 T-Rexes", and {most} is a number.
            return _("That makes {dinosaurs}; the most in another zoo is {most}.").format(
                dinosaurs=species_count(species, zoo.dinosaurs().count(species)),
                most=max(each.dinosaurs().count(species) for each in others),
            )
        case pens.Island() if ISLAND in at_risk(view.public, view.seat, zoo):
            words = _("Another {species} would spoil the Island.")
            return words.format(species=species_name(species))
        case pens.Trio() if aim := goal(pen, zoo.by_pen(), left):
            words = _("The Trio then has {has} of the {needs} that it needs.")
            return words.format(has=aim.has, needs=aim.needs)
        case pens.Prairie() | pens.LoversBank() if left and not pairs:
            return _("It begins a pair, worth {points}.").format(points=points(pen.per_pair))
        case pens.Forest() if left:
            if unseen := notebook(view).unseen[species]:
                # Translators: {dinosaurs} is such as "5 T-Rexes", as in the notebook.
                words = _("Not seen yet: {dinosaurs}.")
                return words.format(dinosaurs=species_count(species, unseen))
    return ""


def _rise(view: View, move: Move, line: str) -> str:
    before, now = _shown(view, None, line), _shown(view, move, line)
    words = _("{place} goes from {before} to {points}.")
    return words.format(place=the_line(line), before=before, points=points(now)) * (now > before)


def _shown(view: View, move: Move | None, line: str) -> int:
    """The line's number on the board: after the move, or with none, as it stands."""
    if move:
        return view.score_after(move).points[line] + trex_points(view.zoo_after(move), line)
    return view.public.score(view.seat).points[line] + trex_points(view.zoo, line)


def _is_settled(view: View, forecast: Forecast, line: str) -> bool:
    """Whether this is the seat's last move, and no rival's is expected to change the line."""
    last = view.rehousing or not placements_left(
        view.public, view.seat, view.zoo_after(forecast.move)
    )
    return last and expected(view, forecast, line) == _shown(view, forecast.move, line)


def _bonus(view: View, move: Move) -> str:
    """A clause, if the move puts the first T-Rex in a pen."""
    pen = area_of(move.last_place)
    if trex_points(view.zoo_after(move), pen) <= trex_points(view.situation().zoo, pen):
        return ""
    # Translators: {where} is such as "in the Forest".
    words = _("it earns the T-Rex bonus: {points} more {where}.")
    return words.format(points=points(TREX_BONUS), where=in_place(pen))


def _pieces(pieces: Counter[Species]) -> str:
    return listed([species_count(*each) for each in pieces.items()])


def prize_of(line: str) -> int:
    """What a line scores if it is all or nothing; otherwise 0."""
    match PENS_BY_ID.get(line):
        case pens.King(prize=prize) | pens.Island(prize=prize):
            return prize
        case pens.Trio(track=track):
            return track[-1]
    return 0


def tenths(line: str, expected: float) -> int:
    """How many times in ten an all-or-nothing line scores."""
    return min(10, round(10 * expected / prize_of(line)))
