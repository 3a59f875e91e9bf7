# shellcheck shell=bash
# Finds or installs what the site's build and tests need. Sourced after setup.sh.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/tercet

linker_packages() { play_packages | grep 'links the executable'; }
node_packages() { printf '%s\n' 'nodejs|nodejs|nodejs|node|builds the site' 'npm|npm|npm|npm|fetches its tools'; }
browser_packages() { echo 'chromium|chromium|chromium|chromium|runs the browser tests'; }

# use_conda_package NAME[=VERSION] puts a program from conda-forge on PATH.
use_conda_package() {
    local folder=$tools/${1/=/-}
    if [[ ! -e $folder/.complete ]]; then
        have micromamba || return 1
        say "Installing $1 from conda-forge in $folder"
        rm -rf "$folder"
        micromamba create -y -q -p "$folder" -c conda-forge "$1" </dev/null >&2 || return 1
        touch "$folder/.complete"
    fi
    export PATH=$folder/bin:$PATH
}

has_node() {
    have npm && node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
        process.exit(major > 20 || (major === 20 && minor >= 12) ? 0 : 1)' 2>/dev/null
}

# need_node_packages [FOLDER]
# shellcheck disable=SC2120
need_node_packages() {
    local folder=${1:-web}
    has_node || use_conda_package nodejs=22 || need_packages node_packages
    has_node || die "the site's build needs Node.js 20.12 or later, with npm." \
        "Install it from https://nodejs.org, then try again."
    # shellcheck disable=SC2154
    local lock=$root/$folder/package-lock.json installed=$root/$folder/node_modules/.installed-from
    cmp -s "$lock" "$installed" && return 0
    say "Installing npm packages in $folder/node_modules"
    npm --prefix "$root/$folder" ci --include=dev --ignore-scripts --no-audit --no-fund </dev/null >&2 ||
        die "npm could not install the packages of $folder."
    cp "$lock" "$installed"
}

# Sets CHROMIUM, unless it is set already.
need_chromium() {
    local name mac='/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'
    for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome "$mac"; do
        CHROMIUM=$(command -v "$name") && export CHROMIUM && return 0
    done
    need_packages browser_packages
    CHROMIUM=$(command -v chromium) ||
        die "the browser tests need Chromium or Chrome." "Install one, or set CHROMIUM to its path."
    export CHROMIUM
}

firefox_packages() { echo 'firefox-esr|firefox|firefox|firefox|runs the browser tests'; }
webkit_packages() { echo 'webkit2gtk-driver|webkitgtk6.0|webkitgtk-6.0|WebKitWebDriver|runs the browser tests'; }

# Sets FIREFOX, unless it is set already. The tests of both run under Xvfb, so only on Linux.
need_other_browsers() {
    [[ $(uname -s) == Linux ]] || return 0
    [[ -n ${FIREFOX:-} ]] || need_packages firefox_packages
    FIREFOX=$(command -v "${FIREFOX:-firefox-esr}" || command -v firefox) ||
        die "the browser tests need Firefox." "Install it, or set FIREFOX to its path."
    export FIREFOX
    need_packages webkit_packages
    have WebKitWebDriver || die "the browser tests need WebKitGTK's WebKitWebDriver."
}

need_actionlint() {
    have actionlint || use_conda_package actionlint && return 0
    if have go && GOBIN=$tools/go-bin go install github.com/rhysd/actionlint/cmd/actionlint@latest >&2; then
        export PATH=$tools/go-bin:$PATH
        return 0
    fi
    die "actionlint was not found, and neither micromamba nor go could install it." \
        "Install it, on macOS with: brew install actionlint"
}
