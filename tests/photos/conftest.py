import pytest

from edged.config import Config
from edged.photos import models
from tests.web.conftest import page, site  # noqa: F401


@pytest.fixture
def models_dir():
    """With the real photo models in it."""
    folder = Config().models.dir
    if not models.are_present(folder):
        pytest.skip("needs the photo models: python -m edged.photos")
    return folder


@pytest.fixture
def room(shared_data):
    """Finds a photograph from COCO's val2017 by its number. Their licences keep them out of git."""

    def find(number):
        path = shared_data / "photos" / f"{number:012}.jpg"
        if not path.is_file():
            pytest.skip(f"needs {path}, from COCO's val2017")
        return path

    return find
