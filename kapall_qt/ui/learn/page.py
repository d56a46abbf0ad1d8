"""The Learn page: the one thing to do next, the player's habits, and all that can be practised."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox

from kapall_qt.control.parts import Parts
from kapall_qt.control.work import Priority
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.learning.exercises import Exercise, Goal
from kapall_qt.learning.profile import (
    FEWEST_GAMES,
    LATEST_GAMES,
    HabitCost,
    Profile,
    exercise_of,
    profile_of,
)
from kapall_qt.learning.progress import Progress, habit_trend, mistakes_to_practise
from kapall_qt.learning.puzzles import lesson_for, puzzles_for
from kapall_qt.learning.tips import Tip, cures_for, lessons_for
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import CostlyDecision
from kapall_qt.text.language import translate
from kapall_qt.text.wording import percent, rules_name
from kapall_qt.ui.common.dialogs import scrolling
from kapall_qt.ui.common.labels import scaled_font, text_scale
from kapall_qt.ui.common.pages import Page, Pages
from kapall_qt.ui.common.panels import PageTabs
from kapall_qt.ui.learn.controller import Task, in_turn
from kapall_qt.ui.learn.entries import Entry, EntryList
from kapall_qt.ui.learn.first_lesson import FirstLessonPage
from kapall_qt.ui.learn.practice import PracticePage
from kapall_qt.ui.learn.wording import (
    gain_text,
    habit_name,
    lesson_text,
    mistake_note,
    price_text,
    trend_text,
)
from kapall_qt.ui.messages.banners import Button

GAMES_FOR_MISTAKES = 100
MISTAKES_AT_A_TIME = 5
LISTED_MISTAKES = 12


class LearnPage(Page):
    def __init__(self, pages: Pages, parts: Parts) -> None:
        super().__init__(pages, parts, translate("Learn", "Learn"))
        present = parts.controller.session.setup.rules
        offered = {*map(Rules, DRAW_COUNTS), present, *parts.records.played_rules()}
        self._offered = sorted(offered, key=lambda rules: (rules.draw, rules.passes or 0))
        self.rules = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rules.setAccessibleName(translate("History", "Rules"))
        self.rules.addItems(list(map(rules_name, self._offered)))
        self.rules.setCurrentIndex(self._offered.index(present))
        self.tabs = PageTabs(self, self.rules)
        self._scale, self._plain_width = 1.0, self.tabs.maximumWidth()
        self._lists: dict[EntryList, Callable[[], Sequence[Entry]]] = {}
        for name, entries in (
            (translate("Learn", "&Next"), self._next_entries),
            (translate("Learn", "&Lessons"), self._lesson_entries),
            (translate("Learn", "&Your mistakes"), self._mistake_entries),
            (translate("Learn", "&Puzzles"), self._puzzle_entries),
        ):
            self._lists[tab := EntryList()] = entries
            self.tabs.addTab(scrolling(tab), name)
        self.tabs.currentChanged.connect(self.refresh)
        self.rules.activated.connect(self._follow_rules)
        parts.judge.learned.connect(self.refresh)

    def prepare(self) -> Iterator[None]:
        self.parts.judge.want(self, self._rules, LATEST_GAMES, Priority.SHOWN)
        yield
        self._grow()
        self.refresh()
        self.entries.focus_first()

    @property
    def entries(self) -> EntryList:
        return list(self._lists)[self.tabs.currentIndex()]

    @property
    def _rules(self) -> Rules:
        return self._offered[self.rules.currentIndex()]

    def remade(self) -> "LearnPage":
        page = LearnPage(self.pages, self.parts)
        page.rules.setCurrentIndex(min(self.rules.currentIndex(), page.rules.count() - 1))
        page.tabs.setCurrentIndex(self.tabs.currentIndex())
        return page

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._grow():
            self.refresh()

    def _grow(self) -> bool:
        """Size the words for the window, and return whether they changed."""
        before, self._scale = self._scale, text_scale(self.window().size())
        if self._scale != before:
            self.setFont(scaled_font(self._scale))
            self.tabs.setMaximumWidth(round(self._scale * self._plain_width))
        return self._scale != before

    def _follow_rules(self) -> None:
        self.parts.judge.want(self, self._rules, LATEST_GAMES, Priority.SHOWN)
        self.refresh()

    def refresh(self) -> None:
        parts = self.parts
        self._waiting = len(parts.judge.waiting(self._rules, LATEST_GAMES))
        self._missing = len(parts.judge.missing(self._rules, LATEST_GAMES))
        self._judgements = judgements = parts.learning.judgements(self._rules, GAMES_FOR_MISTAKES)
        judged = LATEST_GAMES - self._waiting - self._missing
        self._profile: Profile = profile_of(judgements[:judged])
        self._mistakes = mistakes_to_practise(judgements)
        self._progress = Progress(parts.learning.attempts(), parts.today.date())
        self.entries.present(self._lists[self.entries](), self._scale)

    # What the tabs hold

    def _next_entries(self) -> list[Entry]:
        worst = None if self._waiting else self._profile.worst_habit
        examples = [self._example_entry(each) for each in worst.examples] if worst else []
        step = self._next_step()._replace(is_leading=True)
        habits = self._profile.habits if worst else ()
        others = [each for each in habits if each is not worst and each.habit is not Habit.OTHER]
        listed = map(self._other_habit_entry, others)
        return [step, self._habit_entry(), *self._missing_entries(), *examples, *listed]

    def _other_habit_entry(self, cost: HabitCost) -> Entry:
        cures = cures_for(cost.habit, self._rules.draw)
        learn = Button(translate("Learn", "Lesson"), partial(self._take_lesson, cures[0]))
        return Entry(habit_name(cost.habit), [], learn, note=self._habit_figures(cost))

    def _habit_figures(self, cost: HabitCost) -> str:
        trend = habit_trend(cost.habit, self._judgements[::-1])
        return f"{price_text(cost, self._profile.games)} {trend_text(trend)}"

    def _missing_entries(self) -> list[Entry]:
        if not self._missing:
            return []
        title = translate("Learn", "%n game(s) could not be judged", "", self._missing)
        text = translate("Learn", "Your habits, accuracy and mistakes come from the other games.")
        return [Entry(title, [text], Button(translate("Notice", "Try again"), self._follow_rules))]

    def _example_entry(self, mistake: CostlyDecision) -> Entry:
        title = translate("Learn", "An example from your games")
        return self._mistake_entry(mistake, None)._replace(title=title)

    def _next_step(self) -> Entry:
        progress, draw = self._progress, self._rules.draw
        is_new = not (progress.has_had_first_lesson or self.parts.records.played_rules())
        if is_new:
            entry = self._first_lesson_entry()
        elif tip := progress.lesson_for_habit(self._profile, draw):
            entry = self._lesson_entry(tip)
        elif progress.due(self._mistakes):
            entry = self._due_entry()
        elif tip := progress.next_lesson(draw):
            entry = self._lesson_entry(tip)
        else:
            entry = self._next_puzzle_entry()
        return entry._replace(label=translate("Learn", "Do this next"))

    def _habit_entry(self) -> Entry:
        profile, label = self._profile, translate("Learn", "Your costliest habit")
        if self._waiting:
            text = translate("Learn", "%n game(s) to go.", "", self._waiting)
            return Entry(translate("Learn", "Looking through your games…"), [text], label=label)
        if profile.games < FEWEST_GAMES:
            text = translate(
                "Learn",
                "Finish %n more game(s) under these rules, and Kapall will name it.",
                "",
                FEWEST_GAMES - profile.games - self._missing,
            )
            lines = [text] if profile.games + self._missing < FEWEST_GAMES else []
            return Entry(translate("Learn", "Too few games to tell"), lines, label=label)
        accuracy = translate(
            "Learn", "Your accuracy: {share} of your decisions cost little or nothing."
        ).format(share=percent(profile.accuracy or 0))
        if not (worst := profile.worst_habit):
            return Entry(translate("Learn", "None worth naming"), [accuracy], label=label)
        cures = " ".join(lesson_text(tip).rule for tip in cures_for(worst.habit, self._rules.draw))
        lines = [
            self._habit_figures(worst),
            translate("Learn", "The cure: {rule}").format(rule=cures),
        ]
        return Entry(habit_name(worst.habit), [*lines, accuracy], label=label)

    def _lesson_entries(self) -> list[Entry]:
        return [self._first_lesson_entry(), *map(self._lesson_entry, lessons_for(self._rules.draw))]

    def _first_lesson_entry(self) -> Entry:
        is_done = self._progress.has_had_first_lesson
        return Entry(
            translate("FirstLesson", "First lesson"),
            [translate("Learn", "The rules of the game, by playing them.")],
            _start(is_done, lambda: self.pages.open(FirstLessonPage(self.pages, self.parts))),
            is_done=is_done,
        )

    def _lesson_entry(self, tip: Tip) -> Entry:
        draw, (title, rule, _) = self._rules.draw, lesson_text(tip)
        is_done = self._progress.has_finished(tip, draw)
        start = _start(is_done, partial(self._take_lesson, tip))
        return Entry(title, [rule], start, note=gain_text(tip, draw), is_done=is_done)

    def _mistake_entries(self) -> list[Entry]:
        days = [(self._progress.due_on(each), each) for each in self._mistakes]
        open_ones = sorted(((d, each) for d, each in days if d), key=lambda p: (p[0], -p[1].cost))
        entries = [self._due_entry()._replace(is_leading=True), *self._missing_entries()]
        for day, each in open_ones[:LISTED_MISTAKES]:
            entries.append(self._mistake_entry(each, None if day <= self._today else day))
        return entries

    @property
    def _today(self) -> date:
        return self.parts.today.date()

    def _due_entry(self) -> Entry:
        how = translate(
            "Learn",
            "A position where you went wrong comes back after one, three and seven days, "
            "until you have played it right three times.",
        )
        if not (due := self._progress.due(self._mistakes)):
            return Entry(translate("Learn", "No mistake is waiting today"), [how])
        exercises = [exercise_of(each) for each in due[:MISTAKES_AT_A_TIME]]
        title = translate("Learn", "%n mistake(s) to play right", "", len(due))
        return Entry(title, [how], _start(False, partial(self._retry, exercises)))

    def _mistake_entry(self, mistake: CostlyDecision, day: date | None) -> Entry:
        return Entry(
            habit_name(mistake.habit),
            [],
            Button(translate("Learn", "Try it"), partial(self._retry, [exercise_of(mistake)])),
            note=mistake_note(mistake, day),
        )

    def _puzzle_entries(self) -> list[Entry]:
        entries = [self._next_puzzle_entry()._replace(is_leading=True)]
        for theme, right, tried, _ in self._progress.themes(self._profile, self._rules.draw):
            record = translate("Learn", "{right} right of your latest {tried}.")
            note = (
                record.format(right=right, tried=tried)
                if tried
                else translate("Learn", "Not tried yet.")
            )
            start = _start(False, partial(self._solve_puzzles, theme))
            entries.append(Entry(lesson_text(theme).title, [], start, note=note))
        return entries

    def _next_puzzle_entry(self) -> Entry:
        draw, title = self._rules.draw, translate("Learn", "Puzzles")
        text = translate(
            "Learn", "Each comes from your weakest theme. You have solved {solved} of {count}."
        ).format(solved=self._progress.solved_puzzles(draw), count=len(puzzles_for(draw)))
        return Entry(title, [text], _start(False, self._solve_puzzles))

    # Practising

    def _take_lesson(self, tip: Tip) -> None:
        tasks = [Task(each.exercise, each.goal, tip) for each in lesson_for(tip, self._rules.draw)]
        self._practise(lambda: lesson_text(tip).title, in_turn(tasks))

    def _solve_puzzles(self, theme: Tip | None = None) -> None:
        self._practise(lambda: translate("Learn", "Puzzles"), self._puzzles(theme))

    def _puzzles(self, theme: Tip | None) -> Iterator[Task]:
        parts, draw = self.parts, self._rules.draw
        while True:
            progress = Progress(parts.learning.attempts(), parts.today.date())
            puzzle = progress.next_puzzle(self._profile, draw, theme)
            yield Task(puzzle.exercise, puzzle.goal, puzzle.theme, puzzle.difficulty)

    def _retry(self, exercises: Sequence[Exercise]) -> None:
        tasks = [Task(each, Goal(each.mistake)) for each in exercises]
        self._practise(lambda: translate("Learn", "Your mistakes"), in_turn(tasks))

    def _practise(self, name: Callable[[], str], tasks: Iterator[Task]) -> None:
        self.pages.open(PracticePage(self.pages, self.parts, name, tasks))


def _start(is_done: bool, act: Callable[[], None]) -> Button:
    return Button(translate("Learn", "Again") if is_done else translate("Learn", "Start"), act)
