"""Downloads the photo models to the default folder, for `make test`."""

import sys

from edged.config.settings import ModelsConfig
from edged.photos import models
from edged.runtime.errors import EdgedError

try:
    models.download(ModelsConfig().dir)
except EdgedError as error:
    sys.exit(str(error))
