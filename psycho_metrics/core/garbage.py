"""Keeps Python's search for garbage away from the many small objects of a large run, which all stay alive."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

MANY = 100_000
_search_is_due = False
"""Python does not count what `lasting_objects` has made old, so by itself it might never search there."""


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """For one large piece of work. Python searches for garbage after `MANY` new objects, and not after 700."""
    global _search_is_due
    if _search_is_due:
        _search_is_due = False
        gc.collect()
    usual = gc.get_threshold()
    gc.set_threshold(MANY, *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@contextmanager
def lasting_objects() -> Iterator[None]:
    """For a step that leaves no garbage. If it makes `MANY` objects, they are searched only before the next work."""
    global _search_is_due
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            if gc.get_count()[0] > MANY:
                gc.freeze()
                gc.unfreeze()  # They are now in the oldest generation.
                _search_is_due = True
            gc.enable()
