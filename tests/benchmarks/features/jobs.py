"""The pipeline file of the cases that need more than a job that does nothing."""

from run_ledger_worker import pipeline


async def is_there(run):
    return True


@pipeline(wait_for=is_there)
async def patient(run):
    pass


@pipeline()
async def failing(run):
    if run.logical_date.minute % 2:
        raise ValueError("an odd minute")


@pipeline()
def talkative(run):
    for number in range(run.params["lines"]):
        print(f"{number:9} rows were read from the source, and {number * 7919 % 10_007:5} were changed")
