import json

import pytest
from click.testing import CliRunner
from yarl import URL

from edged.cli.main import main


@pytest.mark.parametrize("events", [True, False])
def test_the_app_that_login_describes_has_what_login_asks_for(tmp_path, events):
    (config := tmp_path / "edged.toml").write_text(f'storage.dir = "{tmp_path}"')
    flags = ["--config", str(config), "--events" if events else "--no-events"]

    shown = CliRunner().invoke(main, ["bridge", "smartthings", "login", *flags], "id\nkey\n").output

    app = json.loads(shown[shown.index("{") : shown.rindex("}") + 1])
    [asked] = [URL(word).query for word in shown.split() if "/oauth/authorize?" in word]
    assert "smartthings smartapps:create -i edged-app.json" in shown
    assert app["appType"] == "API_ONLY"
    assert app["oauth"]["scope"] == asked["scope"].split()
    assert app["oauth"]["redirectUris"] == [asked["redirect_uri"]]
    assert ("sse" in app["oauth"]["scope"]) == events
