"""A stand-in for the SmartThings cloud on loopback, as strict as the real one is said to be.

It serves lists two items a page, expires access tokens, and takes each refresh token once.
"""

import asyncio
import base64
import json
import secrets
from copy import deepcopy

from aiohttp import web

from mqtt_bridge.mqtt.embedded import LOOPBACK, free_port

PAGE = 2
CLIENT_ID, CLIENT_SECRET, CODE = "client", "app-secret", "one-time-code"

# What a command does: the attribute that it sets, and to what if that is not its argument.
EFFECTS = {
    "on": ("switch", "on"),
    "off": ("switch", "off"),
    "setLevel": ("level", None),
    "setTvChannel": ("tvChannel", None),
    "setInputSource": ("inputSource", None),
    "setMachineState": ("machineState", None),
    "setCoolingSetpoint": ("coolingSetpoint", None),
}


def device(id, label, category="Other", room="kitchen", **components):
    """A listing and a status. A component maps capabilities to attributes to values.

    A tuple is a value and its unit.
    """

    def attribute(value):
        return dict(
            zip(("value", "unit"), value if type(value) is tuple else (value,), strict=False)
        )

    status = {
        name: {c: {a: attribute(v) for a, v in values.items()} for c, values in has.items()}
        for name, has in components.items()
    }
    listed = [
        {
            "id": name,
            "capabilities": [{"id": capability} for capability in has],
            "categories": [{"name": category if name == "main" else "Other"}],
        }
        for name, has in components.items()
    ]
    listing = {"deviceId": id, "label": label, "locationId": "home", "roomId": room}
    return {**listing, "components": listed}, status


def household():
    def compartment(degrees):
        return {
            "contactSensor": {"contact": "closed"},
            "temperatureMeasurement": {"temperature": (degrees, "F")},
            "thermostatCoolingSetpoint": {"coolingSetpoint": (degrees, "F")},
        }

    fridge = {
        "contactSensor": {"contact": "closed"},
        "temperatureMeasurement": {"temperature": None},
        "custom.disabledComponents": {"disabledComponents": ["cvroom"]},
    }
    dishwasher = {
        "switch": {"switch": "on"},
        "dishwasherOperatingState": {"machineState": "stop"},
        "remoteControlStatus": {"remoteControlEnabled": "true"},
    }
    sources = [{"id": "dtv", "name": "TV"}, {"id": "HDMI1", "name": "Console"}]
    tv = {
        "switch": {"switch": "on"},
        "tvChannel": {"tvChannel": "2"},
        "samsungvd.mediaInputSource": {"supportedInputSourcesMap": sources, "inputSource": "dtv"},
        "mediaTrackControl": {},
    }
    lamp = {"switch": {"switch": "off"}, "switchLevel": {"level": 50}, "acme.unheardOf": {"x": 1}}
    parts = {"cooler": compartment(37), "freezer": compartment(0), "cvroom": compartment(30)}
    return [
        device("fridge", "Refrigerator", "Refrigerator", main=fridge, **parts),
        device("dishwasher", "Dishwasher", "Dishwasher", main=dishwasher),
        device("tv", "Samsung 8 Series", "Television", "den", main=tv),
        device("lamp", "Lamp", "Light", "den", main=lamp),
        device("remote", "Remote", main={"button": {"button": "pushed"}}),
    ]


def recorded_devices(shared_data):
    folder = shared_data / "smartthings"
    return {
        file.stem: (
            json.loads(file.read_bytes())["items"][0],
            json.loads((folder / "status" / file.name).read_bytes())["components"],
        )
        for file in sorted((folder / "devices").glob("*.json"))
    }


class Cloud:
    def __init__(self, devices=()):
        self.port = free_port()
        self.url = f"http://{LOOPBACK}:{self.port}/v1"
        self.listings, self.statuses, self.offline = {}, {}, set()
        self.rooms = {"kitchen": "Kitchen", "den": "Den"}
        self.scenes = {"away": "Away"}
        self.access_tokens, self.refresh_token = {"personal"}, None
        self.obeys = self.embeds = True
        self.command_status = "ACCEPTED"
        self.named_origin = f"http://{LOOPBACK}:{self.port}"
        self.faults = {}
        """By the end of a path, or "" for every path: a status, and perhaps a body and headers."""
        self.requests, self.commands, self.subscriptions, self.streams = [], [], set(), []
        for listing, status in devices:
            self.add(listing, status)

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def start(self):
        app = web.Application(middlewares=[self._gate])
        app.router.add_post("/v1/oauth/token", self._token)
        app.router.add_get("/v1/locations", self._locations)
        app.router.add_get("/v1/locations/{id}", self._location)
        app.router.add_get("/v1/locations/{id}/rooms", self._rooms)
        app.router.add_get("/v1/devices", self._devices)
        app.router.add_get("/v1/devices/{id}/status", self._status)
        app.router.add_get("/v1/devices/{id}/health", self._health)
        app.router.add_post("/v1/devices/{id}/commands", self._commands)
        app.router.add_get("/v1/scenes", self._scenes)
        app.router.add_post("/v1/scenes/{id}/execute", self._execute)
        app.router.add_post("/v1/sse/subscriptions", self._subscribe)
        app.router.add_delete("/v1/sse/subscriptions/{id}", self._unsubscribe)
        app.router.add_get("/stream", self._stream)
        self._runner = web.AppRunner(app, shutdown_timeout=0.01, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, LOOPBACK, self.port).start()

    async def stop(self):
        if self._runner.server:
            await self._runner.cleanup()

    def add(self, listing, status):
        self.listings[listing["deviceId"]] = listing
        self.statuses[listing["deviceId"]] = status

    def grant(self):
        self.access_tokens = {access := f"access-{secrets.token_hex(8)}"}
        self.refresh_token = f"refresh-{secrets.token_hex(8)}"
        return {"access_token": access, "refresh_token": self.refresh_token, "expires_in": 86399}

    def count(self, ending):
        return sum(path.endswith(ending) for path in self.requests)

    def change(self, device, capability, attribute, value, component="main"):
        self.statuses[device][component][capability].setdefault(attribute, {})["value"] = value
        place = {"deviceId": device, "componentId": component, "capability": capability}
        self.emit({"deviceEvent": {**place, "attribute": attribute, "value": value}})

    def emit(self, data, name="DEVICE_EVENT"):
        text = data if isinstance(data, str) else json.dumps(data)
        for stream in self.streams:
            stream.put_nowait(f"event: {name}\r\ndata: {text}\r\n\r\n".encode())

    @web.middleware
    async def _gate(self, request, handler):
        self.requests.append(request.path)
        for ending, fault in self.faults.items():
            if request.path.endswith(ending):
                status, body, headers = (*fault, None, None)[:3]
                return web.json_response(body, status=status, headers=headers)
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if token not in self.access_tokens and not request.path.endswith("/token"):
            return web.Response(status=401)
        return await handler(request)

    async def _token(self, request):
        form = await request.post()
        basic = base64.b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()
        if request.headers["Authorization"] != f"Basic {basic}":
            return web.Response(status=401)
        if form.get("code") != CODE and form.get("refresh_token", "") != self.refresh_token:
            quoted = f"Invalid refresh token: {form.get('refresh_token')}"
            return web.json_response(
                {"error": "invalid_grant", "error_description": quoted}, status=400
            )
        return web.json_response(self.grant())

    def _page(self, request, items):
        start = int(request.query.get("start", 0))
        following = f"{self.named_origin}{request.rel_url.update_query(start=start + PAGE)}"
        links = {"next": {"href": following}} if start + PAGE < len(items) else None
        return web.json_response({"items": items[start : start + PAGE], "_links": links})

    async def _locations(self, request):
        return self._page(request, [{"locationId": "home", "name": "Home"}])

    async def _location(self, _):
        return web.json_response({"temperatureScale": "F"})

    async def _rooms(self, request):
        return self._page(request, [{"roomId": id, "name": n} for id, n in self.rooms.items()])

    async def _scenes(self, request):
        scenes = [{"sceneId": id, "sceneName": name} for id, name in self.scenes.items()]
        return self._page(request, scenes)

    async def _devices(self, request):
        listings = deepcopy(list(self.listings.values()))
        for listing in listings if self.embeds else ():
            listing["healthState"] = self._health_of(listing["deviceId"])
            for component in listing["components"]:
                status = self.statuses[listing["deviceId"]].get(component["id"], {})
                for capability in component["capabilities"]:
                    capability["status"] = status.get(capability["id"], {})
        return self._page(request, listings)

    async def _status(self, request):
        return web.json_response({"components": self.statuses[request.match_info["id"]]})

    async def _health(self, request):
        return web.json_response(self._health_of(request.match_info["id"]))

    def _health_of(self, id):
        return {"state": "OFFLINE" if id in self.offline else "ONLINE"}

    async def _commands(self, request):
        id, commands = request.match_info["id"], (await request.json())["commands"]
        for each in commands:
            if each["capability"] not in self.statuses[id][each["component"]]:
                return web.Response(status=422)
            self.commands.append((id, each["component"], each["command"], *each["arguments"]))
            if self.obeys and each["command"] in EFFECTS:
                attribute, value = EFFECTS[each["command"]]
                value = value or each["arguments"][0]
                self.change(id, each["capability"], attribute, value, each["component"])
        return web.json_response({"results": [{"status": self.command_status} for _ in commands]})

    async def _execute(self, request):
        self.commands.append((request.match_info["id"], "execute"))
        return web.json_response({"status": "success"})

    async def _subscribe(self, _):
        self.subscriptions.add(id := secrets.token_hex(4))
        address = f"{self.named_origin}/stream"
        return web.json_response({"subscriptionId": id, "registrationUrl": address})

    async def _unsubscribe(self, request):
        self.subscriptions.remove(request.match_info["id"])
        return web.Response(status=204)

    async def _stream(self, request):
        response = web.StreamResponse(headers={"Content-Type": request.headers["Accept"]})
        await response.prepare(request)
        self.streams.append(queue := asyncio.Queue())
        try:
            await response.write(b": hello\n\nevent: CONTROL_EVENT\ndata: welcome\n\n")
            while True:
                await response.write(await queue.get())
        finally:
            self.streams.remove(queue)
