"""What the turn's widgets show, for each state of a move in the making."""

from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.widgets.tray import TrayScene
from draftosaurus_tui.widgets.zoo_scene import ZooScene, filled_by, pen_points
from rules.moves import Step


def zoo_scene(draft: Draft, *, scores: bool) -> ZooScene:
    view, placing, first = draft.view, draft.placing, draft.placings[Step.PLACE]
    score = view.public.score(view.seat)
    offers: dict[str, int | None] = {to: None for _, to in placing.all_options}
    if placing.species:
        # An egg's gain is on top of whatever its Pterodactyl's nest gave.
        base = view.score_after(first.move) if first.move and placing is not first else score
        totals = {to: view.score_after(move).total for to, move in placing.options.items()}
        offers = {to: total - base.total for to, total in totals.items()}
    return ZooScene(
        view.zoo_after(draft.move) if draft.move else view.zoo,
        pen_points(view.public.zoos, view.seat) if scores else None,
        filled_by(draft.move),
        offers,
        placing.place,
        None if view.rehousing else placing.species,
        swimming=bool(draft.ways),
        keys=True,
    )


def tray_scene(draft: Draft, passing: str) -> TrayScene:
    """The hand, or the eggs while it is they that the number keys pick."""
    view, hatch = draft.view, draft.placings.get(Step.HATCH)
    eggs_still_asked = draft.focus is Step.SWIM and Step.DISCARD not in draft.steps
    if hatch and (draft.focus is Step.HATCH or eggs_still_asked):
        return TrayScene(view.zoo.eggs, "Your eggs", "are ready to hatch", hatch.piece)
    return TrayScene(
        view.hand,
        "The one in Quarantine" if view.rehousing else "Your hand",
        passing,
        draft.placings[Step.PLACE].piece,
        draft.discard,
        view.public.die_for(view.seat),
    )
