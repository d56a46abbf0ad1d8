"""What the windows work with."""

from typing import NamedTuple

from kapall_qt.control.advice import Coach
from kapall_qt.control.controller import Controller
from kapall_qt.control.preferences import Preferences
from kapall_qt.control.saving import Saving
from kapall_qt.control.timing import Today
from kapall_qt.storage.files import Paths
from kapall_qt.storage.records import Records


class Parts(NamedTuple):
    controller: Controller
    coach: Coach
    preferences: Preferences
    records: Records
    saving: Saving
    today: Today
    paths: Paths
