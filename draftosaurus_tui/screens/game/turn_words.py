"""What the turn screen says next, for each state of a move in the making."""

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text, joined
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.table.scene import Scene
from draftosaurus_tui.widgets.guide import Saying, explanation
from draftosaurus_tui.widgets.zoo_scene import filled_by
from draftosaurus_tui.words.explanations import MARINA, nest_motto
from draftosaurus_tui.words.moves import in_brief, spelled_out
from draftosaurus_tui.words.names import listed, the_segment
from draftosaurus_tui.words.refusals import why_not
from rules.moves import Step
from rules.places import NEST, area_of
from rules.species import PTERODACTYL, Species


def sayings(look: Look, draft: Draft, *, nagging: bool) -> tuple[list[Saying], Saying | None]:
    """The move so far and what to do next: on two lines, or run together; and in brief."""
    last = draft.last_placing
    question = Span("Not yet. " * nagging + _question(draft), look.accent)
    if (reason := draft.refusal) and last.species:
        inside = draft.view.zoo.by_pen().get(area_of(last.place or ""), ())
        why = Span(why_not(reason, last.species, inside, draft.view.public.die), look.bad)
        return [[[why], [question]], [[why, Span(" Pick a lit place.", look.accent)]]], None
    if not draft.move:
        return [[[question]]], None
    whole = spelled_out(look, draft.move, rehousing=draft.view.rehousing)
    brief = joined(in_brief(look, draft.move), ", ")
    return [[[*whole, "."], [question]], [[*whole, ". ", question]]], [[*brief, ". ", question]]


def commentary(look: Look, draft: Draft, pointed_at: str | None, *, scores: bool) -> Text:
    """What is under the mouse or the cursor, or else the piece that is picked; or nothing."""
    view, placing, move = draft.view, draft.placing, draft.move
    if not pointed_at and draft.focus is Step.SWIM and (fork := _other_branches(draft)):
        return fork
    if place := pointed_at or (MARINA if draft.focus is Step.SWIM else placing.place):
        zoos, when = list(view.public.zoos), "for now"
        if move and area_of(place) in {*map(area_of, filled_by(move)), MARINA} - {NEST}:
            zoos[view.seat], when = view.zoo_after(move), "with this move"
        return explanation(look, zoos, view.seat, place, scores=scores, when=when)
    if placing.species:
        return _prospects(draft, placing.species)
    return "Eggs ignore the die, but each pen's own rule still counts." * (
        Step.HATCH in draft.steps
    )


def passing(scene: Scene, seat: int) -> str:
    """The end of a sentence that begins "Your hand"."""
    setup = scene.public.setup
    left, right = scene.name(setup.left_of(seat)), scene.name(setup.right_of(seat))
    if not scene.public.die:
        return "may move once, before the count"
    moment = setup.schedule[scene.public.turn]
    if moment.turn_in_round == setup.round_lengths[moment.round] - 1:
        return f"came from {right}, and ends the round"
    if moment.turn_in_round == 0:
        return f"is new. You pass to {left}, and {right} passes to you"
    return f"came from {right}, and goes on to {left}"


def _other_branches(draft: Draft) -> str:
    """Why a Plesiosaur might wait, when it is at a fork."""
    marina, everyone = draft.view.zoo.marina, draft.ways[0]
    if not marina:
        return ""
    ahead = [bridge.target for crossing in everyone for bridge in marina.exits(crossing.source)]
    taken = [crossing.target for crossing in everyone]
    now, later = (
        listed([f"{the_segment(each)} ({marina.points(each)})" for each in segments], "or")
        for segments in (taken, [each for each in ahead if each not in taken])
    )
    return f"A fork: swim to {now} now, or wait for {later}." if later else ""


def _prospects(draft: Draft, species: Species) -> str:
    """What there is to know about a piece that has been picked and has no place yet."""
    zoo = draft.view.zoo
    if zoo.mountain and species is PTERODACTYL:
        nests = zoo.mountain.open_nests(zoo.nests)
        return " ".join(f"Nest {nest.id}: {nest_motto(nest, brief=False)}." for nest in nests)
    bridges = zoo.marina.opened_by(species) if zoo.marina and not draft.view.rehousing else []
    if targets := [the_segment(each.target) for each in bridges if zoo.plesiosaurs()[each.source]]:
        return f"A {species.full_name} opens the bridge to {listed(targets)}."
    return "Each lit place shows the points that it would add now."


def _question(draft: Draft) -> str:
    last = draft.last_placing
    by_arrows = "Tab then arrows, or " if draft.focus is not draft.unanswered else ""
    match draft.unanswered:
        case Step.PLACE if not last.species:
            return f"Pick a dinosaur from your hand: press 1-{len(last.pieces)}, or click it."
        case Step.PLACE if last.species is PTERODACTYL:
            return "Which nest? Press n to go through the open ones, or click one."
        case Step.PLACE | Step.HATCH if last.species:
            what = last.species.full_name + (" egg" if draft.move else "")
            return f"Where does the {what} go? Press {by_arrows}a lit letter, or click there."
        case Step.HATCH:
            return f"An egg hatches! Pick one: {by_arrows}1 or 2."
        case Step.SWIM:
            return f"A bridge opens! Press {by_arrows}s to choose who swims."
        case Step.DISCARD:
            return f"Now pick a piece to discard: {by_arrows}1-{len(draft.view.hand)}."
    if draft.view.rehousing:
        return "Press Enter to confirm, or pick another place."
    return "Press Enter to confirm" + (", or s to swim differently." if draft.ways else ".")
