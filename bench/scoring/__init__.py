"""Cases in Home Assistant's format in; how well the real daemon did on them out."""
