"""Whole games by commands and events alone, in a process that never imports pygame."""

import subprocess
import sys
from pathlib import Path

PROGRAM = """
import pickle, sys
from pathlib import Path
from random import Random

from game.dealing.deals import deal
from game.play import commands, events
from game.play.puzzle_keeper import PuzzleKeeper
from game.play.world.events import Choose
from game.play.match_keeper import MatchKeeper
from game.play.world.match import MatchPlay
from game.rules.session import Session
from game.puzzles.solitaire.board import Solitaire
from game.puzzles.shisen.board import Shisen
from game.rules.world.hand import Call
from game.rules.world.match import Match
from game.solver import tasks
from game.storage.profile import Profile
from game.storage.puzzle_save import PuzzleGame
from game.storage.world_save import WorldGame
from game.system.jobs import Jobs, Runner, most_urgent


class ThroughPickle(Runner):
    waiting, done = [], 0

    def enqueue(self, job):
        self.waiting.append(job)

    def deliver_answers(self):
        while job := most_urgent(self.waiting):
            self.waiting.remove(job)
            tasks._advisor_of.cache_clear()  # as in a worker that has just been started
            job.finish(pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job.work))(lambda: None))))
            self.done += 1

    def close(self):
        pass


profile, runner, random = Profile(Path(sys.argv[1])), ThroughPickle(), Random(1)
grid = [(x, y, 0) for y in range(6) for x in range(6)]
stack = [(2 * x + z, 2 * y + z, z) for z in range(3) for y in range(4 - z) for x in range(6 - z)][:46]
for board in (Solitaire.on(stack), Shisen.on(grid), Shisen.on(grid, "inward")):
    game = PuzzleGame(Session([deal(board, 1).position]), title="Board", number=1)
    play = PuzzleKeeper(game, profile, Jobs(runner), lambda: 0.0).play
    while play.position.count > 4 and play.position.legal_moves:
        a, b = random.choice(play.position.legal_moves)
        happened = play.apply(commands.Pick(a)) + play.apply(commands.Pick(b))
        assert [type(event) for event in happened] == [events.Selected, events.Taken]
    while not play.is_won:
        for _ in range(2):
            play.apply(commands.Hint())
            runner.deliver_answers()
        happened = play.apply(commands.TakeHint() if play.hinted else commands.Undo(play.hints.shown.undo))
    assert isinstance(happened[-1], events.Won) and profile.records.boards[board.key].won == 1

match = MatchKeeper(MatchPlay(WorldGame(Match.begin(3), level="hard"), Jobs(runner)), profile).play
match.set_coached(True)
while not match.match.is_over:
    runner.deliver_answers()
    match.update(1)
    if match.match.hand.ending:
        match.apply(Choose(Call.NEXT))
    elif match.advised is not None:
        match.apply(Choose(match.advised))
assert profile.records.world["hard"].played == 1 and not profile.saved_slots()
print(runner.done > 100, "pygame" in sys.modules)
"""


def test_all_three_games_are_played_to_the_end_with_every_job_sent_through_pickle(tmp_path):
    ended = subprocess.run(
        [sys.executable, "-c", PROGRAM, tmp_path], capture_output=True, text=True, cwd=Path(__file__).parents[2]
    )
    assert (ended.stdout, ended.stderr) == ("True False\n", "")
