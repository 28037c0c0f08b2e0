"""A real Dovecot of our own on a free loopback port, with one empty account."""

import grp
import imaplib
import os
import pwd
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from edged.runtime.errors import EdgedError
from mqtt_bridge.mqtt.embedded import LOOPBACK, free_port

ADDRESS, PASSWORD = "home@example.org", "open-sesame"
PATIENCE_SECONDS = 30

_CONFIG = """
protocols = imap
listen = {host}
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
{tls}
disable_plaintext_auth = no
auth_failure_delay = 0
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:{folder}/mail
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail
}}
namespace inbox {{
  inbox = yes
  mailbox "Not yet sent" {{
    auto = create
    special_use = \\Drafts
  }}
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = 0
  }}
}}
"""


class Dovecot:
    """Runs within a `with` block. Given a certificate and its key, it offers STARTTLS."""

    def __init__(self, tls: tuple[Path, Path] | None = None) -> None:
        self.port = free_port()
        self._tls = "ssl_cert = <{}\nssl_key = <{}".format(*tls) if tls else "ssl = no"

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="dovecot-")))
            command = [_program(), "-F", "-c", str(self._configure())]
            with (self._folder / "log").open("ab") as log:
                process = stack.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
            stack.callback(process.terminate)
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not self._answers():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise EdgedError(
                        f"Dovecot did not start:\n{(self._folder / 'log').read_text()}"
                    )
                time.sleep(0.05)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @property
    def settings(self) -> dict[str, Any]:
        """The `[mail]` table that reads this account."""
        return {
            "address": ADDRESS,
            "password_file": self._folder / "password",
            "imap_host": LOOPBACK,
            "imap_port": self.port,
            "tls": False,
            "timeout_seconds": PATIENCE_SECONDS,
        }

    def connect(self) -> imaplib.IMAP4:
        imap = imaplib.IMAP4(LOOPBACK, self.port, PATIENCE_SECONDS)
        imap.login(ADDRESS, PASSWORD)
        return imap

    def deliver(self, *messages: bytes, at: datetime | None = None) -> None:
        with self.connect() as imap:
            for message in messages:
                imap.append("INBOX", "", imaplib.Time2Internaldate(at) if at else "", message)

    def _answers(self) -> bool:
        try:
            self.connect().logout()
        except (OSError, imaplib.IMAP4.error):
            return False
        return True

    def _configure(self) -> Path:
        # It refuses to serve mail as root.
        user = pwd.getpwuid(os.geteuid()) if os.geteuid() else pwd.getpwnam("nobody")
        os.chown(self._folder, user.pw_uid, user.pw_gid)
        (self._folder / "password").write_text(PASSWORD)
        config = self._folder / "dovecot.conf"
        names = {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name}
        place = {"host": LOOPBACK, "port": self.port, "folder": self._folder}
        config.write_text(_CONFIG.format(tls=self._tls, password=PASSWORD, **names, **place))
        return config


def _program() -> str:
    if found := shutil.which("dovecot", path=f"{os.environ.get('PATH', '')}:/usr/sbin"):
        return found
    raise EdgedError("Dovecot is not installed. Run: sudo apt install dovecot-imapd")
