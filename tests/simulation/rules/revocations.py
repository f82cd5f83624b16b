"""Which code is revoked, and who may choose it all the same."""

from tests.simulation.books import require


def code_version_revoked(referee, fact):
    referee.revoked[fact.version, fact.pipeline] = referee.event.position
    referee.ever_revoked.add((fact.version, fact.pipeline))


def code_version_restored(referee, fact):
    del referee.revoked[fact.version, fact.pipeline]


def note_choice_of_code(referee, backfill, fact):
    by_a_person = fact.options.code_version and referee.event.actor != "ledger"
    require(by_a_person or not fact.overrides_revocations, "only a person's pin overrides a revocation")
    backfill.chose_code_at = referee.event.position if fact.overrides_revocations else 0
