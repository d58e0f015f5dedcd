"""Makes steps that turn format 1's two kinds of deferred work into jobs."""

from dicehall.services.hall import Hall
from dicehall.services.jobs import AT_ONCE, Job, JobKind
from dicehall.store.interface import Change, Erase
from dicehall.store.migrations import Step
from dicehall.store.record import Record


class Chore(Record):
    collection = "chore"

    kind: str | None = None
    """Version 0.1 had two kinds, and stored neither."""
    player_id: str
    heir_id: str | None = None
    club_id: str | None = None


class Reminder(Record):
    """Keyed `topic/time-subject`."""

    collection = "reminder"

    subject: str


def chores_become(kind: JobKind, *fields: str) -> Step[Chore]:
    """For the chores of the same name. Those fields hold the job's ids."""

    def changes(hall: Hall, chore: Chore) -> list[Change]:
        if kind.name != (chore.kind or ("hand-over" if chore.heir_id else "clear-boards")):
            return []
        return [Erase(chore), kind.at_once(*(getattr(chore, each) for each in fields))]

    return Step(2, Chore, changes)


def reminders_become(kind: JobKind, topic: str, *, at_once: bool = False) -> Step[Reminder]:
    def changes(hall: Hall, reminder: Reminder) -> list[Change]:
        its_topic, _, name = reminder.key.partition("/")
        if its_topic != topic:
            return []
        job = kind.at(AT_ONCE if at_once else int(name.partition("-")[0]), reminder.subject)
        return [Erase(reminder)] if hall.store.get(Job, job.key) else [Erase(reminder), job]

    return Step(2, Reminder, changes)
