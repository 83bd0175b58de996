# Four against four, before the first roll: try `taiketsu forecast` on it.
contest: extended
scene: climax
prize: Break out of the ambush
heroes:
  - {name: Signy, rating: 7W}
  - {name: Town militia, rating: 15, follower_of: Signy, role: secondary}
  - {name: Osric, rating: 18}
  - {name: Maeve, rating: 2W}
  - {name: Tolm, rating: 14}
opposition:
  - {name: Raider chief, rating: 10W}
  - {name: Berserker, rating: 1W}
  - {name: Spearman, rating: 16}
  - {name: Scout, rating: 13}
pairings:
  - [Signy, Raider chief]
  - [Osric, Berserker]
  - [Maeve, Spearman]
  - [Tolm, Scout]
