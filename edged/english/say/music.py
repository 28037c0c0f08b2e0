"""Music and radio."""

from collections.abc import Callable

from edged.english.messages import Line, Message, Text
from mqtt_bridge.dialect.searches import Search

NO_PLAYER = Message(
    "None of your players can search for music. I can pause, resume or skip what they play, and "
    "change the volume."
)
NO_PLAYERS = Message(
    "I have no music player. I can play from a Music Player Daemon, or through Home Assistant, "
    "once one is set up."
)
NOTHING_PLAYING = Message("Nothing is playing.")
which = Line[str]("Which {}?")
cannot_search = Line[Text, Text]("{} can't search for music. {}")
none_there = Line[Text]("I know no player {} that can search for music.")
also_searches = Line[Text]("{} It can also find and play music by name.")
play = Line[Text, Text]("play {} on {}")
is_playing = Line[Text, Text]("{} is playing {}")
is_paused = Line[Text, Text]("{} is paused on {}")
is_silent = Line[Text]("{} isn't playing anything")
untold = Line[Text]("{} doesn't say what it is playing")

_NAMED = {"album": "the album {}", "playlist": "the playlist {}"}


@Line
def described(search: Search) -> str:
    if not search.name:
        return "the radio" if search.kind == "station" else "some music"
    name = _NAMED.get(search.kind, "{}").format(search.name)
    return f"{name} by {search.artist}" if search.artist else name


@Line
def playing(found: Callable[[], Search], names: Message) -> str:
    """What was found is known only once the player has answered, which is before any wording."""
    return f"Playing {described(found())} on {names}"


@Line
def track(title: str, artist: str, album: str, station: str) -> str:
    song = f"{title} by {artist}" if title and artist else title or artist
    if station:
        return f"{song}, on {station}" if song and song != station else station
    return f"{song}, from the album {album}" if album and album != title else song
