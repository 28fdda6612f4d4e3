"""What the table is told as the picks are shown."""

from collections.abc import Sequence

from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.table.scene import Reveal, Scene, Swing
from draftosaurus_tui.words.names import short_line
from draftosaurus_tui.words.phrases import listed


def taken_back(names: Sequence[str], seats: Sequence[int]) -> str:
    who = [names[seat] for seat in dict.fromkeys(seats)]
    words = ngettext("{names} took a pick back.", "{names} each took a pick back.", len(who))
    if len(seats) > len(who):
        words = _("{count} picks were taken back, by {names}.")
    return words.format(names=listed(who), count=len(seats)) if who else ""


def news(scene: Scene, reveal: Reveal) -> list[str]:
    """A sentence for any picks taken back, and one for each swing, the losses first."""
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
    """What comes after this reveal. That the hands go round is news only the first time."""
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
