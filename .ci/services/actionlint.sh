# Checks the GitHub Actions workflow that `ragtriage init` writes. With shellcheck, it checks the scripts in it too.
if ! command -v actionlint >/dev/null; then
  actionlint_dir=$(mktemp -d)
  micromamba create -y -q -p "$actionlint_dir/env" -c conda-forge actionlint shellcheck
  export PATH="$PATH:$actionlint_dir/env/bin"
  on_exit "rm -rf '$actionlint_dir'"
fi
