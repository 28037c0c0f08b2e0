from mqtt_bridge import simulated as sim
from tests.past.conftest import meter, plug

ANSWERS = {
    "ask=everything scope=all state=closed": "No, the study window is open.",
    "ask=everything state=closed room=kitchen": "Yes, everything that I can check is closed.",
    "ask=house state=locked": (
        "Yes, everything that I can check is locked. The study window is open."
    ),
    "ask=everything scope=all state=off": "No, the lamp and the heater are on.",
    "ask=everything scope=all state=off but=heater but=den": (
        "Yes, everything that I can check is off."
    ),
    "ask=everything scope=any state=on": "Yes, the lamp and the heater are on.",
    "ask=everything scope=any state=running": "Yes, the heater is running.",
    "ask=everything scope=any state=open": "Yes, the study window is open.",
    "ask=everything scope=any state=unlocked": "No, nothing is unlocked. The study window is open.",
    "ask=everything scope=any state=open room=attic": "I don't know an attic.",
    "ask=everything scope=any state=offline": "No, nothing is reported offline.",
    "ask=lamp state=offline": "No, the lamp isn't reported offline.",
    "ask=unicorn state=offline": "I don't know a unicorn.",
    "which state=open": "The study window is open.",
    "count=everything state=on": "2 are on: the lamp and the heater.",
    "ask scope=any prop=battery state=low": "Yes, the study window is low on battery.",
    "which=batteries state=low": "The study window is low on battery.",
    "rank prop=temperature wants=least": "The shed is coldest, at 6 degrees.",
    "rank=room prop=temperature wants=most": "The bedroom is warmest, at 21 degrees.",
    "rank=bedroom prop=temperature wants=least": "The guest bedroom is coldest, at 17 degrees.",
    "rank=sensor prop=temperature wants=least": "The freezer is coldest, at -18 degrees.",
    "rank prop=humidity wants=most": "The shed and the bedroom are most humid, at 45%.",
    "rank prop=power wants=most": "The heater is drawing the most power, at 900 W.",
    "rank prop=battery wants=least": "The study window has the lowest battery, at 9%.",
    "rank=light prop=brightness wants=most": "The lamp is brightest, at 50%.",
    "rank=unicorn prop=power wants=most": "I don't know a unicorn.",
    "rank prop=pressure wants=most": "Nothing here reports its pressure.",
}


async def test_the_house_is_asked_about(house):
    await house.start(
        sim.contact_sensor("Back door", "Kitchen"),
        sim.contact_sensor("Study window", "Study", contact=False, battery=9),
        sim.lock("Front door", "Hall"),
        sim.garage("Garage door", "Garage"),
        sim.cover("Window blind", "Kitchen", position=50),
        sim.light("Lamp", "Den", state="ON", brightness=127),
        sim.light("Hall light", "Hall"),
        sim.climate_sensor("Shed sensor", "Shed", temperature=6),
        sim.climate_sensor("Bedroom sensor", "Bedroom"),
        sim.thermostat("Radiator", "Bedroom", temperature=26),
        sim.climate_sensor("Guest sensor", "Guest bedroom", temperature=17, humidity=40),
        sim.climate_sensor("Freezer", "Kitchen", temperature=-18),
        sim.climate_sensor("Garden sensor", "Garden", temperature=1),
        plug("Washing machine", "Kitchen"),
        plug("Heater", "Study", power=900),
        meter("Smart meter", power=1400),
        room="Hall",
    )

    assert {label: await house.say(label, conversation=label) for label in ANSWERS} == ANSWERS
    assert house.published == []


async def test_what_is_offline_is_named_and_never_counted_as_shut(house):
    await house.start(
        sim.contact_sensor("Door"),
        sim.contact_sensor("Window"),
        sim.lock("Gate lock", state="UNLOCK"),
    )
    house.home.set_available("Window", False)
    await house.settle()

    assert await house.say("ask=everything scope=any state=offline") == (
        "Yes, the window is offline."
    )
    assert await house.say("ask=everything scope=all state=closed") == (
        "Everything that I know about is closed. The gate lock is unlocked. "
        "I don't know about the window."
    )


async def test_those_that_were_named_can_be_switched_off(house):
    await house.start(sim.light("Lamp", state="ON"), sim.light("Torch"), sim.fan("Fan", state="ON"))

    await house.say("ask=everything scope=all state=off")
    await house.say("off=them")

    assert [name for name, _ in house.published] == ["Lamp", "Fan"]


async def test_a_home_with_no_contacts_is_not_called_shut(house):
    await house.start(sim.light("Lamp"), sim.cover("Blind"))

    assert await house.say("ask=everything scope=all state=closed") == (
        "Nothing here tells me whether a door or window is open."
    )


async def test_a_silent_thermometer_is_named_beside_the_coldest(house):
    await house.start(
        sim.climate_sensor("Den sensor", "Den", temperature=15),
        sim.climate_sensor("Hall sensor", "Hall", temperature=20),
        sim.climate_sensor("Loft sensor", "Loft", temperature=None),
        box={"units": "fahrenheit"},
    )

    assert await house.say("rank prop=temperature wants=least") == (
        "The den is coldest, at 59 degrees. I don't know about the loft sensor."
    )
