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

- name: Masked Thief
  tier: 2
  type: skulk
  about: A burglar who would hate to go unapplauded.
  motives: Filch, tumble, get away
  difficulty: 14
  thresholds: [8, 17]
  hp: 4
  stress: 5
  attack: [Backsword, 3, melee, 2d8+3 phy]
  experiences: {Acrobatics: 3}
  edible: false
  features:
    Quick Hands:
      kind: action
      targets: one
      note: Within Melee.
      manual: On a hit, take one item or consumable off the character's sheet.
      do: [{attack: roll, hit: [damage: 1d8+2 phy, move: has a pocket picked]}]
    Escape Plan:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Put the snare wherever you like, and pick everyone within Very Close of it.
      do:
        - call: agility
          difficulty: 13
          fail:
            - condition: Strung up
              counts_as: [restrained, vulnerable]
              escape: [finesse, strength]
              difficulty: 13

- name: Merchant Baron
  tier: 2
  type: social
  about: Owns the warehouses, the wagons and most of the watch.
  motives: Buy, squeeze, delegate
  difficulty: 15
  thresholds: [9, 19]
  hp: 5
  stress: 3
  attack: [Rapier, -2, melee, 1d6+2 phy]
  experiences: {Nobility: 2, Trade: 2}
  edible: false
  features:
    Everyone Has a Price:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Dangle what they long for, on perilous terms. An NPC can be tempted too, with no roll.
      do:
        - call: presence
          difficulty: 17
          fail:
            - choose:
                Accept: [move: shakes on it]
                Refuse and mark 2 Stress: [{mark: stress, amount: 2}]
              by: target
    The Best Muscle Money Can Buy:
      kind: action
      cost: {stress: 1}
      uses: 1
      note: They arrive at Far.
      manual: Add as many Tier 1 adversaries of your choice as the roll shows.
      do: [{roll: 1d4+1, results: {2-5: [say: Hired help arrives.]}}]

- name: Minotaur Wrecker
  tier: 2
  type: bruiser
  about: Horns, bulk and no patience at all.
  motives: Chase, flatten, devour
  difficulty: 16
  thresholds: [14, 27]
  hp: 7
  stress: 5
  attack: [Battleaxe, 2, very close, 2d8+5 phy]
  experiences: {Navigation: 2}
  edible: false
  features:
    Ramp Up: {when: always, do: [toll: 1, reach: all]}
    Charging Bull:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone it runs through, within Close.
      do:
        - condition: Charging
          to: self
          until: scene
          ends: next attack
          rules:
            - when: dealing damage
              given: {ask: "Does the target slam into something or someone?"}
              do: [{deal: more, amount: 1d6}]
        - attack: roll
          hit: [damage: 2d6+8 phy, move: is flung out to Very Far]
    Gore:
      kind: action
      targets: one
      note: Within Very Close. It ends up in Melee.
      do: [{attack: roll, hit: [damage: 2d8 direct phy]}]

- name: Mortal Hunter
  tier: 2
  type: leader
  about: A dead tracker in a long coat, who enjoys the work.
  motives: Trail, run down, feed
  difficulty: 16
  thresholds: [15, 27]
  hp: 6
  stress: 4
  attack: [Tear at Flesh, 5, very close, 2d12+1 phy]
  experiences: {Bloodhound: 3}
  edible: false
  features:
    Terrifying:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Dismay every character within Far, targets: several, then: [lose_hope: 1]}
    Deathlock:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Very Close.
      do: [{end: Deathlocked, to: party}, {condition: Deathlocked, until: scene}]
      also: [{when: dealing damage, given: {attack: true, target_has: Deathlocked}, do: [deal: direct]}]
    Inevitable Death:
      kind: action
      cost: {stress: 1}
      targets: allies
      most: 1d4
      do:
        - condition: Urged on
          until: scene
          ends: next attack
          rules: [{when: dealing damage, given: {attack: true}, do: [deal: half]}]
        - {spotlight: true, to: target}
    Rampage:
      kind: reaction
      when: spotlight
      uses: 1
      note: It runs straight for as far as Far. Pick everyone in the way.
      do: [{countdown: Rampage, start: 1d6, ticks: standard, loop: same}]
      also:
        - when: countdown
          given: {countdown: Rampage}
          targets: several
          do: [{attack: roll, hit: [damage: 2d8+2 phy]}]

- name: Ravenous Mockery
  tier: 2
  type: standard
  about: The furniture has teeth.
  motives: Pose, wait, gulp
  difficulty: 14
  thresholds: [8, 19]
  hp: 4
  stress: 4
  attack: [Gnashing Teeth, 1, melee, 2d6+4 phy]
  experiences: {Mimicry: 5, Hungry: 3}
  features:
    Tongue Attack:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Close.
      do:
        - attack: roll
          hit:
            - move: is reeled in to Melee
            - {condition: Restrained, escape: strength}
            - offer: Devour them
              cost: {fear: 1}
              then:
                - attack: roll
                  hit:
                    - condition: Swallowed
                      counts_as: restrained
                      until: scene
                      ends: source major
                      rules: [{when: spotlight, whose: source, do: [{mark: hp, to: self}]}]
    Devour:
      kind: action
      targets: one
      note: Within Melee.
      do:
        - attack: roll
          hit:
            - condition: Swallowed
              counts_as: restrained
              until: scene
              ends: source major
              rules: [{when: spotlight, whose: source, do: [{mark: hp, to: self}]}]
    Never Just One:
      kind: action
      cost: {fear: 1}
      note: Choose any piece of the scenery to be the new one.
      do: [{summon: Ravenous Mockery, spotlit: true}]

- name: Royal Advisor
  tier: 2
  type: social
  about: The quiet voice just behind the throne.
  motives: Flatter, frame, plot
  difficulty: 14
  thresholds: [8, 15]
  hp: 3
  stress: 3
  attack: [Wand, -3, far, 1d4+3 phy]
  experiences: {Administration: 3, Courtier: 3}
  edible: false
  features:
    Devastating Retort:
      when: rolls
      whose: pc
      given: {ask: "Was that roll aimed at the Advisor, and 16 or lower?"}
      do: [mark: stress]
    Bend Ears:
      kind: action
      cost: {stress: 1}
      note: An NPC in Melee comes round on a single question, so long as that does not go squarely against their own aims.
      do: [say: The Advisor murmurs in someone's ear.]
    Scapegoat:
      kind: action
      cost: {fear: 1}
      note: A mob or a person of note now blames their troubles on whomever the Advisor names. Pick a character when one pleads the case.
      do: [say: The Advisor finds someone to blame.]
      also:
        - targets: one
          do: [{call: presence, action: true, difficulty: 17, success: [move: clears the name of the accused]}]

- name: Rust Eater
  tier: 2
  type: standard
  about: An enormous roach, and the ruin of any armory.
  motives: Skulk, scent iron, graze
  difficulty: 12
  thresholds: [10, 18]
  hp: 5
  stress: 2
  attack: [Bite, 1, melee, 2d6+4 phy]
  experiences: {Snuffle: 3}
  features:
    Stifling Pheromones:
      when: rolls
      whose: pc
      given: {ask: "Are they within Very Close of it?"}
      do: [{call: instinct, fail: [mark: stress]}]
    Rust Touch:
      when: is hit
      given: {target: pc, ask: "Was it a metal weapon, from Melee?"}
      manual: Shrink that weapon's damage die one size. If it was already a d4, remove the weapon.
      do:
        - move: sees rust bloom along their weapon
        - {offer: Eat the weapon if it fell apart, then: [clear: hp]}

- name: Secret-Keeper
  tier: 2
  type: leader
  about: Heads a hidden cult, and really does get answers.
  motives: Conspire, rule, grow mighty
  difficulty: 16
  thresholds: [13, 26]
  hp: 7
  stress: 4
  attack: [Sigil-laden Staff, 3, far, 2d12 mag]
  experiences: {Coercion: 2, Fallen Lore: 2}
  edible: false
  features:
    Seize Your Moment:
      kind: action
      cost: {fear: 2}
      targets: allies
      most: 1d4
      do:
        - condition: Urged on
          until: scene
          ends: next attack
          rules: [{when: dealing damage, given: {attack: true}, do: [deal: half]}]
        - {spotlight: true, to: target}
    Our Master's Will:
      kind: reaction
      when: spotlight
      whose: ally
      cost: {stress: 1}
      note: Only for an ally within Far.
      do: [gain_fear: 1]
    Summoning Ritual:
      kind: reaction
      when: spotlight
      uses: 1
      note: The demon arrives at Close.
      do: [{countdown: Summoning Ritual, start: 6}]
      also:
        - {when: marks hp, do: [{tick: Summoning Ritual, amount: "{marked}"}]}
        - {when: countdown, given: {countdown: Summoning Ritual}, do: [summon: Minor Demon]}
    Fallen Hounds:
      kind: reaction
      when: marks hp
      given: {marked: 2}
      cost: {stress: 1}
      uses: 1
      note: The pack arrives at Close.
      do: [{summon: Demonic Hound Pack, spotlit: true}]

- name: Scarecrow
  tier: 2
  type: standard
  about: Somebody's ghost, stuffed in old clothes and off its pole.
  motives: Stare, slash, restuff
  difficulty: 15
  thresholds: [7, 15]
  hp: 4
  stress: 3
  attack: [Sickle, 1, melee, 2d6+1 phy]
  experiences: {Birds: 2, Fields: 2}
  edible: false
  features:
    Made of Straw:
      when: always
      do: [resist: physical]
      also: [{when: taking damage, given: {ask: "Is it fire?"}, do: [take: double]}]
    Terror Vision:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Very Close.
      do: [damage: 2d8 mag, {condition: Vulnerable, until: lifted, ends: roll with hope}]

- name: Shark
  tier: 2
  type: bruiser
  about: The reason to stay in the boat.
  motives: Follow the scent, pick off stragglers
  difficulty: 14
  thresholds: [14, 28]
  hp: 7
  stress: 3
  attack: [Toothy Maw, 2, very close, 2d12+1 phy]
  experiences: {Sense of Smell: 3}
  features:
    Terrifying:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Dismay every character within Far, targets: several, then: [lose_hope: 1]}
    Rending Bite:
      when: hits
      do: [{mark: armor, otherwise: [mark: hp]}]
    Blood in the Water:
      kind: reaction
      when: damaged
      whose: pc
      given: {attack: true, marked: 1}
      cost: {stress: 1}
      note: Only for a wound within Close that someone else dealt. It darts into Melee.
      do: [spotlight: true, attack: standard]
      also:
        - when: damaged
          whose: ally
          given: {attack: true, marked: 1}
          cost: {stress: 1}
          do: [spotlight: true, attack: standard]

- name: Siren
  tier: 2
  type: skulk
  about: A lovely singer on the rocks, with far too wide a mouth.
  motives: Beckon, lull, feed
  difficulty: 14
  thresholds: [9, 18]
  hp: 5
  stress: 3
  attack: [Distended Jaw Bite, 2, melee, 2d6+3 phy]
  experiences: {Song Repertoire: 3}
  edible: false
  features:
    Captive Audience:
      when: dealing damage
      given: {standard: true, target_has: Entranced}
      do: [{deal: instead, amount: 2d10+1 phy}]
    Enchanting Song:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Close. Before the song, each other Siren within Close of a listener may pay a Stress to join in.
      manual: End Entranced yourself if its bearer marks both Stress at one stroke.
      do:
        - call: instinct
          fail:
            - condition: Entranced
              counts_as: vulnerable
              until: lifted
              stacks: 2
              rules:
                - {when: always, do: [cannot: act]}
                - when: marks stress
                  do: [{check: {tokens: 2}, then: [remove_tokens: 1], otherwise: [end: this]}]
      also:
        # Each voice's +1 to the Difficulty is rolled as a penalty.
        - given: {present: Siren}
          cost: {stress: 1}
          targets: several
          do:
            - condition: Hearing harmony
              until: scene
              stacks: 1
              rules:
                - {when: always, do: [{bonus: reactions, amount: "-{tokens}"}]}
                - {when: reacts, do: [end: this]}

- name: Sprite
  tier: 2
  type: minion
  about: A thumb-sized archer with drugged darts.
  motives: Stay unseen, sting, guard the wild
  difficulty: 13
  thresholds: []
  hp: 1
  stress: 1
  attack: [Needle-Sharp Arrows, 0, close, 5 phy]
  experiences: {Stealth: 2, Vengeance: 2}
  edible: false
  features:
    Minion (5): {like: minion, amount: 5}
    Art of Invisibility:
      kind: action
      cost: {fear: 1}
      do: [{condition: Hidden, to: self, until: lifted, ends: next attack}]
    Dream Petal Poison:
      kind: action
      when: hits
      given: {standard: true}
      cost: {fear: 1}
      note: Call for Sleepy's roll ahead of each action roll that its bearer makes.
      do:
        - condition: Sleepy
          until: lifted
          ends: damaged
          rules:
            - given: {ask: "Are they about to make an action roll?"}
              do:
                - call: presence
                  to: self
                  difficulty: 13
                  fail:
                    - choose:
                        Mark 2 Stress: [{mark: stress, amount: 2}]
                        Nod off:
                          - condition: Asleep
                            until: lifted
                            ends: damaged
                            rules: [{when: always, do: [cannot: act]}]
                      by: target

- name: Spectral Archer
  tier: 2
  type: ranged
  about: A dead sentry who has never been relieved.
  motives: Hang back, snipe, relive the war
  difficulty: 13
  thresholds: [6, 14]
  hp: 3
  stress: 3
  attack: [Longbow, 3, far, 2d10+2 phy]
  experiences: {Ancient Knowledge: 2}
  edible: false
  features:
    Ghost:
      when: always
      note: For a Stress, walls are no bar to a move as far as Close.
      do: [resist: physical]
      also: [{cost: {stress: 1}, do: [say: It drifts through whatever is in its way.]}]
    Pick Your Target:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Far, and only someone with two or more companions within Very Close.
      do: [{attack: roll, hit: [damage: 2d8+12 phy]}]

- name: Spectral Captain
  tier: 2
  type: leader
  about: An officer who does not accept dying as an excuse.
  motives: Muster, hold the line, relive the war
  difficulty: 16
  thresholds: [13, 26]
  hp: 6
  stress: 4
  attack: [Longbow, 3, far, 2d10+3 phy]
  experiences: {Ancient Knowledge: 3}
  edible: false
  features:
    Ghost:
      when: always
      note: For a Stress, walls are no bar to a move as far as Close.
      do: [resist: physical]
      also: [{cost: {stress: 1}, do: [say: It drifts through whatever is in its way.]}]
    Unending Battle:
      kind: action
      given: {target_named: Spectral}
      cost: {fear: 2}
      targets: allies
      most: 1d4+1
      note: Only the defeated. Each forms again where it entered the fight.
      do: [{clear: hp, amount: all, to: target}, {clear: stress, amount: all, to: target}]
    Hold Fast:
      kind: reaction
      given: {target_named: Spectral}
      cost: {stress: 1}
      targets: allies
      note: Use it just before its troops make a reaction roll.
      do:
        - condition: Holding fast
          until: scene
          rules:
            - {when: always, do: [{bonus: reactions, amount: 2}]}
            - {when: reacts, do: [end: this]}
    Momentum: {kind: reaction, like: momentum}

- name: Spectral Guardian
  tier: 2
  type: standard
  about: A dead foot soldier, held at its post by an oath.
  motives: Bar the way, keep the hoard, relive the war
  difficulty: 15
  thresholds: [7, 15]
  hp: 4
  stress: 3
  attack: [Spear, 1, very close, 2d8+1 phy]
  experiences: {Ancient Knowledge: 2}
  edible: false
  features:
    Ghost:
      when: always
      note: For a Stress, walls are no bar to a move as far as Close.
      do: [resist: physical]
      also: [{cost: {stress: 1}, do: [say: It drifts through whatever is in its way.]}]
    Grave Blade:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Very Close.
      do: [{attack: roll, hit: [damage: 2d10+6 phy, mark: stress]}]

- name: Spy
  tier: 2
  type: social
  about: The forgettable face at the next table.
  motives: Listen, blend in, bolt
  difficulty: 15
  thresholds: [8, 17]
  hp: 4
  stress: 3
  attack: [Dagger, -2, melee, 2d6+3 phy]
  experiences: {Espionage: 3}
  edible: false
  features:
    Gathering Secrets:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Tell the table how the Spy found out.
      do: [move: has one secret fewer than they thought]
    Fly on the Wall:
      kind: reaction
      cost: {stress: 1}
      note: Use it when the party talks of something private.
      do: [say: Someone has been listening., {condition: Bearing news, to: self, until: lifted}]
      also:
        - given: {has: Bearing news, ask: "Has the Spy got away to tell someone?"}
          do: [gain_fear: 1d4, end: Bearing news]

- name: Stone Titan
  tier: 2
  type: solo
  about: A cave giant and rune-carver, who would rather be left alone.
  motives: Carve, ponder omens, keep apart
  difficulty: 17
  thresholds: [17, 32]
  hp: 5
  stress: 5
  attack: [Stone Hammer, 3, very close, 3d6+8 phy]
  experiences: {Crafting: 3, Runes: 3}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Skillful Strike:
      cost: {stress: 1}
      note: Use it ahead of an attack.
      manual: On a 3 or more, judge that attack against half the target's Evasion.
      do: [{roll: 1d6, results: {3-6: [say: Only half of Evasion counts against its next attack.]}}]
    # The bonus is read as the Stress that the d4 marks, and not as all its marked Stress.
    Sunlight Sickness:
      when: [arrives, used]
      given: {ask: "Is the Titan above ground?"}
      uses: 1
      do:
        - {mark: stress, amount: 1d4, to: self}
        - condition: Sunsick
          to: self
          until: scene
          stacks: "{last}"
          rules:
            - {when: always, do: [{bonus: attacks, amount: "{tokens}"}]}
            - {when: dealing damage, do: [{deal: more, amount: "{tokens}"}]}
    Hammer Smash:
      kind: action
      when: deals damage
      given: {standard: true, marked: 1, target: pc}
      cost: {fear: 1}
      do: [mark: armor]

- name: Stonewraith
  tier: 2
  type: skulk
  about: A big cat made of the cliff that it hunts in.
  motives: Shadow, separate, pounce
  difficulty: 13
  thresholds: [11, 22]
  hp: 6
  stress: 3
  attack: [Bite and Claws, 3, melee, 2d8+6 phy]
  experiences: {Stonesense: 3}
  edible: false
  features:
    Stonestrider:
      note: Rock and soil do not slow it. Use this whenever it sinks in or comes out.
      do:
        - check: {has: In the rock}
          then: [end: In the rock]
          otherwise:
            - condition: In the rock
              to: self
              counts_as: hidden
              until: lifted
              rules: [{when: always, do: [immune: [physical, magic]]}]
    Rocky Ambush:
      kind: action
      given: {has: [Hidden, In the rock]}
      cost: {stress: 1}
      targets: one
      note: Within Very Close. It springs out and lands in Melee.
      do:
        - end: In the rock
        - {call: [agility, instinct], difficulty: 15, fail: [damage: 2d8 phy, condition: Restrained]}
    Avalanche Roar:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Only in a cave. The roof falls on everyone within Close.
      do:
        - {call: agility, difficulty: 14, fail: [damage: 2d10 phy]}
        - {countdown: Digging out, start: 8, ticks: progress, to: self}
    Momentum: {kind: reaction, like: momentum}

- name: Triceratops
  tier: 2
  type: bruiser
  about: A placid grazer, until something nears the herd.
  motives: Browse, close ranks, trample
  difficulty: 15
  thresholds: [14, 28]
  hp: 7
  stress: 5
  attack: [Horns, 2, very close, 2d10+4 phy]
  experiences: {Defender: 3}
  features:
    Leathery Hide:
      when: taking damage
      count: stress
      cost: {stress: "{count}"}
      do: [{take: hp fewer, amount: "{count}"}]
    Tail Swipe:
      kind: action
      cost: {stress: 1}
      targets: several
      most: 3
      note: Within Very Close.
      do:
        - call: agility
          fail: [damage: 5d6 phy]
          success: [{damage: 5d6 phy, half: true}]
    Bull Rush:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Close. It ends up in Melee.
      do: [{attack: roll, hit: [damage: 3d10 direct phy]}]

- name: Tyrannosaurus
  tier: 2
  type: bruiser
  about: Mostly jaws, and felt before it is seen.
  motives: Crash in, bellow, feed
  difficulty: 15
  thresholds: [14, 28]
  hp: 7
  stress: 5
  attack: [Mighty Jaws, 2, very close, 2d10+4 phy]
  experiences: {Predator: 3}
  features:
    Earth-Shaking Roar:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Close.
      do:
        - call: presence
          fail:
            - choose:
                Lose a Hope: [{lose_hope: 1, otherwise: [{mark: stress, amount: 1d4}]}]
                Mark 1d4 Stress: [{mark: stress, amount: 1d4}]
              by: target
    Stomp:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Melee.
      do: [{attack: roll, hit: [damage: 3d12 direct phy]}]
    Crushing Bite:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {fear: 1}
      do: [mark: hp]

- name: Urco
  tier: 2
  type: standard
  about: The dark dog that is seen before a funeral.
  motives: Haunt, unnerve, fatten on dread
  difficulty: 15
  thresholds: [9, 18]
  hp: 4
  stress: 3
  attack: [Black Fang, 1, melee, 2d8+4 mag]
  experiences: {Omens: 3, Stealth: 3}
  edible: false
  features:
    Fearmonger:
      when: rolls
      whose: pc
      given: {result: [failure, hope], ask: "Are they within Very Close of it?"}
      do: [gain_fear: 1]
    Terror-Fueled:
      when: always
      do: [{bonus: attacks, amount: "{fear}"}]
      also: [{when: dealing damage, do: [{deal: more, amount: "{fear}"}]}]
    Fear Eater:
      kind: action
      count: fear
      cost: {fear: "{count}"}
      do:
        - check: {stress_marked: 1}
          then: [{clear: stress, amount: "{count}"}]
          otherwise: [{clear: hp, amount: "{count}"}]
    Baleful Gaze:
      kind: reaction
      when: damaged
      given: {attack: true}
      cost: {fear: 1}
      do:
        - condition: Ill-Omened
          until: scene
          stacks: 1
          rules: [{when: always, do: [{bonus: thresholds, amount: "-{tokens}"}]}]

- name: Valdenhax
  tier: 2
  type: leader
  about: A spiteful wood-witch who rides the sky in her kitchenware.
  motives: Swoop, torment, harvest spirits
  difficulty: 16
  thresholds: [12, 24]
  hp: 6
  stress: 4
  attack: [Giant Stone Pestle, 2, melee, 2d8+2 phy]
  experiences: {Witchcraft: 3}
  edible: false
  features:
    To Me, My Pretties:
      kind: action
      uses: 1
      note: They arrive at Far.
      manual: Add as many Tier 2 Hordes of your choice as the roll shows.
      do: [{roll: 2d4, results: {2-8: [gain_fear: "{last}"]}}]
    Shadow Strangler:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Far.
      do: [{attack: roll, hit: [{mark: stress, amount: 1d4}, gain_fear: "{last}"]}]
    Corpse Whisperer:
      kind: action
      cost: {fear: 1}
      targets: ally
      note: A defeated one, within Close.
      do:
        - roll: 1d6
          results:
            1: [clear: stress]
            2: [{clear: hp, amount: "({target_hp_marked}+1)/2", to: target}]
            3: [clear: stress]
            4: [{clear: hp, amount: "({target_hp_marked}+1)/2", to: target}]
            5: [clear: stress]
            6: [{clear: hp, amount: "({target_hp_marked}+1)/2", to: target}]
    Vexing Word:
      kind: reaction
      when: [rolls, reacts]
      whose: pc
      cost: {stress: 1}
      note: Any roll but a critical.
      manual: Undo what the first roll did, and have the player make it again.
      do: [move: must roll again]

- name: War Wizard
  tier: 2
  type: ranged
  about: A scholar who serves as a siege engine.
  motives: Bombard, scatter ranks, experiment
  difficulty: 16
  thresholds: [11, 23]
  hp: 5
  stress: 6
  attack: [Staff, 4, far, 2d10+4 mag]
  experiences: {Magical Knowledge: 2, Strategize: 2}
  edible: false
  features:
    Battle Teleport:
      cost: {stress: 1}
      note: On either side of a standard attack. The jump reaches Far.
      do: [say: The Wizard is suddenly somewhere else.]
    Refresh Warding Sphere:
      kind: action
      given: {has: Sphere spent}
      cost: {stress: 1}
      do: [end: Sphere spent]
    Eruption:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Very Close of a spot within Far. Nobody can cross that ground afterwards.
      do:
        - call: agility
          difficulty: 14
          fail: [damage: 2d10 phy, move: is hurled clear of the broken ground]
          success: [{damage: 2d10 phy, half: true}]
    Arcane Artillery:
      kind: action
      cost: {fear: 1}
      do:
        - call: agility
          to: party
          fail: [damage: 2d12 mag]
          success: [{damage: 2d12 mag, half: true}]
    Warding Sphere:
      kind: reaction
      when: damaged
      given: {attack: true, lacks: Sphere spent, ask: "Did the attack come from within Close?"}
      do: [damage: 2d6 mag, {condition: Sphere spent, to: self, until: lifted}]

- name: Adult Flickerfly
  tier: 3
  type: solo
  about: A barn's worth of shimmering bug, and still too quick to follow.
  motives: Dart, prey, line the nest with glitter
  difficulty: 17
  thresholds: [20, 35]
  hp: 12
  stress: 6
  attack: [Wing Slash, 3, very close, 3d20 phy]
  features:
    Relentless (4): {like: relentless, amount: 4}
    Never Misses:
      manual: Judge each of its attacks against half the target's Evasion.
    Deadly Flight: {note: "On the wing, its move in a spotlight reaches Far."}
    Whirlwind:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Very Close.
      do: [{attack: roll, hit: [damage: 3d8 direct phy]}]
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
              then: [{call: instinct, edge: disadvantage, fail: [lose_hope: 2, damage: 3d8+3 direct mag]}]
              otherwise: [{call: instinct, fail: [lose_hope: 2, damage: 3d8+3 direct mag]}]
    Uncanny Reflexes:
      kind: reaction
      when: taking damage
      given: {attack: true}
      cost: {stress: 1}
      note: Only if the attack came from within Close.
      do: [take: half]

- name: Archmage
  tier: 3
  type: solo
  about: A recluse who has read everything that was ever banned.
  motives: Taint, outclass, annihilate
  difficulty: 18
  thresholds: [24, 45]
  hp: 5
  stress: 8
  attack: [Archmage's Greatstaff, 5, far, 3d10 mag]
  experiences: {Esoterica: 4}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    # The Aegis Die is the condition's tokens, which leaves the Archmage's own for Counterspell.
    Orbiting Aegis:
      when: arrives
      note: Pick a character when one tries to unravel the discs.
      do:
        - condition: Aegis
          to: self
          until: lifted
          stacks: 6
          rules:
            - when: is hit
              given: {target: pc, tokens: 1}
              do:
                - roll: 1d6
                  results:
                    1: [{condition: Blocking, to: self, until: scene}]
                    2: [{check: {tokens: 2}, then: [{condition: Blocking, to: self, until: scene}]}]
                    3: [{check: {tokens: 3}, then: [{condition: Blocking, to: self, until: scene}]}]
                    4: [{check: {tokens: 4}, then: [{condition: Blocking, to: self, until: scene}]}]
                    5: [{check: {tokens: 5}, then: [{condition: Blocking, to: self, until: scene}]}]
                    6: [{check: {tokens: 6}, then: [{condition: Blocking, to: self, until: scene}]}]
            - when: taking damage
              given: {attack: true, has: Blocking}
              do: [take: nothing, remove_tokens: 1, end: Blocking]
            - given: {tokens: 1}
              targets: one
              do:
                - call: knowledge
                  action: true
                  success: [remove_tokens: 1, {check: {result: hope}, then: [remove_tokens: 1]}]
    Force Salvo:
      kind: action
      count: fear
      cost: {fear: "{count}"}
      note: The roll is how many bolts you share out within Far. Pick each character once at most.
      do:
        - roll: "{count}d4"
          results:
            1-99:
              - {offer: Pick those struck by one bolt, targets: several, then: [mark: hp]}
              - {offer: Pick those struck by two, targets: several, then: [{mark: hp, amount: 2}]}
              - {offer: Pick those struck by three, targets: several, then: [{mark: hp, amount: 3}]}
    Fireball:
      kind: action
      cost: {stress: "{targets}"}
      targets: several
      note: Within Far.
      do: [{call: agility, fail: [damage: 4d10 mag]}]
    Counterspell:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: success, ask: "Was it a Spellcast Roll, and no critical?"}
      cost: {fear: "1+{tokens}"}
      manual: If the d20 reaches their total, treat their roll as a failure and undo the spell.
      do:
        - roll: 1d20
          results:
            1-20:
              - offer: Counter it if the d20 reached their total
                then: [move: feels the spell come apart, add_tokens: 1]

- name: Catrin
  tier: 3
  type: social
  about: Old bones in their very best clothes, wanting more.
  motives: Hold court, preen, pocket
  difficulty: 17
  thresholds: [20, 32]
  hp: 5
  stress: 6
  attack: [Spirit Flame, 3, far, 3d8+5 mag]
  experiences: {Opulence: 2, Storyteller: 2}
  edible: false
  features:
    Attracted to Wealth:
      when: always
      whose: pc
      given: {trait: presence, ask: "Is someone with a bag of gold or more trying to sway it?"}
      do: [{edge: advantage, rolls: actions}]
    The Weight of Opulence:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Pick whoever has the fullest purse. If they fail, take the toll once for every bag of gold on them.
      do: [{call: instinct, fail: [move: sags under the weight of their gold]}]
      also:
        - given: {ask: "Did they fail, with a bag of gold still to answer for?"}
          targets: one
          do: [{lose_hope: 1, otherwise: [mark: stress]}]
    Expensive Failure:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: failure}
      cost: {stress: 1}
      note: Only in Melee.
      manual: Take one handful of gold off their sheet.
      do: [move: is robbed in plain view]

- name: Chimera
  tier: 3
  type: bruiser
  about: Lion, goat and snake, with a furnace inside.
  motives: Roam, toy with prey, raid herds
  difficulty: 17
  thresholds: [22, 40]
  hp: 9
  stress: 5
  attack: [Claws, 5, melee, 3d12 phy]
  experiences: {Predator: 3}
  features:
    Rending Jaws:
      manual: Softening one of its hits by a threshold costs 2 Armor Slots, so have the character mark a second.
    Double Claw:
      kind: action
      cost: {stress: 1}
      targets: one
      do:
        - choose:
            Both at this target: [{attack: standard, times: 2, combine: true}]
            One here and one elsewhere:
              - attack: standard
              - {offer: Pick the second target, targets: one, then: [attack: standard]}
    Breath of Fire:
      kind: action
      cost: {fear: 1}
      targets: several
      most: 3
      note: Ahead of it, within Close.
      do:
        - call: agility
          difficulty: 20
          fail: [damage: 3d12 mag]
          success:
            - choose:
                Mark an Armor Slot: [{mark: armor, otherwise: [mark: stress]}]
                Mark a Stress: [mark: stress]
              by: target
    Serpent Strike:
      kind: reaction
      cost: {stress: 1}
      targets: one
      note: Use it when someone within Close declares an attack on it, before they roll.
      do:
        - attack: roll
          hit:
            - damage: 4d4+10 phy
            - condition: Poisoned
              until: rest
              rules:
                - when: rolls
                  do: [{roll: 1d6, results: {1-3: [{mark: stress, to: self}]}}]
                - given: {ask: "Are they trying to treat the venom?"}
                  do: [{call: knowledge, to: self, action: true, difficulty: 20, success: [end: this]}]

- name: Crimson Lepus
  tier: 3
  type: solo
  about: A dear little bunny, sitting among a great many bones.
  motives: Charm, bound, behead
  difficulty: 18
  thresholds: [20, 35]
  hp: 10
  stress: 6
  attack: [Leaping Bite, 3, very close, 3d20 phy]
  experiences: {Vicious: 4}
  features:
    Relentless (3): {like: relentless, amount: 3}
    '"Awww..."':
      when: arrives
      note: While it is Too Cute, pick anyone who means to attack it. They may only if they succeed.
      do: [{condition: Too Cute, to: self, until: lifted, ends: [damaged, next attack]}]
      also:
        - given: {has: Too Cute}
          targets: one
          do: [{call: instinct, difficulty: 20, fail: [move: cannot bear to hurt it]}]
    Terrifying:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Dismay every character within Close, targets: several, then: [lose_hope: 1]}
    Leaping Jugular Strike:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Far. It lands in Melee.
      do:
        - attack: roll
          hit:
            - damage: 3d20 direct phy
              wounded: [{condition: Vulnerable, until: lifted, ends: clears hp}]
    Evasive:
      kind: reaction
      when: taking damage
      given: {ask: "Roll a d6. Is it 4 or more?"}
      manual: Roll the d6 yourself. If it succeeds against damage that something else has halved, deal none.
      do: [take: half]
    '"Run Away!"':
      kind: reaction
      when: spotlight
      whose: pc
      given: {target_hope_below: 1, target_lacks: Fled}
      note: The panic reaches out to Very Far.
      do:
        - call: presence
          fail: [move: spends their action bolting from the fight, {condition: Fled, until: hope spent}]

- name: Cryptimoth
  tier: 3
  type: skulk
  about: A tall, winged watcher that turns up ahead of disasters.
  motives: Glide, loom, fade away
  difficulty: 14
  thresholds: [16, 30]
  hp: 5
  stress: 3
  attack: [Claws, 2, melee, 3d8+5 phy]
  experiences: {Dark Omens: 3}
  features:
    Terrifying:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Dismay every character within Close, targets: several, then: [lose_hope: 1]}
    Psychic Screech:
      kind: action
      cost: {fear: 2}
      targets: several
      note: Every character within Far.
      do:
        - call: instinct
          difficulty: 16
          fail: [damage: 3d8 direct mag, {condition: Vulnerable, until: rest}]
          success:
            - choose:
                Mark a Stress: [mark: stress]
                Take half damage: [{damage: 3d8 direct mag, half: true}]
              by: target
    Shadow Swarm:
      kind: action
      cost: {fear: 1}
      note: Place the moths within Far. They cover Close, and nobody can see through them.
      manual: Adversaries in it, Cryptimoths aside, are Vulnerable too and pay the same Stress to move.
      do:
        - {condition: Swarm aloft, to: self, until: scene}
        - offer: Pick everyone inside
          targets: several
          then: [{condition: In the swarm, counts_as: vulnerable, until: scene}]
      also:
        - given: {has: Swarm aloft}
          targets: one
          do:
            - choose:
                They enter it: [{condition: In the swarm, counts_as: vulnerable, until: scene}]
                They push through it: [mark: stress]
                They leave it: [{end: In the swarm, to: target}]
                They make a Spellcast Roll to scatter it:
                  - call: []
                    action: true
                    difficulty: 12
                    success: [end: Swarm aloft, {end: In the swarm, to: party}]
    Paranoia Glare:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Close. They stop trusting their friends.
      manual: Refuse Help an Ally and Tag Team Rolls to anyone Paranoid.
      do:
        - condition: Paranoid
          until: cure
          cure: Prepare together with a companion at a rest
          rules:
            - given: {ask: "Are they trying to shake off their doubts?"}
              do: [{call: instinct, to: self, action: true, difficulty: 16, success: [end: this]}]

- name: Cursed Merfolk
  tier: 3
  type: standard
  about: One of the sea people, with a Deep Dweller doing their thinking.
  motives: Hook, drag off, fight in the water
  difficulty: 16
  thresholds: [18, 35]
  hp: 5
  stress: 4
  attack: [Chained Trident, 3, far, 3d6 phy]
  experiences: {Aquatic: 3}
  edible: false
  features:
    Fish-Tailed:
      note: Use it whenever they leave the water, or get back in.
      do:
        - check: {has: Beached}
          then: [end: Beached]
          otherwise: [{condition: Beached, to: self, counts_as: vulnerable, until: lifted}]
    Gang Up:
      when: always
      given: {ask: "Is an ally in Melee with its target?"}
      do: [{bonus: attacks, amount: 2}]
    '"Get Over Here!"':
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {stress: 1}
      note: Only for someone who is not yet in Melee.
      do:
        - move: is hauled in to Melee
        - {offer: Stab them again, cost: {fear: 1}, then: [{attack: standard, edge: advantage}]}

- name: Deep Dweller
  tier: 3
  type: leader
  about: A mind-reading horror of the trenches, which thinks itself a god.
  motives: Enthrall, be adored, haunt drowned halls
  difficulty: 17
  thresholds: [22, 42]
  hp: 6
  stress: 6
  attack: [Teeth & Tentacles, 5, close, 3d10+4 phy]
  experiences: {Ancient Mysteries: 2, Dark Water: 2}
  features:
    Psychic Blast:
      kind: action
      cost: {fear: 1}
      targets: several
      most: 3
      note: Within Close.
      do:
        - call: [instinct, knowledge]
          fail: [damage: 3d10+4 direct mag, {condition: Vulnerable, until: lifted, ends: spotlight}]
          success: [mark: stress]
    Brain Drain:
      kind: action
      given: {target_has: Vulnerable}
      cost: {stress: 1}
      targets: one
      note: Within Very Close.
      do: [{mark: stress, amount: 1d4}, {clear: hp, amount: "{last}"}]
    Call of the Deep:
      kind: action
      cost: {fear: 2}
      note: They arrive at Far.
      do: [{summon: Cursed Merfolk, amount: 1d4, spotlit: true}]
    Mucosal Contamination:
      kind: action
      targets: one
      note: Within Very Close.
      do:
        - attack: roll
          hit:
            - condition: Slimed
              counts_as: restrained
              escape: [strength, finesse]
              ends: [source severe, source defeated]
              rules: [{when: spotlight, whose: source, do: [{damage: 3d8 direct phy, to: self}]}]

- name: Demon of Avarice
  tier: 3
  type: support
  about: A princely fiend, its horns hung with other people's jewels.
  motives: Amass, tempt, set friends quarreling
  difficulty: 17
  thresholds: [15, 29]
  hp: 6
  stress: 5
  attack: [Hungry Maw, 2, melee, 3d6+5 mag]
  experiences: {Manipulation: 3}
  edible: false
  features:
    Money Talks:
      when: arrives
      note: Its tokens are handfuls of gold. Pick a character each time they pay it one. Only HP just lost to its standard attack can be bought back.
      manual: Take each handful paid off the character's sheet.
      do: [add_tokens: "{pcs}"]
      also:
        - when: always
          given: {target_lacks: Paid up}
          do: [{edge: disadvantage, rolls: attacks against}]
        - targets: one
          do:
            - choose:
                They pay for a fair attack: [{condition: Paid up, until: scene, ends: next attack}, add_tokens: 1]
                They pay to keep an HP: [{clear: hp, to: target}, add_tokens: 1]
    Numbers Must Go Up: {when: always, do: [{bonus: attacks, amount: "{tokens}"}]}
    Money Is Time:
      kind: action
      cost: {tokens: 3}
      targets: allies
      most: 1d4+1
      do: [{spotlight: true, to: target}]
      also:
        - cost: {fear: 1}
          targets: allies
          most: 1d4+1
          do: [{spotlight: true, to: target}]

- name: Demon of Despair
  tier: 3
  type: skulk
  about: A gaunt fiend, around which the light gives up.
  motives: Lurk, dishearten, spread dread
  difficulty: 17
  thresholds: [18, 35]
  hp: 6
  stress: 5
  attack: [Miasma Bolt, 3, far, 3d6+1 mag]
  experiences: {Manipulation: 3}
  edible: false
  features:
    Depths of Despair:
      when: dealing damage
      given: {target: pc, target_hope_below: 1}
      do: [deal: double]
    Your Struggle Is Pointless:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Far.
      do:
        - condition: Despairing
          until: rest
          rules:
            - {when: always, do: [{die: hope, sides: 8}]}
            - {when: rolls, given: {result: [success, hope]}, do: [end: this]}
    Your Friends Will Fail You:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: [failure, fear]}
      cost: {stress: 1}
      targets: several
      note: Every character within Close, except the one who rolled.
      do: [lose_hope: 1]
    Momentum: {kind: reaction, like: momentum}

- name: Demon of Hubris
  tier: 3
  type: leader
  about: A flawless fiend, and the first to say so.
  motives: Sneer, gloat, outshine
  difficulty: 18
  thresholds: [18, 36]
  hp: 7
  stress: 5
  attack: [Perfect Spear, 4, very close, 3d10 phy]
  experiences: {Manipulation: 2}
  edible: false
  features:
    Terrifying:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Dismay every character within Far, targets: several, then: [lose_hope: 1]}
    Double or Nothing:
      when: [rolls, reacts]
      whose: pc
      given: {result: failure, ask: "Did they take its wager, and fail a second time?"}
      manual: Let anyone within Far who fails throw their Fear Die again, then correct the total, outcome, Hope and Fear.
      do: [{mark: stress, amount: 2}, clear: stress]
    Unparalleled Skill:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Close.
      do: [damage: standard]
    The Root of Villainy:
      kind: action
      given: {target_named: Demon}
      cost: {fear: 1}
      targets: allies
      most: 2
      note: Within Far, and not itself.
      do: [{spotlight: true, to: target}]
    You Pale in Comparison:
      kind: reaction
      when: [rolls, reacts]
      whose: pc
      given: {result: failure, ask: "Are they within Close of it?"}
      do: [mark: stress]

- name: Demon of Jealousy
  tier: 3
  type: ranged
  about: A twitching fiend that wants whatever you are holding.
  motives: Covet, snatch, resent
  difficulty: 17
  thresholds: [17, 30]
  hp: 6
  stress: 6
  attack: [Psychic Assault, 4, far, 3d8+3 mag]
  experiences: {Manipulation: 3}
  edible: false
  features:
    Unprotected Mind: {when: dealing damage, given: {standard: true}, do: [deal: direct]}
    My Turn:
      kind: reaction
      when: damaged
      given: {attack: true, marked: 1}
      cost: {fear: "{marked}"}
      do: [{mark: hp, amount: "{marked}"}]
    Rivalry:
      kind: reaction
      when: dealing damage
      whose: ally
      cost: {stress: 1}
      note: Only if the victim is within Close of the Demon.
      do: [{deal: more, amount: 1d4}]
    What's Yours Is Mine:
      kind: reaction
      when: damaged
      whose: pc
      given: {severity: severe}
      cost: {fear: 1}
      note: Only within Very Close.
      manual: If they fail, take an item or consumable of the Demon's choosing off their sheet.
      do: [{call: finesse, fail: [move: has something snatched away]}]

- name: Demon of Wrath
  tier: 3
  type: bruiser
  about: A fiend that is all knuckles and grievance.
  motives: Enrage, smash, show off
  difficulty: 17
  thresholds: [22, 40]
  hp: 7
  stress: 5
  attack: [Fists, 3, very close, 3d8+1 mag]
  experiences: {Intimidation: 2}
  edible: false
  features:
    Anger Unrelenting: {when: dealing damage, given: {attack: true}, do: [deal: direct]}
    Battle Lust:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Far.
      do:
        - condition: Seeing red
          until: scene
          rules: [{when: always, do: [{die: fear, sides: 20}]}]
    Retaliation:
      kind: reaction
      when: damaged
      given: {attack: true}
      cost: {stress: 1}
      note: Only if the attack came from within Close.
      do: [attack: standard]
    Blood and Souls:
      kind: reaction
      when: [attacks, attacked]
      whose: pc
      uses: 1
      note: The first attack that it sees starts the count. The demons arrive at Close.
      do: [{countdown: Blood and Souls, start: 6, loop: same, to: self}]
      also:
        - {when: attacks, whose: pc, do: [tick: Blood and Souls]}
        - given: {running: Blood and Souls, ask: "Did a character do violence without an attack roll?"}
          do: [tick: Blood and Souls]
        - {when: countdown, given: {countdown: Blood and Souls}, do: [{summon: Minor Demon, amount: 1d4}]}

- name: Drake
  tier: 3
  type: skulk
  about: A dragon's long, low and loyal watchdog.
  motives: Guard, wind about, lunge
  difficulty: 14
  thresholds: [16, 30]
  hp: 5
  stress: 3
  attack: [Claws & Teeth, 4, melee, 3d8+5 phy]
  experiences: {Vicious: 3}
  features:
    Relentless (2): {like: relentless, amount: 2}
    Guard Dog:
      kind: reaction
      when: taking damage
      whose: ally
      cost: {stress: 1}
      note: Only for a character's blow at someone within Close, to whose side it darts.
      do:
        - take: over
        - {offer: Spotlight it if the attacker is now in Melee, then: [spotlight: true]}

- name: Dire Bat
  tier: 3
  type: skulk
  about: A vampire's devoted familiar, as broad as a door.
  motives: Roost, plunge, shield its keeper
  difficulty: 14
  thresholds: [16, 30]
  hp: 5
  stress: 3
  attack: [Claws and Teeth, 2, melee, 2d6+7 phy]
  experiences: {Bloodthirsty: 3}
  features:
    Flying:
      when: always
      given: {ask: "Is it flying?"}
      do: [{bonus: difficulty, amount: 3}]
    Screech:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone ahead of it, out to Far.
      do: [{mark: stress, amount: 1d4}]
    Guardian:
      kind: reaction
      when: marks hp
      whose: ally
      given: {target_named: Vampire}
      cost: {stress: 1}
      note: It swoops into Melee.
      do: [{attack: roll, to: attacker, edge: advantage, hit: [damage: 2d6+2 phy]}]

- name: Dryad
  tier: 3
  type: leader
  about: The will of a wood, in bark and on two feet.
  motives: Marshal, tend, expel
  difficulty: 16
  thresholds: [24, 38]
  hp: 8
  stress: 5
  attack: [Deadfall Shortbow, 4, far, 3d10+1 phy]
  experiences: {Forest Knowledge: 4}
  edible: false
  features:
    Bramble Patch:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Close of a spot within Far. Nobody leaves the patch while the condition lasts.
      manual: Deal the same damage to anyone who walks in later and acts there, or who acts there without a roll.
      do:
        - condition: In the thorns
          escape: finesse
          rules:
            - {when: rolls, do: [{damage: 2d6+2 phy, to: self}]}
            - when: deals damage
              given: {attack: true, target_named: Dryad, ask: "Was that 21 damage or more?"}
              do: [end: this]
    Grow Saplings:
      kind: action
      cost: {fear: 1}
      note: They sprout at Close.
      do: [{summon: Treant Sapling, amount: 3, spotlit: true}]
    We Are All One:
      kind: reaction
      when: defeated
      whose: ally
      cost: {fear: 1}
      note: Only for a death within Close.
      do: [{clear: hp, amount: 2}, {clear: stress, amount: 2}]

- name: Dullahan
  tier: 3
  type: bruiser
  about: A headless rider, whose stare is a death sentence.
  motives: Ride down, lash, name the doomed
  difficulty: 17
  thresholds: [22, 40]
  hp: 7
  stress: 4
  attack: [Spine Whip, 3, very close, 3d10+1 mag]
  experiences: {Nocturnal: 3}
  edible: false
  features:
    Specter:
      when: always
      note: For a Stress, walls are no bar to a move as far as Close.
      do: [resist: physical]
      also: [{cost: {stress: 1}, do: [say: It drifts through whatever is in its way.]}]
    Spectral Mount:
      given: {lacks: Unhorsed, ask: "Has it been thrown from the saddle?"}
      note: Mounted, its move in a spotlight reaches Far. The horse fades without a rider.
      do: [{condition: Unhorsed, to: self, counts_as: vulnerable, until: lifted}]
      also: [{given: {has: Unhorsed}, cost: {stress: 1}, do: [end: Unhorsed]}]
    Bone Whip Strike:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Melee.
      do:
        - attack: roll
          hit: [damage: 4d4+10 direct phy, {condition: Vulnerable, until: lifted, ends: clears hp}]
    # Each victim has a countdown of their own, kept as the condition's tokens.
    Death Glare:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Far.
      do:
        - call: presence
          difficulty: 19
          success: [mark: stress]
          fail:
            - mark: hp
            - check: {target_lacks: Doom Countdown}
              then:
                - condition: Doom Countdown
                  until: rest
                  ends: source defeated
                  stacks: 4
                  rules:
                    - when: spotlight
                      whose: source
                      do:
                        - check: {tokens: 2}
                          then: [remove_tokens: 1]
                          otherwise: [{death_move: true, to: self}, end: this]

- name: Elemental Spark
  tier: 3
  type: minion
  about: A living cinder, looking for fuel.
  motives: Scorch, spread, swell
  difficulty: 15
  thresholds: []
  hp: 1
  stress: 1
  attack: [Bursts of Fire, 0, close, 5 mag]
  edible: false
  features:
    Minion (9): {like: minion, amount: 9}
    # The source makes this physical, though the standard attack is magic.
    Group Attack: {kind: action, like: group attack, amount: 5 phy}

- name: Fellmounted Shadow King
  tier: 3
  type: support
  about: A dead monarch on a flying eel, running errands for something worse.
  motives: Circle, terrify, sniff out relics
  difficulty: 15
  thresholds: [24, 38]
  hp: 8
  stress: 5
  attack: [Cursed Lance, 4, close, 3d10+6 mag]
  experiences: {Seeker: 3}
  edible: false
  features:
    Fellmount:
      when: always
      given: {lacks: Unmounted}
      note: The eel fades without a rider. Use this if anything else unseats him.
      do: [{bonus: difficulty, amount: 2}]
      also:
        - when: damaged
          given: {severity: severe}
          do: [{condition: Unmounted, to: self, until: lifted}]
        - {given: {lacks: Unmounted}, do: [{condition: Unmounted, to: self, until: lifted}]}
        - {given: {has: Unmounted}, cost: {stress: 1}, do: [end: Unmounted]}
    Light and Shadow:
      when: always
      given: {ask: "Is he in gloom or the dark?"}
      do: [{edge: advantage, rolls: attacks}]
      also:
        - when: always
          given: {ask: "Is he brightly lit?"}
          do: [{edge: disadvantage, rolls: attacks}]
    Relic Hunter:
      when: always
      given: {target: pc, ask: "Does his target wield or wear anything magic, as weapon or armor?"}
      do: [{edge: advantage, rolls: attacks}]
    Hellsong:
      kind: action
      given: {lacks: Unmounted}
      cost: {fear: 2}
      targets: several
      note: The eel screams at every character within Far.
      do:
        - call: presence
          difficulty: 18
          fail: [mark: stress, {lose_hope: 1, otherwise: [gain_fear: 2]}]
          success: [mark: stress]
    Air Support:
      kind: reaction
      when: misses
      whose: ally
      cost: {fear: 1}
      uses: 3
      note: Only for an ally within Far.
      manual: Have that ally make the same attack again, at no further cost.
      do:
        - condition: Second chance
          until: scene
          ends: next attack
          rules: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
