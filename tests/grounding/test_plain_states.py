"""States and verbs that a device has no word of its own for."""

from mqtt_bridge import exposes as ex
from mqtt_bridge.devices import Kind
from mqtt_bridge.simulated import leak_sensor, maker


async def test_a_leak_sensor_is_wet_or_dry(house):
    await house.start(leak_sensor("Sink sensor", water_leak=True))

    assert (await house.say("ask='sink sensor' state=wet")).startswith("Yes")
    assert (await house.say("ask='sink sensor' state=dry")).startswith("No")


async def test_a_player_with_no_mute_is_unmuted_to_a_low_volume(house):
    radio = maker([ex.media_player(power=False, mute=False)], Kind.SPEAKER, volume=0)
    await house.start(radio("Radio"))

    await house.say("unmute=radio")

    assert house.published == [("Radio", {"volume": 20})]
