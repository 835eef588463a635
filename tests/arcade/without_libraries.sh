#!/bin/sh
echo 'SQLite or libvterm is missing (install libsqlite3-dev and libvterm-dev)'
exit 77
