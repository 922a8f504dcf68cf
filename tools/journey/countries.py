"""The stops of one country. Its deals are chosen so that a tidy player wins less often than in the one before."""

from game.layouts.shipped import shipped
from game.play.goals.combo import PAIR
from game.play.journey.progress import PER_COUNTRY
from game.play.journey.stops import Mark, MatchStop, PuzzleStop, Stop
from game.puzzles.table import PUZZLES
from game.rules.falls import FALLS, Fall
from game.rules.puzzle import Position
from game.rules.seeded_random import SeededRandom
from game.rules.world.hand import Call
from game.rules.world.match import SHORT_START, Match
from game.rules.world.view import View
from game.solver.rating import clearing_share
from game.solver.search import never_stop
from game.solver.world.cpu import Level, decide
from game.storage.world_save import word_for
from tools.journey.problems import fork, gold

_LAST = 17  # country
# For the three countries of a region. S is Solitaire, L is Shisen-Sho, and G is Shisen-Sho with gravity.
_PLANS = (
    "clear-S clear-L gold-S combo-L fork-S veil-S gold-L clear-G",
    "clear-S hourglass-L fork-S gold-S clear-G combo-S fork-G clear-L",
    "hourglass-S clear-G gold-S clear-L veil-S fork-L combo-G match-W",
)
_LEVELS: tuple[Level, ...] = ("easy", "easy", "normal", "normal", "hard", "hard")
_GRAVITY_BOARDS = ("small",) * 3 + ("medium",) * 9 + ("large",) * 6
_CANDIDATES = 60
_GAMES = 60
_MARGIN = 1000
# These suit upright and wide screens alike, the smallest first. Boards that came after the stops were frozen stay out.
_BOARDS = {
    "solitaire": "hill umbrella anchor heart cat islands bow-tie crescent-moon terraces rabbit lantern chequers "
    "pinwheel garden-gate hourglass sailing-boat envelope pagoda mushroom brickwork spiral stadium vault wells",
    "shisen": "small diamond ring raised-bed teacup medium cottage moon-bridge mug goldfish twin-hills little-house "
    "courtyard step-pyramid lattice large",
}


def _tidy_share(position: Position, terms: dict[str, float], rng: SeededRandom) -> float:
    """Of a player who takes a kind's last pair where it can, and otherwise any pair."""
    wins = 0
    for _game in range(_GAMES):
        here = position
        taken = 0
        while here.legal_moves and taken < terms.get("par", 1000) + 2:
            if any(terms.get("gold") in move for move in here.legal_moves):
                wins += 1
                break
            last = [] if terms else [(a, b) for a, b, *more in here.kinds() if not more and (a, b) in here.legal_moves]
            here = here.without(rng.choice(last or here.legal_moves))
            taken = taken + 1
        wins += here.is_won
    return wins / _GAMES


def _dealt(number: int, goal: str, game: str, fall: Fall | None, country: int, wanted: float) -> PuzzleStop:
    rng = SeededRandom("stop", number)
    progress = country / _LAST
    boards = _BOARDS[game].split()
    middle = round(progress * (len(boards) - 4))
    near = [_GRAVITY_BOARDS[country]] if fall else boards[max(0, middle - 2) : middle + 4]
    tried = []
    for attempt in range(_CANDIDATES):
        name = "hill" if number == 1 else near[(number + attempt // 10) % len(near)]
        dealt = PUZZLES[game].dealer.deal(shipped(name).variant(fall), rng.below(10**6) + 1)
        tried.append((abs(clearing_share(dealt.position, never_stop) - wanted), attempt, name, dealt))
        if sum(miss < 0.06 for miss, *_ in tried) == 2:
            break
    _miss, _attempt, name, dealt = min(tried)
    pairs = len(dealt.line)
    marks: dict[str, tuple[Mark, int]] = {
        "combo": ("score", 50 * round(pairs * PAIR * (2.2 + 2.8 * progress) / 50)),
        "hourglass": ("time", 10 * round(pairs * (6 - 2.5 * progress) / 10)),
    }
    marks["clear"] = ("time", 120) if number == 1 else ("no-undo", 0)
    mark, target = marks.get(goal, marks["clear"])
    terms = {"sand": 60.0, "per_pair": round(2 * (8 - 3.5 * progress)) / 2} if goal == "hourglass" else {}
    faces = " ".join(dealt.position.faces)
    return PuzzleStop(number, goal, mark, game, faces, dealt.line, name, (), fall, terms, target)


def _match(number: int, level: Level) -> MatchStop:
    """Walls on which the plain choices of Normal win by the margin."""
    rng = SeededRandom("stop", number)
    while True:
        match = Match.begin(rng.below(1 << 48), True, SHORT_START)
        line = []
        while actions := match.legal_actions:
            seat = match.hand.turn
            action = Call.NEXT if Call.NEXT in actions else decide(level if seat else "normal", View.of(match, seat))
            if not seat and len(actions) > 1:
                line.append(word_for(action))
            match = match.after(action)
        if match.scores[0] - match.scores[1] >= _MARGIN:
            return MatchStop(number, level, match.seed, " ".join(line), _MARGIN)


def _problem(number: int, goal: str, game: str, fall: Fall | None, country: int) -> PuzzleStop:
    is_solitaire = game == "solitaire"
    if goal == "fork":
        return fork(number, game, fall, 16 + 4 * min(3, (country + 2 * (not is_solitaire)) // 4))
    par = 4 + round(8 * country / _LAST)
    return gold(number, game, fall, par if is_solitaire else min(par, 4 + country // 4))


def stops_of(country: int) -> list[Stop]:
    """The problems come first, and each deal makes up for how the stops so far have missed the country's share."""
    plans = {}
    found = list[Stop]()
    for at, word in enumerate(_PLANS[country % 3].split()):
        number = country * PER_COUNTRY + at + 1
        (goal, letter) = word.split("-")
        fall = FALLS[(country + at // 5 * (country > 0)) % len(FALLS)] if letter == "G" else None
        if goal == "match":
            found.append(_match(number, _LEVELS[country // 3]))
        else:
            plans[number] = (goal, "solitaire" if letter == "S" else "shisen", fall)
    owed = len(plans) * (0.78 - 0.68 * country / _LAST)
    rng = SeededRandom("tidy", country)
    order = sorted(
        plans, key=lambda number: (plans[number][0] not in ("gold", "fork"), plans[number][1] == "solitaire")
    )
    for made, number in enumerate(order):
        goal, game, fall = plans[number]
        wanted = min(1.0, max(0.02, owed / (len(order) - made)))
        if goal in ("gold", "fork"):
            stop = _problem(number, goal, game, fall, country)
        else:
            stop = _dealt(number, goal, game, fall, country, wanted)
        owed -= _tidy_share(stop.position, stop.terms if goal == "gold" else {}, rng)
        found.append(stop)
    return sorted(found, key=lambda stop: stop.number)
