# The Pyrrhic price, where one's own result can differ from the side's.
# Asa rolls at 14W, so her mastery raises each of her dice a level.
# tests/test_cases.py explains the keys.

- name: Whoever fell is dead, though their side won
  contest: extended
  heroes: [{name: Asa, rating: 14, pyrrhic: true}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [20, 1], tactic: {Asa: risky}}
      - {exchange: [Bran, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: major, contestants: {Asa: {adversity: [dead]}}}

- name: A victor who falls later is dead
  contest: extended
  heroes: [{name: Asa, rating: 14, pyrrhic: true}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  pairings: [[Asa, Ogre], [Asa, Troll], [Bran, Troll]]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
      - {exchange: [Asa, Troll], dice: [20, 1], tactic: {Asa: risky}}
      - {exchange: [Bran, Troll], dice: [1, 20]}
  result: {winner: heroes, contestants: {Asa: {adversity: [dead]}}}

- name: A victor takes the degree of their own pairing
  contest: extended
  heroes: [{name: Asa, rating: 14, pyrrhic: true}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 19}]
  pairings: [[Asa, Ogre], [Bran, Troll]]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
      - {exchange: [Bran, Troll], dice: [1, 20]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {degree: major, contestants: {Asa: {adversity: [impaired]}}}

- name: Of several victories, that against the highest-rated counts
  contest: extended
  heroes: [{name: Asa, rating: 14, pyrrhic: true}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 19}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
      - {exchange: [Asa, Troll], dice: [1, 20]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {contestants: {Asa: {adversity: [injured]}}}

- name: Between equal ratings the better victory counts
  contest: extended
  heroes: [{name: Asa, rating: 14, pyrrhic: true}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
      - {exchange: [Asa, Troll], dice: [1, 20]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {contestants: {Asa: {adversity: [impaired]}}}

- name: Whoever knocked nobody out has no victory of their own
  contest: extended
  heroes: [{name: Asa, rating: 14, pyrrhic: true}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
      - {exchange: [Bran, Ogre], dice: [1, 20]}
  result: {winner: heroes, contestants: {Asa: {adversity: [dead]}}}

- name: In a climax the victim's state gives the victor's degree
  contest: extended
  heroes: [{name: Asa, rating: 14, pyrrhic: true}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 19}]
  pairings: [[Asa, Ogre], [Bran, Troll]]
  scene: climax
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
      - {exchange: [Bran, Troll], dice: [1, 20]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {degree: major, contestants: {Asa: {adversity: [impaired]}, Ogre: {adversity: [dead]}}}

- name: A group simple contest's degree is everyone's own
  contest: group-simple
  heroes: [{name: Asa, rating: 14, pyrrhic: true}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  pairings: [[Asa, Ogre], [Bran, Troll]]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
      - {exchange: [Bran, Troll], dice: [1, 20]}
  result: {degree: major, contestants: {Asa: {adversity: [injured]}}}

- name: With own results a lost roll is death, though the side won
  contest: group-simple
  heroes: [{name: Asa, rating: 14, pyrrhic: true}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  pairings: [[Asa, Ogre], [Bran, Troll]]
  own_results: true
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
      - {exchange: [Bran, Troll], dice: [1, 20]}
  result: {degree: major, contestants: {Asa: {adversity: [dead]}}}

- name: With own results a won roll counts, though the side lost
  contest: group-simple
  heroes: [{name: Asa, rating: 14, pyrrhic: true}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  pairings: [[Asa, Ogre], [Bran, Troll]]
  own_results: true
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
      - {exchange: [Bran, Troll], dice: [20, 1]}
  result: {winner: opposition, contestants: {Asa: {adversity: [injured]}}}

- name: With own results the roll against the highest-rated counts
  contest: group-simple
  heroes: [{name: Asa, rating: 14, pyrrhic: true}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 19}]
  own_results: true
  rounds:
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
      - {exchange: [Asa, Troll], dice: [3, 5]}
  result: {degree: complete, contestants: {Asa: {adversity: [dying]}}}
