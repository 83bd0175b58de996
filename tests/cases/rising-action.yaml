# What an extended contest leaves in rising action.
# tests/test_cases.py explains the keys.

- name: A difference of 1 is marginal and hurts both
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: marginal, contestants: {Asa: {adversity: [hurt], benefit: 0}, Ogre: {adversity: [hurt]}}}

- name: A difference of 2 is marginal and hurts the fallen
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 1]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: marginal, contestants: {Asa: {adversity: []}, Ogre: {adversity: [hurt]}}}

- name: A difference of 3 is minor and impairs
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: minor, contestants: {Ogre: {adversity: [impaired]}, Asa: {benefit: 3}}}

- name: A difference of 4 is minor and impairs
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [5, 3]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: minor, contestants: {Ogre: {adversity: [impaired]}}}

- name: A difference of 5 is major and injures
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [1, 20]}]]
  result: {winner: heroes, degree: major, contestants: {Ogre: {adversity: [injured]}, Asa: {benefit: 6}}}

- name: A difference of 6 is major and injures
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 5]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: major, contestants: {Ogre: {adversity: [injured]}}}

- name: A difference of 7 is complete and leaves the fallen dying
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: complete, contestants: {Ogre: {adversity: [dying]}, Asa: {benefit: 9}}}

- name: A difference of 8 is complete and kills
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [1, 17]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: complete, contestants: {Ogre: {adversity: [dead]}}}

- name: Only the pairing of the knock-out counts
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Bran, Ogre], dice: [1, 17]}
      - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: major, contestants: {Ogre: {adversity: [injured]}, Bran: {benefit: 6}}}

- name: Each narrow win hurts
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
      - {exchange: [Asa, Troll], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
      - {exchange: [Asa, Troll], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
      - {exchange: [Asa, Troll], dice: [1, 20]}
  result: {contestants: {Asa: {adversity: [hurt, hurt]}}}

- name: A narrow victor is hurt even after falling
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
      - {exchange: [Asa, Troll], dice: [20, 1]}
  result: {winner: opposition, degree: major, contestants: {Asa: {adversity: [hurt, injured]}, Ogre: {adversity: [hurt], benefit: 0}, Troll: {benefit: 6}}}

- name: The highest-rated of the fallen gives the degree
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 15}, {name: Troll, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 1]}
      - {exchange: [Asa, Troll], dice: [1, 20]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: marginal, contestants: {Troll: {adversity: [injured]}}}

- name: Highest-rated means the rating as framed
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 15}, {name: Troll, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 1]}
      - {exchange: [Asa, Troll], dice: [1, 20], using: {Troll: Club 19}}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: marginal}

- name: Among equal ratings the better degree counts
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 1]}
      - {exchange: [Asa, Troll], dice: [1, 20]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: major}

- name: A difference counts as at least 1
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Squire, rating: 14, follower_of: Asa, role: contestant}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Squire, Ogre], dice: [3, 17]}
    - - {exchange: [Squire, Ogre], dice: [3, 17]}
    - - {exchange: [Squire, Ogre], dice: [17, 1]}
      - {exchange: [Asa, Ogre], dice: [20, 1]}
  result: {contestants: {Squire: {adversity: [hurt]}, Ogre: {adversity: [hurt]}}}

- name: A removed follower's total stands for the difference, and a supporter never gives the degree
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 19, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  pairings: [[Asa, Ogre]]
  rounds:
    - - {remove: [Troll, Page], dice: [3, 5]}
      - {exchange: [Asa, Ogre], dice: [20, 1]}
  result: {winner: opposition, degree: major, contestants: {Page: {adversity: [impaired]}}}

- name: A resistance decides the degree like a character
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rounds:
    - - {exchange: [Asa, Storm], dice: [3, 17]}
    - - {exchange: [Asa, Storm], dice: [1, 20]}
  result: {winner: heroes, degree: complete, contestants: {Storm: {adversity: [], out: true}}}
