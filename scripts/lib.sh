# shellcheck shell=bash disable=SC2034
# What setting up a checkout and installing the service share. Source it from the checkout's root.

# Standard output is left to the command that follows, which may be printing JSON.
say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'Error: %s\n' "$*" >&2; exit 1; }

# System packages

RUNTIME_PACKAGES=(build-essential ca-certificates libportaudio2 python3-dev python3-venv)
SYSTEMD_PACKAGES=(libsystemd-dev pkg-config) # systemd-python compiles against these.

has_package() { [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]; }

need_packages() {
    if ! command -v apt-get >/dev/null; then
        say "There is no apt here. If a step fails, install your system's equivalents of: $*"
        return
    fi
    local package missing=() as_root=()
    for package; do has_package "$package" || missing+=("$package"); done
    ((${#missing[@]})) || return 0

    local advice="Some system packages are missing. Run this, then try again:
    sudo apt-get update && sudo apt-get install --no-install-recommends ${missing[*]}"
    say "Installing system packages: ${missing[*]}"
    if (($(id -u))); then
        as_root=(sudo)
        sudo true 2>/dev/null || die "$advice"
    fi
    # One unreachable source fails the update, though the packages may well be in another.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-remove \
        --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2 || die "$advice"
}

# Python

# The versions that constraints.txt covers; Ubuntu 22.04's python3.11 is only a release candidate.
# With FOR_SERVICE set it must also be outside the homes, which the unit hides.
is_suitable_python() {
    "$1" - "${FOR_SERVICE:-}" 2>/dev/null <<'END'
import ensurepip, os, sys
assert (3, 11) <= sys.version_info < (3, 14) and sys.version_info.releaselevel == "final"
assert not (sys.argv[1] and os.path.realpath(sys.executable).startswith(("/home/", "/root/")))
END
}

# Prints the path of uv, which it installs under the folder $1.
obtain_uv() {
    if [[ ! -x $1/uv/bin/uv ]]; then
        python3 -m venv "$1/uv" >&2 &&
            "$1/uv/bin/pip" install -q -c constraints.txt uv >&2 || return
    fi
    echo "$1/uv/bin/uv"
}

# Prints the path of a suitable Python: $PYTHON, one on the PATH, or one fetched into the folder $1.
obtain_python() {
    local python uv
    if [[ -n ${PYTHON:-} ]]; then
        is_suitable_python "$PYTHON" ||
            die "PYTHON=$PYTHON is not Python 3.11 to 3.13 with venv${FOR_SERVICE:+, outside /home and /root}."
        command -v "$PYTHON"
        return
    fi
    for python in python3 /usr/bin/python3 python3.{13,12,11} "$1"/python/*/bin/python3; do
        is_suitable_python "$python" && command -v "$python" && return
    done
    say "edged needs Python 3.11 to 3.13 and found $(python3 -V). Fetching 3.12 into $1/python"
    if uv=$(obtain_uv "$1") && "$uv" python install --no-bin --install-dir "$1/python" 3.12 >&2; then
        for python in "$1"/python/*/bin/python3; do
            is_suitable_python "$python" && echo "$python" && return
        done
    fi
    die "Could not fetch Python. Install 3.11 to 3.13 yourself and pass PYTHON=/path/to/python3."
}

# Makes the environment $1 unless it works already, keeping any fetched Python under $2.
need_environment() {
    if is_suitable_python "$1/bin/python"; then
        "$1/bin/python" -c 'import pip' 2>/dev/null || "$1/bin/python" -m ensurepip >&2
        return
    fi
    local python
    python=$(obtain_python "$2") || exit
    say "Making $1 with $("$python" -V)"
    "$python" -m venv --clear "$1"
}

pip_install() { "$1/bin/python" -m pip install -q -c constraints.txt "${@:2}" >&2; }

# llama.cpp

# How many compilers fit in the available memory at $1 MB each, up to one a core.
compile_jobs() {
    awk -v each="$1" -v cores="$(nproc)" '/^MemAvailable/ {
        jobs = int($2 / 1024 / each); print (jobs < 1 ? 1 : jobs > cores ? cores : jobs)
    }' /proc/meminfo
}

# Prints the path of nvcc on a Jetson that has it, and otherwise fails.
jetson_nvcc() {
    [[ -e /etc/nv_tegra_release && ${CUDA:-} != no ]] && PATH=/usr/local/cuda/bin:$PATH command -v nvcc
}

has_cuda_build() { compgen -G "$1/lib/python*/site-packages/llama_cpp/lib/libggml-cuda*" >/dev/null; }

# Where a `make demo` before `sudo make install` has left its build.
sudoers_pip_cache() { echo "$(getent passwd "${SUDO_USER:-}" | cut -d: -f6)/.cache/pip"; }

llama_flags() {
    printf %s "-DLLAVA_BUILD=OFF ${CMAKE_ARGS:-}"
    # CMAKE_ARGS is split at spaces.
    [[ $PWD == *' '* ]] || printf %s " -DCMAKE_PROJECT_llama.cpp_INCLUDE=$PWD/scripts/llama.cmake"
}

# Installs llama-cpp-python in the environment $1: with CUDA where it can, else for the CPU.
# With AFRESH set it compiles, whatever is installed or cached.
need_llama() {
    local nvcc wheel cached='' again=() flags && flags=$(llama_flags)
    local pin && pin=$(sed -n 's/^llama-cpp-python==\([^ ]*\).*/\1/p' constraints.txt)
    local present && present=$(compgen -G "$1/lib/python*/site-packages/llama_cpp_python-$pin.dist-info" || true)
    if [[ ${AFRESH:-} ]]; then
        present='' again=(--force-reinstall --no-cache-dir) flags+=' -DGGML_CCACHE=OFF'
    fi

    if nvcc=$(jetson_nvcc); then
        [[ -n $present ]] && has_cuda_build "$1" && say "llama.cpp: keeping the CUDA build" && return
        say "llama.cpp: compiling with CUDA for this Jetson, which is slow. CUDA=no skips it."
        # pip's cache does not tell a CUDA build from a CPU one.
        CUDACXX=$nvcc CMAKE_BUILD_PARALLEL_LEVEL=$(compile_jobs 2000) \
            CMAKE_ARGS="-DGGML_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=native $flags" \
            pip_install "$1" --no-deps --no-cache-dir --force-reinstall llama-cpp-python && return
        say "llama.cpp: the CUDA build failed, so the CPU will be used"
    elif [[ ${CUDA:-} == no ]] && has_cuda_build "$1"; then
        present='' again+=(--force-reinstall)
    elif [[ -e /etc/nv_tegra_release && ${CUDA:-} != no ]]; then
        say "llama.cpp: this Jetson has no nvcc. For its GPU, install nvidia-jetpack and run this again."
    fi
    [[ -n $present ]] && return
    if [[ ! ${AFRESH:-} ]] && wheel=$(compgen -G "$(sudoers_pip_cache)/wheels/*/*/*/*/llama_cpp_python-$pin-*.whl"); then
        say "llama.cpp: using the CPU build that $SUDO_USER compiled"
        pip_install "$1" --no-deps "${again[@]}" "${wheel%%$'\n'*}" && return
    fi
    [[ ${AFRESH:-} ]] || cached=', unless pip has it cached'
    say "llama.cpp: compiling for the CPU$cached. This is the slow step."
    CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(compile_jobs 800)} CMAKE_ARGS=$flags \
        pip_install "$1" --no-deps "${again[@]}" llama-cpp-python
}

llama_runs() { GGML_NO_BACKTRACE=1 timeout 120 "$1/bin/python" -P -m edged.model_checks.toy_model; }

# A build is made for one processor, and neither pip's cache nor a card that has been moved says
# which. So this tries it, once edged is installed in the environment $1.
need_working_llama() {
    { llama_runs "$1"; } &>/dev/null && return
    say "llama.cpp: this build does not run on this processor, so it will be replaced"
    AFRESH=yes need_llama "$1"
    llama_runs "$1" || die "llama.cpp does not run, even compiled afresh. Check CFLAGS and CMAKE_ARGS."
}
