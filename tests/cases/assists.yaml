# Assists and other unrelated actions.
# tests/test_cases.py explains the keys.

- name: A complete assist takes off 4
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3], tactic: {Asa: risky}}
      - {assist: Page, for: Asa, dice: [1, 20]}
  result: {contestants: {Asa: {rp_taken: 0}}}

- name: A major assist takes off 3
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3], tactic: {Asa: risky}}
      - {assist: Page, for: Asa, dice: [1, 17]}
  result: {contestants: {Asa: {rp_taken: 1}}}

- name: A minor assist takes off 2
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 1]}
      - {assist: Page, for: Asa, dice: [3, 17]}
  result: {contestants: {Asa: {rp_taken: 1}}}

- name: A marginal assist takes off 1
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 1]}
      - {assist: Page, for: Asa, dice: [3, 5]}
  result: {contestants: {Asa: {rp_taken: 2}}}

- name: A tied assist changes nothing
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [5, 3]}
      - {assist: Page, for: Asa, dice: [4, 4]}
  result: {contestants: {Asa: {rp_taken: 1}}}

- name: A marginally failed assist changes nothing
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [5, 3]}
      - {assist: Page, for: Asa, dice: [5, 3]}
  result: {contestants: {Asa: {rp_taken: 1}}}

- name: A minor failure adds 1
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{assist: Page, for: Asa, dice: [17, 3]}]]
  result: {contestants: {Asa: {rp_taken: 1}}}

- name: A major failure adds 2
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{assist: Page, for: Asa, dice: [17, 1]}]]
  result: {contestants: {Asa: {rp_taken: 2}}}

- name: A complete failure adds 3, and can knock out
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [17, 3]}
      - {assist: Page, for: Asa, dice: [20, 1]}
  result: {winner: opposition, degree: major, contestants: {Asa: {rp_taken: 5, adversity: [injured]}}}

- name: An assist never goes below 0
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [5, 3]}
      - {assist: Page, for: Asa, dice: [1, 20]}
  result: {contestants: {Asa: {rp_taken: 0}}}

- name: The first assist faces Moderate
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{assist: Page, for: Asa, dice: [4, 4]}]]
  values: [14, 14]

- name: The second for that ally faces High, whoever makes it
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  pairings: [[Asa, Ogre]]
  rounds:
    - - {assist: Page, for: Asa, dice: [4, 4]}
      - {assist: Bran, for: Asa, dice: [4, 4]}
  values: [14, 20]

- name: The third faces Very High
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {assist: Page, for: Asa, dice: [4, 4]}
    - - {assist: Page, for: Asa, dice: [4, 4]}
    - - {assist: Page, for: Asa, dice: [4, 4]}
  values: [14, 23]

- name: The fourth faces Nearly Impossible
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {assist: Page, for: Asa, dice: [4, 4]}
    - - {assist: Page, for: Asa, dice: [4, 4]}
    - - {assist: Page, for: Asa, dice: [4, 4]}
    - - {assist: Page, for: Asa, dice: [4, 4]}
  values: [14, 54]

- name: The Narrator may set the resistance
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{assist: Page, for: Asa, dice: [4, 4], resistance: low}]]
  values: [14, 8]

- name: A resistance that the Narrator set still counts as an attempt
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {assist: Page, for: Asa, dice: [4, 4], resistance: low}
    - - {assist: Page, for: Asa, dice: [4, 4]}
  values: [14, 20]

- name: Nobody assists themselves
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{assist: Asa, for: Asa, dice: [4, 4]}]]
  refused: assist_self

- name: Nobody assists from within a pairing
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{assist: Bran, for: Asa, dice: [4, 4]}]]
  refused: assist_while_paired

- name: An unpaired ally cannot be assisted
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Bran, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  pairings: [[Asa, Ogre]]
  rounds: [[{assist: Page, for: Bran, against: Ogre, dice: [4, 4]}]]
  refused: not_paired

- name: An assist names its pairing when there are two
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}, {name: Troll, rating: 14}]
  rounds: [[{assist: Page, for: Asa, dice: [4, 4]}]]
  refused: which_pairing

- name: There is one unrelated action a round
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {act: Page, dice: [3, 5]}
      - {assist: Page, for: Asa, dice: [4, 4]}
  refused: already_acted

- name: An unrelated action changes no score
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds: [[{act: Page, dice: [20, 1]}]]
  result: {contestants: {Asa: {rp_taken: 0}, Page: {rp_taken: 0}}}

- name: A resistance cannot assist
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Storm, resistance: moderate}]
  pairings: [[Asa, Ogre]]
  rounds: [[{assist: Storm, for: Ogre, dice: [4, 4]}]]
  refused: not_a_character

- name: A resistance cannot augment
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Storm, resistance: moderate}]
  rounds: [[{augment: Storm, for: Ogre, dice: [4, 4]}]]
  refused: not_a_character

- name: A resistance takes no unrelated action
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Storm, resistance: moderate}]
  pairings: [[Asa, Ogre]]
  rounds: [[{act: Storm, dice: [4, 4]}]]
  refused: not_a_character

- name: A resistance may engage
  contest: extended
  heroes: [{name: Asa, rating: 14}]
  opposition: [{name: Ogre, rating: 14}, {name: Storm, resistance: moderate}]
  pairings: [[Asa, Ogre]]
  rounds:
    - - {engage: [Storm, Asa]}
      - {exchange: [Storm, Asa], dice: [3, 17]}
  result: {contestants: {Asa: {rp_taken: 2}}}

- name: An augment before the first exchange costs no action
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {augment: Page, for: Asa, dice: [3, 5]}
      - {assist: Page, for: Asa, dice: [17, 3]}
  result: {contestants: {Asa: {rp_taken: 1}}}

- name: A late augment is refused
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [4, 4]}
      - {augment: Page, for: Asa, dice: [3, 5]}
  refused: augment_too_late

- name: The Narrator may give leave for a late augment
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [4, 4]}
      - {augment: Page, for: Asa, dice: [3, 5], leave: true}
    - - {exchange: [Asa, Ogre], dice: [4, 4]}
  values: [17, 14]

- name: A late augment is an unrelated action
  contest: extended
  heroes: [{name: Asa, rating: 14}, {name: Page, rating: 14, follower_of: Asa, role: supporter}]
  opposition: [{name: Ogre, rating: 14}]
  rounds:
    - - {exchange: [Asa, Ogre], dice: [4, 4]}
      - {augment: Page, for: Asa, dice: [3, 5], leave: true}
      - {act: Page, dice: [4, 4]}
  refused: already_acted
