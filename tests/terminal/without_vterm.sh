#!/bin/sh
# Stands in for the tests that read a screen, when configure found no libvterm.
echo "the terminal tests need libvterm (install libvterm-dev)"
exit 77
