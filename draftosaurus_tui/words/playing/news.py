"""What the table is told at a reveal, besides the picks themselves."""

from collections.abc import Sequence

from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.table.scene import Reveal, Scene, Swing
from draftosaurus_tui.words.names import short_line
from draftosaurus_tui.words.phrases import listed


def taken_back(names: Sequence[str], seats: Sequence[int]) -> str:
    """A sentence on who took a pick back, or "" if nobody did.

    A seat is in `seats` once for each pick that it took back.
    """
    who = [names[seat] for seat in dict.fromkeys(seats)]
    words = ngettext("{names} took a pick back.", "{names} each took a pick back.", len(who))
    if len(seats) > len(who):
        words = _("{count} picks were taken back, by {names}.")
    return words.format(names=listed(who), count=len(seats)) if who else ""


def news(scene: Scene, reveal: Reveal) -> list[str]:
    """The sentences that follow a reveal's picks: any picks taken back, and then each swing.

    A swing is a change in a seat's points outside the place that it filled. The losses come first.
    Swings are left out while the scores are hidden.
    """
    seats = range(len(reveal.moves)) if scene.shows_scores else ()
    swings = [swing for seat in seats for swing in reveal.swings(seat)]
    swings.sort(key=lambda swing: swing.points)
    told = [_swing_told(scene.names, swing) for swing in swings]
    return [taken_back(scene.names, reveal.took_back), *told] if reveal.took_back else told


def _swing_told(names: Sequence[str], swing: Swing) -> str:
    count = abs(swing.points)
    if swing.points < 0 and swing.by:
        words = ngettext(
            "{pen}: {name} loses {points} point because of {others}.",
            "{pen}: {name} loses {points} points because of {others}.",
            count,
        )
    elif swing.points < 0:
        words = ngettext(
            "{pen}: {name} loses {points} point.", "{pen}: {name} loses {points} points.", count
        )
    elif swing.by:
        words = ngettext(
            "{pen}: {name} gains {points} point thanks to {others}.",
            "{pen}: {name} gains {points} points thanks to {others}.",
            count,
        )
    else:
        words = ngettext(
            "{pen}: {name} gains {points} point.", "{pen}: {name} gains {points} points.", count
        )
    others = listed([names[seat] for seat in swing.by])
    return words.format(
        pen=short_line(swing.line), name=names[swing.seat], points=count, others=others
    )


def what_follows(scene: Scene, reveal: Reveal) -> str:
    """A sentence on what follows this reveal: Quarantine moves, the count or a fresh deal.

    If the hands are simply passed on, it says so after the first turn of a match's first game, and
    is empty from then on.
    """
    public, setup = scene.public, scene.public.setup
    if not public.die:
        if scene.waiting:
            return _("That was the last turn. The Quarantine moves come next.")
        return (
            _("That was the last turn. Time to count!")
            if reveal.before.die
            else _("Time to count!")
        )
    if not scene.hands_passed:
        size = setup.hand_sizes[setup.schedule[public.turn].round]
        return ngettext(
            "The hands are empty. A fresh deal: {size} dinosaur each!",
            "The hands are empty. A fresh deal: {size} dinosaurs each!",
            size,
        ).format(size=size)
    if public.turn > 1 or scene.carried:
        return ""
    # Translators: {ring} is such as "Ana → Bo → Cy → Ana".
    return _("The hands go round: {ring}").format(ring=" → ".join((*scene.names, scene.names[0])))
