- name: Guahalan Alebrujo
  tier: 2
  type: solo
  about: A whole menagerie in one riotously painted body.
  motives: Maul, wreck, spare nobody
  difficulty: 14
  thresholds: [13, 26]
  hp: 6
  stress: 5
  attack: [Tooth & Claw, 3, very close, 2d10+4 mag]
  experiences: {Brutal: 2, Quick: 2}
  edible: false
  features:
    The Beast Unleashed:
      when: dealing damage
      do: [{deal: more, amount: "{fear}"}]
    Guahalan Sacrifice:
      kind: action
      cost: {fear: 1}
      targets: ally
      note: It eats a Minion, which must be within Very Close.
      do:
        - {mark: hp, amount: all}
        - choose:
            Clear an HP: [clear: hp]
            Clear a Stress: [clear: stress]
    Howl of the Guahala:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character within Far.
      do:
        - call: presence
          fail:
            - condition: Panicked
              rules: [{when: spotlight, do: [{mark: stress, to: self}]}]
    Rip & Tear:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Each further attack needs a new victim in reach.
      do:
        - condition: Tearing
          to: self
          until: scene
          ends: spotlight
          rules: [{when: misses, do: [end: this]}]
        - {attack: standard, edge: advantage}
      also:
        - when: hits
          given: {has: Tearing}
          cost: {stress: 1}
          targets: one
          do: [attack: standard]
    Brutal Spectacle:
      kind: reaction
      when: deals damage
      given: {severity: severe}
      cost: {fear: 1}
      targets: several
      note: Everyone within Close.
      do: [mark: stress]

- name: Guahalan Fang Lord
  tier: 2
  type: leader
  about: A skin-changing war chief, with something worse underneath.
  motives: Command, embolden, hunt as one
  difficulty: 16
  thresholds: [12, 24]
  hp: 6
  stress: 5
  attack: [Spear, 2, very close, 2d8+4 phy]
  experiences: {Ancient Knowledge: 2, Hunter: 2}
  edible: false
  features:
    Pack Alpha:
      when: hits
      note: Its tokens are the Guahalan Pool. Spend one just before a Guahalan within Close attacks.
      manual: With several Fang Lords, treat all their tokens as one pile.
      do: [add_tokens: 1]
      also:
        - given: {target_named: Guahalan}
          cost: {tokens: 1}
          targets: ally
          do:
            - condition: Spurred
              until: scene
              ends: next attack
              rules: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
    Unleash the Beast:
      kind: action
      given: {lacks: Bestial}
      cost: {fear: 1}
      note: As a beast, its move in a spotlight reaches Far.
      do:
        - condition: Bestial
          to: self
          until: scene
          rules:
            - {when: always, do: [{bonus: attacks, amount: "{stress_marked}"}]}
            - {when: dealing damage, do: [{deal: more, amount: "{stress_marked}"}]}
    Call of the Guahala:
      kind: action
      given: {target_named: Guahalan Shifter}
      cost: {fear: 2}
      targets: allies
      note: Every Shifter within Close. Each uses the spotlight for its standard attack.
      manual: Add up their hits on any one target, and deal the sum as a single blow.
      do: [{spotlight: true, to: target}]
    Feral Form (Phase Change):
      kind: reaction
      when: defeated
      do: [{summon: Guahalan Alebrujo, spotlit: true}, leave: true]

- name: Guahalan Shifter
  tier: 2
  type: standard
  about: A fighter who is half animal behind the mask.
  motives: Harry, plunder, slip away
  difficulty: 15
  thresholds: [9, 18]
  hp: 4
  stress: 3
  attack: [Warclub, 1, melee, 2d8+4 phy]
  experiences: {Hunter: 2, Trapper: 2}
  edible: false
  features:
    Unleash the Beast:
      kind: action
      given: {lacks: Bestial}
      cost: {fear: 1}
      note: As a beast, its move in a spotlight reaches Far.
      do:
        - condition: Bestial
          to: self
          until: scene
          rules:
            - {when: always, do: [{bonus: attacks, amount: "{stress_marked}"}]}
            - {when: dealing damage, do: [{deal: more, amount: "{stress_marked}"}]}
    Pack Attack:
      kind: action
      cost: {stress: 1}
      targets: one
      count: kin
      note: Count the Shifters within Very Close of the target, this one included.
      do: [{attack: standard, extra: "{count}-1"}]

- name: Guahalan Spirit Beast
  tier: 2
  type: minion
  about: An animal ghost in festival colors.
  motives: Encircle, shield, burn out
  difficulty: 13
  thresholds: []
  hp: 1
  stress: 2
  attack: [Bite & Claw, 1, melee, 5 mag]
  edible: false
  features:
    Minion (5): {like: minion, amount: 5}
    Ethereal Form: {when: always, do: [resist: physical]}
    Group Attack: {kind: action, like: group attack, amount: 5 mag}
    Beast Bomb:
      kind: reaction
      when: defeated
      do:
        - {offer: Burn the characters in Melee, targets: several, then: [damage: 5 mag]}
        - {offer: Burn the adversaries in Melee, targets: allies, then: [damage: 5 mag]}

- name: Guahalan Spirit Singer
  tier: 2
  type: support
  about: A skin-changer whose songs bring dead animals running.
  motives: Call, ward, hearten
  difficulty: 14
  thresholds: [9, 18]
  hp: 4
  stress: 6
  attack: [Spirit Flame, 2, close, 2d6+4 mag]
  experiences: {Ritual: 3, Ancient History: 2}
  edible: false
  features:
    Unleash the Beast:
      kind: action
      given: {lacks: Bestial}
      cost: {fear: 1}
      note: As a beast, its move in a spotlight reaches Far.
      do:
        - condition: Bestial
          to: self
          until: scene
          rules:
            - {when: always, do: [{bonus: attacks, amount: "{stress_marked}"}]}
            - {when: dealing damage, do: [{deal: more, amount: "{stress_marked}"}]}
    Beast-Caller:
      kind: action
      cost: {fear: 1}
      note: They take shape within Very Close.
      do:
        - {summon: Guahalan Spirit Beast, amount: 2d4}
        - {offer: Pick the new beast that acts now, targets: ally, then: [{spotlight: true, to: target}]}
    Rage of Spirits:
      kind: action
      given: {target_named: Guahalan Spirit Beast}
      cost: {stress: 1}
      targets: allies
      note: Spirit Beasts within Very Close. Each runs at the closest character and uses its standard attack.
      manual: Add up their hits on any one target, and deal the sum as a single blow.
      do: [{spotlight: true, to: target}]
    Spiritual Sacrifice:
      kind: reaction
      when: taking damage
      given: {present: Guahalan Spirit Beast}
      cost: {fear: 1}
      targets: ally
      note: Pick the Spirit Beast that dies for it, within Very Close.
      do: [take: nothing, {mark: hp, amount: all}]

- name: Hill Titan
  tier: 2
  type: solo
  about: An unwashed giant who travels with their own flies.
  motives: Gorge, trample, roam
  difficulty: 14
  thresholds: [13, 26]
  hp: 10
  stress: 5
  attack: [Tree Stump, 3, very close, 2d10+4 phy]
  experiences: {Survival: 3, Vengeful: 3}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Momentum: {like: momentum}
    Gullible:
      when: always
      whose: pc
      given: {ask: "Is someone fooling the Titan, or playing on their feelings?"}
      do: [{edge: advantage, rolls: actions}]
    Bug Swarm:
      note: Use it whenever someone comes within Very Close, or gets away.
      do:
        - {end: Bug-Bitten, to: party}
        - offer: Pick everyone within Very Close
          targets: several
          then: [{condition: Bug-Bitten, counts_as: vulnerable, until: scene, ends: source defeated}]
    Mighty Swing:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Very Close.
      do: [attack: standard]

- name: Hive Walker
  tier: 2
  type: standard
  about: Bees have moved into this body, and learned to steer it.
  motives: Guard the comb, glue down food
  difficulty: 12
  thresholds: [11, 24]
  hp: 3
  stress: 3
  attack: [Rotting Fist, 1, melee, 2d6+3 phy]
  experiences: {Meat Eater: 2}
  edible: false
  features:
    Blood Honey:
      kind: action
      targets: several
      note: Everyone along a line that reaches as far as Close.
      do: [{call: agility, fail: [damage: 2d8 mag, condition: Restrained]}]
    Bee-Ruption:
      kind: reaction
      when: marks hp
      targets: several
      note: Everyone within Very Close.
      do:
        - check: {target_has: Restrained}
          then: [damage: "{hp_marked}d8 direct phy"]
          otherwise: [{call: instinct, fail: [damage: "{hp_marked}d8 direct phy"]}]

- name: Jack-O’-Lantern
  tier: 2
  type: minion
  about: A grinning squash adrift in the air, with a ghost for a candle.
  motives: Snap, bob, jeer
  difficulty: 14
  thresholds: []
  hp: 1
  stress: 1
  attack: [Chomp, 2, melee, 6 phy]
  edible: false
  features:
    Minion (4): {like: minion, amount: 4}
    Group Attack: {kind: action, like: group attack, amount: 6 phy}
    Spine-Chilling Cackle:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: fear}
      cost: {stress: 1}
      note: Only for a roll made within Very Close.
      do: [gain_fear: 1]

- name: Juvenile Flickerfly
  tier: 2
  type: solo
  about: A shimmering blur of a bug, already big enough to saddle.
  motives: Dart, prey, hoard glitter
  difficulty: 14
  thresholds: [13, 26]
  hp: 10
  stress: 5
  attack: [Wing Slash, 3, very close, 2d10+4 phy]
  features:
    Relentless (3): {like: relentless, amount: 3}
    Peerless Accuracy:
      note: Use it ahead of each attack.
      manual: On a 4 or more, judge that attack against half the target's Evasion.
      do: [{roll: 1d6, results: {4-6: [say: Only half of Evasion counts against its next attack.]}}]
    Mind Dance:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Close. Each who fails tells you something they dread.
      do: [{call: instinct, fail: [gain_fear: 1, {condition: Fears known, until: scene}]}]
    Hallucinatory Breath:
      kind: reaction
      when: damaged
      uses: 1
      note: The gas reaches everyone ahead of it, out to Far.
      do: [{countdown: Hallucinatory Breath, start: 1d6, ticks: standard, loop: same}]
      also:
        - when: countdown
          given: {countdown: Hallucinatory Breath}
          targets: several
          do:
            - check: {target_has: Fears known}
              then: [{call: instinct, edge: disadvantage, fail: [mark: stress, lose_hope: 1]}]
              otherwise: [{call: instinct, fail: [mark: stress, lose_hope: 1]}]

- name: Knight of the Realm
  tier: 2
  type: leader
  about: Medals, plate and a ton of warhorse.
  motives: Charge, win renown, humble foes
  difficulty: 15
  thresholds: [13, 26]
  hp: 6
  stress: 4
  attack: [Longsword, 4, melee, 2d10+4 phy]
  experiences: {Ancient Knowledge: 3, High Society: 2, Tactics: 2}
  edible: false
  features:
    Chevalier:
      when: always
      given: {lacks: [Unhorsed, On foot]}
      note: The Knight starts in the saddle. Use it to dismount by choice, or to mount again.
      do: [{bonus: difficulty, amount: 2}]
      also:
        - when: damaged
          given: {severity: severe, lacks: On foot}
          do: [{condition: Unhorsed, to: self, until: scene, ends: spotlight}]
        - do:
            - check: {has: On foot}
              then: [end: On foot]
              otherwise: [{condition: On foot, to: self, until: lifted}]
    Heavily Armored:
      when: taking damage
      given: {type: physical}
      do: [{take: less, amount: 3}]
    Cavalry Charge:
      kind: action
      given: {lacks: [Unhorsed, On foot]}
      targets: one
      note: The ride in may cover Far.
      do: [{attack: roll, hit: [damage: 2d8+4 phy, mark: stress]}]
    For the Realm!:
      kind: action
      cost: {stress: 1}
      targets: allies
      most: 1d4+1
      do:
        - condition: Urged on
          until: scene
          ends: next attack
          rules: [{when: dealing damage, given: {attack: true}, do: [deal: half]}]
        - {spotlight: true, to: target}

- name: Landshark
  tier: 2
  type: bruiser
  about: A fin in the field, with four legs beneath it.
  motives: Tunnel, close in, breach
  difficulty: 14
  thresholds: [14, 25]
  hp: 7
  stress: 3
  attack: [Toothy Maw, 2, very close, 2d10+2 phy]
  experiences: {Subterranean: 3, Bloodthirsty: 2}
  features:
    Burrowing:
      when: always
      given: {ask: "Is it underground?"}
      note: Soil does not slow it, and any move may take it down or up. It must come up to attack.
      do: [resist: [physical, magic]]
    Thick-Skinned:
      when: marks hp
      cost: {stress: "{marked}"}
      do: [{clear: hp, amount: "{marked}"}]
    Rending Chomp:
      kind: reaction
      when: hits
      given: {target: pc}
      cost: {fear: 1}
      note: Only in Melee.
      do: [mark: armor]

- name: Landshark Behemoth
  tier: 2
  type: solo
  about: Landsharks never stop growing, and this one is very old.
  motives: Tunnel, breach, gulp
  difficulty: 15
  thresholds: [15, 28]
  hp: 10
  stress: 4
  attack: [Toothy Maw, 2, very close, 2d12+6 phy]
  experiences: {Subterranean: 4, Bloodthirsty: 3}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Deep Diver:
      when: always
      given: {ask: "Is it underground?"}
      note: Soil does not slow it, and any move may take it down or up. It must come up to attack.
      do: [immune: [physical, magic]]
    Steel-Skinned: {when: taking damage, do: [take: hp fewer]}
    Forceful Eruption:
      kind: action
      targets: several
      note: It surfaces. Pick every character within Very Close.
      do:
        - call: agility
          fail:
            - move: is thrown flat
            - {condition: Vulnerable, until: lifted, ends: next roll}
            - gain_fear: 1
