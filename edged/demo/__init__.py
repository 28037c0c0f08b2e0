"""A whole box and a pretend home in one process, for trying edged with no hardware."""
