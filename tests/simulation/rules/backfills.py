"""A backfill's controls, its stages, its proof of idempotency and its end."""

from run_ledger.v1 import terms_pb2 as terms
from tests.simulation.books import duration, require
from tests.simulation.rules.revocations import note_choice_of_code


def backfill_paused(referee, fact):
    backfill = referee.backfills[fact.backfill_id]
    require(fact.reason, "a pause says why")
    backfill.paused = backfill.was_paused = True


def backfill_resumed(referee, fact):
    backfill = referee.backfills[fact.backfill_id]
    backfill.paused, backfill.tripped, backfill.streak = False, False, 0
    backfill.forced |= fact.forced
    backfill.consents = fact.side_effects_allowed
    for rank, run in backfill.runs.items():
        if run.created.run_id in fact.repaired:
            require(backfill.ended[rank] == terms.RUN_STATE_FAILED, "only failures are repaired")
            good = all(backfill.pipeline.written[cell].succeeded for cell in run.cells)
            require(good or backfill.pipeline.reshaped, "a failure is repaired only by a success")
            backfill.ended[rank] = terms.RUN_STATE_SUCCEEDED
    proof, disproved = backfill.ended.get(0), backfill.options.code_version in backfill.pipeline.disproved
    concluded = proof == terms.RUN_STATE_SUCCEEDED or (proof == terms.RUN_STATE_FAILED and disproved)
    backfill.unproven &= not (fact.forced and concluded)


def backfill_updated(referee, fact):
    backfill = referee.backfills[fact.backfill_id]
    backfill.options.MergeFrom(fact.options)
    if fact.options.HasField("code_version"):
        backfill.repinned |= referee.event.actor != "ledger"
        note_choice_of_code(referee, backfill, fact)


def backfill_cancelled(referee, fact):
    backfill = referee.backfills[fact.backfill_id]
    backfill.cancelled, holders = True, backfill.pipeline.holders
    for cell in [cell for cell, holder in holders.items() if holder is backfill]:
        del holders[cell]
        backfill.pipeline.touched[cell] = referee.event.position
    uncreated = range(len(backfill.runs), backfill.plan.total)
    backfill.ended.update(dict.fromkeys(uncreated, terms.RUN_STATE_CANCELLED))


def backfill_ended(referee, fact):
    backfill = referee.backfills[fact.backfill_id]
    require(len(backfill.ended) == backfill.plan.total, "a backfill never ends early")
    ran = sorted(cell for run in backfill.runs.values() for cell in run.cells)
    require(backfill.cancelled or ran == sorted(backfill.cells), "every planned partition runs once")
    all_good = set(backfill.ended.values()) == {terms.RUN_STATE_SUCCEEDED}
    deserved = all_good and not backfill.cancelled and not backfill.unproven
    require(deserved == (fact.state == terms.BACKFILL_STATE_SUCCEEDED), "a backfill ends as it went")
    backfill.final_state = fact.state


def stage_passed(referee, fact):
    referee.backfills[fact.backfill_id].passed_at_us = referee.event.time_us


def stage_approved(referee, fact):
    referee.backfills[fact.backfill_id].approvals += 1


def stage_opened(referee, fact):
    backfill = referee.backfills[fact.backfill_id]
    rested = referee.event.time_us - backfill.passed_at_us >= duration(backfill.options.pause_between)
    require(rested or not referee.stamps_are_true, "stages have their rest between them")
    backfill.stage = fact.stage


def idempotency_checked(referee, fact):
    backfill, version = referee.backfills[fact.backfill_id], fact.code_version
    *earlier, second = backfill.runs[0].attempts
    trials = [other for other in earlier if other.outcome == terms.OUTCOME_SUCCEEDED]
    digests = [other.digest for other in (*trials, second) if other.started.code_version == version]
    require(len(digests) == 2 and all(digests), "a proof is two successes on one version")
    backfill.unproven = second.was_caught = digests[0] != digests[1]
    require(second.was_caught == (second.outcome == terms.OUTCOME_FAILED), "a duplicate is a failure")
    (backfill.pipeline.disproved.add if backfill.unproven else backfill.pipeline.disproved.discard)(version)
