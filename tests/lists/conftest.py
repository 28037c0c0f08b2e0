from tests.support.automation import box  # noqa: F401
