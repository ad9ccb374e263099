# What `check-release` and `check-manual` share. Both source it from the root of the checkout.

checkout=$PWD
scratch=$(mktemp --directory)
trap 'rm -rf "$scratch"' EXIT
export CARGO_INCREMENTAL=0

step() {
    printf '\n-- [%4d s] %s\n' "$SECONDS" "$*"
    "$@"
}

# Makes a repository of the working tree, so that what is not committed yet is checked too.
snapshot() {
    git init --quiet --bare "$1"
    local git=(git --git-dir "$1" --work-tree "$checkout" -c user.name=ci -c user.email=ci@localhost)
    "${git[@]}" add --all
    "${git[@]}" commit --quiet --no-verify --no-gpg-sign --message Snapshot
}
