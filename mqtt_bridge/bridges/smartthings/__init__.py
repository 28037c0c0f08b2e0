"""Bridges the devices of a SmartThings account, through Samsung's cloud."""
