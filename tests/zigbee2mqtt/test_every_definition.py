"""Whatever edged can ask of any definition reaches the radio. Run: make test-zigbee2mqtt"""

from mqtt_bridge.client import Client
from mqtt_bridge.home import Home
from tests.support.waiting import until
from tests.zigbee2mqtt.rig import needs_zigbee2mqtt, zigbee2mqtt
from tests.zigbee2mqtt.sweep import sweep

pytestmark = needs_zigbee2mqtt


async def test_each_key_that_is_sent_makes_a_frame(mosquitto):
    async with (
        zigbee2mqtt(mosquitto.broker, None) as radio,
        Client(mosquitto.broker, "visitor") as client,
    ):
        home = Home(client, ["zigbee2mqtt"])
        await home.start()
        await until(lambda: home.devices, 120)
        findings = await sweep(home, radio, await radio.ask("models"))

    print(f"{findings.keys} keys on {findings.definitions} definitions")
    assert findings.lost == {}
