# The presets and house rules.
# tests/test_cases.py explains the keys.

- name: In hqg the higher die wins
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hqg
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 5]}]]
  result: {contestants: {Asa: {rp_taken: 1}, Ogre: {rp_taken: 0}}}

- name: In hq2-book the lower die wins
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-book
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 5]}]]
  result: {contestants: {Ogre: {rp_taken: 1}}}

- name: In hq2-book an exchange takes one hero point
  contest: extended
  heroes: [{name: Asa, rating: 14, hero_points: 2}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-book
  rounds: [[{exchange: [Asa, Ogre], dice: [17, 3], spend: {Asa: 2}}]]
  refused: hero_point_limit

- name: In hqg an exchange takes one hero point
  contest: extended
  heroes: [{name: Asa, rating: 14, hero_points: 2}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hqg
  rounds: [[{exchange: [Asa, Ogre], dice: [17, 3], spend: {Asa: 2}}]]
  refused: hero_point_limit

- name: In hq2-book an augment may come late
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-book
  rounds:
    - - {exchange: [Asa, Ogre], dice: [4, 4]}
      - {augment: Page, for: Asa, dice: [3, 17]}
    - - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [20, 14]

- name: In hqg an augment may come late
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hqg
  rounds:
    - - {exchange: [Asa, Ogre], dice: [4, 4]}
      - {augment: Page, for: Asa, dice: [3, 17]}
    - - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [20, 14]

- name: In hqg Very High adds 20
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: very-high}]
  rules: hqg
  rounds: [[{exchange: [Asa, Storm], dice: [4, 4]}]]
  values: [14, 34]

- name: In hq2 the base rises every two sessions
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  session: 5
  rounds: [[{exchange: [Asa, Storm], dice: [4, 4]}]]
  values: [14, 16]

- name: In hqg the base rises every four sessions
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  rules: hqg
  session: 5
  rounds: [[{exchange: [Asa, Storm], dice: [4, 4]}]]
  values: [14, 15]

- name: In hq2-basic a spare mastery is lost at critical
  contest: extended
  heroes: [{name: Asa, rating: 5W}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-basic
  rounds: [[{exchange: [Asa, Ogre], dice: [1, 5]}]]
  result: {contestants: {Ogre: {rp_taken: 2}}}

- name: In hq2-basic both risky adds 3
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-basic
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 5], tactic: {Asa: risky, Ogre: risky}}]]
  result: {contestants: {Ogre: {rp_taken: 4}}}

- name: In hq2-basic a narrow win does not hurt
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-basic
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {winner: heroes, degree: marginal, contestants: {Asa: {adversity: []}, Ogre: {adversity: [hurt]}}}

- name: Without narrow_win_hurts a lead of 1 does not hurt
  contest: group-simple
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  options: {narrow_win_hurts: false}
  rounds:
    - - {exchange: [Asa, Ogre], dice: [3, 5]}
      - {exchange: [Bran, Ogre], dice: [4, 4]}
  result: {winner: heroes, degree: marginal, contestants: {Asa: {adversity: []}, Ogre: {adversity: [hurt]}}}

- name: An option goes on top of a preset
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hqg
  options: {tie_break: low}
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 5]}]]
  result: {contestants: {Ogre: {rp_taken: 1}}}

- name: The limit on hero points can be lifted
  contest: extended
  heroes: [{name: Asa, rating: 14, hero_points: 2}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hqg
  options: {hero_points_per_exchange: null}
  rounds: [[{exchange: [Asa, Ogre], dice: [17, 3], spend: {Asa: 2}}]]
  result: {contestants: {Ogre: {rp_taken: 2}, Asa: {hero_points: 0}}}

- name: The multiple-opponent penalty can be set
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  options: {multiple_opponent_penalty: 5}
  rounds:
    - - {exchange: [Asa, Ogre], dice: [4, 4]}
      - {exchange: [Bran, Ogre], dice: [4, 4]}
  values: [14, 9]

- name: A gritty follower's 2 RP go into the pairing
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Squire, rating: 14, follower_of: Asa, role: contestant}]
  opposition: [{name: Ogre, rating: 14}]
  options: {gritty_followers: true}
  rounds:
    - - {exchange: [Squire, Ogre], dice: [17, 1]}
      - {exchange: [Asa, Ogre], dice: [1, 20]}
  result: {contestants: {Squire: {rp_taken: 5, adversity: [injured]}}}

- name: A quick augment of 18 gives 4
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 18, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  options: {quick_augments: true}
  rounds:
    - - {augment: Page, for: Asa}
      - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [18, 14]

- name: A quick augment of 2W gives 4
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 2W, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  options: {quick_augments: true}
  rounds:
    - - {augment: Page, for: Asa}
      - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [18, 14]

- name: A simple contest has no limit on hero points
  contest: simple
  heroes: [{name: Asa, rating: 14, hero_points: 2}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-book
  rounds:
    - - {exchange: [Asa, Ogre], dice: [18, 5], spend: {Asa: 2}}
  result: {winner: heroes, degree: minor}

- name: A limit of 0 leaves a simple contest its hero points
  contest: simple
  heroes: [{name: Asa, rating: 14, hero_points: 2}]
  opposition: [{name: Ogre, rating: 14}]
  options: {hero_points_per_exchange: 0}
  rounds:
    - - {exchange: [Asa, Ogre], dice: [18, 5], spend: {Asa: 2}}
  result: {winner: heroes, degree: minor}

- name: A group simple contest has no limit on hero points
  contest: group-simple
  heroes: [{name: Asa, rating: 14, hero_points: 2}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-book
  rounds:
    - - {exchange: [Asa, Ogre], dice: [18, 5], spend: {Asa: 2}}
      - {exchange: [Bran, Ogre], dice: [4, 4]}
  result: {winner: heroes, degree: minor}

- name: An assist has no limit on hero points
  contest: extended
  heroes: [{name: Asa, rating: 14, hero_points: 2}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-book
  pairings: [[Bran, Ogre]]
  rounds:
    - - {exchange: [Bran, Ogre], dice: [17, 1]}
      - {assist: Asa, for: Bran, dice: [18, 5], spend: {Asa: 2}}
  result: {contestants: {Bran: {rp_taken: 1}}}

- name: A parting shot has no limit on hero points
  contest: extended
  heroes: [{name: Asa, rating: 14, hero_points: 2}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-book
  rounds:
    - - {exchange: [Asa, Ogre], dice: [1, 20]}
    - - {parting_shot: [Asa, Ogre], dice: [18, 5], spend: {Asa: 2}}
  result: {contestants: {Ogre: {rp_taken: 7}}}

- name: An augment has no limit on hero points
  contest: extended
  heroes: [{name: Asa, rating: 14, hero_points: 2}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-book
  rounds:
    - - {augment: Asa, dice: [18, 5], spend: {Asa: 2}}
      - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [20, 14]

- name: An asymmetrical exchange has the limit on hero points
  contest: extended
  heroes: [{name: Asa, rating: 14, hero_points: 2}]
  opposition: [{name: Ogre, rating: 14}]
  rules: hq2-book
  rounds:
    - - {exchange: [Asa, Ogre], dice: [18, 5], asymmetrical: Asa, spend: {Asa: 2}}
  refused: hero_point_limit
