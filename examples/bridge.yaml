# Two heroes hold a bridge against three raiders: a group extended contest with a follower
# and an assist. Every die is written down, so it always plays out the same way.
contest: extended
scene: climax
prize: Hold the bridge until dawn
heroes:
  - {name: Signy, ability: Sword and shield, rating: 7W, hero_points: 2}
  - {name: Town militia, rating: 15, follower_of: Signy, role: secondary}
  - {name: Osric, ability: Hunter's bow, rating: 18, hero_points: 1}
opposition:
  - {name: Raider chief, ability: Great axe, rating: 5W}
  - {name: Spearman, ability: Spear, rating: 16}
  - {name: Scout, ability: Knife, rating: 13}
pairings:
  - [Signy, Raider chief]
  - [Signy, Spearman]
  - [Osric, Scout]
rounds:
  - - {exchange: [Signy, Raider chief], dice: [12, 3]}
    - {exchange: [Signy, Spearman], dice: [4, 9]}
    - {exchange: [Osric, Scout], dice: [1, 17], tactic: {Osric: risky}}
  - - {exchange: [Signy, Raider chief], dice: [20, 2], shift: {to: Town militia, rp: 2}}
    - {exchange: [Signy, Spearman], dice: [6, 18]}
    - {exchange: [Osric, Scout], dice: [5, 11]}
  - - {assist: Osric, for: Signy, against: Raider chief, dice: [7, 16]}
    - {exchange: [Signy, Raider chief], dice: [5, 14], spend: {Signy: 1}}
  - - engage: [Osric, Raider chief]
    - {exchange: [Signy, Raider chief], dice: [9, 4], tactic: {Signy: defensive}}
    - {exchange: [Osric, Raider chief], dice: [13, 11]}
  - - {exchange: [Signy, Raider chief], dice: [2, 8]}
