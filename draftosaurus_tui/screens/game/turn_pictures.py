"""Turns a drafted move into the pictures that the turn screen's zoo and tray are given to draw."""

from draftosaurus_tui.language import _
from draftosaurus_tui.table.draft import Draft, why_barred
from draftosaurus_tui.table.scene import Scene, filled_by
from draftosaurus_tui.widgets.board.zoo_picture import ZooPicture, zoo_at_rest
from draftosaurus_tui.widgets.game.tray import TrayPicture
from draftosaurus_tui.words.playing.standing import standing_after, standing_in
from draftosaurus_tui.words.playing.turn import hand_name, passing
from rules.moves import Step
from rules.places import area_of
from rules.prospects import placements_left
from rules.reasons import Reason
from rules.species import BASE_SPECIES


def drafted_zoo(draft: Draft, scene: Scene) -> ZooPicture:
    """The picture of a player's zoo with their drafted move in it.

    It marks the legal places, what each would score once a piece is picked, and the barred pens.
    """
    view, placing = draft.view, draft.placing
    offers: dict[str, int | None] = {to: None for _species, to in placing.all_options}
    if placing.species:
        # An egg's gain is on top of what its Pterodactyl's nest gave.
        before = standing_after(view, scene, draft.landed).score.total
        offers = {to: view.score_after(move).total - before for to, move in placing.options.items()}
    zoo = view.zoo_after(draft.move) if draft.move else None
    return zoo_at_rest(standing_in(scene, view.seat))._replace(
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


def drafted_tray(draft: Draft, scene: Scene) -> TrayPicture:
    """The picture of what the number keys pick from: the hand, the eggs, or what to discard."""
    view, kept = draft.view, draft.placings[Step.PLACE].piece
    if draft.focus is not Step.DISCARD and draft.landed:
        return TrayPicture(
            view.zoo.eggs, _("Your eggs"), _("One of them hatches."), draft.placing.piece
        )
    hand = TrayPicture(view.hand, picked=kept, die=view.public.die_for(view.seat))
    if draft.focus is not Step.DISCARD:
        return hand._replace(title=hand_name(view), aside=passing(scene, view.seat))
    return hand._replace(
        title=_("Now discard one"),
        # Translators: beside "Now discard one", in at most 50 cells.
        aside=_("To keep a different one, press Esc."),
        discarded=draft.discard,
        discarding=True,
    )


def _barred(draft: Draft, open_areas: set[str]) -> dict[str, Reason]:
    """The reason why each pen outside `open_areas` refuses the picked piece.

    Until a piece is picked, the reasons are for the first piece of a base species, or failing that
    for the first piece of all.
    """
    view, placing = draft.view, draft.placing
    usual = next((each for each in placing.pieces if each in BASE_SPECIES), placing.pieces[0])
    species = placing.species or usual
    shut = (pen for pen in view.zoo.by_pen() if pen not in open_areas)
    return {pen: why for pen in shut if (why := why_barred(view, species, pen, draft.landed))}
