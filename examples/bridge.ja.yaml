# 2人のヒーローが3人の襲撃者から橋を守ります。従者と支援を含む集団継続対決です。
# 出目がすべて書いてあるので、何度実行しても同じ結果になります。
contest: extended
scene: climax
prize: 夜明けまで橋を守り抜く
heroes:
  - {name: シグニ, ability: 剣と盾で戦う, rating: 7W, hero_points: 2}
  - {name: 町の民兵団, rating: 15, follower_of: シグニ, role: secondary}
  - {name: オスリック, ability: 狩人の弓, rating: 18, hero_points: 1}
opposition:
  - {name: 襲撃団の頭, ability: 大斧, rating: 5W}
  - {name: 槍使い, ability: 槍, rating: 16}
  - {name: 斥候, ability: 短剣, rating: 13}
pairings:
  - [シグニ, 襲撃団の頭]
  - [シグニ, 槍使い]
  - [オスリック, 斥候]
rounds:
  - - {exchange: [シグニ, 襲撃団の頭], dice: [12, 3]}
    - {exchange: [シグニ, 槍使い], dice: [4, 9]}
    - {exchange: [オスリック, 斥候], dice: [1, 17], tactic: {オスリック: risky}}
  - - {exchange: [シグニ, 襲撃団の頭], dice: [20, 2], shift: {to: 町の民兵団, rp: 2}}
    - {exchange: [シグニ, 槍使い], dice: [6, 18]}
    - {exchange: [オスリック, 斥候], dice: [5, 11]}
  - - {assist: オスリック, for: シグニ, against: 襲撃団の頭, dice: [7, 16]}
    - {exchange: [シグニ, 襲撃団の頭], dice: [5, 14], spend: {シグニ: 1}}
  - - engage: [オスリック, 襲撃団の頭]
    - {exchange: [シグニ, 襲撃団の頭], dice: [9, 4], tactic: {シグニ: defensive}}
    - {exchange: [オスリック, 襲撃団の頭], dice: [13, 11]}
  - - {exchange: [シグニ, 襲撃団の頭], dice: [2, 8]}
