from tests.support.automation import box, house  # noqa: F401
