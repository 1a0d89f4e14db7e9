"""Feeds --batch a file with one byte changed, at each of 300 seeded places, and prints the exit statuses."""
import random
import subprocess
import sys
from pathlib import Path

data = Path(sys.argv[1]).read_bytes()
rng = random.Random(0)
statuses = set()
for _ in range(300):
    damaged = bytearray(data)
    damaged[rng.randrange(4, len(data))] = rng.randrange(256)
    statuses.add(subprocess.run(["bridgescope", "--batch", "-"], input=damaged, capture_output=True).returncode)
print(sorted(statuses))
