"""The tags of the tests' library."""

_FIELDS = ("artist", "album", "title", "genre", "date", "tracknumber")
_ROWS = [
    ("Joni Mitchell", "Blue", "River", "Folk", "1971", "10"),
    ("Joni Mitchell", "Blue", "Blue", "Folk", "1971", "2"),
    ("Beyoncé", "I Am...", "Halo", "R&B", "2008", "1"),
    ("Beyoncé feat. Jay-Z", "Dangerously in Love", "Crazy in Love", "R&B", "2003", "1"),
    ("AC/DC", "Back in Black", "Back in Black", "Hard Rock", "1980", "1"),
    ("The Beatles", "Help!", "Yesterday (Remastered 2009)", "Rock", "1965", "1"),
    ("Def Leppard", "Hysteria", "Animal", "Hard Rock", "1987-08-03", "1"),
    ("Adele", "25", "Hello", "Pop", "2015", "1"),
    ("Lionel Richie", "Can't Slow Down", "Hello", "Pop", "1983", "1"),
    ("Ben E. King", "Don't Play That Song", "Stand by Me", "Soul", "1962", "1"),
    ('"Weird Al" Yankovic', 'A \\ "B"', "Eat It", "Comedy", "1994", "1"),
]
TRACKS = [dict(zip(_FIELDS, row, strict=True)) for row in _ROWS]


def titles(mpd):
    return [song.get("title") for song in mpd.ask("playlistinfo")]
