"""What the table is told as the picks are shown."""

from collections.abc import Sequence

from draftosaurus_tui.art.text import fitting, plain
from draftosaurus_tui.language import _, ngettext
from draftosaurus_tui.table.scene import Reveal, Scene
from draftosaurus_tui.words.names import listed, short_line


def taken_back(names: Sequence[str], seats: Sequence[int]) -> str:
    who = [names[seat] for seat in dict.fromkeys(seats)]
    words = ngettext("{names} took a pick back.", "{names} each took a pick back.", len(who))
    if len(seats) > len(who):
        words = _("{count} picks were taken back, by {names}.")
    return words.format(names=listed(who), count=len(seats)) if who else ""


def setbacks(names: Sequence[str], reveal: Reveal) -> list[str]:
    return [
        ngettext(
            "{pen}: {name} loses {points} point because of {others}.",
            "{pen}: {name} loses {points} points because of {others}.",
            each.points,
        ).format(
            pen=short_line(each.line),
            name=names[each.seat],
            points=each.points,
            others=listed([names[seat] for seat in each.by]),
        )
        for each in reveal.setbacks()
    ]


def what_follows(scene: Scene, reveal: Reveal, room: int) -> str:
    """Where the hands go, or what comes instead."""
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
    ring = " → ".join((*scene.names, scene.names[0]))
    return plain(
        fitting(
            room,
            _("The hands pass to the left: {ring}").format(ring=ring),
            _("Each hand passes to the player on the left."),
        )
    )
