"""Marks the tests that need a program which may not be installed."""

import os
import shutil
import unittest


def needs(program):
    """Skips a test without the program. With PARLOR_NO_SKIPS, as under .ci/run, it runs and fails."""
    must_run = shutil.which(program) or "PARLOR_NO_SKIPS" in os.environ
    return unittest.skipUnless(must_run, f"{program} is not installed")
