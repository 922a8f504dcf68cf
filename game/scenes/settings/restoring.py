"""Restore's screens: it asks who is who, shows its plan, and then carries that out."""

from functools import partial

from game.backups.matching import NEW, Matching, WhoAreYou, WhoIsThis
from game.backups.plan import Difference, GamePlan, PersonPlan, Plan, game_choice, make_plan, settings_choice
from game.backups.restoring import restoring
from game.backups.shared_files import FilePlan, plan_files
from game.scenes import places
from game.scenes.parts.avatars import avatar, name_of_player
from game.scenes.parts.frames import Dialog, heading, is_short
from game.scenes.parts.waiting import WaitingDialog
from game.scenes.scene import Stage
from game.scenes.settings.changing import ChangingDialog, tell_unchanged
from game.scenes.titles import progress_text
from game.storage.backup import Backup, Person
from game.storage.household import Household
from game.system.jobs import Jobs, Runner, Urgency
from game.ui.language import _, dated_text, labelled, number_text, say_all
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel, Row
from game.ui.widgets.buttons import Action, Button, Card, switch


class PlanningDialog(WaitingDialog):
    """Compares the backup's layouts and pictures with those here, and then leads on to the questions."""

    name = "planning-restore"

    def __init__(
        self, host: Stage, chores: Runner, household: Household, backup: Backup, restored: Action | None
    ) -> None:
        super().__init__(host, jobs := Jobs(chores))

        def planned(files: FilePlan) -> None:
            host.pop()
            host.push(RestoreDialog(host, chores, Matching(household, backup), files, restored))

        def failed(error: Exception) -> None:
            host.pop()
            tell_unchanged(host, _("Restore"), error)

        jobs.submit(partial(plan_files, household, backup), planned, Urgency.AWAITED, failed)

    def content(self) -> Widget:
        return heading(_("Restore"))


class RestoreDialog(Dialog):
    widest = 720
    is_risky = True
    takes_drops = False

    def __init__(
        self, host: Stage, chores: Runner, matching: Matching, files: FilePlan, restored: Action | None
    ) -> None:
        super().__init__(host)
        self._chores = chores
        self._matching = matching
        self._household = matching.household
        self._files = files
        self._restored = restored
        self._earlier_answers: list[dict[str, str]] = []
        self._step = self._next_step()

    def _next_step(self) -> WhoAreYou | WhoIsThis | Plan:
        step = self._matching.next_question() or make_plan(self._matching, self._files)
        self.name = "restore" if isinstance(step, Plan) else "restore-who"
        return step

    def _answer(self, give: Action) -> None:
        self._earlier_answers.append(dict(self._matching.players))
        give()
        self._go_on()

    def back(self) -> None:
        if not self._earlier_answers:
            super().back()
            return
        self._matching.players = self._earlier_answers.pop()
        self._go_on()

    def _go_on(self) -> None:
        """Each step is a screen of its own, so that it is read aloud, and a hasty second tap is ignored."""
        following = RestoreDialog(self.host, self._chores, self._matching, self._files, self._restored)
        following._earlier_answers = self._earlier_answers
        self.host.pop()
        self.host.push(following)

    def content(self) -> Widget:
        match self._step:
            case WhoAreYou() as question:
                return self._who_are_you(question)
            case WhoIsThis() as question:
                return self._who_is_this(question)
        return self._plan(self._step)

    def footer(self) -> Widget:
        plan = self._step
        text, icon_name = (_("Back"), "back") if self._earlier_answers else (_("Cancel"), "close")
        leave = Button("cancel", text, icon_name, self.back)
        if not isinstance(plan, Plan):
            return leave
        return Grid([leave, Button("restore", _("Restore"), "check", partial(self._restore, plan), primary=True)])

    # Who is who

    def _who_are_you(self, question: WhoAreYou) -> Widget:
        def card(key: str, image: Widget, name: str, wins: int | None = None) -> Card:
            answer = partial(self._matching.say_you_are, key)
            return self._card(key, image, name, wins, answer, key != NEW and key == question.suggested)

        cards = [card(it.id, self._avatar_of(it), self._name_of(it), it.records.wins) for it in question.candidates]
        return Column(
            heading(_("Which of these are you?")),
            note(_("Their games are added to yours. Anyone else in the backup becomes a player here.")),
            Grid([*cards, card(NEW, self._nobody(), _("None of these"))], 140),
        )

    def _who_is_this(self, question: WhoIsThis) -> Widget:
        person = question.person

        def card(key: str, image: Widget, name: str, wins: int | None = None) -> Card:
            answer = partial(self._matching.say, person.id, key)
            return self._card(key, image, name, wins, answer, key != NEW and key == question.suggested)

        wins_of = {it.id: self._household.records_of(it.id).wins for it in question.candidates}
        cards = [
            card(it.id, avatar(it.sparrow, self._size), name_of_player(it), wins_of[it.id])
            for it in question.candidates
        ]
        title = heading(_("Who is {name} on this device?").format(name=self._name_of(person)))
        about = note(labelled(_("Wins in the backup"), number_text(person.records.wins)))
        return Column(
            Row(self._avatar_of(person), Column(title, about, gap=0), gap=12),
            Grid([*cards, card(NEW, self._nobody(), _("Someone new"))], 140),
        )

    def _card(self, key: str, image: Widget, name: str, wins: int | None, give: Action, is_suggested: bool) -> Card:
        about = None if wins is None else note(_wins_text(wins), 0.5)
        likely = Label(_("Most likely"), Type.SMALL, GOLD, 0.5) if is_suggested else None
        face = Column(image, Label(name, Type.STRONG, align=0.5), about, likely, gap=2)
        return Card(f"who-{key or 'new'}", face, partial(self._answer, give), 8)

    @property
    def _size(self) -> int:
        return 44 if is_short(self.host) else 64

    def _nobody(self) -> Widget:
        return Icon("person", self._size, GOLD)

    def _avatar_of(self, person: Person) -> Widget:
        return avatar(person.sparrow, self._size)

    def _name_of(self, person: Person) -> str:
        number = [it.id for it in self._matching.backup.people].index(person.id) + 1
        return person.name or _("Player {number}").format(number=number)

    # The plan

    def _plan(self, plan: Plan) -> Widget:
        files = plan.files
        title = _("Restore the backup of {day}?").format(day=dated_text(self._matching.backup.made))
        counts = _("Layouts added: {layouts}. Pictures added: {pictures}.")
        left_out = _("There is room for eight players, so these are left out: {names}")
        drawings = _("Use the backup's version of your board {name}")
        return Column(
            heading(title),
            *(self._person(plan, part) for part in plan.people),
            Label(left_out.format(names=", ".join(map(self._name_of, plan.left_out)))) if plan.left_out else None,
            Label(counts.format(layouts=files.layouts, pictures=files.pictures)) if files.changes else None,
            *(self._choice(plan, it.theirs.name, drawings.format(name=it.title), "pencil") for it in files.clashes),
        )

    def _person(self, plan: Plan, part: PersonPlan) -> Widget:
        person = part.person
        player = None if part.player == NEW else self._household.player(part.player)
        is_you = player and not self._household.is_shared and not (player.name or person.name)
        names = (player.name if player and player.name else self._name_of(person), person.name)
        title = _("You") if is_you else " = ".join(dict.fromkeys(filter(None, names)))
        added = sum(game.difference is Difference.ADDED for game in part.games)
        facts = (
            None if player else _("New player"),
            labelled(_("Wins added"), number_text(part.wins_added)),
            labelled(_("Unfinished games added"), number_text(added)) if added else None,
        )
        image = avatar(player.sparrow, 44) if player and player.name else avatar(person.sparrow, 44)
        words = Column(Label(title, Type.STRONG, GOLD), Label(say_all(facts), key=f"plan-{person.id}"), gap=0)
        settings = self._choice(plan, settings_choice(person), _("Take its settings too"), "settings")
        return Panel(
            Column(
                Row(image, words, gap=12),
                *(self._game(plan, person, game) for game in part.games if game.difference is not Difference.ADDED),
                settings if part.offers_settings else None,
            ),
            10,
            self.host.look.theme.raised,
        )

    def _game(self, plan: Plan, person: Person, game: GamePlan) -> Widget:
        assert game.mine
        lines = (
            note(_("Here: {game}").format(game=progress_text(game.mine))),
            note(_("In the backup: {game}").format(game=progress_text(game.theirs))),
        )
        if game.difference is Difference.CLASH:
            choice = self._choice(plan, game_choice(person, game.theirs), _("Use the backup's game"), "upload")
            return Column(Label(_("These are two different games, and only one can be kept.")), *lines, choice, gap=4)
        return Column(Label(_("Of these two copies of one game, the one that is further on is kept.")), *lines, gap=4)

    def _choice(self, plan: Plan, key: str, text: str, icon_name: str) -> Widget:
        def toggle(_is_on: bool) -> None:
            plan.chosen ^= {key}
            self.refresh()

        return switch(f"take-{key}", text, icon_name, key in plan.chosen, toggle)

    def _restore(self, plan: Plan) -> None:
        host = self.host

        def done() -> None:
            if self._restored:
                self._restored()
            host.notify(_("The backup is restored."))
            if self._matching.is_fresh and self._household.is_shared:
                host.go(places.Menu.PLAYERS)

        host.pop()
        draft = partial(restoring, self._household, plan, host.today())
        host.push(ChangingDialog(host, Jobs(self._chores), _("Restore"), draft, done))


def _wins_text(wins: int) -> str:
    return labelled(_("Wins"), number_text(wins))
