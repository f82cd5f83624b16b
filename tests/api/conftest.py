import pytest

from tests.api.rig import Wire


@pytest.fixture
async def wire(ledger):
    async with Wire(ledger.address) as wire:
        yield wire
