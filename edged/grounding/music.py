"""Plans a request for music as a search, for the player's bridge to carry out."""

from dataclasses import replace

from edged.english import say
from edged.english.messages import Message
from edged.english.names.nouns import PLAYERS
from edged.english.names.recordings import searches_for
from edged.grounding.abilities import abilities_of
from edged.grounding.naming import MAX_NAMED, name_of, names_of
from edged.grounding.narrowing import Need, Targets
from edged.grounding.plans import targets
from edged.grounding.results import Answer, Plan, Refusal, Unsettled, ask_for
from edged.grounding.situation import Situation
from edged.language.calls import PRONOUNS, Call, Scope, Verb
from mqtt_bridge.devices import Command, Device
from mqtt_bridge.dialect.searches import (
    ANY,
    MAX_CHARACTERS,
    Search,
    checked,
    request_for,
    searches_in,
)
from mqtt_bridge.exposes import PLAYING
from mqtt_bridge.mqtt.payloads import value_at


def plan_music(call: Call, situation: Situation) -> Plan | Unsettled:
    """The call's times are left to the caller."""
    players = _players_for(call, situation)
    if not isinstance(players, tuple):
        return players
    asked, *alternatives = searches_for(call.what, call.kind, call.who)
    if not asked.name and asked.kind not in (ANY, "station"):
        return ask_for("what", say.music.which(asked.kind), call)
    request = request_for(asked, *alternatives)
    if len(call.what) > MAX_CHARACTERS or checked(request) is None:
        return Refusal(say.turns.TOO_MUCH)

    def found() -> Search:
        """In a dry run nothing has been found, so it is what was asked for."""
        report = situation.value(players[0], "found")
        return searches_in(report)[0] if value_at(report, "request") == request else asked

    # It reports a bookmark, which can confirm no search: only the bridge's answer does.
    commands = tuple(
        Command(player, replace(player.properties["search"], reported=False), request)
        for player in players
    )
    names = names_of(players, situation)
    return Plan(
        commands, say.music.play(say.music.described(asked), names), say.music.playing(found, names)
    )


def _can_search(device: Device) -> bool:
    return "search" in device.properties and device.properties["search"].settable


def _players_for(call: Call, situation: Situation) -> Targets:
    everything = situation.directory.by_id.values()
    if not any(map(_can_search, everything)):
        has_players = any(device.kind in PLAYERS for device in everything)
        return Refusal(say.music.NO_PLAYER if has_players else say.music.NO_PLAYERS, unhandled=True)
    need = Need(_can_search, PLAYERS, lambda device: _status(device, situation) == "playing")
    described = Call(Verb.PLAY, call.name, call.scope, room=call.room)
    found = targets(call, described, need, situation)
    if isinstance(found, Refusal) and not call.name and situation.directory.rooms(call.room):
        return Refusal(say.music.none_there(say.names.in_the(call.room)))
    if not isinstance(found, tuple):
        return found
    can = abilities_of(found[0], say.devices.IT)
    unable = Refusal(say.music.cannot_search(name_of(found[0], situation), can))
    return tuple(filter(_can_search, found)) or unable


def asks_what_is_playing(call: Call) -> bool:
    return call.verb == Verb.ASK and call.prop in (*PLAYING, "song") and not call.state


def what_is_playing(call: Call, situation: Situation) -> Answer | Unsettled:
    """Unless a player or a room is named, whatever plays: in this room, or else anywhere."""
    need = Need(lambda device: device.kind in PLAYERS, PLAYERS, reads=True)
    what = "" if call.what in (*PRONOUNS, "music") else call.what
    found = targets(call, replace(call, what=what, scope=Scope.ANY, prop=""), need, situation)
    if not isinstance(found, tuple):
        return found
    here = situation.directory.rooms(situation.room)
    for status in ("playing", "paused"):
        if players := [device for device in found if _status(device, situation) == status]:
            players = [device for device in players if device.room in here] or players
            told = (_describe(device, situation) for device in players[:MAX_NAMED])
            return Answer(say.sentences(*told), tuple(players))
    if unknown := [device for device in found if _status(device, situation) is None]:
        return Answer(say.states.unknown_about(names_of(unknown, situation)), found)
    if len(found) == 1 and (what or call.room):
        return Answer(say.music.is_silent(name_of(found[0], situation)), found)
    return Answer(say.music.NOTHING_PLAYING, found)


def _status(device: Device, situation: Situation) -> object:
    return situation.value(device, "status")


def _describe(device: Device, situation: Situation) -> Message:
    name = name_of(device, situation)
    title, artist, album, station = (str(situation.value(device, each) or "") for each in PLAYING)
    if not (title or artist or station):
        return say.music.untold(name)
    words = say.music.is_playing if _status(device, situation) == "playing" else say.music.is_paused
    return words(name, say.music.track(title, artist, album, station))
