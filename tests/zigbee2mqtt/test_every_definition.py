"""Whatever edged can ask of any definition reaches the radio. Run: make test-zigbee2mqtt"""

from mqtt_bridge.client import Client
from mqtt_bridge.home.home import Home
from tests.support.waiting import until
from tests.zigbee2mqtt.rig import needs_zigbee2mqtt, zigbee2mqtt
from tests.zigbee2mqtt.sweep import sweep

pytestmark = needs_zigbee2mqtt

# bench/README.md gives the cause of each.
EXCEPTIONS = {
    **{model: {"target"} for model in ("CCTFR6400", "EER51000", "EER53000")},
    **{model: {"mode"} for model in ("BRT-100-TRV", "CoZB_dha", "D3-DPWK-TY", "VNTH-T2_v1")},
    **{model: {"preset"} for model in ("R7067", "TRV26")},
    **{f"CK-BL702-AL-01{tail}": {"brightness"} for tail in ("", "_1", "(7008_Z102LG01-1)")},
    "Icon2": {"mode", "target"},
    "SG-V100-ZB": {"state"},
    "TH-S04D": {"mode", "speed", "target"},
    "TS0505B_2": {"brightness"},
    "ZM-CSW032-D": {"position"},
}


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
    assert findings.lost == EXCEPTIONS
    assert findings.definitions > 3000
