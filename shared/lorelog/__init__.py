"""The core of Lorelog: its operations, and the stores they use."""

import os

# Read when numpy loads. Our matrices are small, and after each product a spare thread would spin on another core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
