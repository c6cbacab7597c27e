"""One call of lm-eval's `evaluate`: our tasks meet the model before it starts, and their requests go our own way."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from lm_eval.api.instance import Instance

from psycho_metrics.backends.base import CachingBackend
from psycho_metrics.backends.routing import model_for_our_tasks
from psycho_metrics.backends.work import value_by_value
from psycho_metrics.harness.asking import Asking
from psycho_metrics.harness.base import PsychoTask
from psycho_metrics.harness.lists import answer_once, warn_of_faults


class Dispatcher:
    """Stands in for the model in lm-eval's `evaluate`. The requests of other benchmarks reach the model unchanged."""

    def __init__(self, loaded: Any, tasks: Sequence[PsychoTask], **how: Any) -> None:
        """`how` holds the arguments of `Asking` other than the model."""
        self._loaded, self._tasks = loaded, tasks
        self._ours = model_for_our_tasks(loaded)
        self._asking = Asking(self._ours, **how)
        self._probed: dict[tuple[Any, ...], Any] = {}
        self._submitted = False
        for task in tasks:
            task.prepare(self._asking)
        self._choose_leads()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loaded, name)

    def loglikelihood(self, requests: Sequence[Instance]) -> list[Any]:
        return self._answer("loglikelihood", requests)

    def generate_until(self, requests: Sequence[Instance]) -> list[Any]:
        return self._answer("generate_until", requests)

    def finish(self, results: Mapping[str, Any] | None) -> None:
        """Has the results describe the route that was taken. Tasks that are kept must not keep the model's memory."""
        stock = getattr(self._ours, "stock", None)
        if stock is not None:
            described = self._ours.get_model_info()
            stock.get_model_info = lambda: described
        self._asking.release()
        for task in self._tasks:
            task.finish_samples((results or {}).get("samples", {}).get(task.task_name, ()))
        warn_of_faults(request for task in self._tasks if task.in_lists for request in task.instances)

    def _choose_leads(self) -> None:
        """All tasks are probed in one call, since vLLM with data parallelism starts new engines for each call."""
        probes = {task: task.probes() for task in self._tasks}
        if not (requests := [request for own in probes.values() for request in own]):
            return
        scores = iter(getattr(self._ours, "probe", self._method("loglikelihood"))(requests))
        for task, own in probes.items():
            answered = [next(scores) for _ in own]
            if own:
                task.choose_lead(answered)
            if self._ours.world_size == 1:  # Ranks must each make as many passes as lm-eval has counted on.
                self._probed |= {request.args: score for request, score in zip(own, answered, strict=True)}

    def _answer(self, kind: str, requests: Sequence[Instance]) -> list[Any]:
        self._submit_all()
        names = {task.task_name for task in self._tasks}
        others = [request for request in requests if request.task_name not in names]
        ours = [request for request in requests if request.task_name in names]
        our_answers = self._answer_ours(kind, ours)
        if not others:
            return our_answers
        own, other = iter(our_answers), iter(getattr(self._loaded, kind)(others))
        return [next(own if request.task_name in names else other) for request in requests]

    def _answer_ours(self, kind: str, requests: Sequence[Instance]) -> list[Any]:
        probed = self._probed if kind == "loglikelihood" else None
        known = [probed.get(request.args) for request in requests] if probed else [None] * len(requests)
        ask = self._method(kind)
        if any(task.in_lists for task in self._tasks):
            ask = partial(answer_once, ask)
        left = [request for request, answer in zip(requests, known, strict=True) if answer is None]
        with self._asking.plainly():
            answers = iter(ask(left) if left else ())
        return [next(answers) if answer is None else answer for answer in known]

    def _method(self, kind: str) -> Callable[[list[Instance]], list[Any]]:
        """That which answers our requests of this kind."""
        ask: Callable[[list[Instance]], list[Any]] = getattr(self._ours, kind)
        as_they_are = kind == "generate_until" or isinstance(self._ours, CachingBackend)
        return ask if as_they_are else partial(value_by_value, ask)

    def _was_probed(self, request: Instance) -> bool:
        return request.request_type == "loglikelihood" and request.args in self._probed

    def _submit_all(self) -> None:
        """lm-eval asks for one kind of request at a time, and a batch of either kind may take a day."""
        if isinstance(self._ours, CachingBackend) and not self._submitted:
            self._submitted = True
            requests = (request for task in self._tasks for request in task.instances if not self._was_probed(request))
            self._ours.submit(request for request in requests for _ in range(request.repeats))
