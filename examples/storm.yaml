# A group simple contest against one resistance, with a boost, an augment and an old wound.
contest: group-simple
prize: Bring the boat through the storm
heroes:
  - {name: Signy, ability: Strong arms, rating: 19, hero_points: 1, adversity: hurt}
  - {name: Osric, ability: Read the weather, rating: 2W, modifiers: [home waters +3]}
opposition:
  - {name: The storm, resistance: high}
rounds:
  - - boost: Signy
    - {augment: Osric, for: Signy, using: {Osric: Rowing songs 15}, dice: [6, 11]}
    - {exchange: [Signy, The storm], dice: [14, 9]}
    - {exchange: [Osric, The storm], dice: [3, 12]}
