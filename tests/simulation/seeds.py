"""Running one seed of a story, in any process."""

import traceback

from google.protobuf.text_format import MessageToString
from structlog.testing import capture_logs

from tests.simulation.pools import pooled_storm
from tests.simulation.remote import remote_storm
from tests.simulation.stories import rush, storm, tenants
from tests.simulation.world import World

STORIES = {"storm": storm, "rush": rush, "pools": pooled_storm, "remote": remote_storm, "tenants": tenants}


def run_seed(story, tells_all, seed):
    """What to print, whether it failed, the faults that struck, and the number of events."""
    world, failure, lines = World(seed), None, []
    try:
        with capture_logs():  # The ledger warns of each fault that the story causes.
            world.run(STORIES[story])
    except Exception as error:
        failure = error
    for event in world.referee.events if tells_all else ():
        event.ClearField("hash")
        lines.append(f"{MessageToString(event, as_one_line=True)}\n")
    if failure:
        lines.append(f"seed {seed}: {failure!r}\n")
        lines += traceback.format_exception(failure) if tells_all else ()
    return "".join(lines), bool(failure), world.struck, len(world.referee.events)
