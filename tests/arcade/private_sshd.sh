#!/bin/sh
# Runs an OpenSSH server on loopback with the lines that gulch(6) gives, until it is
# interrupted. `./bootstrap host` and the tests both use it.
#
#     private_sshd.sh MANUAL FOLDER COMMAND [BLOCK]
#
# COMMAND takes the place of the manual's program and folder, and BLOCK marks its lines, by default
# the arcade's. FOLDER gets the server's files, and may have more settings in a file named extra.
# Once it listens, `ssh -F FOLDER/ssh_config arcade` reaches it.
#
# It needs no privilege and no account, and leaves nothing outside FOLDER. nss_wrapper tells it of
# a user named play, who is whoever runs it, with a locked password, and pam_wrapper gives it the
# manual's PAM rule, ahead of a usual check of passwords. Root first becomes nobody.
set -eu

manual=$1 folder=$(cd "$2" && pwd) command=$3 block=${4:-arcade sshd_config}
sshd=${SSHD:-/usr/sbin/sshd}

user=$(id -u) group=$(id -g)
[ "$user" -ne 0 ] || user=65534 group=65534

manual_lines() {
    sed -n "/^\.\\\\\" $1 begin/,/^\.\\\\\" $1 end/p" "$manual" | sed '/^\./d; s/\\-/-/g'
}

mkdir -p "$folder/home" "$folder/pam"
for name in play other; do
    echo "$name:!:$user:$group::$folder/home:/bin/sh"
done >"$folder/passwd"
echo "play:x:$group:" >"$folder/group"
{
    manual_lines pam
    printf 'auth %s\n' '[success=1 default=ignore] pam_unix.so nullok' 'requisite pam_deny.so'
    printf '%s required pam_permit.so\n' auth account session
} >"$folder/pam/sshd"
echo "# $folder" >"$folder/pam/other"
[ -f "$folder/host_key" ] || ssh-keygen -q -t ed25519 -N '' -f "$folder/host_key"
echo "arcade $(cat "$folder/host_key.pub")" >"$folder/known_hosts"

cat >"$folder/sshd_config" <<END
ListenAddress 127.0.0.1
HostKey "$folder/host_key"
PidFile "$folder/sshd.pid"
UsePAM yes
PrintMotd no
PrintLastLog no
END
[ ! -f "$folder/extra" ] || cat "$folder/extra" >>"$folder/sshd_config"
manual_lines "$block" | while IFS= read -r line; do
    case $line in *ForceCommand*) line="ForceCommand $command" ;; esac
    printf '%s\n' "$line"
done >>"$folder/sshd_config"

set -- env LD_PRELOAD='libnss_wrapper.so libpam_wrapper.so' NSS_WRAPPER_PASSWD="$folder/passwd" \
    NSS_WRAPPER_GROUP="$folder/group" PAM_WRAPPER=1 PAM_WRAPPER_SERVICE_DIR="$folder/pam" \
    "$sshd" -D -E "$folder/sshd.log" -f "$folder/sshd_config"
if [ "$(id -u)" -eq 0 ]; then
    chown -R "$user:$group" "$folder"
    set -- setpriv --reuid="$user" --regid="$group" --clear-groups "$@"
fi

# Visits would outlast the server, and pam_wrapper leaves copies of its folder behind.
stop() {
    for process in ${server:+$(pgrep -P "$server" || :)} $server; do
        kill "$process" 2>/dev/null || :
    done
    wait
    for copy in /tmp/pam.?; do
        if cmp -s "$copy/other" "$folder/pam/other"; then rm -rf "$copy"; fi
    done
}

server=
trap stop EXIT
trap 'exit 0' INT TERM HUP

# The server ends at once if its port is taken, and otherwise writes its process id.
listen() {
    rm -f "$folder/sshd.pid"
    "$@" &
    server=$!
    until [ -s "$folder/sshd.pid" ]; do
        kill -0 "$server" 2>/dev/null || return
        sleep 0.05
    done
}

first=$((20000 + $$ % 10000))
port=$first
until listen "$@" -p $port; do
    server='' port=$((port + 1))
    [ $port -lt $((first + 10)) ] || { tail -n 2 "$folder/sshd.log" >&2 && exit 1; }
done

cat >"$folder/ssh_config.new" <<END
Host arcade
    HostName 127.0.0.1
    Port $port
    User play
    HostKeyAlias arcade
    UserKnownHostsFile "$folder/known_hosts"
END
mv "$folder/ssh_config.new" "$folder/ssh_config"
echo "To play, in another terminal: ssh -F $folder/ssh_config arcade"
echo "It listens on 127.0.0.1:$port, for the user play. Ctrl-C stops it."
wait "$server"
