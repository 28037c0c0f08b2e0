import pytest

from edged.language import say

TROMSO = {"timezone": "Europe/Oslo", "latitude": 69.65, "longitude": 18.96}
NOWHERE = {"latitude": None, "longitude": None}


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("christmas", "289 days until Friday, December 25"),
        ("New Year's Eve", "295 days until Thursday, December 31"),
        ("easter", "25 days until Sunday, April 5"),
        ("easter next year", "382 days until Sunday, March 28, 2027"),
        ("pancake day", "335 days until Tuesday, February 9, 2027"),
        ("mother's day", "4 days until Sunday, March 15"),
        ("friday", "2 days until Friday, March 13"),
        ("next wednesday", "7 days until Wednesday, March 18"),
        ("the weekend", "3 days until Saturday, March 14"),
        ("june", "82 days until Monday, June 1"),
        ("the twenty second of june", "103 days until Monday, June 22"),
        ("the end of the month", "20 days until Tuesday, March 31"),
        ("the 29th of february", "720 days until Tuesday, February 29, 2028"),
        ("3/5/2027", "418 days until Monday, May 3, 2027"),
        ("half past six", "10 hours until 6:30 pm"),
        ("midnight", "15 hours and 30 minutes until midnight"),
        ("7 tomorrow morning", "22 hours and 30 minutes until 7 am tomorrow"),
        ("friday at three", "2 days, 6 hours and 30 minutes until 3 pm on Friday, March 13"),
        ("sunset", "9 hours and 28 minutes until 5:57 pm"),
    ],
)
async def test_counts_down(ask, said, reply):
    assert await ask(f"How long until {said}?", "countdown", said) == f"It's {reply}."


@pytest.mark.parametrize(
    ("question", "said", "reply"),
    [
        ("days since", "christmas", "It has been 76 days since Thursday, December 25, 2025."),
        ("how long ago was", "monday", "It has been 2 days since Monday, March 9."),
        ("how long since", "7 am", "It has been 1 hour and 30 minutes since 7 am."),
        ("how many weeks to", "easter", "It's 3 weeks and 4 days until Sunday, April 5."),
        ("how many minutes to", "noon", "It's 210 minutes until noon."),
        ("how long since noon and how long to", "friday", "It's 2 days until Friday, March 13."),
        ("how long to", "march 11th", "That is today, Wednesday, March 11."),
        ("how long to", "my birthday", say.kitchen.NOT_COUNTED),
        ("how long to", "the 30th of february", say.kitchen.NOT_COUNTED),
        ("how long to", "the friday after my exam", say.kitchen.NOT_COUNTED),
    ],
)
async def test_counts_as_the_question_asks(ask, question, said, reply):
    assert await ask(f"{question} {said}", "countdown", said) == str(reply)


async def test_the_hour_that_the_clocks_skip_is_not_counted(ask):
    reply = await ask("how long to 7 am", "countdown", "7 am", now=(2026, 3, 28, 23, 0))
    assert reply == "It's 7 hours until 7 am tomorrow."


async def test_counts_nothing_by_a_clock_that_is_not_set(ask):
    reply = await ask("how long to easter", "countdown", "easter", now=(1970, 1, 1, 0, 5))
    assert reply == str(say.alerts.NO_CLOCK)


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("on friday", "is Friday, March 13, 2026"),
        ("the 3rd of may", "is Sunday, May 3, 2026"),
        ("christmas", "is Friday, December 25, 2026"),
        ("in three weeks", "is Wednesday, April 1, 2026"),
        ("in 6 months' time", "is Friday, September 11, 2026"),
        ("100 days from now", "is Friday, June 19, 2026"),
        ("a week on friday", "is Friday, March 20, 2026"),
        ("two weeks before christmas", "is Friday, December 11, 2026"),
        ("the 3rd of next month", "is Friday, April 3, 2026"),
        ("last friday", "was Friday, March 6, 2026"),
        ("the day before yesterday", "was Monday, March 9, 2026"),
        ("the 4th of july 1976", "was Sunday, July 4, 1976"),
        ("july fourth nineteen seventy six", "was Sunday, July 4, 1976"),
        ("the twenty first of march twenty twenty one", "was Sunday, March 21, 2021"),
    ],
)
async def test_finds_the_date(ask, said, reply):
    assert await ask(f"What day is {said}?", "talk", "date", day=said) == f"That {reply}."


async def test_a_question_in_the_past_tense_means_the_last_such_day(ask):
    reply = await ask("what day was the 3rd of may", "talk", "date", day="the 3rd of may")
    assert reply == "That was Saturday, May 3, 2025."


@pytest.mark.parametrize("said", ["my birthday", "february 29th 2023", "in 99999 years"])
async def test_says_which_days_it_can_look_up(ask, said):
    assert await ask(f"what day is {said}", "talk", "date", day=said) == str(say.kitchen.NOT_DATED)


@pytest.mark.parametrize(
    ("locale", "said", "day"),
    [
        ("en_US", "thanksgiving", "Thursday, November 26"),
        ("en_CA", "thanksgiving", "Monday, October 12"),
        ("en_US", "mother's day", "Sunday, May 10"),
        ("en_AU", "father's day", "Sunday, September 6"),
        ("en_US", "5/3", "Sunday, May 3"),
        ("fr_FR", "mother's day", "I don't know"),
    ],
)
async def test_some_days_depend_on_the_country(ask, locale, said, day):
    assert day in await ask(f"when is {said}", "talk", "date", {"locale": locale}, day=said)


@pytest.mark.parametrize(
    ("event", "box", "day", "reply"),
    [
        ("sunset", {}, "", "Sunset today is at 5:57 pm."),
        ("sunrise", {}, "", "Sunrise today was at 6:23 am. Sunrise tomorrow is at 6:21 am."),
        ("sunrise", {}, "this morning", "Sunrise today was at 6:23 am."),
        ("dusk", {}, "tonight", "Dusk today is at 6:31 pm."),
        ("dawn", {}, "tomorrow", "Dawn tomorrow is at 5:47 am."),
        ("length", {}, "today", "There are 11 hours and 34 minutes of daylight today."),
        ("sunset", TROMSO, "june 21st", "The sun doesn't set on Sunday, June 21."),
        ("sunset", TROMSO, "christmas", "The sun doesn't rise on Friday, December 25."),
        ("length", TROMSO, "christmas", "The sun doesn't rise on Friday, December 25."),
        ("dusk", TROMSO, "may 5th", "It doesn't get fully dark on Tuesday, May 5."),
        ("sunset", NOWHERE, "", say.kitchen.NO_LOCATION),
        ("sunset", {}, "my birthday", say.kitchen.NOT_DATED),
    ],
)
async def test_tells_of_the_sun(ask, event, box, day, reply):
    assert await ask(f"{event} {day}", "sun", event, box, day=day) == str(reply)


@pytest.mark.parametrize(
    ("event", "town", "day", "reply"),
    [
        ("sunset", "tokyo", "", "In Tokyo, Japan, sunset today is at 5:44 pm local time."),
        ("sunset", "birmingham", "", "In Birmingham, England,"),
        ("length", "reykjavik", "june 21st", "21 hours and 8 minutes of daylight"),
        ("sunset", "narnia", "", "I don't know where Narnia is."),
    ],
)
async def test_tells_of_the_sun_in_a_city(ask, event, town, day, reply):
    assert reply in await ask(f"{town} {day}", "sun", event, NOWHERE, room=town, day=day)


async def test_the_daemon_answers_by_its_own_clock_and_place(start):
    house = await start()

    assert await house.say("sunset => sun=sunset") == "Sunset today is at 7:03 pm."
    assert "215 days" in await house.say("days to thanksgiving => countdown=thanksgiving")
    assert "December 25" in await house.say("when is christmas => talk=date day=christmas")
    assert "October 12" in await house.say("thanksgiving => talk=date day=thanksgiving")
