"""What can go wrong with an outside service. Each fault is a clause, to follow its name."""

from edged.english.messages import Line, Message, Text

UNNAMED = Message("That service")

failed = Line[Text, Text]("{} {}.")
from_copy = Line[Text, Text, Text]("{} {}, so I used the copy that I made {}.")
ASK_AGAIN = Message("Ask again in a moment.")

UNREACHABLE = Message("can't be reached")
TOO_SLOW = Message("didn't answer in time")
TOO_BIG = Message("sent more than I can take")
UNREADABLE = Message("sent something that I can't read")
REFUSED_LOGIN = Message("refused my login")
FORBIDDEN = Message("doesn't allow that")
UNTRUSTED = Message("has a certificate that I don't trust")
NOT_FOUND = Message("has nothing at the address in my settings")
CHANGED = Message("was changed meanwhile")
TOO_OFTEN = Message("says that I have asked too often")
STILL_READING = Message("is still being read")
NO_MEMORY = Message("can't be read just now, as I'm short of memory")
BROKEN = Message("couldn't be read. My log says why")
http_error = Line[int]("answered with error {}")
unopened = Line[str]("has a file, {}, that I can't open")
