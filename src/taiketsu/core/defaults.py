"""The numbers that the public values have when no edition is at hand to ask.

They are HQ2's, which the released API promises. HQ2 takes them from here, so each stands once.
"""

NO_ABILITY = 6
BASE = 14
KNOCK_OUT = 5
FOLLOWER_KNOCK_OUT = 3
