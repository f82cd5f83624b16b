"""Two ledgers on one PostgreSQL database, and clients that know both addresses."""

import json
import signal
import time

from tests.support.processes import eventually, free_port


def said(ledger):
    """The message of each whole line in its log."""
    lines = ledger.log.read_text().split("\n")[:-1]
    return [json.loads(line)["event"] for line in lines if line.startswith("{")]


def failures(messages):
    """How often a ledger says that it has lost its database."""
    return sum(message.startswith("the database failed") for message in messages)


class Pair:
    def __init__(self, site):
        self.site = site
        addresses = (site.address, f"127.0.0.1:{free_port()}")
        site.env["RUN_LEDGER_ADDRESS"] = ",".join(addresses)
        self.active = self._start(addresses[0], "active")
        self.standby = self._start(addresses[1], "standing by")

    def kill_active(self, load):
        """The seconds until work resumed. A new process becomes the standby."""
        seconds = self._fail_over(signal.SIGKILL, load)
        self.standby.wait()
        self.standby = self._start(self.standby.address, "standing by")
        return seconds

    def freeze_active(self, load):
        """The seconds until work resumed. The old ledger stays frozen until `wake_standby`."""
        return self._fail_over(signal.SIGSTOP, load)

    def wake_standby(self):
        """What it says until it knows that it no longer leads."""
        before = len(said(self.standby))
        self.standby.send_signal(signal.SIGCONT)
        eventually(lambda: failures(said(self.standby)[before:]))
        return said(self.standby)[before:]

    def _fail_over(self, number, load):
        terms, began = said(self.standby).count("active"), time.monotonic()
        self.active.send_signal(number)
        self.active, self.standby = self.standby, self.active
        eventually(lambda: said(self.active).count("active") > terms)
        load.resumes()
        seconds = time.monotonic() - began
        load.goes_on()
        return seconds

    def _start(self, address, role):
        ledger = self.site.serve(address=address)
        ledger.address = address
        eventually(lambda: role in said(ledger))
        return ledger
