"""Checks each sentence of a reason against the engine, with none of the code that chose it.

A sentence of no known kind fails, so a new kind cannot be added without its check.
"""

import re
from collections import Counter

from draftosaurus_tui.words.names import in_place, species_name, the_line
from rules.places import BOX, RIVER, area_of
from rules.placing import placements
from rules.prospects import at_risk
from rules.scoring import score
from rules.sides import PENS_BY_ID
from rules.species import BASE_SPECIES, Species
from rules.steps import hand_after, placed_species

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed")
_FIELDS = {
    "{n}": r"(\d+)",
    "{points}": r"(\d+) points?",
    "{name}": f"({'|'.join(NAMES)})",
    "{species}": f"({'|'.join(map(species_name, Species))})(?:es|s)?",
    "{words}": r"([\w' ()-]+?)",
}
# The check for each kind of sentence, by its wording.
KINDS = {}


def kind(*wordings):
    def register(check):
        KINDS.update(dict.fromkeys(wordings, check))
        return check

    return register


def verify(sentence, claim):
    """Returns the sentence's kind, having checked what it says of the claim's move."""
    for wording, check in KINDS.items():
        parts = re.split(r"(\{\w+\})", wording)
        pattern = "".join(_FIELDS.get(part) or re.escape(part) for part in parts)
        if found := re.fullmatch(pattern, sentence):
            assert check(claim, *map(_value, found.groups())), (sentence, claim.move, claim.better)
            return wording
    raise AssertionError(f"No check for: {sentence}")


def _value(text):
    species = {species_name(each): each for each in Species}
    seats = {name: seat for seat, name in enumerate(NAMES)}
    return int(text) if text.isdigit() else (species | seats).get(text, text)


class Claim:
    """The move that a sentence is about, and the better one that it is set against, if any."""

    def __init__(self, view, move, better=None):
        self.view, self.move, self.better = view, move, better
        self.seat, self.setup = view.seat, view.public.setup
        self.species, self.area = placed_species(move), area_of(move.destination)
        self.zoos = [*view.public.zoos]
        self.zoos[self.seat] = self.zoo = view.zoo_after(move)
        self.before, self.after = view.public.score(self.seat), score(self.zoos, self.seat)
        self.gain = self.after.total - self.before.total
        self.turns_left = max(0, len(self.setup.schedule) - view.public.turn - 1)

    def of(self, move):
        return Claim(self.view, move)

    def added(self, line):
        more = self.after.points[line] - self.before.points[line]
        return more + min(0, self.added(RIVER)) if line == "marina" else more

    def line(self, words):
        return next(line for line in self.after.points if the_line(line).lower() == words.lower())

    def count(self, seat, species):
        return self.zoos[seat].dinosaurs().count(species)

    def most_of_rivals(self, species):
        return max(self.count(seat, species) for seat in range(len(self.zoos)) if seat != self.seat)

    def inside(self, area=None):
        return [each for each in self.zoo.by_pen()[area or self.area] if each]

    def to_come(self, species):
        """How many have not been taken, discarded or laid as eggs, by the list of moves."""
        moves = [*(move for turn in self.view.public.moves for move in turn), self.move]
        gone = Counter(piece for move in moves for piece in (move.dinosaur, move.discard))
        gone.update(move.hatch.dinosaur for move in moves[:-1] if move.hatch)
        gone.update(egg for zoo in self.view.public.zoos for egg in zoo.eggs)
        return self.setup.pieces()[species] - gone[species] if self.turns_left else 0

    def worth(self, zoos, seat, species, where):
        """What the piece would add to that seat's zoo, in each spot of the place that is named."""
        for move in placements(zoos[seat], [species], None):
            if in_place(move.to).startswith(where):
                changed = [*zoos]
                changed[seat] = zoos[seat].with_piece(species, move.to)
                yield score(changed, seat).total - score(zoos, seat).total

    def ceiling(self):
        """The most points that the move's pen could gain if every turn left went to it."""
        pen = PENS_BY_ID.get(self.area)
        turns, last = self.turns_left, not self.view.rehousing and self.zoo.quarantined()
        if track := getattr(pen, "track", None):
            filled = len(self.inside())
            # A Wood that has its two species takes no third.
            if last and (len({*self.inside()}) < 2 or last in self.inside()):
                turns += 1
            return max(track[: filled + turns + 1]) - self.after.points[pen.line]
        return None


def _open_nests(zoo):
    return zoo.mountain.open_nests(zoo.nests) if zoo.mountain else ()


@kind("It adds {points}.", "it adds only {points}.")
def _(claim, points):
    return claim.gain == points > 0 and (not claim.better or claim.of(claim.better).gain > points)


@kind("It loses {points}.", "it loses {points}.")
def _(claim, points):
    return claim.gain == -points < 0


@kind("No move loses less.")
def _(claim):
    return all(claim.of(move).gain <= claim.gain for move in claim.view.moves())


@kind("It adds nothing yet.")
def _(claim):
    return not claim.gain and claim.turns_left


@kind("It adds nothing.")
def _(claim):
    return not (claim.gain or claim.turns_left)


@kind("it adds nothing now.")
def _(claim):
    return claim.gain == 0 < claim.of(claim.better).gain


@kind("It adds {points}, through {words}.")
def _(claim, points, words):
    return claim.gain == claim.added(claim.line(words)) == points


@kind("It fills your Trio, and adds {points}.")
def _(claim, points):
    return claim.area == "trio" and len(claim.inside()) == 3 and claim.gain == points


@kind("It makes a pair, and adds {points}.")
def _(claim, points):
    return claim.added(PENS_BY_ID[claim.area].line) in (5, 6) and claim.gain == points


@kind("{words} gives {n} of that.")
def _(claim, words, points):
    return claim.added(claim.line(words)) == points < claim.gain


@kind("With no nest free, a Pterodactyl leaves the game.")
def _(claim):
    return claim.move.to == BOX and not _open_nests(claim.view.zoo)


@kind("It opens the way to a higher nest.")
def _(claim):
    opened = {*_open_nests(claim.zoo)} - {*_open_nests(claim.view.zoo)}
    return opened and claim.to_come(Species.PTERODACTYL)


@kind("From your next turn on, you may ignore the die.")
def _(claim):
    return claim.zoo.ignores_die() and claim.turns_left


@kind(
    "{points} for each {species} in your zoo.",
)
def _(claim, points, species):
    return claim.added("mountain") >= points * claim.count(claim.seat, species)


@kind("{points} for each Pterodactyl of the player on your left.")
def _(claim, points):
    return claim.added("mountain") == points * len(
        claim.zoos[claim.setup.left_of(claim.seat)].nests
    )


@kind("No zoo can end with more of them than yours.")
def _(claim):
    still = min(claim.turns_left + 1, claim.to_come(claim.species))
    return claim.most_of_rivals(claim.species) + still <= claim.count(claim.seat, claim.species)


@kind("You would have {n} {species}, and no rival has more than {n}.")
def _(claim, own, species, theirs):
    counts = claim.count(claim.seat, species), claim.most_of_rivals(species)
    return claim.inside("king") == [species] and (own, theirs) == counts and own >= theirs


@kind("It scores if you catch up with {name}, who has {n} {species}.")
def _(claim, seat, theirs, species):
    leads = claim.count(seat, species) == theirs == claim.most_of_rivals(species)
    return claim.inside("king") == [species] and leads and theirs > claim.count(claim.seat, species)


@kind("Take no other {species}, and it stays alone.")
def _(claim, species):
    return claim.inside("island") == [species] and claim.after.points["island"] and claim.turns_left


@kind("It will stay your only {species}.")
def _(claim, species):
    return claim.count(claim.seat, species) == 1 and not claim.to_come(species)


@kind("It sees {n} {species} in {name}'s zoo.")
def _(claim, count, species, seat):
    return KINDS["{name} has only {n} {species}."](claim, seat, count, species)


@kind("{name} has only {n} {species}.")
def _(claim, seat, count, species):
    watched = seat == claim.setup.right_of(claim.seat) and claim.inside("lookout") == [species]
    return watched and claim.count(seat, species) == count


@kind("{name} has no {species}.")
def _(claim, seat, species):
    return KINDS["{name} has only {n} {species}."](claim, seat, 0, species)


@kind("At the end it can move to any place that it fits, whatever the die says.")
def _(claim):
    return claim.area == "quarantine" and not claim.view.rehousing


@kind("A {species} can swim on, to as much as {points}.")
def _(claim, species, points):
    marina = claim.zoo.marina
    reach = marina.within_reach(RIVER, claim.turns_left)
    return species is Species.PLESIOSAUR and points == max(map(marina.points, reach))


@kind("One more of any species fills your Trio, for {points}.")
def _(claim, points):
    return KINDS["{n} more of any species fill your Trio, for {points}."](claim, 1, points)


@kind("{n} more of any species fill your Trio, for {points}.")
def _(claim, missing, points):
    return points == 7 and len(claim.inside("trio")) + missing == 3 and claim.turns_left >= missing


@kind("Another {species} there makes a pair, for {points}.")
def _(claim, species, points):
    odd = claim.inside("prairie").count(species) % 2
    return points == 5 and odd and claim.to_come(species)


@kind("A {species} on the other bank makes a pair, for {points}.")
def _(claim, species, points):
    other = {"bridge-left": "bridge-right", "bridge-right": "bridge-left"}[claim.area]
    ahead = claim.inside().count(species) > claim.inside(other).count(species)
    waiting = not claim.view.rehousing and claim.zoo.quarantined() is species
    return points == 6 and ahead and (claim.to_come(species) or waiting)


@kind("{words} can grow to {points}.")
def _(claim, words, points):
    line, ceiling = claim.line(words), claim.ceiling()
    more = points - claim.after.points[line]
    return line == claim.area and 0 < more <= (21 if ceiling is None else ceiling)


@kind("it builds towards only {points}.")
def _(claim, points):
    line = PENS_BY_ID[claim.area].line
    if line in ("prairie", "bridge"):
        return points == {"prairie": 5, "bridge": 6}[line]
    return KINDS["{words} can grow to {points}."](claim, the_line(line), points)


@kind("it will never be worth more than {points}.")
def _(claim, points):
    return claim.area == RIVER and claim.gain == points == 1


@kind("nothing that you could take later would add to it.", "it can never score there.")
def _(claim):
    # No piece that is still to come adds to the line, by filling the pen or its other end.
    line, pieces = PENS_BY_ID[claim.area].line, [s for s in BASE_SPECIES if claim.to_come(s)]
    if claim.after.points.get("island"):
        pieces = [each for each in pieces if each not in claim.inside("island")]
    if claim.area == "trio":
        return len(claim.inside()) == 3 or len(claim.inside()) + claim.turns_left < 3
    if line in ("prairie", "bridge"):
        unpaired = KINDS["Another {species} there makes a pair, for {points}."]
        across = KINDS["A {species} on the other bank makes a pair, for {points}."]
        return not (
            unpaired(claim, claim.species, 5)
            if line == "prairie"
            else across(claim, claim.species, 6)
        )
    pen = PENS_BY_ID[claim.area]
    inside, slots = claim.zoo.by_pen()[claim.area], range(len(pen.places))
    return not any(not pen.refusal(inside, each, slot) for each in pieces for slot in slots)


@kind("that space is easy to fill, so save it for a poor hand.")
def _(claim):
    pen, inside = PENS_BY_ID[claim.area], claim.view.zoo.by_pen()[claim.area]
    slots = range(len(pen.places))
    fitting = [s for s in BASE_SPECIES if any(not pen.refusal(inside, s, at) for at in slots)]
    return len(fitting) > 3 and (claim.turns_left or claim.zoo.quarantined())


@kind("that species is easier to get later, with {n} {species} left and only {n} {species}.")
def _(claim, count, species, other, other_species):
    better = claim.of(claim.better)
    named = (species, other_species) == (claim.species, better.species)
    return named and claim.to_come(species) == count > other == better.to_come(other_species)


@kind("its partner is harder to get, with {n} {species} left and only {n} {species}.")
def _(claim, other, other_species, count, species):
    better = claim.of(claim.better)
    named = (species, other_species) == (claim.species, better.species)
    return named and claim.to_come(species) == count < other == better.to_come(other_species)


@kind("{words} would then need that species, with only {n} {species} left to share.")
def _(claim, words, count, species):
    tied = claim.line(words) == claim.area and claim.inside().count(species) == 1
    return tied and claim.area in ("forest", "wood") and claim.to_come(species) == count


@kind("the hand that {name} passes you has no {species} to pair with it.")
def _(claim, seat, species):
    coming = claim.hands[seat] if seat == claim.setup.right_of(claim.seat) else [species]
    return species is claim.species and species not in coming


@kind("{name} has {n} {species}, and you would have only {n}.")
def _(claim, seat, theirs, species, own):
    counts = claim.count(seat, species), claim.count(claim.seat, species)
    return claim.inside("king") == [species] and counts == (theirs, own) and theirs > own


@kind("you would have only {n} {species}, and a rival can still end with more.")
def _(claim, own, species):
    unsafe = "king" in at_risk(claim.view.public, claim.seat, claim.zoo)
    return claim.area == "king" and claim.count(claim.seat, species) == own and unsafe


@kind("your King is not safe, as {name} has {n} {species} and you have {n}.")
def _(claim, seat, theirs, species, own):
    counts = claim.count(seat, species), claim.count(claim.seat, species)
    helps = placed_species(claim.better) is species
    unsafe = theirs + min(claim.turns_left + 1, claim.to_come(species)) > own
    return claim.inside("king") == [species] and counts == (theirs, own) and helps and unsafe


@kind("a second {species} spoils your Island.", "A second {species} spoils your Island.")
def _(claim, species):
    return claim.inside("island") == [species] and claim.added("island") < 0


@kind("your zoo has another {species}, so the Island would score nothing.")
def _(claim, species):
    return claim.inside("island") == [species] and claim.count(claim.seat, species) > 1


@kind("with {n} {species} left, you may have to take a second and spoil it.")
def _(claim, count, species):
    return claim.inside("island") == [species] and claim.to_come(species) == count > 0


@kind("a later {species} could then never be alone on your Island.")
def _(claim, species):
    first = claim.count(claim.seat, species) == 1
    return first and not claim.inside("island") and claim.to_come(species)


@kind("waiting can reach water worth {points}.")
def _(claim, points):
    marina = claim.zoo.marina
    return any(
        max(map(marina.points, marina.within_reach(source, claim.turns_left))) == points
        for source, _target, _count in claim.move.swim
    )


@kind(
    "it gives {name} {points}, through {words}.", "it lets {name} keep {points}, through {words}."
)
def _(claim, seat, points, words):
    line = claim.line(words)
    instead = score(claim.of(claim.better).zoos, seat)
    return score(claim.zoos, seat).points[line] - instead.points[line] == points > 0


@kind("it passes {name} a {species}, worth {points} {words}.")
def _(claim, seat, species, points, where):
    passed = [
        hand_after(claim.view.hand, move).count(species) for move in (claim.move, claim.better)
    ]
    worth = claim.worth(claim.view.public.zoos, seat, species, where)
    return (
        seat == claim.setup.left_of(claim.seat) and passed[0] > passed[1] == 0 and points in worth
    )


@kind("this hand comes back, and a {species} is worth {points} to you {words}.")
def _(claim, species, points, where):
    worth = claim.worth(claim.zoos, claim.seat, species, where)
    return claim.move.discard is species and len(claim.view.hand) > 4 and points in worth


@kind("it tends to end worse, though no one thing on the board shows why.")
def _(claim):
    return claim.move != claim.better
