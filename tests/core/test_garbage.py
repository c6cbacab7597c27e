import gc
import subprocess
import sys
import weakref
from importlib.util import find_spec

import pytest

from psycho_metrics.core.garbage import MANY, collecting_rarely, lasting_objects


def test_the_collector_is_left_as_it_was_even_after_an_error():
    usual = gc.get_threshold()
    with pytest.raises(KeyError), collecting_rarely():
        assert gc.get_threshold() != usual
        raise KeyError
    assert gc.get_threshold() == usual


def test_lasting_objects_are_passed_over_and_then_freed_before_the_next_work():
    class Ring:
        pass

    with lasting_objects():
        ring = Ring()
        ring.next, ring.load, alive = ring, [[] for _ in range(2 * MANY)], weakref.ref(ring)
    del ring
    gc.collect(1)
    assert gc.isenabled() and alive()
    with collecting_rarely():
        assert not alive()


@pytest.mark.skipif(not find_spec("triton"), reason="needs Triton, which comes with vLLM and with torch for GPUs")
def test_the_command_ends_without_tritons_report_of_leaks():
    program = "import torch, triton; from psycho_metrics.cli import main; main()"
    ended = subprocess.run([sys.executable, "-c", program, "--version"], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")
