# shellcheck shell=bash
# Finds or installs what the scripts need. Sourced, and kept within macOS's bash 3.2.
# Everything here prints to standard error: standard output belongs to the game.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
cargo_bin=${CARGO_HOME:-$HOME/.cargo}/bin

say() { printf '%s\n' "$@" >&2; }
die() {
    say "error: $1" "${@:2}"
    exit 1
}
have() { command -v "$1" >/dev/null 2>&1; }

# Debian | Fedora | Arch | a command that serves as well, however it was installed | why
play_packages() {
    cat <<'TABLE'
gcc|gcc|gcc|cc|links the executable
libc6-dev|glibc-devel|glibc||links the executable
pkg-config|pkgconf-pkg-config|pkgconf|pkg-config|finds ALSA and udev for the build
libasound2-dev|alsa-lib-devel|alsa-lib||sound
libudev-dev|systemd-devel|systemd-libs||gamepads
libx11-6|libX11|libx11||the window
libx11-xcb1|libX11-xcb|libx11||the window
libxrandr2|libXrandr|libxrandr||the window
libxcursor1|libXcursor|libxcursor||the pointer
libxi6|libXi|libxi||the pointer
libxkbcommon-x11-0|libxkbcommon-x11|libxkbcommon-x11||the keyboard
libvulkan1|vulkan-loader|vulkan-icd-loader||graphics
mesa-vulkan-drivers|mesa-vulkan-drivers|vulkan-swrast||graphics, also with no GPU
TABLE
}

test_packages() {
    play_packages
    cat <<'TABLE'
xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|Xvfb|a display for the tests
xdotool|xdotool|xdotool|xdotool|moves the pointer in the tests
x11-apps|xwd|xorg-xwd|xwd|lets the tests see the window
weston|weston|weston|weston|a Wayland compositor for the tests
wl-clipboard|wl-clipboard|wl-clipboard|wl-paste|copies and pastes beside the game on Wayland
dbus|dbus-daemon|dbus|dbus-daemon|a bus for the test of the file dialog
libegl1|libglvnd-egl|libglvnd||OpenGL, for the test of a failing adapter
libgl1-mesa-dri|mesa-dri-drivers|mesa||OpenGL with no GPU
pulseaudio|pulseaudio|pulseaudio|pulseaudio|a sound device for the tests
pulseaudio-utils|pulseaudio-utils|libpulse|parec|records the game's sound
libasound2-plugins|alsa-plugins-pulseaudio|alsa-plugins||sends ALSA's sound to PulseAudio
shellcheck|ShellCheck|shellcheck|shellcheck|checks the scripts
TABLE
}

# need_packages TABLE, where TABLE is one of the two functions above.
need_packages() {
    [[ $(uname -s) == Linux ]] || return 0
    if have apt-get && have dpkg-query; then
        install_lacking "$1"
    else
        say "Packages are installed for you only on Debian and Ubuntu. If a step fails, check for these:" \
            "  Fedora: sudo dnf install $("$1" | cut -d'|' -f2 | uniq | xargs)" \
            "  Arch:   sudo pacman -S --needed $("$1" | cut -d'|' -f3 | uniq | xargs)"
    fi
}

install_lacking() {
    local installed name command why lacking='' reasons=''
    # A library of another architecture, as Steam installs, cannot be linked, so it does not count.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Architecture} ${Package}\n' |
        awk -v native="$(dpkg --print-architecture)" \
            '$1 == "installed" && ($2 == native || $2 == "all") { print $3 }')
    while IFS='|' read -r name _ _ command why; do
        if [[ -n $command ]] && have "$command"; then continue; fi
        # Ubuntu 24.04 and Debian 13 added "t64" to the names of some libraries.
        if grep -qxF -e "$name" -e "${name}t64" <<<"$installed"; then continue; fi
        lacking+=" $name"
        reasons+=$(printf '\n  %-20s %s' "$name" "$why")
    done <<<"$("$1")"
    [[ -n $lacking ]] || return 0

    say "Installing the system packages that Tercet needs and this system lacks:$reasons"
    local advice="Run this as root, then try again: apt-get install --no-install-recommends$lacking"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120) names=()
    if [[ $(id -u) != 0 ]]; then
        have sudo || die "that takes root, and there is no sudo." "$advice"
        sudo true || die "that takes root, and sudo refused." "$advice"
        apt=(sudo "${apt[@]}")
    fi
    # One dead third-party source fails the update, though the lists that matter arrived.
    "${apt[@]}" update </dev/null >&2 || say "apt-get update failed; trying the lists that are there."
    for name in $lacking; do
        if apt-cache show "${name}t64" >/dev/null 2>&1; then name+=t64; fi
        names+=("$name")
    done
    "${apt[@]}" install -y --no-install-recommends "${names[@]}" </dev/null >&2 ||
        die "the packages could not be installed." "$advice"
}

# cargo_is_at_least MAJOR.MINOR[.PATCH]
cargo_is_at_least() {
    local found
    found=$(cargo --version 2>/dev/null | awk '{ sub(/-.*/, "", $2); print $2 }') || return 1
    [[ $(printf '%s\n' "$1" "$found" | sort -t. -k1,1n -k2,2n -k3,3n | sed -n 1p) == "$1" ]]
}

need_cargo() {
    local least advice
    least=$(sed -n 's/^rust-version *= *"\([0-9.]*\)".*/\1/p' "$root/Cargo.toml")
    cargo_is_at_least "$least" && return 0
    # rustup's folder is not on PATH until the next login, or is behind the system's older cargo.
    if [[ -d $cargo_bin ]]; then
        PATH=$cargo_bin:$PATH
        cargo_is_at_least "$least" && return 0
    fi
    advice="Install Rust with rustup, from https://rustup.rs, then try again."
    if have rustup; then advice="Run this, then try again: rustup update stable && rustup default stable"; fi
    have cargo || die "Tercet needs Rust $least or later, and cargo was not found." "$advice"
    die "Tercet needs Rust $least or later, and this is $(cargo --version 2>/dev/null || echo 'a cargo that does not run')." \
        "$advice"
}

# Runs rustup for a bounded time, as it can wait long on a closed network. macOS has no `timeout`.
try_rustup() {
    have rustup || return 1
    say "Running: rustup $*"
    rustup "$@" </dev/null >&2 &
    local pid=$! deadline=$((SECONDS + ${TERCET_RUSTUP_WAIT:-120}))
    while kill -0 "$pid" 2>/dev/null; do
        if ((SECONDS >= deadline)); then
            say "rustup did not finish in time. TERCET_RUSTUP_WAIT sets the limit, in seconds."
            kill "$pid" 2>/dev/null || true
            break
        fi
        sleep 1
    done
    wait "$pid" 2>/dev/null
}

# need_component CARGO_SUBCOMMAND RUSTUP_COMPONENT
need_component() {
    cargo "$1" --version >/dev/null 2>&1 || try_rustup component add "$2" ||
        die "$2 is missing and could not be added." \
            "Run \`rustup component add $2\`, or install it from where this Rust came."
}

# shellcheck disable=SC2034
wasm_target=wasm32-unknown-unknown
# conda-forge's compiler and a target's library must match, and it has no such pairs for 1.95.
conda_rust_version=1.96.0

has_target() { [[ -d $(rustc --print target-libdir --target "$1" 2>/dev/null) ]]; }

# create_conda_rust FOLDER TARGET
create_conda_rust() {
    have micromamba || return 1
    say "Installing Rust $conda_rust_version for $2 from conda-forge in $1 (about 2 GB)."
    # An interrupted run leaves a folder that micromamba will not reuse.
    rm -rf "$1"
    micromamba create -y -q -p "$1" -c conda-forge "rust=$conda_rust_version" \
        "rust-std-$2=$conda_rust_version" </dev/null >&2 && touch "$1/.complete"
}

# use_toolchain_for TARGET makes this shell's cargo one that can build for it. It may change PATH
# and CARGO_TARGET_DIR, so call it in a subshell if native builds follow.
use_toolchain_for() {
    has_target "$1" && return 0
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/tercet/rust-$conda_rust_version-$1
    # A finished copy means that rustup has failed here before, so do not wait for it again.
    if [[ ! -e $folder/.complete ]]; then
        try_rustup target add "$1" && has_target "$1" && return 0
        create_conda_rust "$folder" "$1" || die "Rust's $1 target is missing and could not be added." \
            "Run \`rustup target add $1\`. Where rustup cannot download, install" \
            "micromamba, and this script will take a tool chain from conda-forge."
    fi
    say "Using the Rust in $folder"
    # Unless its own folder is on PATH, cargo looks there first and finds rustup's clippy.
    export PATH=$folder/bin:$PATH:$cargo_bin
    # Two compilers in one folder would keep rebuilding each other's work.
    export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}/rust-$conda_rust_version
}
