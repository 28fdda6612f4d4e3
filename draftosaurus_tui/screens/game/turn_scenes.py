"""What the turn's widgets show, for each state of a move in the making."""

from draftosaurus_tui.language import _
from draftosaurus_tui.table.draft import Draft, why_barred
from draftosaurus_tui.table.scene import Scene, filled_by
from draftosaurus_tui.widgets.board.zoo_scene import PlaceGain, ZooScene, plain_scene
from draftosaurus_tui.widgets.game.tray import TrayScene
from draftosaurus_tui.words.standing import Standing, standing_after, standing_in
from draftosaurus_tui.words.turn import hand_name
from rules.moves import Step
from rules.places import area_of
from rules.prospects import goal, placements_left
from rules.reasons import Reason
from rules.sides import PENS_BY_ID
from rules.species import BASE_SPECIES


def zoo_scene(draft: Draft, scene: Scene, *, scores: bool) -> ZooScene:
    view, placing = draft.view, draft.placing
    standing = standing_in(scene, view.seat)
    offers: dict[str, PlaceGain | None] = {to: None for _species, to in placing.all_options}
    if placing.species:
        # An egg's gain is on top of what its Pterodactyl's nest gave.
        base = standing_after(view, scene, draft.landed)
        before = base.score.total, base.at_risk
        offers = {
            to: _gain(*before, standing_after(view, scene, move), to)
            for to, move in placing.options.items()
        }
    zoo = view.zoo_after(draft.move) if draft.move else None
    return plain_scene(standing, scores=scores)._replace(
        zoo=zoo or view.zoo,
        placements_left=placements_left(view.public, view.seat, zoo),
        fresh=filled_by(draft.move),
        offers=offers,
        barred=_barred(draft, {area_of(place) for place in offers}),
        cursor=placing.place,
        opener=None if view.rehousing else placing.species,
        swimming=bool(draft.swims),
        keys=True,
    )


def tray_scene(draft: Draft, passing: str) -> TrayScene:
    """The hand, or the eggs while it is they that the number keys pick."""
    view, hatch = draft.view, draft.placings.get(Step.HATCH)
    eggs_still_asked = draft.focus is Step.SWIM and Step.DISCARD not in draft.steps
    if hatch and (draft.focus is Step.HATCH or eggs_still_asked):
        return TrayScene(view.zoo.eggs, _("Your eggs"), _("One of them hatches."), hatch.piece)
    return TrayScene(
        view.hand,
        hand_name(view),
        passing,
        draft.placings[Step.PLACE].piece,
        draft.discard,
        view.public.die_for(view.seat),
    )


def _gain(total: int, at_risk: int, after: Standing, place: str) -> PlaceGain:
    """From this total, with so much of it at risk."""
    points = after.score.total - total
    pen = PENS_BY_ID.get(area_of(place))
    unsure = after.risks.get(pen.line, 0) if pen else 0
    risked = after.at_risk - at_risk
    aim = pen and goal(pen, after.zoo.by_pen(), after.placements_left)
    towards = aim.points if aim and points < aim.points else 0
    return PlaceGain(points, max(unsure, min(points, risked)), towards)


def _barred(draft: Draft, open_areas: set[str]) -> dict[str, Reason]:
    """Why each closed pen refuses the piece; or, until one is picked, the first that it could."""
    view, placing = draft.view, draft.placing
    usual = next((each for each in placing.pieces if each in BASE_SPECIES), placing.pieces[0])
    species = placing.species or usual
    shut = (pen for pen in view.zoo.by_pen() if pen not in open_areas)
    return {pen: why for pen in shut if (why := why_barred(view, species, pen, draft.landed))}
