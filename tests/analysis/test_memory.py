import subprocess
import sys

import pytest

from tests.support.games import CELLAR

PROVE_OFTEN = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2_000_000 * 1024,) * 2)
import authoring
print(sum(len(authoring.validate(sys.argv[1]).findings) for _ in range(100)))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux holds a process to its address space.")
def test_a_hundred_proofs_fit_in_two_gigabytes_of_address_space(write):
    done = subprocess.run([sys.executable, "-c", PROVE_OFTEN, write(CELLAR)], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("100\n", "")
