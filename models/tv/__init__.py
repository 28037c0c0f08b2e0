"""The texts from which the kinds of programme and of wish are learnt."""
