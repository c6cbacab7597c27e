import gc
import subprocess
import sys
import weakref
from importlib.util import find_spec

import pytest

from psycho_metrics.core.garbage import collecting_rarely, lasting_objects


def test_the_collector_is_left_as_it_was_even_after_an_error():
    usual = gc.get_threshold()
    with pytest.raises(KeyError), collecting_rarely():
        assert gc.get_threshold() != usual
        raise KeyError
    assert gc.get_threshold() == usual


def test_garbage_among_lasting_objects_is_still_found_by_a_full_search():
    class Ring:
        pass

    with pytest.raises(KeyError), lasting_objects():
        ring = Ring()
        ring.next, alive = ring, weakref.ref(ring)
        del ring
        raise KeyError
    gc.collect(1)
    assert gc.isenabled() and alive()
    gc.collect()
    assert not alive()


@pytest.mark.skipif(not find_spec("triton"), reason="needs Triton, which comes with vLLM and with torch for GPUs")
def test_the_command_ends_without_tritons_report_of_leaks():
    program = "import torch, triton; from psycho_metrics.cli import main; main()"
    ended = subprocess.run([sys.executable, "-c", program, "--version"], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")
