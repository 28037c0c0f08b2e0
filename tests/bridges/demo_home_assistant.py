"""A real Home Assistant with its demo devices, run by the Python that it is installed in.

    python demo_home_assistant.py FOLDER PORT BROKER_PORT

It sets up only the integrations named here, so it discovers nothing and contacts nobody. Once it
is running it writes two users' tokens to FOLDER/tokens.json, and prints "ready".
"""

import asyncio
import json
import logging
import signal
import sys
from datetime import timedelta
from pathlib import Path

from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.components import demo, media_player
from homeassistant.components.http import config as http_config
from homeassistant.components.http import server
from homeassistant.components.network import util as network
from homeassistant.setup import async_setup_component

LOOPBACK = "127.0.0.1"
INTEGRATIONS = "homeassistant http websocket_api config search demo mqtt"
PLATFORMS = (
    "binary_sensor climate cover fan humidifier light lock media_player sensor switch vacuum "
    "valve weather"
)


class Jukebox(media_player.MediaPlayerEntity):
    """No demo player both searches and plays. This answers any search, as a service does."""

    _attr_name = _attr_unique_id = "Jukebox"
    _attr_should_poll = False
    _attr_state = "idle"
    _attr_volume_level = 0.6
    _features = media_player.MediaPlayerEntityFeature
    _attr_supported_features = (
        _features.SEARCH_MEDIA | _features.PLAY_MEDIA | _features.VOLUME_SET | _features.PAUSE
    )

    async def async_search_media(self, query):
        results = [
            media_player.BrowseMedia(
                title=title,
                media_class="track",
                media_content_type="music",
                media_content_id=title,
                can_play=True,
                can_expand=False,
            )
            for title in ("Lionel Richie - Hello", "Adele - Hello")
        ]
        return media_player.SearchMedia(result=results)

    async def async_play_media(self, media_type, media_id, **_):
        self._attr_media_artist, self._attr_media_title = media_id.split(" - ")
        self._attr_media_content_type, self._attr_media_content_id = media_type, media_id
        self._attr_state = "playing"
        self.async_write_ha_state()

    async def async_media_pause(self):
        self._attr_state = "paused"
        self.async_write_ha_state()

    async def async_set_volume_level(self, volume):
        self._attr_volume_level = volume
        self.async_write_ha_state()


async def main(folder, port, broker_port):
    # Left alone, it would look up its route to the internet, and on a fault listen everywhere.
    network.async_get_source_ip = lambda _: LOOPBACK
    server.DEFAULT_BIND[:] = [LOOPBACK]
    # The rest of the demo needs codecs and camera libraries.
    demo.COMPONENTS_WITH_CONFIG_ENTRY_DEMO_PLATFORM[:] = PLATFORMS.split()
    demo.COMPONENTS_WITH_DEMO_PLATFORM.clear()

    (folder / "configuration.yaml").touch()
    hass = core.HomeAssistant(str(folder))
    hass.config.skip_pip = True
    config = {"demo": {}, "http": {"server_host": [LOOPBACK], "server_port": port}}
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, config)
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    for integration in INTEGRATIONS.split():
        assert await async_setup_component(hass, integration, config), integration
    if (store := await http_config.async_get_and_load_store(hass)).pending:
        await store.async_promote_pending()
    if not hass.config_entries.async_entries("mqtt"):
        await hass.config_entries.async_add(mqtt_entry(broker_port))
    assert hass.config_entries.async_loaded_entries("mqtt")
    await hass.data[media_player.DATA_COMPONENT].async_add_entities([Jukebox()])
    await hass.async_start()
    await hass.async_block_till_done()

    if not (folder / "tokens.json").exists():
        tokens = {role: await token_for(hass, role) for role in ("admin", "users")}
        (folder / "tokens.json").write_text(json.dumps(tokens))
    stopped = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    print("ready", flush=True)
    await stopped.wait()
    await hass.async_stop()


def mqtt_entry(port):
    return config_entries.ConfigEntry(
        domain="mqtt",
        title="Mosquitto",
        data={"broker": LOOPBACK, "port": port, "protocol": "5"},
        version=2,
        minor_version=1,
        source="user",
        options={},
        unique_id=None,
        discovery_keys={},
        subentries_data=None,
    )


async def token_for(hass, role):
    user = await hass.auth.async_create_user(role, group_ids=[f"system-{role}"])
    refresh = await hass.auth.async_create_refresh_token(
        user,
        client_name="edged",
        token_type="long_lived_access_token",
        access_token_expiration=timedelta(days=1),
    )
    return hass.auth.async_create_access_token(refresh)


if __name__ == "__main__":
    logging.basicConfig()
    asyncio.run(main(Path(sys.argv[1]), *map(int, sys.argv[2:])))
