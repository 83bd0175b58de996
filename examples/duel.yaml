# Only the framing: roll it to the end with --finish.
contest: extended
prize: Win the riddle game
heroes:
  - {name: Osric, ability: Quick wit, rating: 17, hero_points: 2}
opposition:
  - {name: Ferryman, ability: Old riddles, rating: 14}
