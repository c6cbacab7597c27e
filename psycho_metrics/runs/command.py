"""`run` from start to end."""

from collections.abc import Iterator, Sequence
from functools import partial

from lm_eval.utils import setup_logging

from psycho_metrics.core.errors import UserError
from psycho_metrics.core.garbage import lasting_objects
from psycho_metrics.runs import batch, saving, slurm
from psycho_metrics.runs.evaluate import call_lm_eval, evaluate, failure
from psycho_metrics.runs.job import Job, JobOutcome
from psycho_metrics.runs.ranks import is_first_rank, world_size
from psycho_metrics.runs.tasks import LoadedTasks
from psycho_metrics.scales.wording import list_missing

_WITHOUT_PACKS = (
    "These scales still need language packs, which --translator makes. They were counted with their English text, and "
    "a translation usually takes more tokens:"
)


def run(jobs: Sequence[Job], executor: str | None) -> bool:
    """Runs the jobs, and returns whether all succeeded. Without an executor, their `slurm` settings choose one."""
    executor = executor or ("slurm" if any(job.slurm for job in jobs) else "here")
    if executor == "here" and len(jobs) == 1:
        try:
            outcomes = [evaluate(jobs[0], jobs[0].label)]
        except UserError:
            raise
        except Exception as error:
            outcomes = [failure(jobs[0].label, error)]
    elif world_size() > 1:
        raise UserError("Under accelerate launch or torchrun, run one model at a time, and without Slurm.")
    else:
        outcomes = _run_all(jobs, executor)
    if is_first_rank():
        from psycho_metrics.runs import summary  # Only now, so that its libraries add nothing to the peak of memory.

        for outcome in outcomes:
            with lasting_objects():
                summary.show_numbers(outcome, brief=len(jobs) > 1)
            if outcome.results and (table := saving.save_ratings(outcome.results)):
                print(f"Each word's rating: {table}")
        summary.show_outcomes(jobs, outcomes)
    return all(outcome.state != "failed" for outcome in outcomes)


def dry_run(jobs: Sequence[Job], price: tuple[float, float] | None = None) -> bool:
    """Shows each job's first prompt and its size, and writes nothing. Returns whether every job could run."""
    from psycho_metrics.runs import summary
    from psycho_metrics.runs.dry_run import RequestCount, count_requests

    def count(job: Job, loaded: LoadedTasks) -> RequestCount:
        return count_requests(job, list(loaded.tasks.values()), partial(call_lm_eval, job, loaded))

    setup_logging(jobs[0].verbosity)
    can_run = True
    for job, label in zip(jobs, batch.labels(jobs), strict=True):
        try:
            identity = job.identify(gpu=job.slurm is not None)
            loaded = LoadedTasks(job, dry_run=True)
            keys = None if loaded.missing else saving.work_keys(job, identity, loaded.contents())
            finished = bool(keys and saving.find_finished(job, keys))
            singly = count(job.singly, LoadedTasks(job.singly, dry_run=True)) if job.singly else None
            summary.show_dry_run(label, job, count(job, loaded), singly, finished, price)
            if loaded.missing:
                print(f"{_WITHOUT_PACKS}{list_missing(loaded.missing)}")
        except (UserError, OSError) as error:
            if len(jobs) == 1:
                raise
            print(f"\n{label} would fail: {error}")
            can_run = False
    return can_run


def _run_all(jobs: Sequence[Job], executor: str) -> list[JobOutcome]:
    steps = batch.plan(jobs, executor)
    parts = [step for step in steps if isinstance(step, batch.PendingWork)]
    if executor == "here" or not parts:
        ended: Iterator[JobOutcome] = map(batch.run_apart, parts)
    else:
        ended = iter((slurm.run_on_slurm if executor == "slurm" else slurm.run_as_local_jobs)(parts))
    return [step if isinstance(step, JobOutcome) else next(ended) for step in steps]
