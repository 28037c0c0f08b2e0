"""The SmartThings cloud in; its devices, in the dialect, out."""
