"""The controllers that the windows work with, built and connected to the data folder."""

import time
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from kapall_qt.control.advice import Adviser
from kapall_qt.control.main_controller import MainController
from kapall_qt.control.nudge import Nudge
from kapall_qt.control.preferences import Preferences
from kapall_qt.control.saving import Saving
from kapall_qt.control.timing import Today
from kapall_qt.game.position import Rules
from kapall_qt.game.session import TimeSource
from kapall_qt.storage.database import Database
from kapall_qt.storage.files import DateSource, Paths, local_date
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.instance import Instance
from kapall_qt.storage.records import Records

if TYPE_CHECKING:
    from kapall_qt.control.assistance import Assistance
    from kapall_qt.control.backlog import FactFinder, Judge
    from kapall_qt.control.transfer import Transfer
    from kapall_qt.control.work import WorkQueue
    from kapall_qt.storage.learning import LearningRecords

JUDGE_AFTER_MS = 20_000


class Parts(QObject):
    """What the first frame can do without is made when it is first used."""

    consent_wanted = Signal(object, object)  # as Assistance has it

    def __init__(
        self,
        paths: Paths,
        instance: Instance,
        now: TimeSource = time.monotonic,
        today: DateSource = local_date,
    ) -> None:
        super().__init__()
        self.paths, self.today = paths, Today(self, today)
        self.preferences = preferences = Preferences(paths)
        self.database = database = Database(paths.database)
        self.store, self.records = GameStore(database, now, today), Records(database)
        self.controller = controller = MainController(self.store, self.records, preferences)
        controller.setParent(self)
        self.adviser = Adviser(controller, lambda: self.work)
        self.nudge = Nudge(controller, preferences, lambda: self.work)
        self._rules_to_judge, self._judge_timer = Rules(), QTimer(self, singleShot=True)
        self._judge_timer.timeout.connect(self._judge)
        controller.game_ended.connect(self._judge_soon)
        self.saving = Saving(self.store, instance, controller, preferences)

    @cached_property
    def work(self) -> "WorkQueue":
        from kapall_qt.control.work import WorkQueue

        return WorkQueue(self)

    @cached_property
    def facts(self) -> "FactFinder":
        from kapall_qt.control.backlog import FactFinder

        return FactFinder(self.records, self.work)

    @cached_property
    def assistance(self) -> "Assistance":
        from kapall_qt.control.assistance import Assistance

        parts = (self.controller, self.store, self.preferences, self.adviser, self.work)
        assistance = Assistance(*parts)
        assistance.consent_wanted.connect(self.consent_wanted)
        return assistance

    @cached_property
    def judge(self) -> "Judge":
        from kapall_qt.control.backlog import Judge

        return Judge(self.records, self.learning, self.work)

    @cached_property
    def learning(self) -> "LearningRecords":
        from kapall_qt.storage.learning import LearningRecords

        return LearningRecords(self.database)

    @cached_property
    def transfer(self) -> "Transfer":
        from kapall_qt.control.transfer import Transfer

        return Transfer(self.paths, self.database, self.controller, self.preferences)

    def _judge_soon(self, rules: Rules) -> None:
        """Judge later, so that a deal or a win's first frames have the cores to themselves."""
        self._rules_to_judge = rules
        self._judge_timer.start(JUDGE_AFTER_MS)

    def _judge(self) -> None:
        from kapall_qt.control.work import Priority
        from kapall_qt.learning.profile import LATEST_GAMES

        self.judge.want(self, self._rules_to_judge, LATEST_GAMES, Priority.UNASKED)

    def close(self) -> None:
        self._judge_timer.stop()
        if "work" in vars(self):
            self.work.close()
        if "transfer" in vars(self):
            self.transfer.close()
        self.saving.close()
