# Completes options from the program's own help, steps from its list of passes, and otherwise files.
_bridgescope() {
  local word=$2 choices=
  case $3 in
  --until | --step | --compare) choices=$("$1" --batch --describe-passes | grep -oP '^\| `\K[^`]+') ;;
  --colour) choices='change cluster replica core device sharding' ;;
  --snapshot-format) choices='mlir svg' ;;
  *) [[ $word == -* ]] && choices=$("$1" --help | grep -oP -- '--[a-z-]+') ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _bridgescope bridgescope
