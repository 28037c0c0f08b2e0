"""What a family calls the things that the photo models know, of those that stay in one place."""

COCO = {
    15: "bench",
    62: "chair",
    63: "sofa",
    64: "plant",
    65: "bed",
    67: "table",
    70: "toilet",
    72: "TV",
    73: "computer",
    76: "computer",  # Its keyboard.
    78: "microwave",
    79: "oven",
    80: "toaster",
    81: "sink",
    82: "fridge",
    85: "clock",
    86: "vase",
}

IMAGENET = {
    402: "guitar",
    421: "stairs",  # The banister.
    435: "bath",
    453: "bookcase",
    493: "dresser",
    495: "cabinet",
    520: "crib",
    526: "desk",
    527: "computer",
    534: "dishwasher",
    546: "guitar",
    553: "filing cabinet",
    556: "fireplace",  # The fire screen.
    564: "bed",
    579: "piano",
    648: "mirror",  # The medicine cabinet.
    736: "pool table",
    742: "printer",
    753: "radiator",
    794: "shower",
    799: "door",
    827: "stove",
    876: "bath",
    881: "piano",
    894: "wardrobe",
    897: "washing machine",
    904: "window",
    905: "window",
}
