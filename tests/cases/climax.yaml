# What an extended contest leaves in a climax.
# tests/test_cases.py explains the keys.

- name: No RP leave a winner unharmed, and a total of 6 injures
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  scene: climax
  rounds: [[{exchange: [Asa, Ogre], dice: [1, 20]}]]
  result: {winner: heroes, degree: major, contestants: {Asa: {adversity: [], benefit: 6}, Ogre: {adversity: [injured], rp_taken: 5}}}

- name: A total of 1 dazes, and 7 injures
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  scene: climax
  rounds:
    - - {exchange: [Asa, Ogre], dice: [5, 3]}
    - - {exchange: [Asa, Ogre], dice: [3, 5]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: major, contestants: {Asa: {adversity: [dazed]}, Ogre: {adversity: [injured]}}}

- name: A total of 2 hurts, and 8 is dying
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  scene: climax
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: complete, contestants: {Asa: {adversity: [hurt]}, Ogre: {adversity: [dying]}}}

- name: A total of 3 hurts, and 9 is dead
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  scene: climax
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 1]}
    - - {exchange: [Asa, Ogre], dice: [1, 17]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: complete, contestants: {Asa: {adversity: [hurt]}, Ogre: {adversity: [dead]}}}

- name: A total of 4 impairs
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  scene: climax
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {contestants: {Asa: {adversity: [impaired]}}}

- name: All pairings add up, and 5 impairs
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  scene: climax
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 1]}
      - {exchange: [Asa, Troll], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
      - {exchange: [Asa, Troll], dice: [1, 20]}
  result: {contestants: {Asa: {adversity: [impaired]}}}

- name: The fallen of the winning side add nothing and gain nothing
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  scene: climax
  rounds:
    - - {exchange: [Bran, Ogre], dice: [20, 1]}
      - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: major, contestants: {Bran: {adversity: [impaired], benefit: 0}}}

- name: The second-worst state gives the degree
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  scene: climax
  rounds:
    - - {exchange: [Asa, Ogre], dice: [1, 17]}
      - {exchange: [Asa, Troll], dice: [1, 20]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: major, contestants: {Ogre: {adversity: [dead]}, Troll: {adversity: [injured]}}}

- name: A second-worst state below injured is minor
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Squire, rating: 14, follower_of: Asa, role: contestant}]
  opposition: [{name: Ogre, rating: 14}]
  scene: climax
  rounds:
    - - {exchange: [Squire, Ogre], dice: [17, 1]}
      - {exchange: [Asa, Ogre], dice: [20, 1]}
  result: {winner: opposition, degree: minor, contestants: {Squire: {adversity: [impaired]}, Asa: {adversity: [injured]}}}

- name: The withdrawn add nothing, and with nobody out it is minor
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  scene: climax
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 1]}
    - - {exchange: [Asa, Ogre], dice: [3, 5], disengage: Asa}
  result: {winner: opposition, degree: minor, contestants: {Asa: {adversity: [hurt]}}}

- name: Adversity worse than the Pyrrhic price stands
  contest: extended
  heroes: [{name: Asa, rating: 14, pyrrhic: true, modifiers: -20}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  scene: climax
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 1]}
      - {exchange: [Asa, Troll], dice: [17, 1]}
    - - {exchange: [Asa, Ogre], dice: [3, 17]}
      - {exchange: [Asa, Troll], dice: [3, 17]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
      - {exchange: [Asa, Troll], dice: [1, 20]}
  result: {winner: heroes, degree: complete, contestants: {Asa: {adversity: [injured]}}}
