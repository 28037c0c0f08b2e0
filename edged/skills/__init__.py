"""What the box can do. `edged/turns/routing.py` says which skill serves each verb."""
