#!/bin/sh
# Gives this user a menu entry for the copy of Four Fronts in this folder, and has it open .ffr and .ffw files.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}

if ! command -v update-mime-database >/dev/null || ! command -v update-desktop-database >/dev/null; then
  echo 'Install the packages shared-mime-info and desktop-file-utils, then run this again.' >&2
  exit 1
fi

mkdir -p "$data"
cp -R "$here/share/." "$data"
# A menu entry reads a backslash twice, once as a string and once as a command.
quoted=$(printf %s "$here/four-fronts" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{
  grep -v '^Exec=' "$here/share/applications/four-fronts.desktop"
  printf 'Exec="%s" %%F\n' "$quoted"
} >"$data/applications/four-fronts.desktop"
update-mime-database "$data/mime"
update-desktop-database "$data/applications"
echo 'Four Fronts is in the menu. Run this again if you move its folder.'
