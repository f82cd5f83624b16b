"""Who steered a backfill and how, in words."""

from run_ledger.v1.events_pb2 import Event
from run_ledger.v1.records_pb2 import BackfillAction
from run_ledger_server.domain.code.versions import short


def as_action(event: Event) -> BackfillAction:
    return BackfillAction(time_us=event.time_us, actor=event.actor, summary=_summary(event))


def _summary(event: Event) -> str:
    match event.WhichOneof("fact"):
        case "backfill_paused":
            reason = event.backfill_paused.reason
            return "paused it" if reason == f"{event.actor} paused it" else f"paused it: {reason}"
        case "backfill_resumed":
            resumed = event.backfill_resumed
            return (
                "resumed it"
                + " by force" * resumed.forced
                + ", side effects allowed" * resumed.side_effects_allowed
            )
        case "backfill_updated":
            changes = event.backfill_updated.options.ListFields()
            return ", ".join(_change(field.name.replace("_", " "), str(value)) for field, value in changes)
        case "stage_approved":
            return f"approved stage {event.stage_approved.stage}"
    return "cancelled it"


def _change(option: str, value: str) -> str:
    return f"set {option} to {short(value)}" if value else f"turned {option} off"
