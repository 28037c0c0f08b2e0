#!/bin/bash
# Removes the service and the program. Settings, data and models stay, unless PURGE=yes.
set -euo pipefail
cd "$(dirname "$0")/.."
. scripts/lib.sh

(($(id -u) == 0)) || die "Uninstalling needs root. Run: sudo make uninstall"
[[ ${PURGE:-no} =~ ^(yes|no)$ ]] || die "PURGE is yes or no, not '$PURGE'."
PATH=$PATH:/usr/sbin:/sbin
UNITS=/etc/systemd/system
KEPT=(/etc/edged /var/lib/edged /var/cache/edged)

if [[ -d /run/systemd/system && -e $UNITS/edged.service ]]; then
    systemctl stop edged 'edged-bridge@*'
fi
rm -f $UNITS/{,*.wants/}edged.service $UNITS/{,*.wants/}edged-bridge@*.service /usr/local/bin/edged
rm -rf /opt/edged

if [[ ${PURGE:-} == yes ]]; then
    rm -rf "${KEPT[@]}" $UNITS/edged.service.d $UNITS/edged-bridge@*.service.d
    # Someone's own login may be called edged too.
    if [[ $(getent passwd edged) == *:/var/lib/edged:* ]]; then userdel edged; fi
    say "Removed edged, with its settings, data and models"
elif [[ -e /var/lib/edged ]]; then
    say "Removed edged. Kept ${KEPT[*]} and the user edged; PURGE=yes deletes those too."
fi
if [[ -d /run/systemd/system ]]; then systemctl daemon-reload; fi
