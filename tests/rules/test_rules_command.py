import asyncio
import json

import pytest
from click.testing import CliRunner

from edged.cli.main import main
from edged.memory.records import label_id
from edged.runtime.assets import RULES


@pytest.fixture
def edged_rules(house):
    config = house.folder / "edged.toml"
    config.write_text(
        "".join(
            f"[{table}]\n" + "".join(f"{key} = {json.dumps(v)}\n" for key, v in keys.items())
            for table, keys in house.settings.items()
        )
    )

    async def run(*arguments):
        command = ["rules", *map(str, arguments), "--config", str(config)]
        result = await asyncio.to_thread(CliRunner().invoke, main, command, catch_exceptions=False)
        await house.automation.reload()
        return result

    return run


async def test_add_and_remove_reach_the_running_daemon(house, edged_rules):
    await house.ask("when=tv state=off; on='floor lamp'")
    await edged_rules("add", RULES / "door-left-open.yaml")
    assert "2 rules" in await house.say("rule=ask")
    assert "--replace" in (await edged_rules("add", RULES / "door-left-open.yaml")).output

    spoken, filed = json.loads((await edged_rules("list", "--json")).stdout)
    assert (spoken["file"], filed["file"]) == (None, "door-left-open.yaml")
    await edged_rules("remove", spoken["id"][:8])
    await edged_rules("remove", "back door LEFT open")
    await house.report("TV", state="OFF")
    assert (house.sent(), await house.say("rule=ask")) == ([], "You have no rules.")
    assert (await edged_rules("remove", "nothing")).exit_code == 1


async def test_one_rule_of_several_is_not_removed_with_its_file(house, edged_rules):
    await edged_rules("add", RULES / "humidity-fan.yaml")
    assert "other rules too" in (await edged_rules("remove", "Extractor on when humid")).output
    assert "2 rules" in await house.say("rule=ask")


async def test_check_looks_devices_up(house, edged_rules):
    path = house.folder / "typo.yaml"
    path.write_text("\n{name: A, when: {at: 7:00}, then: {device: Heatre, value: on}}")
    result = await edged_rules("check", path)
    assert result.exit_code == 1
    assert "line 2: there is no device called Heatre (did you mean Heater?)" in result.output
    assert (await edged_rules("check", path, "--offline")).output == "1 rule, no faults.\n"


async def test_an_export_runs_as_a_file_and_shows_in_the_history(house, edged_rules):
    await house.ask("when='back door' state=open; on='porch light' length='a minute'")
    exported = (await edged_rules("export")).stdout
    assert "device: Back door" in exported
    await house.ask("rule=cancel")
    await house.write(exported)
    await house.report("Back door", contact=False)

    assert house.sent() == [("Porch light", {"state": "ON"})]
    assert "fired   every time the back door is open" in (await edged_rules("history")).stdout


async def test_check_knows_the_names_that_were_taught(house, edged_rules):
    path = house.folder / "taught.yaml"
    path.write_text("{name: A, when: {at: 7:00}, then: {device: Dragon, value: on}}")
    (heater,) = house.daemon.home.find("Heater")
    await house.store.save("label", {label_id(heater.id): {"device": heater.id, "name": "Dragon"}})

    assert (await edged_rules("check", path)).output == "1 rule, no faults.\n"
