import pytest

from tests.calendar.server import serving
from tests.lists.phone import Line, Phone
from tests.support.automation import box  # noqa: F401


@pytest.fixture(scope="module")
def radicale(tmp_path_factory):
    """Its address, its password's file, and the accounts that no test has yet used."""
    folder, users = tmp_path_factory.mktemp("radicale"), [f"user{n}" for n in range(100)]
    with serving(folder, users) as url:
        yield url, folder / "password", users


@pytest.fixture
async def phone(radicale):
    """With an empty task list called Groceries."""
    url, _, users = radicale
    phone = Phone(url, users.pop())
    await phone.make_list()
    return phone


@pytest.fixture
async def line(phone):
    async with Line(phone.server) as line:
        yield line


@pytest.fixture
def in_step(radicale, phone, line):
    """The settings that keep the shopping list in step with the phone."""
    login = {"username": phone.user, "password_file": str(radicale[1]), "timeout_seconds": 30}
    return {
        "calendar": {"caldav_url": line.url, **login},
        "lists": {"sync": {"shopping": "Groceries"}},
    }


@pytest.fixture
async def paired(box, phone, in_step):  # noqa: F811
    """The box, with milk and bread on both sides."""
    await phone.add("milk")
    await box.automation.lists.create("shopping", ["bread"])
    box.settings |= in_step
    await box.restart()
    assert await box.daemon._list_sync.exchange()
    yield box
    await box.shut_down()
