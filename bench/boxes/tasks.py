"""Model-written tasks that begin in one room and end in another. Each says whether it worked."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bench.boxes.household import FAR_DB, NEAR_DB, Box, Household, until

WALK_S = 2.0
"""The most that news may take to reach the next room."""


@dataclass(frozen=True)
class Visit:
    home: Household

    def box_in(self, room: str) -> Box:
        """A lone box is taken to hear every room."""
        return next((box for box in self.home.running if box.name == room), self.home.running[0])

    async def say(self, room: str, line: str) -> str:
        """Every box hears it, and that room's hears it best."""
        nearest = self.box_in(room)
        heard = {box: (NEAR_DB if box is nearest else FAR_DB, line) for box in self.home.running}
        return (await self.home.speak(heard)).get(nearest.name, "")

    async def say_quietly(self, room: str, line: str) -> str:
        """Only that room's box hears it."""
        return "".join((await self.home.speak({self.box_in(room): (NEAR_DB, line)})).values())

    async def soon(self, condition: Callable[[], object]) -> bool:
        try:
            return bool(await until(condition, WALK_S))
        except TimeoutError:
            return False

    async def walk(self, room: str, kind: str, word: str) -> None:
        await self.soon(lambda: word in "".join(self.box_in(room).stored(kind)))


async def follow_up(visit: Visit) -> bool:
    await visit.say_quietly("kitchen", "turn on the fan => on=fan")
    await visit.say_quietly("study", "turn it off => off=it")
    return visit.home.sent("Fan") == [{"state": "ON"}, {"state": "OFF"}]


async def undo(visit: Visit) -> bool:
    await visit.say_quietly("study", "turn on the heater => on=heater")
    await visit.say_quietly("hall", "undo that => talk=undo")
    return visit.home.sent("Heater") == [{"state": "ON"}, {"state": "OFF"}]


async def answer(visit: Visit) -> bool:
    await visit.say_quietly("hall", "turn on the study lamp => on=lamp room=study")
    await visit.say_quietly("kitchen", "the desk one => answer=desk")
    return visit.home.sent("Desk lamp") == [{"state": "ON"}]


async def shopping_list(visit: Visit) -> bool:
    await visit.say_quietly("kitchen", "buy milk => list=add name=buy items=milk")
    await visit.walk("hall", "list", "milk")
    return "milk" in await visit.say_quietly("hall", "what's to buy => list=read name=buy")


async def memory(visit: Visit) -> bool:
    await visit.say_quietly("study", "my team is leeds => remember='my team is leeds'")
    await visit.walk("hall", "fact", "leeds")
    return "leeds" in await visit.say_quietly("hall", "what's my team => recall=team")


async def name(visit: Visit) -> bool:
    await visit.say_quietly("study", "call the floor lamp lanky => rename='floor lamp' to=lanky")
    await visit.walk("kitchen", "label", "lanky")
    await visit.say_quietly("kitchen", "turn on lanky => on=lanky")
    return visit.home.sent("Floor lamp") == [{"state": "ON"}]


async def timer(visit: Visit) -> bool:
    await visit.say_quietly("kitchen", "pasta timer one hour => timer=set name=pasta length=hour")
    await visit.walk("study", "alert", "pasta")
    await visit.say_quietly("study", "cancel the pasta timer => timer=cancel name=pasta")
    return await visit.soon(lambda: not visit.box_in("kitchen").stored("alert"))


async def tell(visit: Visit) -> bool:
    line = "tell the kitchen dinner is ready => tell='dinner is ready' room=kitchen"
    await visit.say_quietly("study", line)
    return await visit.soon(lambda: "Dinner is ready." in visit.home.kitchen.announced)


async def announce(visit: Visit) -> bool:
    await visit.say_quietly("hall", "announce time to go => tell='time to go'")
    return await visit.soon(lambda: all("Time to go." in box.announced for box in visit.home.boxes))


async def overheard(visit: Visit) -> bool:
    await visit.say("hall", "turn on the light => on=light")
    return visit.home.home.received == [("zigbee2mqtt/Hall light/set", {"state": "ON"})]


TASKS: tuple[Callable[[Visit], Awaitable[bool]], ...] = (
    *(follow_up, undo, answer, overheard, tell, announce),
    *(shopping_list, memory, name, timer),
)
