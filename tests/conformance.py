"""Holds the passes against TensorFlow's results, and fails on any difference that the manual does not list."""
import re
import subprocess
import sys

KNOWN = {f"simplify/shape_inference/{case}" for case in ("014", "097", "102", "124")}

shared, program = sys.argv[1:]
failed = set()
for arguments in (["conformance/cases", "models"], ["--graphdef", "models"]):
    output = subprocess.run([sys.executable, "conformance/check", "-v", *arguments, "--", program, "--batch"],
                            cwd=shared, capture_output=True, text=True).stdout
    print(output)
    assert re.search(r"^[1-9]\d* passed", output, re.M)
    failed |= set(re.findall(r"^FAIL (?:conformance/cases/)?(\S+?(?:/\d{3}|(?=\.mlir)))", output, re.M))
assert failed <= KNOWN, sorted(failed - KNOWN)
