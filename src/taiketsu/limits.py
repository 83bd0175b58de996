"""The sizes past which input is refused. All are far above what a table plays."""

RATING = 1000
HERO_POINTS = 1000
CONTESTANTS = 200
PAIRINGS = 500
MODIFIERS = 50
ROUNDS = 1000

NAME_LENGTH = 100
TEXT_LENGTH = 2000

FILE_BYTES = 2_000_000
NESTING = 16
VALUES = 300_000  # With every alias counted at its full size.
