"""What the turn screen says next, for each state of a move in the making."""

from draftosaurus_tui.art.look import Look
from draftosaurus_tui.art.text import Span, Text, joined
from draftosaurus_tui.table.draft import Draft
from draftosaurus_tui.words.explanations import nest_motto
from draftosaurus_tui.words.moves import in_brief, spelled_out
from draftosaurus_tui.words.names import listed, segment_name
from draftosaurus_tui.words.refusals import why_not
from rules.moves import Step
from rules.places import area_of
from rules.species import PTERODACTYL, Species


def sayings(look: Look, draft: Draft, *, nagging: bool) -> list[list[Text]]:
    """The move so far and what to do next: on two lines, run together, and in brief."""
    last = [*draft.placings.values()][-1]
    question = Span("Not yet. " * nagging + _question(draft), look.accent)
    if (reason := draft.refusal) and last.species:
        inside = draft.view.zoo.by_pen().get(area_of(last.place or ""), ())
        why = Span(why_not(reason, last.species, inside, draft.view.public.die), look.bad)
        together: list[Text] = [[why, " ", Span("Pick a lit place.", look.accent)]]
        return [[[why], [question]], together, together]
    if not draft.move:
        return [[[question]]]
    whole = spelled_out(look, draft.move, rehousing=draft.view.rehousing)
    brief = joined(in_brief(look, draft.move), ", ")
    return [[[*whole, "."], [question]], [[*whole, ". ", question]], [[*brief, ". ", question]]]


def prospects(draft: Draft, species: Species) -> str:
    """What there is to know about a piece that has been picked and has no place yet."""
    zoo = draft.view.zoo
    if zoo.mountain and species is PTERODACTYL:
        nests = zoo.mountain.open_nests(zoo.nests)
        return " ".join(f"Nest {nest.id}: {nest_motto(nest, brief=False)}." for nest in nests)
    bridges = zoo.marina.opened_by(species) if zoo.marina and not draft.view.rehousing else []
    if targets := [segment_name(each.target) for each in bridges if zoo.plesiosaurs()[each.source]]:
        return f"A {species.full_name} opens the bridge to the {listed(targets)}."
    return "Each lit place shows the points that it would add now."


def _question(draft: Draft) -> str:
    last = [*draft.placings.values()][-1]
    by_arrows = "Tab, or " if draft.focus is not draft.unanswered else ""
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
