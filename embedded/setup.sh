# Sourced by ./run. Builds a pinned ROS 2 and Gazebo under .periscope/, then the workspace.
# Each stage leaves a stamp only when it is whole, so an interrupted one is done again.

home=$root/.periscope
prefix=$home/env
site=$prefix/lib/python3.11/site-packages
micromamba_release=https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0/micromamba-linux-64

refuse() {
  echo "$1" >&2
  exit 2
}

# stage NAME FINGERPRINT MESSAGE: runs make_NAME unless it has been done for this fingerprint.
stage() {
  local stamp=$home/$1.done
  [[ -f $stamp && $(<"$stamp") == "$2" ]] && return
  mkdir -p "$home"
  (
    # A second ./run waits for the first. Without flock, as on macOS, they must not overlap.
    ! command -v flock >/dev/null || flock 9
    [[ -f $stamp && $(<"$stamp") == "$2" ]] && exit
    rm -f "$stamp"
    echo "Periscope: $3" >&2
    # The caller's own ROS and Python must not leak into the build.
    unset PYTHONPATH PYTHONHOME AMENT_PREFIX_PATH CMAKE_PREFIX_PATH COLCON_PREFIX_PATH LD_LIBRARY_PATH
    trap '[[ $? -eq 0 ]] || echo "Set-up stopped while $doing; mend the cause above and run it again." >&2' EXIT
    doing=$3
    "make_$1" >&2 </dev/null
    echo "$2" >"$stamp"
  ) 9>"$home/lock"
}

fingerprint() {
  { echo "$root"; cat "$@"; } | cksum
}

# conda_create PREFIX ARG…
conda_create() {
  local micromamba
  if ! micromamba=$(command -v micromamba); then
    micromamba=$home/micromamba
    if [[ ! -x $micromamba ]]; then
      if command -v curl >/dev/null; then
        curl --fail --location --progress-bar --connect-timeout 20 --output "$micromamba.part" "$micromamba_release"
      else
        wget --timeout 20 --output-document "$micromamba.part" "$micromamba_release"
      fi
      chmod +x "$micromamba.part"
      mv "$micromamba.part" "$micromamba"
    fi
  fi
  "$micromamba" create --yes --root-prefix "$home/mamba" --override-channels --channel conda-forge --prefix "$@"
  rm -rf "$home/mamba"
}

make_conda() {
  rm -rf "$prefix" "$home"/*.done
  conda_create "$prefix" --file "$root/embedded/conda.txt"
}

make_wheels() {
  # pip can neither keep nor remove a wheel that an interruption left without its list of files.
  local metadata
  for metadata in "$site"/*.dist-info; do
    [[ -s $metadata/RECORD ]] || grep -qs conda "$metadata/INSTALLER" || rm -rf "$metadata"
  done
  _ROS_WHEELS_BOOTSTRAP_COMPLETE=1 PYTHONNOUSERSITE=1 "$prefix/bin/python" -m pip install --no-deps --force-reinstall \
    --no-compile --root-user-action ignore --no-warn-script-location --requirement "$root/embedded/wheels.txt"
  # Half of the source is tests and models that are never imported. Some files are templates, which do not compile.
  "$prefix/bin/python" -S -W ignore -m compileall -qq -j 0 -x '/(tests|transformers/models|mypy)/' "$site" || true
  touch "$prefix/local_setup.sh" # colcon warns of a ROS prefix without one.
  # The ROS wheels name the Python of the machine that built them.
  { grep -rlZ /opt/python/cp311-cp311 "$prefix"/share/*/cmake || true; } | xargs -0r sed -i "s|/opt/python/cp311-cp311|$prefix|g"
}

make_messages() {
  activate_environment
  rm -rf "$home/messages"
  mkdir -p "$home/messages"
  cd "$home/messages"
  colcon build --merge-install --base-paths "$root"/embedded/msgs/* --cmake-args -DCMAKE_BUILD_TYPE=Release
}

make_workspace() {
  activate_environment
  source "$home/messages/install/local_setup.sh"
  cd "$root"
  rm -rf {build,install}/periscope
  [[ -f $home/interfaces.done && $(<"$home/interfaces.done") == "$interfaces" ]] || rm -rf {build,install}/periscope_msgs
  rm -f "$home/interfaces.done"
  colcon build --symlink-install
  echo "$interfaces" >"$home/interfaces.done"
}

make_tools() {
  rm -rf "$home/tools"
  conda_create "$home/tools" nodejs=26
  cp "$root/embedded/package.json" "$home/tools/"
  cd "$home/tools"
  PATH=$home/tools/bin:$PATH npm install --ignore-scripts --no-audit --no-fund --no-update-notifier --no-package-lock
}

make_browser() {
  if [[ $(id -u) -eq 0 ]] && command -v apt-get >/dev/null && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core &&
    chromium --version; then
    return
  fi
  activate_environment
  PLAYWRIGHT_BROWSERS_PATH=$home/browsers playwright install --only-shell chromium
}

make_venv() {
  python3 -m venv --clear "$home/venv"
  "$home/venv/bin/pip" install --editable "$root"
}

prepend() {
  export "$1=$2${!1:+:${!1}}"
}

activate_environment() {
  local folder
  export CONDA_PREFIX=$prefix PYTHONNOUSERSITE=1
  prepend PATH "$prefix/bin"
  for folder in "$prefix"/etc/conda/activate.d/{libgz-rendering,libblas_mkl,ruby}_activate.sh; do source "$folder"; done
  # With the library path set here, the ROS wheels need not restart every Python process to set it.
  for folder in "$site"/ros_*.libs "$prefix/lib"; do prepend LD_LIBRARY_PATH "$folder"; done
  export _ROS_WHEELS_BOOTSTRAP_COMPLETE=1
  [[ -z ${PYTHONPATH:-} ]] || prepend PYTHONPATH "$site"
  prepend AMENT_PREFIX_PATH "$prefix"
  prepend CMAKE_PREFIX_PATH "$prefix"
  export ROS_DISTRO=jazzy ROS_VERSION=2 ROS_PYTHON_VERSION=3
  export ROS_AUTOMATIC_DISCOVERY_RANGE=${ROS_AUTOMATIC_DISCOVERY_RANGE:-LOCALHOST} GZ_IP=${GZ_IP:-127.0.0.1}
}

activate_workspace() {
  activate_environment
  source "$home/messages/install/local_setup.sh"
  source "$root/install/local_setup.sh"
}

set_up_workspace() {
  [[ $root != *[[:space:]:]* ]] || refuse "ROS 2 cannot build in '$root', whose path has a space or a colon; move the checkout."
  local package=$root/src/periscope LC_ALL=C # Fingerprints depend on the order of file names.
  stage conda "$(fingerprint "$root/embedded/conda.txt")" "installing Python and Gazebo (1 of 4; about 6 GB, once)"
  stage wheels "$(fingerprint "$root/embedded/wheels.txt")" "installing ROS 2 and the Python libraries (2 of 4)"
  stage messages "$(fingerprint "$root"/embedded/msgs/*/msg/*)" "building the message packages that have no wheel (3 of 4)"
  interfaces=$(fingerprint "$root"/src/periscope_msgs/{CMakeLists.txt,msg/*,srv/*} "$home/wheels.done")
  [[ -f $root/install/local_setup.sh && -d $root/install/periscope && -d $root/build/periscope ]] || rm -f "$home/workspace.done"
  stage workspace "$interfaces $(printf '%s\n' "$root"/{launch/*.*,worlds/*,models/*/*} | fingerprint - "$package"/{setup.py,hooks/*})" \
    "building the workspace (4 of 4)"
}

set_up_tests() {
  stage tools "$(fingerprint "$root/embedded/package.json")" "installing the tools that check the console's page"
  command -v chromium >/dev/null || stage browser "$(fingerprint "$home/wheels.done")" "installing Chromium"
  export PATH=$PATH:$home/tools/bin:$home/tools/node_modules/.bin PLAYWRIGHT_BROWSERS_PATH=$home/browsers
}

set_up_without_ros() {
  stage venv "$(fingerprint "$root/pyproject.toml")" "installing the commands that need no ROS"
  prepend PATH "$home/venv/bin"
}
