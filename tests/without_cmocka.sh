#!/bin/sh
# Stands in for the tests that cannot be built, so that their absence shows as a skip.
echo 'cmocka is missing (install libcmocka-dev, or libcmocka-devel, and configure again)'
exit 77
