"""The TV guide."""

from edged.english.messages import Line, Message, Text

SERVICE = Message("The TV guide")
NOT_SET_UP = Message("No TV guide is set up, so I don't know what is on.")
OUT_OF_DATE = Message("The TV guide has nothing for now. It may be out of date.")
NOT_ON = Message("That isn't on now.")
NOTHING_LIKE = Message("I can't find anything like that on now.")
NO_CHANNELS = Message("lists no channels")
CUT_SHORT = Message("The TV guide is cut short, so programmes may be missing.")
NOW, THIS_WEEK = Message("now"), Message("this week")
channel = Line[str]("channel {}")
put_on = Line[Text, Text]("put {} on {}")
airing = Line[str, str, Text]("{} is on {} {}")
no_number = Line[str]("I don't know the number of {}. It can be added in my settings.")
unlisted = Line[Text]("The guide lists nothing like that {}.")
skipped = Line[int]("I skipped {:count programme} that I couldn't read.")
first_channels = Line[int]("I read only the first {:,} channels of the TV guide.")
next_programmes = Line[int]("I keep only the guide's next {:,} programmes.")
