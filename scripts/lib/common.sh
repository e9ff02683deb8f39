# shellcheck shell=bash
# Sourced by every script. It leaves the shell in the project's root.
set -euo pipefail

cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.."

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 2
}

# missing_packages GROUP...: prints the packages of those groups in packages.txt that this machine lacks.
missing_packages() {
    local group entries entry
    while read -r group entries; do
        [[ " $* " == *" $group "* ]] || continue
        read -ra entries <<<"$entries"
        for entry in "${entries[@]}"; do
            if [[ $entry == *\?* ]]; then
                command -v "${entry#*\?}" >/dev/null || echo "${entry%\?*}"
            elif [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$entry" 2>/dev/null) != installed* ]]; then
                echo "$entry"
            fi
        done
    done <scripts/packages.txt | sort -u
}

# install_missing GROUP...
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here: assuming that you have the groups '$*' of scripts/packages.txt." >&2
        return
    fi
    local packages apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    mapfile -t packages < <(missing_packages "$@")
    ((${#packages[@]} > 0)) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "there is no sudo; as root, run: apt-get install ${packages[*]}"
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${packages[*]}" >&2
    # One broken source fails the update, though Debian's own lists have arrived.
    "${apt[@]}" update >&2 || echo "Going on with the package lists that there are." >&2
    "${apt[@]}" install --yes --no-install-recommends "${packages[@]}" >&2
}

# configure PRESET [CMAKE_OPTION...]
configure() {
    cmake --preset "$@" --log-level=WARNING >/dev/null
}

# build PRESET [TARGET...]: one job a core, where Ninja would start two more.
build() {
    cmake --build --preset "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" -- "${@:2}"
}

install_node_packages() {
    # Our own `prepare` script would come back here.
    [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
        npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error >&2
}

# build_page: makes build/web, from the module in build/wasm.
build_page() {
    install_node_packages && npm run --silent build -- --logLevel warn
}
