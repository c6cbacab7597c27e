"""Every place where we reach into lm-eval, which has no hooks for plugins."""

import functools
import inspect
import logging
import re
import sys
from contextlib import ExitStack
from contextvars import ContextVar
from pathlib import Path
from types import ModuleType, TracebackType
from typing import Any

from psycho_metrics.core.errors import UserError
from psycho_metrics.core.files import check_writable
from psycho_metrics.core.garbage import collecting_rarely
from psycho_metrics.core.options import read_options
from psycho_metrics.models.addresses import shareable, without_keys
from psycho_metrics.sources.folders import TASKS

# A group over all languages averages each bias over the tasks that have it, and lm-eval warns of the others.
_EXPECTED_WARNING = re.compile(r"Group '\w+': metric 'abs_(prompt|language)_bias,none' is missing in")
_tracker: ContextVar[Any] = ContextVar("tracker", default=None)
"""What saves the results of the `simple_evaluate` that is running. It does not hand that on to `evaluate`."""


def add_evaluation(evaluator: Any) -> None:
    """lm-eval does not tell a task which model it runs on, so we step in between the two."""
    if getattr(evaluator.evaluate, "prepares_psycho_tasks", False):
        return
    stock_evaluate, stock_simple_evaluate = evaluator.evaluate, evaluator.simple_evaluate

    @functools.wraps(stock_simple_evaluate)
    def simple_evaluate(*args: Any, **kwargs: Any) -> Any:
        with ExitStack() as stack:
            manager, tasks = kwargs.get("task_manager"), kwargs.get("tasks")
            if manager and isinstance(tasks, list):  # As the lm_eval command calls it.
                from psycho_metrics.harness.task_index import are_all_ours, missing_packs
                from psycho_metrics.scales.wording import refuse_missing

                refuse_missing(missing_packs(manager, tasks))
                if are_all_ours(manager, tasks):
                    from psycho_metrics.backends.routing import loading_as_ours

                    stack.enter_context(loading_as_ours())
            stack.callback(_tracker.reset, _tracker.set(kwargs.get("evaluation_tracker")))
            return stock_simple_evaluate(*args, **kwargs)

    @functools.wraps(stock_evaluate)
    def evaluate(*args: Any, **kwargs: Any) -> Any:
        call = inspect.signature(stock_evaluate).bind(*args, **kwargs)
        call.apply_defaults()
        given, loaded = call.arguments, call.arguments["task_dict"]
        tasks = loaded["tasks"] if "tasks" in loaded else evaluator._handle_back_comp(loaded)[1]
        if not (ours := [task for task in tasks.values() if hasattr(task, "own_record")]):
            return stock_evaluate(*args, **kwargs)
        from psycho_metrics.harness.evaluation import Dispatcher

        _check_results_folder(_tracker.get())
        how = {name: given[name] for name in ("system_instruction", "fewshot_as_multiturn")}
        with collecting_rarely():
            dispatcher = Dispatcher(given["lm"], ours, chat=bool(given["apply_chat_template"]), **how)
            results = stock_evaluate(**given | {"lm": dispatcher})
            dispatcher.finish(results)
        return results

    evaluate.prepares_psycho_tasks = True  # type: ignore[attr-defined]
    evaluator.evaluate, evaluator.simple_evaluate = evaluate, simple_evaluate


def _check_results_folder(tracker: Any) -> None:
    """lm-eval finds out only at the end whether it can save the results."""
    if getattr(tracker, "output_path", None):
        path, model = Path(tracker.output_path), str(tracker.general_config_tracker.model_name_sanitized)
        check_writable(path.parent if path.suffix == ".json" else path / model, "--output_path")


def add_tasks(manager: ModuleType) -> None:
    """Makes every TaskManager that lists lm-eval's own tasks list ours too, and check our options."""
    stock = manager.TaskManager.__init__
    if getattr(stock, "adds_psycho_tasks", False):
        return

    @functools.wraps(stock)
    def __init__(*args: Any, **kwargs: Any) -> None:
        call = inspect.signature(stock).bind(*args, **kwargs)
        call.apply_defaults()
        # The lm_eval command gets here before it loads the model, so a misspelt option costs no time.
        if (options := read_options(call.arguments["metadata"])).personas:
            from psycho_metrics.scales.personas import choose_personas

            choose_personas(options)
        if call.arguments["metadata"]:  # It holds the model's arguments, and is saved with each task.
            call.arguments["metadata"] = shareable(call.arguments["metadata"])
        given = call.arguments["include_path"]
        if call.arguments["include_defaults"]:
            paths = list(given) if isinstance(given, list | tuple) else [given] if given else []
            # Ours come first, so that a user's task of the same name wins.
            call.arguments["include_path"] = [TASKS, *(path for path in paths if Path(path) != TASKS)]
        with collecting_rarely():
            stock(*call.args, **call.kwargs)
        call.arguments["self"].include_path = given

    __init__.adds_psycho_tasks = True  # type: ignore[attr-defined]
    manager.TaskManager.__init__ = __init__
    logging.getLogger("lm_eval.api.group").addFilter(lambda record: not _EXPECTED_WARNING.match(record.getMessage()))
    logging.getLogger("lm_eval.evaluator").addFilter(_hide_keys)
    _show_user_errors_briefly()


def _hide_keys(record: logging.LogRecord) -> bool:
    """lm-eval logs the model's arguments before any back end sees them."""
    record.msg, record.args = without_keys(record.getMessage()), None
    return True


def _show_user_errors_briefly() -> None:
    stock = sys.excepthook

    def show(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
        if isinstance(error, UserError):
            print(f"psycho-metrics: {error}", file=sys.stderr)
        else:
            stock(kind, error, traceback)

    sys.excepthook = show
