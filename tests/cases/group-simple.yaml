# Group simple contests and boosts.
# tests/test_cases.py explains the keys.

- name: No lead is a tie
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds:
    - - {exchange: [Asa, Storm], dice: [3, 17]}
      - {exchange: [Bran, Storm], dice: [17, 3]}
  result: {winner: null, degree: tie, score: {heroes: 2, opposition: 2}, contestants: {Asa: {adversity: []}, Bran: {adversity: []}}}

- name: A lead of 1 is marginal, and hurts the winners too
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
      - {exchange: [Bran, Ogre], dice: [5, 3]}
  result: {winner: heroes, degree: marginal, score: {heroes: 2, opposition: 1}, contestants: {Asa: {adversity: [hurt]}, Bran: {adversity: [hurt]}, Ogre: {adversity: [hurt]}}}

- name: A lead of 2 is minor for everyone on the side
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [1, 17]}
      - {exchange: [Bran, Ogre], dice: [5, 3]}
  result: {winner: heroes, degree: minor, contestants: {Asa: {benefit: 3}, Bran: {benefit: 3}, Page: {benefit: 3}, Ogre: {adversity: [impaired]}}}

- name: A lead of 3 is major
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
      - {exchange: [Bran, Ogre], dice: [3, 5]}
  result: {winner: heroes, degree: major, contestants: {Ogre: {adversity: [injured]}}}

- name: A lead of 4 is major
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
      - {exchange: [Bran, Ogre], dice: [17, 3]}
  result: {winner: opposition, degree: major, contestants: {Asa: {adversity: [injured]}, Bran: {adversity: [injured]}, Ogre: {benefit: 6}}}

- name: A lead of 5 is complete
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [1, 17]}
      - {exchange: [Bran, Ogre], dice: [3, 17]}
  result: {winner: heroes, degree: complete, contestants: {Ogre: {adversity: [dying]}}}

- name: A third roll takes -6
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}, {name: Cora, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [4, 4]}
      - {exchange: [Bran, Ogre], dice: [4, 4]}
      - {exchange: [Cora, Ogre], dice: [4, 4]}
  values: [14, 8]

- name: A resistance takes no penalty for its many rolls
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}, {name: Cora, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds:
    - - {exchange: [Asa, Storm], dice: [4, 4]}
      - {exchange: [Bran, Storm], dice: [4, 4]}
      - {exchange: [Cora, Storm], dice: [4, 4]}
  values: [14, 14]

- name: A secondary does not reduce the penalty
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Militia, rating: 14, follower_of: Asa, role: secondary}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [4, 4]}
      - {exchange: [Asa, Troll], dice: [4, 4]}
  values: [11, 14]

- name: With own results a winner keeps the best win, and no loss
  contest: group-simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}, {name: Storm, resistance: moderate}]
  own_results: true
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
      - {exchange: [Asa, Troll], dice: [1, 17]}
      - {exchange: [Asa, Storm], dice: [5, 3]}
  result: {winner: heroes, degree: major, contestants: {Asa: {adversity: [], benefit: 6}, Ogre: {adversity: [impaired]}, Troll: {adversity: [injured]}}}

- name: A boost raises a victory a degree
  contest: group-simple
  heroes: [{name: Asa, rating: 14, hero_points: 1}, {name: Bran, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds:
    - - {boost: Asa}
      - {exchange: [Asa, Storm], dice: [3, 17]}
      - {exchange: [Bran, Storm], dice: [5, 3]}
  result: {winner: heroes, degree: minor, contestants: {Asa: {hero_points: 0, adversity: [], benefit: 3}}}

- name: A boosted tie is marginal, and does not hurt the winners
  contest: group-simple
  heroes: [{name: Asa, rating: 14, hero_points: 1}, {name: Bran, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds:
    - - {boost: Asa}
      - {exchange: [Asa, Storm], dice: [4, 4]}
      - {exchange: [Bran, Storm], dice: [4, 4]}
  result: {winner: heroes, degree: marginal, contestants: {Asa: {adversity: []}, Bran: {adversity: []}}}

- name: Two boosts raise two degrees
  contest: group-simple
  heroes: [{name: Asa, rating: 14, hero_points: 2}, {name: Bran, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds:
    - - {boost: Asa}
      - {boost: Asa}
      - {exchange: [Asa, Storm], dice: [4, 4]}
      - {exchange: [Bran, Storm], dice: [4, 4]}
  result: {winner: heroes, degree: minor}

- name: A boost does not soften a defeat
  contest: group-simple
  heroes: [{name: Asa, rating: 14, hero_points: 1}, {name: Bran, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds:
    - - {boost: Asa}
      - {exchange: [Asa, Storm], dice: [5, 3]}
      - {exchange: [Bran, Storm], dice: [4, 4]}
  result: {winner: opposition, degree: marginal}

- name: There is no third boost
  contest: group-simple
  heroes: [{name: Asa, rating: 14, hero_points: 3}, {name: Bran, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds:
    - - {boost: Asa}
      - {boost: Asa}
      - {boost: Asa}
  refused: boost_limit

- name: A boost is bought before the dice
  contest: group-simple
  heroes: [{name: Asa, rating: 14, hero_points: 1}, {name: Bran, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds:
    - - {exchange: [Asa, Storm], dice: [4, 4]}
      - {boost: Asa}
  refused: boost_too_late

- name: Four heroes pay 2 for a boost
  contest: group-simple
  heroes: [{name: Asa, rating: 14, hero_points: 2}, {name: Bran, rating: 14}, {name: Cora, rating: 14}, {name: Dag, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds: [[{boost: Asa}]]
  refused: boost_cost

- name: Followers do not add to a boost's cost
  contest: group-simple
  heroes: [{name: Asa, rating: 14, hero_points: 2}, {name: Bran, rating: 14}, {name: Cora, rating: 14}, {name: Squire, rating: 14, follower_of: Asa, role: contestant}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds: [[{boost: Asa}]]
  result: {contestants: {Asa: {hero_points: 1}}}

- name: A climax reads RP taken, with 1 more for the losers
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  scene: climax
  rounds:
    - - {exchange: [Asa, Ogre], dice: [1, 17]}
      - {exchange: [Bran, Ogre], dice: [5, 3]}
  result: {winner: heroes, degree: minor, contestants: {Asa: {adversity: [], benefit: 3}, Bran: {adversity: [dazed]}, Ogre: {adversity: [impaired]}}}

- name: A group simple contest has no shifts
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Militia, rating: 14, follower_of: Asa, role: secondary}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [17, 3], shift: {to: Militia, rp: 1}}]]
  refused: extended_only

- name: A boosted tie is still a marginal defeat for the opposition
  contest: group-simple
  heroes: [{name: Asa, rating: 14, hero_points: 1}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {boost: Asa}
      - {exchange: [Asa, Ogre], dice: [4, 4]}
      - {exchange: [Bran, Ogre], dice: [4, 4]}
  result: {contestants: {Asa: {adversity: []}, Ogre: {adversity: [hurt]}}}

- name: The heroes' boost does not spare an opposition that wins narrowly
  contest: group-simple
  heroes: [{name: Asa, rating: 14, hero_points: 1}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {boost: Asa}
      - {exchange: [Asa, Ogre], dice: [5, 3]}
      - {exchange: [Bran, Ogre], dice: [4, 4]}
  result: {winner: opposition, contestants: {Ogre: {adversity: [hurt]}}}

- name: With own results only the winning side gains, and only the losing side suffers
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  pairings: [[Asa, Ogre], [Bran, Troll]]
  own_results: true
  rounds:
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
      - {exchange: [Bran, Troll], dice: [17, 3]}
  result: {winner: heroes, contestants: {Asa: {benefit: 9}, Bran: {adversity: [], benefit: 0}, Ogre: {adversity: [dying]}, Troll: {adversity: [], benefit: 0}}}

- name: With own results a tie leaves nothing
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  pairings: [[Asa, Ogre], [Bran, Troll]]
  own_results: true
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
      - {exchange: [Bran, Troll], dice: [17, 3]}
  result: {winner: null, contestants: {Asa: {adversity: [], benefit: 0}, Bran: {adversity: [], benefit: 0}, Ogre: {adversity: [], benefit: 0}, Troll: {adversity: [], benefit: 0}}}

- name: With own results a climax still reads its table
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  pairings: [[Asa, Ogre], [Bran, Troll]]
  own_results: true
  scene: climax
  rounds:
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
      - {exchange: [Bran, Troll], dice: [17, 3]}
  result: {winner: heroes, contestants: {Bran: {adversity: [hurt]}, Troll: {adversity: [dazed], benefit: 0}}}
