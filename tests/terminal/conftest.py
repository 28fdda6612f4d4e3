import os

# Windows has no pty, nor the modules that these tests import to drive one.
collect_ignore_glob = [] if hasattr(os, "openpty") else ["test_*.py"]
