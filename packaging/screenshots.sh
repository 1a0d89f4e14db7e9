#!/usr/bin/env bash
# Regenerates docs/images from the real window. `packaging/dev screen-tools` installs what it needs.
set -euo pipefail
[[ -v BRIDGESCOPE_SCREEN ]] || BRIDGESCOPE_SCREEN=1 exec xvfb-run -a -s '-screen 0 1680x1050x24' "$0"
cd "$(dirname "$0")/.."
home=$(mktemp -d)
trap 'rm -r "$home"' EXIT

# shoot IMAGE EXAMPLE STEP SEARCH [KEY...]
shoot() {
  XDG_CONFIG_HOME=$home/$1 XDG_DATA_HOME=$home/$1 build/bin/bridgescope "resources/examples/$2.mlir" --step "$3" &
  local window
  window=$(xdotool search --sync --onlyvisible --name BridgeScope | tail -1)
  xdotool windowmove "$window" 0 0 windowsize "$window" 1680 1050 windowfocus "$window" sleep 1
  [[ -z $4 ]] || { xdotool key ctrl+f type "$4" && xdotool sleep 0.3 key Return; }
  for key in "${@:5}"; do xdotool sleep 0.3 key "$key"; done
  sleep 0.7
  import -window root -strip "${BRIDGESCOPE_IMAGES:-docs/images}/$1.png"
  kill $!
  wait $! || true
}

shoot rewrite tiled_matmul tf-tpu-rewrite '' ctrl+6
shoot cluster training_step tf-tpu-cluster-formation '' ctrl+7
shoot why host_logging tf-extract-outside-compilation op:AsString ctrl+4
shoot tiles tiled_matmul tf-tpu-rewrite 'op:^Split$' ctrl+5 F6 F6
shoot findings needs_fixing 0 '' ctrl+1
