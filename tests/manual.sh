#!/usr/bin/env bash
# Runs each command in the shell blocks of the README and the manual, with a screen of its own.
# --quick leaves out the second stack, the sanitizers and the benchmark, and what .ci/run has just run.
# The benchmark needs PEER and MODELS, as docs/performance.md describes them.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ ! -v BRIDGESCOPE_SCREEN ]]; then
  packaging/dev screen-tools
  BRIDGESCOPE_SCREEN=1 exec xvfb-run -a -s '-screen 0 1680x1050x24' tests/manual.sh "$@"
fi
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cp resources/examples/* "$scratch"
export PATH=$PWD/build/bin:$PATH XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch BRIDGESCOPE_IMAGES=$scratch
export MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$PWD/build-mamba}

shows_a_graph() {
  bash -c "exec $1" &
  timeout 900 xdotool search --sync --onlyvisible --name '\.mlir.*BridgeScope'
  kill $!
  wait $! || true
}

mapfile -t commands < <(sed -n '/^```sh$/,/^```$/{/^```/d; s/  *# .*//; p}' README.md docs/*.md | awk '!seen[$0]++')
for command in "${commands[@]}"; do
  [[ ${1:-} != --quick || ! $command =~ micromamba|benchmark|dev\ (sanitize|fuzz|test|lint) ]] || continue
  echo "== $command"
  case $command in
  'bridgescope --'*) (cd "$scratch" && bash -c "$command" >/dev/null) ;;
  bridgescope*) (cd "$scratch" && shows_a_graph "$command") ;;
  'packaging/dev run') shows_a_graph "$command" ;;
  *) bash -c "$command" ;;
  esac
done
echo "Every command works."
