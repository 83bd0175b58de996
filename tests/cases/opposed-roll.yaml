# One opposed roll, and what a simple contest leaves.
# tests/test_cases.py explains the keys.

- name: Equal levels are a marginal victory for the lower die
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 5]}]]
  result: {winner: heroes, degree: marginal, contestants: {Asa: {benefit: 0, adversity: []}, Ogre: {adversity: [hurt]}}}

- name: One level apart is minor
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 17]}]]
  result: {winner: heroes, degree: minor, contestants: {Asa: {benefit: 3}, Ogre: {adversity: [impaired]}}}

- name: Two levels apart is major
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [1, 17]}]]
  result: {winner: heroes, degree: major, contestants: {Asa: {benefit: 6}, Ogre: {adversity: [injured]}}}

- name: Three levels apart is complete
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [1, 20]}]]
  result: {winner: heroes, degree: complete, contestants: {Asa: {benefit: 9}, Ogre: {adversity: [dying]}}}

- name: The opposition wins by the same table
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [17, 1]}]]
  result: {winner: opposition, degree: major, contestants: {Ogre: {benefit: 6}, Asa: {adversity: [injured]}}}

- name: A die on the target succeeds, and one above it fails
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [14, 15]}]]
  result: {winner: heroes, degree: minor}

- name: A 20 fumbles even at target 20
  contest: simple
  heroes: [{name: Asa, rating: 20}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [20, 17]}]]
  result: {winner: opposition, degree: minor}

- name: Between two failures the lower die wins
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [18, 16]}]]
  result: {winner: opposition, degree: marginal}

- name: Equal dice at equal levels tie
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [4, 4]}]]
  result: {winner: null, degree: tie, contestants: {Asa: {adversity: []}, Ogre: {adversity: []}}}

- name: Equal dice at different levels do not tie
  contest: simple
  heroes: [{name: Asa, rating: 17}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [16, 16]}]]
  result: {winner: heroes, degree: minor}

- name: Two fumbles tie even on different dice
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14, adversity: injured}]
  rounds: [[{exchange: [Asa, Ogre], dice: [20, 16]}]]
  result: {winner: null, degree: tie}

- name: The Narrator may award a tie to the hero
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Ogre, Asa], dice: [4, 4], award_tie: true}]]
  result: {winner: heroes, degree: marginal}

- name: Awarding a tie leaves any other result alone
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [5, 3], award_tie: true}]]
  result: {winner: opposition, degree: marginal}

- name: Masteries cancel
  contest: simple
  heroes: [{name: Asa, rating: 5W}]
  opposition: [{name: Ogre, rating: 10W}]
  rounds: [[{exchange: [Asa, Ogre], dice: [7, 8]}]]
  result: {winner: opposition, degree: minor}

- name: A spare mastery raises its owner a step
  contest: simple
  heroes: [{name: Asa, rating: 5W}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [4, 3]}]]
  result: {winner: heroes, degree: minor}

- name: The lower die wins when a bump made the levels equal
  contest: simple
  heroes: [{name: Asa, rating: 5W}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [9, 12]}]]
  result: {winner: heroes, degree: marginal}

- name: A mastery at critical lowers the opponent
  contest: simple
  heroes: [{name: Asa, rating: 5W2}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [4, 3]}]]
  result: {winner: heroes, degree: major}

- name: An injury drops the level before masteries count
  contest: simple
  heroes: [{name: Asa, rating: 5W, adversity: injured}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Ogre, Asa], dice: [17, 20]}]]
  result: {winner: opposition, degree: marginal}

- name: An injured critical is raised again by a mastery
  contest: simple
  heroes: [{name: Asa, rating: 5W, adversity: injured}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Ogre, Asa], dice: [3, 1]}]]
  result: {winner: heroes, degree: minor}

- name: Each hero point raises a step
  contest: simple
  heroes: [{name: Asa, rating: 14, hero_points: 3}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [17, 3], spend: {Asa: 2}}]]
  result: {winner: heroes, degree: minor, contestants: {Asa: {hero_points: 1}}}

- name: A hero point never lowers the opponent
  contest: simple
  heroes: [{name: Asa, rating: 14, hero_points: 1}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [1, 3], spend: Asa}]]
  refused: nothing_to_raise

- name: Masteries come before hero points
  contest: simple
  heroes: [{name: Asa, rating: 5W, hero_points: 1}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 4], spend: Asa}]]
  refused: nothing_to_raise

- name: A hero point that is not there is refused
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [17, 3], spend: Asa}]]
  refused: no_hero_points

- name: A value of 0 loses completely, whatever the dice
  contest: simple
  heroes: [{name: Asa, rating: 6, modifiers: -6}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [1, 20]}]]
  result: {winner: opposition, degree: complete}

- name: Two values of 0 or less tie
  contest: simple
  heroes: [{name: Asa, rating: 14, modifiers: -14}]
  opposition: [{name: Ogre, rating: 14, modifiers: -20}]
  rounds: [[{exchange: [Asa, Ogre], dice: [1, 20]}]]
  result: {winner: null, degree: tie}

- name: A hero point cannot help a value of 0
  contest: simple
  heroes: [{name: Asa, rating: 14, modifiers: -14, hero_points: 1}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [9, 3], spend: Asa}]]
  refused: nothing_to_raise

- name: A hero point is refused against a value of 0
  contest: simple
  heroes: [{name: Asa, rating: 14, hero_points: 1}]
  opposition: [{name: Ogre, rating: 14, modifiers: -14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [9, 3], spend: Asa}]]
  refused: nothing_to_raise

- name: A resistance keeps no adversity
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds: [[{exchange: [Asa, Storm], dice: [1, 20]}]]
  result: {winner: heroes, degree: complete, contestants: {Storm: {adversity: []}}}

- name: A resistance keeps no benefit
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds: [[{exchange: [Asa, Storm], dice: [20, 1]}]]
  result: {winner: opposition, degree: complete, contestants: {Storm: {benefit: 0}, Asa: {adversity: [dying]}}}

- name: A simple contest has exactly one pairing
  contest: simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  refused: one_pairing

- name: Only the two rollers take consequences
  contest: simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  pairings: [[Asa, Ogre]]
  rounds: [[{exchange: [Asa, Ogre], dice: [17, 3]}]]
  result: {winner: opposition, degree: minor, contestants: {Asa: {adversity: [impaired]}, Bran: {adversity: []}}}

- name: The scene has no effect on a simple contest
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  scene: climax
  rounds: [[{exchange: [Asa, Ogre], dice: [1, 20]}]]
  result: {winner: heroes, degree: complete, contestants: {Ogre: {adversity: [dying]}}}

- name: A simple contest has no tactics
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 5], tactic: {Asa: risky}}]]
  refused: extended_only

- name: An automatic success is a minor victory
  contest: automatic
  heroes: [{name: Asa, rating: 14}]
  rounds: [[{succeed: Asa}]]
  result: {winner: heroes, degree: minor, contestants: {Asa: {benefit: 3}}}

- name: A hero point makes an automatic success complete
  contest: automatic
  heroes: [{name: Asa, rating: 14, hero_points: 1}]
  rounds: [[{succeed: Asa, spend: Asa}]]
  result: {winner: heroes, degree: complete, contestants: {Asa: {benefit: 9, hero_points: 0}}}

- name: The opponent of an automatic success suffers as in a simple contest
  contest: automatic
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{succeed: Asa}]]
  result: {winner: heroes, degree: minor, contestants: {Ogre: {adversity: [impaired]}}}
