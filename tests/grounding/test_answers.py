import pytest

from mqtt_bridge.simulated import (
    appliance,
    climate_sensor,
    contact_sensor,
    cover,
    light,
    lock,
    motion_sensor,
    speaker,
    thermostat,
)
from tests.support.homes import sent, situation_of


def home():
    return situation_of(
        light("Desk lamp", "Study", state="ON", brightness=127, color=True, color_temp=None),
        light("Landing lamp", "Landing", state="OFF", brightness=127),
        light("Hall light", "Hall", state="ON"),
        contact_sensor("Study window", "Study", contact=False, battery=12),
        contact_sensor("Hall window", "Hall", contact=None),
        contact_sensor("Back door", "Kitchen"),
        contact_sensor("Fridge", "Kitchen", contact=False),
        lock("Front door", "Hall"),
        climate_sensor("Shed sensor", "Shed", temperature=-0.5),
        motion_sensor("Hall sensor", "Hall", occupancy=True),
        thermostat("Radiator", "Study"),
        speaker("Radio", "Kitchen", status="paused"),
        appliance("Dishwasher", "Kitchen", status="running"),
        cover("Blind", "Study", position=40),
        room="Study",
    )


@pytest.mark.parametrize(
    ("label", "reply"),
    [
        ('ask="landing lamp" state=on', "No, the landing lamp is off."),
        ('ask="landing lamp" prop=brightness', "The landing lamp is off."),
        ('ask="desk lamp"', "The desk lamp is on at 50%."),
        ('ask="study window" state=open', "Yes, the study window is open."),
        ('ask="hall window" state=closed', "I haven't heard from the hall window."),
        ('ask="front door" state=locked', "Yes, the front door is locked."),
        ('ask="back door" state=open', "No, the back door is closed."),
        ('ask="fridge door" state=open', "Yes, the fridge is open."),
        ("ask room=shed prop=temperature", "It's -0.5 degrees in the shed."),
        (
            "ask prop=temperature",
            "It's 19 degrees in the study, and the radiator is set to 20 degrees.",
        ),
        (
            'ask room=shed prop=temperature below="five degrees"',
            "Yes, it's -0.5 degrees in the shed.",
        ),
        ("ask=thermostat prop=target", "The set point of the radiator is 20 degrees."),
        (
            'ask="study window" prop=battery state=low',
            "Yes, the battery of the study window is 12%.",
        ),
        ("ask room=hall prop=motion state=detected", "Yes, the hall sensor is detecting motion."),
        ("ask=radio", "The radio is paused at 30%."),
        ("ask=dishwasher state=done", "No, the dishwasher is running."),
        ("ask=blind", "The blind is open at 40%."),
        ("which=lights state=on", "The desk lamp and the hall light are on."),
        ("count=lights state=on", "2 are on: the desk lamp and the hall light."),
        ("ask=lights scope=all state=off", "No, the desk lamp and the hall light are not off."),
        (
            "ask=windows scope=any state=open",
            "Yes, the study window is open. I don't know about the hall window.",
        ),
        ("abilities=blind", "The blind can open or close and change its position."),
    ],
)
def test_answers_from_the_last_reports(label, reply):
    assert sent(label, home()) == reply


def test_unknown_never_counts_as_shut():
    situation = situation_of(
        contact_sensor("Hall window"), contact_sensor("Loft window", contact=None)
    )

    reply = sent("ask=windows scope=all state=closed", situation)

    assert reply == "The hall window is closed. I don't know about the loft window."
