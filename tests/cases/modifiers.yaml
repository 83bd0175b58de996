# Resistance classes, modifiers, adversity brought in, augments and Pyrrhic victory in simple contests.
# tests/test_cases.py explains the keys.

- name: Very Low is at least 6
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: very-low}]
  rounds: [[{exchange: [Asa, Storm], dice: [4, 4]}]]
  values: [14, 6]

- name: Very Low is the base less 20
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: very-low}]
  base: 30
  rounds: [[{exchange: [Asa, Storm], dice: [4, 4]}]]
  values: [14, 10]

- name: Low is the base less 6
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: low}]
  rounds: [[{exchange: [Asa, Storm], dice: [4, 4]}]]
  values: [14, 8]

- name: Moderate is the base
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: moderate}]
  base: 17
  rounds: [[{exchange: [Asa, Storm], dice: [4, 4]}]]
  values: [14, 17]

- name: High is the base plus 6
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: high}]
  rounds: [[{exchange: [Asa, Storm], dice: [4, 4]}]]
  values: [14, 20]

- name: Very High is the base plus 9
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: very-high}]
  rounds: [[{exchange: [Asa, Storm], dice: [4, 4]}]]
  values: [14, 23]

- name: Nearly Impossible is the base plus 40
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Storm, resistance: nearly-impossible}]
  rounds: [[{exchange: [Asa, Storm], dice: [4, 4]}]]
  values: [14, 54]

- name: Modifiers cross masteries both ways
  contest: simple
  heroes: [{name: Asa, rating: 18+5}]
  opposition: [{name: Ogre, rating: 3W-6}]
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 2]}]]
  values: [23, 17]
  result: {winner: heroes, degree: minor}

- name: Plot augments stack, and +W is 20
  contest: simple
  heroes: [{name: Asa, rating: 14, modifiers: [+3, +9, +W]}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [4, 4]}]]
  values: [46, 14]

- name: A flaw costs a fifth of its rating
  contest: simple
  heroes: [{name: Asa, rating: 14, modifiers: [{flaw: 18}]}]
  opposition: [{name: Ogre, rating: 14, modifiers: [{flaw: 17}]}]
  rounds: [[{exchange: [Asa, Ogre], dice: [4, 4]}]]
  values: [10, 11]

- name: Hurts and impairments add up
  contest: simple
  heroes: [{name: Asa, rating: 14, adversity: [hurt, hurt]}]
  opposition: [{name: Ogre, rating: 17, adversity: [impaired, impaired]}]
  rounds: [[{exchange: [Asa, Ogre], dice: [4, 4]}]]
  values: [8, 5]

- name: The dazed cannot start an exchange
  contest: simple
  heroes: [{name: Asa, rating: 14, adversity: dazed}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 5]}]]
  refused: dazed

- name: The dazed may defend
  contest: simple
  heroes: [{name: Asa, rating: 14, adversity: dazed}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Ogre, Asa], dice: [5, 3]}]]
  result: {winner: heroes, degree: marginal}

- name: The injured must rally before starting an exchange
  contest: simple
  heroes: [{name: Asa, rating: 14, adversity: injured}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 5]}]]
  refused: must_rally

- name: A rally costs no action, and the injury stays
  contest: simple
  heroes: [{name: Asa, rating: 14, adversity: injured}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {rally: Asa, dice: [1, 17]}
      - {exchange: [Asa, Ogre], dice: [3, 9]}
  result: {winner: opposition, degree: minor}

- name: A rally is not stepped down, though what follows it is
  contest: simple
  heroes: [{name: Asa, rating: 17, adversity: injured}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {rally: Asa, dice: [3, 9]}
      - {exchange: [Asa, Ogre], dice: [3, 9]}
  result: {winner: opposition, degree: minor}

- name: A rally still takes the other wounds' penalties
  contest: simple
  heroes: [{name: Asa, rating: 17, adversity: [injured, hurt]}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {rally: Asa, dice: [3, 9]}
  values: [14, 14]

- name: A rally is tried once a round
  contest: simple
  heroes: [{name: Asa, rating: 14, adversity: injured}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {rally: Asa, dice: [17, 3]}
      - {rally: Asa, dice: [1, 17]}
  refused: already_tried

- name: The dying cannot be framed
  contest: simple
  heroes: [{name: Asa, rating: 14, adversity: dying}]
  opposition: [{name: Ogre, rating: 14}]
  refused: incapacitated

- name: The dead cannot be framed
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14, adversity: dead}]
  refused: incapacitated

- name: A stretch takes -6 and wins at most a minor victory
  contest: simple
  heroes: [{name: Asa, rating: 14, stretch: true}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [1, 20]}]]
  values: [8, 14]
  result: {winner: heroes, degree: minor}

- name: A stretch does not soften a defeat
  contest: simple
  heroes: [{name: Asa, rating: 14, stretch: true}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [20, 1]}]]
  result: {winner: opposition, degree: complete}

- name: A marginal augment gives +3
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {augment: Asa, dice: [3, 5]}
      - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [17, 14]

- name: A minor augment gives +6
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {augment: Asa, dice: [3, 17]}
      - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [20, 14]

- name: A major augment gives +9
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {augment: Asa, dice: [1, 17]}
      - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [23, 14]

- name: A complete augment gives +20
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {augment: Asa, dice: [1, 20]}
      - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [34, 14]

- name: A completely failed augment gives -3
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {augment: Asa, dice: [20, 1]}
      - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [11, 14]

- name: Any other failed augment gives nothing
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {augment: Asa, dice: [17, 1]}
      - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [14, 14]

- name: An augment faces the augment base
  contest: simple
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  session: 5
  rounds: [[{augment: Asa, dice: [4, 4]}]]
  values: [14, 15]

- name: A character has one augment, even a failed one
  contest: simple
  heroes: [{name: Asa, rating: 14}, {name: Militia, rating: 14, follower_of: Asa, role: secondary}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {augment: Asa, dice: [5, 3]}
      - {augment: Militia, for: Asa, dice: [3, 5]}
  refused: already_augmented

- name: A secondary may augment before the contest
  contest: simple
  heroes: [{name: Asa, rating: 14}, {name: Militia, rating: 14, follower_of: Asa, role: secondary}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {augment: Militia, for: Asa, dice: [3, 5]}
      - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [17, 14]

- name: A complete Pyrrhic victory impairs
  contest: simple
  heroes: [{name: Asa, rating: 14, pyrrhic: true}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [1, 17]}]]
  values: [34, 14]
  result: {winner: heroes, degree: complete, contestants: {Asa: {adversity: [impaired], benefit: 9}}}

- name: A major Pyrrhic victory injures
  contest: simple
  heroes: [{name: Asa, rating: 14, pyrrhic: true}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 17]}]]
  result: {winner: heroes, degree: major, contestants: {Asa: {adversity: [injured]}}}

- name: A minor Pyrrhic victory leaves the victor dying
  contest: simple
  heroes: [{name: Asa, rating: 14, pyrrhic: true}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [3, 5]}]]
  result: {winner: heroes, degree: minor, contestants: {Asa: {adversity: [dying]}}}

- name: A marginal Pyrrhic victory kills
  contest: simple
  heroes: [{name: Asa, rating: 14, pyrrhic: true}]
  opposition: [{name: Ogre, rating: 17}]
  rounds: [[{exchange: [Asa, Ogre], dice: [15, 16]}]]
  result: {winner: heroes, degree: marginal, contestants: {Asa: {adversity: [dead]}}}

- name: A Pyrrhic defeat kills, in place of other adversity
  contest: simple
  heroes: [{name: Asa, rating: 14, pyrrhic: true}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{exchange: [Asa, Ogre], dice: [17, 3]}]]
  result: {winner: opposition, degree: marginal, contestants: {Asa: {adversity: [dead]}}}
