"""No verb that the model can write is left without a skill."""

from edged.language.calls import NOTE_VERBS, VERBS, Call, Verb
from edged.turns.routing import Route


def test_every_verb_is_in_the_schema():
    assert set(VERBS) == set(Verb)


async def test_every_verb_has_a_row_that_always_fits(house):
    await house.start()
    routes = house.daemon.assistant._dispatcher.routes

    unconditional = [route for route in routes if route.only_if is Route.only_if]
    served = {v for route in unconditional for v in route.verbs if route.length([Call(v)])}

    assert served == set(Verb) - set(NOTE_VERBS)
