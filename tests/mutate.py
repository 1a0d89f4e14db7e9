"""Feeds damaged copies of graphs to --batch, and keeps those that crash it or hang it.

usage: mutate.py PROGRAM SECONDS OUT_DIR FILE...
"""
import random
import re
import subprocess
import sys
import time
from pathlib import Path

TOKENS = [rb"%\w+(#\d+)?", rb"(?<![\w%#])-?\d+", rb'"tf\.\w+"', rb"tensor<[^<>]*>", rb"@\w+",
          rb"\b\w+ = [^,{}()\[\]]+, ",
          rb'"[^"\n]*"', rb"\[[^\[\]]*\]", rb"(?m)^.*\n"]
ODD = [b"0", b"-1", b"7", b"2147483647", b"-9223372036854775807", b""]


def mutate(data, rng):
    if b"\0" in data:
        at = rng.randrange(len(data))
        return data[:at] + bytes([rng.choice([0, 1, 127, 255, data[at] ^ 1])]) + data[at + 1:]
    pattern = rng.choice(TOKENS)
    found = list(re.finditer(pattern, data))
    if not found:
        return data
    old = rng.choice(found)
    new = rng.choice(ODD) if pattern == TOKENS[1] else rng.choice([rng.choice(found)[0]] * 3 + [b""])
    if pattern == TOKENS[3] and rng.random() < 0.7:
        return data.replace(old[0], rng.choice([new, b"tensor<*xf32>", b"tensor<0xi32>", b"tensor<?xi1>"]))
    return data[:old.start()] + new + data[old.end():]


program, seconds, folder, *files = sys.argv[1:]
Path(folder).mkdir(exist_ok=True)
end, runs, finds = time.time() + float(seconds), 0, 0
while time.time() < end:
    rng = random.Random(runs := runs + 1)
    data = Path(rng.choice(files)).read_bytes()
    flags = data.split(b"\n")[0].decode().split()[2:] if data.startswith(b"// PASSES:") else ["--check"]
    for _ in range(rng.randint(1, 3)):
        data = mutate(data, rng)
    if subprocess.run(["timeout", "10", program, "--batch", "-", *flags], input=data,
                      capture_output=True).returncode not in (0, 1, 2):
        finds += 1
        Path(folder, str(runs)).write_bytes(data)
print(f"{runs} runs, {finds} crashes or hangs")
sys.exit(finds > 0)
