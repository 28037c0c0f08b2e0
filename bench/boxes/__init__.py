"""Several daemon processes on one Mosquitto, for the tests and for `make bench-boxes`."""
