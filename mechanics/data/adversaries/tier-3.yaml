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
      note: Roll for every hit. Pick a character when one tries to unravel the discs.
      do:
        - condition: Aegis
          to: self
          until: lifted
          stacks: 6
          rules:
            - when: taking damage
              given: {attack: true, target: pc, tokens: 1}
              optional: true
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
    # With no second slot, the first does nothing: it comes back, and the HP it saved is marked.
    Rending Jaws:
      when: deals damage
      given: {attack: true, target: pc, ask: "Did they use armor against that hit?"}
      do: [{mark: armor, otherwise: [{clear: armor, to: target}, mark: hp]}]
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
      optional: true
      note: Roll for all damage.
      manual: If it dodges damage that something else has halved, give back the HP that it marks.
      do:
        - roll: 1d6
          results:
            4-6:
              - condition: Dodging
                to: self
                until: scene
                rules: [{when: taking damage, do: [take: half, end: this]}]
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
      note: Place the moths within Far. They cover Close, and nobody can see through them. Cryptimoths are at home there. Whoever would scatter them picks their Spellcast trait, and enters any bonus to such rolls as a modifier.
      do:
        - {condition: Swarm aloft, to: self, until: scene}
        - offer: Pick everyone inside
          targets: several
          then: [{condition: In the swarm, counts_as: vulnerable, until: scene}]
      also:
        - given: {has: Swarm aloft}
          targets: several
          do:
            - choose:
                They enter it: [{condition: In the swarm, counts_as: vulnerable, until: scene}]
                They push through it: [mark: stress]
                They leave it: [{end: In the swarm, to: target}]
                They make a Spellcast Roll to scatter it:
                  - call: []
                    action: true
                    difficulty: 12
                    success: [end: Swarm aloft, {end: In the swarm, to: party}, {end: In the swarm, to: allies}]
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
      when: attacks
      whose: pc
      note: The first attack that it sees starts the count. The demons arrive at Close.
      do: [tick: Blood and Souls]
      also:
        - {when: [attacks, attacked], whose: pc, uses: 1, do: [{countdown: Blood and Souls, start: 6, loop: same, to: self}]}
        - given: {running: Blood and Souls, ask: "Did a character do violence without an attack roll?"}
          do: [tick: Blood and Souls]
        - {when: countdown, given: {countdown: Blood and Souls}, do: [{summon: Minor Demon, amount: 1d4}]}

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
      do:
        - &in-the-thorns
          condition: In the thorns
          escape: finesse
          rules:
            - {when: rolls, do: [{damage: 2d6+2 phy, to: self}]}
            - {given: {ask: "Did they act without a roll?"}, do: [{damage: 2d6+2 phy, to: self}]}
            - when: deals damage
              given: {attack: true, target_named: Dryad, ask: "Was that 21 damage or more?"}
              do: [end: this]
      also:
        - given: {ask: "Has someone walked into a patch?"}
          targets: several
          do: [*in-the-thorns]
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

- name: Fire Titan
  tier: 3
  type: solo
  about: A giant warrior-smith, crowned in flame, who forged every piece of their own kit.
  motives: Conquer, outmaneuver, earn glory
  difficulty: 18
  thresholds: [19, 35]
  hp: 10
  stress: 5
  attack: [Greatsword, 3, close, 3d12+4 phy]
  experiences: {Smithing: 5, Tactics: 3}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Masterwork Armor:
      when: arrives
      do: [{countdown: Masterwork Armor, start: 3}]
      also:
        - {when: taking damage, given: {running: Masterwork Armor}, do: [{take: less, amount: 1d12}]}
        - {when: damaged, given: {severity: major}, do: [tick: Masterwork Armor]}
        - when: countdown
          given: {countdown: Masterwork Armor}
          do:
            - condition: Unarmored
              to: self
              until: lifted
              rules: [{when: always, do: [{bonus: difficulty, amount: 1}, {bonus: attacks, amount: 1}]}]
    Momentum: {like: momentum}
    Hurl Rock:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone along a straight line, out to Far.
      do: [{attack: roll, hit: [damage: 3d12 phy]}]
    Skull Splitter:
      kind: action
      cost: {stress: 1}
      note: The blow has to fall on the very next spotlight, on someone within Close.
      do: [add_tokens: 1]
      also:
        - when: spotlight
          given: {tokens: 1}
          cost: {tokens: 1}
          targets: one
          do: [{attack: roll, hit: [damage: 3d20+5 direct phy], miss: [mark: stress]}]
    Blazing Heart:
      kind: reaction
      when: marks hp
      given: {hp_marked: half}
      count: stress
      cost: {fear: 1, stress: "{count}"}
      do: [{clear: hp, amount: "{count}"}]

- name: Frost Titan
  tier: 3
  type: bruiser
  about: A giant raider from the ice, hung with the spoils of old fights.
  motives: Plunder, challenge, collect
  difficulty: 17
  thresholds: [22, 40]
  hp: 10
  stress: 4
  attack: [Dual Axes, 7, very close, 3d10+2 phy]
  experiences: {Cold: 3, War: 3}
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    War Horn:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character within Far.
      do:
        - call: presence
          fail:
            - mark: stress
            - {condition: Vulnerable, until: lifted, rules: [{when: [is hit, is missed], do: [end: this]}]}
    Bull Rush:
      kind: action
      cost: {stress: 1}
      targets: one
      note: A charge into Melee from as far off as Close.
      do: [{attack: roll, hit: [damage: 4d10+2 phy, move: is sent tumbling out to Close]}]
    Cleaving Strike:
      kind: reaction
      when: deals damage
      given: {standard: true, marked: 1, target: pc}
      cost: {stress: 1}
      targets: one
      note: Pick a second character, within Very Close, whose Evasion the same roll reached. Let the first choose about armor before you do.
      do: [{mark: hp, amount: "{marked}"}]
    Trophy Hunter:
      kind: reaction
      when: defeated
      whose: pc
      given: {ask: "Did the Titan strike them down?"}
      do: [move: is robbed of the finest thing they own]
      manual: Remove that item from the character's sheet.

- name: Gargantuan Sea Turtle
  tier: 3
  type: solo
  about: A ship-wrecking turtle, armored harder than steel.
  motives: Lurk, sink ships, hoard
  difficulty: 18
  thresholds: [21, 41]
  hp: 10
  stress: 6
  attack: [Crushing Jaws, 7, very close, 3d12+7 phy]
  experiences: {Open Sea: 5}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Piercing Bite:
      when: dealing damage
      given: {standard: true, target: pc, ask: "Do they give up an Armor Slot for nothing?"}
      note: The player picks exactly one of the two.
      do: [mark: armor]
      also:
        - when: dealing damage
          given: {standard: true, target: pc, ask: "Do they refuse the Armor Slot, or have none left?"}
          do: [deal: double]
    Tail Bash:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character at its rear, within Very Close.
      do: [{attack: standard, extra: 1d12, hit: [move: is swatted out to Close]}]
    Gigaton Splash:
      kind: action
      cost: {fear: 1}
      targets: several
      note: The wave reaches everyone within Far.
      do:
        - call: strength
          fail: [move: is washed out to Close, damage: 4d8 phy, condition: Vulnerable, gain_fear: 1]
          success: [mark: stress]
    Steam Breath:
      kind: action
      cost: {fear: 2}
      targets: several
      note: Every character it faces, within Close.
      do:
        - call: agility
          fail: [damage: 4d8 mag, condition: Vulnerable]
          success:
            - choose:
                Mark a Stress: [mark: stress]
                Take half damage: [{damage: 4d8 mag, half: true}]
              by: target

- name: Greater Earth Elemental
  tier: 3
  type: bruiser
  about: A hillside's worth of loose rock that got up and walked.
  motives: Bury, topple, flatten
  difficulty: 17
  thresholds: [22, 40]
  hp: 10
  stress: 4
  attack: [Boulder Fist, 7, very close, 3d10+1 phy]
  edible: false
  features:
    Slow: {like: slow}
    Crushing Blows: {when: hits, do: [{mark: armor, otherwise: [mark: hp]}]}
    Immovable Object:
      when: taking damage
      given: {type: physical}
      note: Shorten any knockback on it by two range bands.
      do: [{take: less, amount: 7}]
    Rockslide:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone it faces, within Close. The ground there is left under rubble.
      do:
        - call: agility
          difficulty: 19
          fail: [damage: 2d12+5 phy, {condition: Vulnerable, until: lifted, ends: roll with hope}]
          success: [{damage: 2d12+5 phy, half: true}]
    Momentum: {kind: reaction, like: momentum}

- name: Greater Water Elemental
  tier: 3
  type: support
  about: A towering breaker with a will of its own.
  motives: Flood, scatter, pull under
  difficulty: 17
  thresholds: [17, 34]
  hp: 5
  stress: 5
  attack: [Crashing Wave, 3, very close, 3d4+1 mag]
  edible: false
  features:
    Water Jet:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Very Close.
      do:
        - attack: roll
          hit:
            - damage: 2d4+7 phy
            - condition: Drenched
              until: lifted
              ends: next roll
              rules: [{when: always, do: [{edge: disadvantage, rolls: actions}]}]
          miss: [mark: stress]
    Drowning Embrace:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Very Close.
      do:
        - attack: roll
          hit:
            - condition: Drowning
              counts_as: [restrained, vulnerable]
              escape: [strength, instinct]
              ends: source defeated
    High Tide:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {stress: 1}
      do: [move: is swept out to Close]

- name: Head Vampire
  tier: 3
  type: leader
  about: The elegant, long-dead master of a brood.
  motives: Enthrall, order, menace
  difficulty: 17
  thresholds: [22, 42]
  hp: 6
  stress: 6
  attack: [Rapier, 5, melee, 2d20+4 phy]
  experiences: {Aristocrat: 3}
  edible: false
  features:
    Terrifying:
      when: hits
      note: The dread reaches out to Far.
      do: [{lose_hope: 1, to: party}, gain_fear: 1]
    Look into My Eyes:
      targets: one
      note: Use it whenever someone steps into Melee.
      do: [{call: instinct, fail: [gain_fear: 1d4]}]
    Feed on Followers:
      kind: action
      targets: ally
      note: Another creature, within Melee.
      do: [mark: hp, clear: hp]
    The Hunt Is On:
      kind: action
      cost: {fear: 2}
      note: They arrive at Far.
      do: [{summon: Vampire, amount: 1d4, spotlit: true}]
    Lifesuck:
      kind: reaction
      when: spotlight
      do:
        - roll: 1d8
          results:
            6-8: [{offer: Drain everyone within Very Close, targets: several, then: [mark: hp]}]

- name: Huge Green Ooze
  tier: 3
  type: skulk
  about: A quivering heap of corrosive jelly, big enough to hold a person whole.
  motives: Sneak, engulf, divide
  difficulty: 15
  thresholds: [15, 30]
  hp: 7
  stress: 4
  attack: [Ooze Appendage, 3, melee, 3d8+1 mag]
  experiences: {Blend In: 3}
  features:
    Slow: {like: slow}
    Acidic Form: {when: hits, do: [{mark: armor, otherwise: [mark: hp]}]}
    Envelop:
      kind: action
      targets: one
      note: Within Melee.
      do:
        - attack: roll
          hit:
            - condition: Enveloped
              until: lifted
              ends: [source severe, source defeated]
              rules: [{when: rolls, do: [{mark: stress, to: self}]}]
            - {mark: stress, amount: 2}
    Split:
      kind: reaction
      when: [used, marks hp]
      given: {hp_marked: 4}
      cost: {fear: 1}
      do: [{end: Enveloped, to: party, mine: true}, {summon: Green Ooze, amount: 2, spotlit: true}, leave: true]

- name: Hydra
  tier: 3
  type: solo
  about: A great reptile whose heads grow back faster than they come off.
  motives: Gorge, regrow, cow
  difficulty: 18
  thresholds: [19, 35]
  hp: 10
  stress: 5
  attack: [Bite, 3, close, 2d12+2 phy]
  features:
    Many-Headed Menace:
      when: arrives
      note: Each token is a head.
      do: [{add_tokens: 3, most: 5}]
      also: [{when: damaged, given: {severity: major}, do: [remove_tokens: 1]}]
    Relentless (X): {when: always, do: [spotlights: "{tokens}"]}
    Regeneration:
      kind: action
      given: {hp_marked: 1, lacks: Dazed}
      cost: {fear: 1}
      do: [clear: hp, {add_tokens: 2, most: 5}]
    Terrifying Chorus:
      kind: action
      targets: several
      note: Every character within Far.
      do: [lose_hope: 2]
    Magical Weakness:
      kind: reaction
      when: damaged
      given: {type: magic}
      do:
        - condition: Dazed
          to: self
          until: lifted
          ends: any roll with fear
          rules: [{when: always, do: [immune: magic]}]

- name: Lamia
  tier: 3
  type: skulk
  about: Half person and half serpent, it feeds on sleepers after dark.
  motives: Creep, lull, coil, drain
  difficulty: 17
  thresholds: [18, 35]
  hp: 6
  stress: 5
  attack: [Curved Dagger, 3, melee, 3d8+4 phy]
  experiences: {Snaky: 3}
  edible: false
  features:
    Constriction:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Melee. It can't move without letting go.
      do:
        - call: finesse
          fail:
            - condition: Constricted
              counts_as: restrained
              until: lifted
              ends: [source major, source defeated]
              rules: [{when: spotlight, whose: source, do: [{mark: stress, to: self}]}]
      also:
        - given: {ask: "Has the Lamia moved?", target_has: Constricted}
          targets: several
          do: [{end: Constricted, to: target}]
    Life Leech:
      kind: action
      given: {target_has: [Vulnerable, Restrained]}
      cost: {stress: 1}
      targets: one
      note: Within Melee.
      do: [{mark: hp, amount: 1d4-1}, {clear: hp, amount: "{last}"}]
    Sleep Toxin:
      kind: reaction
      when: hits
      given: {standard: true, target: pc}
      cost: {fear: 1}
      do: [{condition: Vulnerable, escape: instinct, difficulty: 19}]

- name: Lamplight Beguiler
  tier: 3
  type: skulk
  about: A giant anglerfish whose bait looks and talks like a friend.
  motives: Mimic, coax, swallow
  difficulty: 16
  thresholds: [16, 32]
  hp: 6
  stress: 5
  attack: [Jaws, 3, melee, 3d8+2 phy]
  experiences: {Charm: 3, Secrets: 3}
  features:
    Doppel-Dangler:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Close. The lure can pass for any humanoid, and now copies the face and voice of whoever is named.
      do: [move: must name the person they trust above all others]
    Entice:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Close.
      do:
        - choose:
            The lure wears a face they trust:
              - {call: presence, difficulty: 18, edge: disadvantage, fail: [move: is drawn into Melee]}
            The lure wears any other shape:
              - {call: presence, difficulty: 18, fail: [move: is drawn into Melee]}
    Gulp:
      kind: reaction
      cost: {fear: 1}
      targets: one
      note: Use it as a character steps into Melee.
      do:
        - attack: roll
          hit:
            - damage: 3d6 phy
            - condition: Swallowed
              counts_as: restrained
              until: lifted
              ends: [source major, source defeated]
              rules: [{when: spotlight, whose: source, do: [{damage: 3d6 phy, to: self}]}]

- name: Manticore
  tier: 3
  type: solo
  about: A flying lion with a sting, a person's face and a weakness for wordplay.
  motives: Dive, maul, outwit
  difficulty: 17
  thresholds: [20, 35]
  hp: 12
  stress: 6
  attack: [Teeth & Claws, 6, very close, 3d12+6 phy]
  experiences: {Overgrowth: 3, Riddles: 3}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Riddle Me This: {note: Pose it a good conundrum and it may forget what it was doing.}
    Winged:
      when: always
      given: {ask: "Is it flying?"}
      do: [{bonus: difficulty, amount: 2}, {bonus: attacks, amount: 2}]
    Pouncing Attack:
      kind: action
      cost: {fear: 1}
      targets: one
      note: It leaps into Melee from as far off as Far.
      do:
        - attack: roll
          hit:
            - damage: 3d20+6 phy
            - condition: Shaky
              until: hope spent
              rules: [{when: always, do: [{edge: disadvantage, rolls: attacks}]}]
    Paralyzing Tail Spike:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Close.
      do: [{attack: roll, hit: [damage: 3d8 phy, {condition: Restrained, escape: strength}]}]
    Locking Jaws:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {stress: 1}
      note: Only in Melee.
      do:
        - condition: Clamped
          counts_as: [restrained, vulnerable]
          escape: strength
          difficulty: 19
          ends: source defeated

- name: Monarch
  tier: 3
  type: social
  about: A crowned head whose word is law.
  motives: Reign, purge, be remembered
  difficulty: 16
  thresholds: [16, 32]
  hp: 6
  stress: 5
  attack: [Warhammer, 0, melee, 3d6+3 phy]
  experiences: {History: 3, Nobility: 3}
  edible: false
  features:
    Execute Them!:
      kind: action
      cost: {fear: "{pcs}"}
      note: The charge need not be true.
      do:
        - say: The crown passes sentence on the whole party.
        - offer: Hear an appeal
          targets: one
          then:
            - call: presence
              action: true
              success: [move: "wins the right to a duel, or some other unusual way of being judged"]
    Crownsguard:
      kind: action
      cost: {stress: 1}
      uses: 1
      note: They arrive at Close. Any Tier 3 Minion will do, described as royal guards.
      do:
        - choose:
            Elemental Sparks: [{summon: Elemental Spark, amount: 6}]
            Treant Saplings: [{summon: Treant Sapling, amount: 6}]
    Casus Belli:
      kind: reaction
      cost: {fear: 1}
      note: Use it once it has come out that the Monarch wants a war.
      do: [{countdown: Casus Belli, start: 8, ticks: long-term}]
      also:
        - when: countdown
          given: {countdown: Casus Belli}
          do: [say: "The crown has its pretext, and the realm is ready to march.", gain_fear: 1d4]

- name: Night Children
  tier: 3
  type: horde
  horde: 2
  about: A rabble of lesser horrors, sent out after dusk by something far older.
  motives: Swarm, abduct, skulk
  difficulty: 16
  thresholds: [17, 32]
  hp: 7
  stress: 4
  attack: [Fangs & Claws, 1, melee, 3d6+8 phy]
  experiences: {Terrorize: 3}
  edible: false
  features:
    Horde (2d6+2): {like: horde, amount: 2d6+2}
    Swell Ranks:
      kind: action
      count: stress
      cost: {stress: "{count}"}
      uses: 1
      do: [say: More of them pour out of a rift., {clear: hp, amount: "{count}"}]
    Overwhelm:
      kind: reaction
      when: marks hp
      given: {attack: true}
      cost: {stress: 1}
      note: Only against an attacker in Melee.
      do: [attack: standard]

- name: Oak Treant
  tier: 3
  type: bruiser
  about: An ancient oak that walks when its woods need it.
  motives: Stand watch, dig in, batter
  difficulty: 17
  thresholds: [22, 40]
  hp: 7
  stress: 4
  attack: [Branch, 2, very close, 3d8+2 phy]
  experiences: {Forest Knowledge: 3}
  features:
    Just a Tree:
      targets: one
      note: It passes for ordinary timber until its first attack, and again whenever it is Hidden. Acting gives it away. Use this when a character searches.
      do: [{call: instinct, action: true, success: [move: spots the tree that is watching back]}]
    Seed Barrage:
      kind: action
      cost: {stress: 1}
      targets: several
      most: 3
      note: Within Close.
      do: [{attack: roll, hit: [damage: 2d10+5 phy]}]
    Take Root:
      kind: action
      cost: {stress: 1}
      note: Pulling free takes the place of its movement in a spotlight.
      do:
        - condition: Rooted
          to: self
          counts_as: restrained
          until: lifted
          rules: [{when: always, do: [resist: physical]}]
      also: [{given: {has: Rooted}, do: [end: Rooted]}]

- name: Pain Priest
  tier: 3
  type: social
  about: A cleric from another world, to whom agony and bliss are one sacrament.
  motives: Seduce, savor, carry off
  difficulty: 16
  thresholds: [16, 32]
  hp: 6
  stress: 5
  attack: [Torture Implements, 0, melee, 3d6+4 phy]
  experiences: {Experimentation: 4}
  edible: false
  features:
    Walk Between Worlds:
      kind: action
      cost: {stress: 1}
      note: It reappears wherever you like, out to Very Far.
      do: [spotlight: true]
    Pleasure and Pain:
      kind: reaction
      when: [gains hope, marks hp]
      whose: pc
      given: {ask: "Are they within Close of the Priest?"}
      do:
        - roll: 1d8
          results:
            8:
              - say: The Priest drags whoever is nearest through a gate to its own world.
              - gain_fear: 1d6
              - {condition: Portal Open, to: self, until: lifted, ends: [spotlight, source defeated]}

- name: Phoenix
  tier: 3
  type: ranged
  about: The undying firebird, whose feathers are worth a fortune to healers.
  motives: Blaze, climb, escape
  difficulty: 18
  thresholds: [19, 30]
  hp: 6
  stress: 6
  attack: [Fire Bolt, 4, very far, 3d10+3 mag]
  experiences: {Bright: 4, Legendary: 3}
  edible: false
  features:
    Purifying Aura:
      targets: one
      note: Use it for any character who acts while in Melee with the Phoenix.
      do:
        - check: {target_hope_below: 1}
          then: [move: has no Hope to give the flame]
          otherwise:
            - choose:
                "Spend a Hope: clear 1 HP and your conditions":
                  [lose_hope: 1, {clear: hp, to: target}, {end: all, to: target}]
                "Spend a Hope: clear 1 Stress and your conditions":
                  [lose_hope: 1, {clear: stress, to: target}, {end: all, to: target}]
                Keep the Hope: []
              by: target
    Fireseed:
      kind: reaction
      when: [marks hp, defeated]
      note: It springs from the spilled blood, within Very Close.
      do: [summon: Minor Fire Elemental]
    Resurrection:
      kind: evolution
      when: defeated
      do:
        - say: Only cinders remain, and among them a glowing egg.
        - condition: Smoldering Egg
          to: self
          until: lifted
          rules: [{when: always, do: [immune: [physical, magic]]}]
      manual: Deal 3d4 direct magic damage to whoever touches the egg. Count off 7 days, then add a fresh Phoenix in the egg's place.

- name: Plesiosaurus
  tier: 3
  type: standard
  about: The shy, long-necked monster that locals swear lives in the lake.
  motives: Fish, drift, submerge
  difficulty: 16
  thresholds: [18, 35]
  hp: 7
  stress: 5
  attack: [Bite, 2, very close, 3d8+5 phy]
  experiences: {Lochs: 3}
  features:
    Only a Rumor: {note: "Once it is down in the depths, nobody can find it or aim anything at it."}
    Wall of Water:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Pick one flank. Every character on that side, within Far.
      do: [{call: agility, difficulty: 18, fail: [damage: 3d10 phy, move: is washed out to Far]}]

- name: Roc
  tier: 3
  type: solo
  about: A vast raptor of the high peaks, with thunder in its wings.
  motives: Circle, seize, guard the nest
  difficulty: 18
  thresholds: [20, 35]
  hp: 12
  stress: 6
  attack: [Beak & Talons, 3, very close, 3d12+8 phy]
  experiences: {Craggy Peaks: 3}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Bird of Prey: {note: "One of its actions in each GM turn may begin or end with a flight out to Very Far."}
    Here Comes the Boom:
      kind: action
      cost: {fear: 1}
      targets: several
      most: 1d4+1
      note: The lightning picks its targets within Far. The thunder always follows, on everyone within Far.
      do:
        - {attack: roll, hit: [damage: 3d12 mag]}
        - offer: Loose the thunder
          targets: several
          then:
            - call: agility
              difficulty: 20
              fail: [damage: 3d8 phy, move: is blown out to Close]
              success: [mark: stress]
    Crushing Grasp:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {stress: 1}
      do:
        - {mark: stress, amount: 1d4}
        - {condition: Restrained, escape: strength, difficulty: 20, ends: source defeated}
    Nest Warden:
      kind: evolution
      given: {lacks: Nest Warden}
      note: Use it as soon as its clutch is in danger.
      do: [{condition: Nest Warden, to: self, until: scene}]
    Wrathful:
      when: always
      given: {has: Nest Warden}
      do: [{bonus: difficulty, amount: 2}]
      also:
        - {when: dealing damage, given: {has: Nest Warden}, do: [{deal: more, amount: "{stress_marked}"}]}
    Electrifying Aura:
      when: always
      given: {has: Nest Warden}
      do: [resist: magic]
      also:
        - when: [rolls, reacts]
          whose: pc
          given: {has: Nest Warden, result: failure, ask: "Are they within Very Close of the Roc?"}
          do:
            - choose:
                Spend a Hope: [{lose_hope: 1, otherwise: [{mark: stress, amount: 1d4}]}]
                Mark 1d4 Stress: [{mark: stress, amount: 1d4}]
              by: target

- name: Sandwyrm
  tier: 3
  type: bruiser
  about: A cunning, plated worm that races beneath the dunes.
  motives: Burrow, sting, gulp, withdraw
  difficulty: 17
  thresholds: [21, 40]
  hp: 6
  stress: 3
  attack: [Bite, 1, very close, 3d8+4 phy]
  experiences: {Tremor Sense: 4}
  features:
    Venomous Tail Stinger:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Close.
      do:
        - attack: roll
          hit:
            - damage: 3d10+2 phy
            - call: strength
              fail:
                - {condition: Envenomed, counts_as: [restrained, vulnerable], until: lifted, ends: roll with hope}
    Devour:
      kind: action
      targets: one
      note: Within Melee.
      do:
        - attack: roll
          hit:
            - condition: Swallowed
              counts_as: restrained
              until: lifted
              ends: [source major, source defeated]
              rules: [{when: spotlight, whose: source, do: [{mark: hp, to: self}]}]
            - roll: 1d6
              results:
                1-3: [say: The Sandwyrm dives away with its meal., {offer: Let it get away, then: [leave: true]}]
    Hungry, Not Stupid:
      kind: reaction
      when: marks hp
      given: {hp_marked: half}
      uses: 1
      note: Devour makes the same roll after each swallow.
      do:
        - roll: 1d6
          results:
            1-3: [say: The Sandwyrm has had enough and dives., {offer: Let it get away, then: [leave: true]}]

- name: Shapeshifting Fiend
  tier: 3
  type: social
  about: A devil hiding behind the face of someone everybody relies on.
  motives: Infiltrate, divide, corrupt
  difficulty: 17
  thresholds: [20, 32]
  hp: 4
  stress: 8
  attack: [Hidden Blade, 3, melee, 3d8+3 phy]
  experiences: {Manipulate: 3, Mimic: 2}
  edible: false
  features:
    Fiendish Nature: {when: always, do: [resist: magic], note: It sees through conjured illusions.}
    Impersonate:
      kind: action
      cost: {fear: 1}
      note: It can copy any humanoid it has dealt with. Call for the Instinct roll before the character rolls to attack.
      also:
        - given: {ask: "Is a character aiming at it while it looks like someone dear to them?"}
          targets: one
          do: [{call: instinct, fail: [move: "falters, and the attack is lost", mark: stress]}]
    Turn Invisible:
      kind: action
      cost: {stress: 1}
      do: [{condition: Hidden, to: self, until: lifted, ends: [next roll, next attack, damaged]}]
    Backhanded Guidance:
      kind: reaction
      when: rolls
      whose: pc
      cost: {stress: 1}
      do: [{roll: 1d6, results: {}}]
      manual: Raise that roll's Fear Die by the d6, then correct its total, outcome, Hope and Fear.
    Exposed! (Phase Change):
      kind: reaction
      when: defeated
      do: [{summon: Shapeshifting Fiend Revealed, spotlit: true}]
      also:
        - given: {ask: "Has the party learned what it really is?"}
          do: [{summon: Shapeshifting Fiend Revealed, spotlit: true}, leave: true]

- name: Shapeshifting Fiend Revealed
  tier: 3
  type: solo
  about: "The thing under the disguise: tall, many-eyed and mantis-headed."
  motives: Bewilder, blink away, harvest souls
  difficulty: 17
  thresholds: [20, 32]
  hp: 10
  stress: 8
  attack: [Mantis Claws, 3, very close, 3d12+5 phy]
  experiences: {Hellbound: 3, Immortal: 2}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Fiendish Resistance: {when: always, do: [resist: magic], note: It sees through conjured illusions.}
    Demonic Rage:
      kind: action
      cost: {fear: 1}
      targets: one
      do:
        - condition: Raging
          to: self
          until: scene
          rules:
            - {when: always, do: [{bonus: attacks, amount: "{stress_marked}"}]}
            - {when: dealing damage, do: [deal: direct]}
            # Not `next attack`, which comes too soon when the hit waits for a character's answer.
            - {when: [hits, misses], do: [end: this]}
        - attack: standard
    Hall of Mirrors:
      kind: action
      cost: {stress: 2}
      note: Each token is a false image, in step with the countdown. They foil only attacks.
      do: [stop: Duplicate, {countdown: Duplicate, start: 4}, {add_tokens: 4, most: 4}]
      also:
        - {when: always, given: {running: Duplicate}, do: [{bonus: difficulty, amount: "{tokens}"}]}
        - {when: is missed, given: {running: Duplicate, target: pc}, do: [remove_tokens: 1, tick: Duplicate]}
        - when: countdown
          given: {countdown: Duplicate}
          do: [remove_tokens: all, say: Only the real Fiend is left.]
    Flash Claw:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Close.
      do: [{attack: roll, hit: [damage: 3d20 mag]}]
    Mind Games:
      kind: reaction
      when: taking damage
      given: {attack: true, result: [success, fear]}
      cost: {stress: 1}
      targets: one
      note: The attacker must be farther off than Very Close, and the character you pick within it.
      manual: Magic damage that was an odd number is passed on 1 too high. Correct the HP if that crossed a threshold.
      do:
        - move: is suddenly standing where the Fiend was
        - check: {type: magic}
          then: [{damage: "{damage} mag", times: 2}]  # which undoes the Fiend's resistance
          otherwise: [damage: "{damage} phy"]
        - take: nothing

- name: Stag Knight
  tier: 3
  type: standard
  about: An antlered champion of the wildwood, mailed in briars.
  motives: Patrol, single out, drive off
  difficulty: 17
  thresholds: [19, 36]
  hp: 7
  stress: 5
  attack: [Bramble Sword, 3, melee, 3d8+3 phy]
  experiences: {Forest Knowledge: 3}
  edible: false
  features:
    From Above:
      when: dealing damage
      given: {standard: true, ask: "Is the Knight higher up than the target?"}
      do: [{deal: instead, amount: 3d12+3 phy}]
    Blade of the Forest:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Very Close.
      do: [{attack: roll, hit: [{roll: 3d4, results: {}}]}]
      manual: For each one hit, add their own Major threshold to the 3d4 and deal that as physical damage.
    Thorny Armor:
      kind: reaction
      when: damaged
      given: {attack: true}
      cost: {stress: 1}
      note: Only against an attacker in Melee.
      do: [damage: 1d10+5 phy]

- name: Storm Titan
  tier: 3
  type: solo
  about: An age-old giant of cloud and lightning, as moody as the weather.
  motives: Observe, brood, lash out
  difficulty: 20
  thresholds: [35, 70]
  hp: 11
  stress: 8
  attack: [Lightning Bolt, 7, far, 3d20+10 mag]
  experiences: {Power of the Storm: 3}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Momentum: {like: momentum}
    Ball Lightning:
      kind: action
      cost: {fear: 1}
      note: Each token is an orb. They form within Close, and may drift a Close distance on each of the Titan's spotlights.
      do: [add_tokens: 1d4]
      also:
        - given: {ask: "Has an orb drifted within Very Close of a character?"}
          cost: {tokens: 1}
          targets: one
          do: [damage: 4d6 mag]
        - given: {ask: "Has someone hit an orb, at the Titan's Difficulty, with magic damage?"}
          cost: {tokens: 1}
          do: [say: An orb fizzles out.]
    Storm Bringer:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character within Close.
      do:
        - call: strength
          fail: [damage: 3d12 mag, {condition: Vulnerable, until: lifted, ends: spotlight}]
          success: [{damage: 3d12 mag, half: true}]
    Thunderclap:
      kind: action
      cost: {fear: 1}
      targets: several
      most: 3
      note: Characters it faces, within Close.
      do: [mark: stress, {condition: Thunderstruck, counts_as: vulnerable, until: lifted, ends: roll with hope}]

- name: Treant Sapling
  tier: 3
  type: minion
  about: A young tree, only just awake.
  motives: Hide, encircle, thrash
  difficulty: 14
  thresholds: []
  hp: 1
  stress: 1
  attack: [Branches, 0, melee, 8 phy]
  features:
    Minion (6): {like: minion, amount: 6}
    Group Attack: {kind: action, like: group attack, amount: 8 phy}

- name: Unicorn
  tier: 3
  type: standard
  about: A holy spirit in the shape of a one-horned steed.
  motives: Ward, heal, read hearts
  difficulty: 17
  thresholds: [19, 36]
  hp: 7
  stress: 5
  attack: [Hoof & Horn, 3, melee, 3d10+3 mag]
  experiences: {Magic: 3, Nature: 3}
  edible: false
  features:
    Celestial Lance:
      when: damaged
      do: [{condition: Unicorn's Foe, until: scene}]
      also: [{when: dealing damage, given: {standard: true, target_has: Unicorn's Foe, mine: true}, do: [deal: double]}]
    Healing Touch:
      kind: action
      count: stress
      cost: {stress: "{count}"}
      targets: ally
      note: Another creature, within Melee.
      do: [{clear: hp, to: target, amount: "{count}"}]
    Protective Aura:
      kind: action
      cost: {stress: 1}
      note: It covers allies for as long as they stay within Very Close.
      do:
        - condition: Protective Aura
          to: self
          until: lifted
          ends: damaged
          rules: [{when: always, do: [{edge: disadvantage, rolls: attacks against}]}]
      also:
        - when: always
          whose: ally
          given: {has: Protective Aura, ask: "Is the ally under attack within Very Close of the Unicorn?"}
          do: [{edge: disadvantage, rolls: attacks against}]
    Teleport:
      kind: action
      cost: {stress: 1}
      note: It jumps as far as Very Far. As many as three allies from within Very Close may go too.
      do: [say: The Unicorn winks out and stands somewhere else.]

- name: Vampire
  tier: 3
  type: standard
  about: A well-spoken corpse that lives on the blood of others.
  motives: Beguile, lie, drink
  difficulty: 16
  thresholds: [18, 35]
  hp: 5
  stress: 4
  attack: [Rapier, 3, melee, 3d8 phy]
  experiences: {Nocturnal Hunter: 3}
  edible: false
  features:
    Draining Bite:
      kind: action
      targets: one
      note: Within Melee.
      do:
        - attack: roll
          hit: [{damage: 5d4 phy, wounded: [lose_hope: 1, mark: stress, clear: hp]}]
    Mistform:
      kind: reaction
      when: taking damage
      given: {type: physical}
      cost: {fear: 1}
      do: [take: half]

- name: Vampire Bat Swarm
  tier: 3
  type: horde
  horde: 5
  about: Enough thirsty little wings to darken the sky.
  motives: Engulf, bite, infect
  difficulty: 15
  thresholds: [16, 30]
  hp: 8
  stress: 3
  attack: [Fangs, 1, melee, 3d6+6 phy]
  experiences: {Blood: 3}
  features:
    Horde (2d6): {like: horde, amount: 2d6}
    Blinding Multitude:
      when: always
      whose: ally
      given: {ask: "Is the attacker in Melee with the Swarm, and aiming at something else?"}
      do: [{edge: disadvantage, rolls: attacks against}]
    Bloodsuckers:
      kind: reaction
      when: deals damage
      cost: {stress: 1}
      do: [mark: hp, clear: hp]

- name: Vampire Lord
  tier: 3
  type: solo
  about: A deathless tyrant, older than any kingdom still standing.
  motives: Defile, dominate, endure
  difficulty: 18
  thresholds: [24, 45]
  hp: 7
  stress: 7
  attack: [Claws, 5, melee, 3d10+2 phy]
  experiences: {Evil: 3, Noble: 3}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Midnight Heart:
      when: defeated
      given: {lacks: Heartless}
      note: The heart is stashed somewhere secret, and the Lord rises again within Close of it.
      do: [{countdown: Midnight Heart, start: 6, ticks: long-term}]
      also:
        - when: countdown
          given: {countdown: Midnight Heart}
          do: [{clear: hp, amount: all}, {clear: stress, amount: all}, end: Hellwing]
        - given: {ask: "Has the heart been destroyed?"}
          do: [{condition: Heartless, to: self, until: lifted}, stop: Midnight Heart, {mark: hp, to: self, amount: all}]
      manual: See that the countdown drops by one for each of the party's long rests, and at no other time. Remove it if the heart is destroyed meanwhile.
    Terrifying:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Dismay every character within Close, targets: several, then: [lose_hope: 1]}
    Unleash Hellfire:
      kind: action
      cost: {stress: 1}
      note: The d4 is how many blasts you place, anywhere within Far. Each covers Very Close around it, and they may overlap.
      do:
        - roll: 1d4
          results:
            1:
              - {offer: Burn those in one blast, targets: several, then: [damage: 3d6 mag]}
            2:
              - {offer: Burn those in one blast, targets: several, then: [damage: 3d6 mag]}
              - {offer: Burn those in two blasts, targets: several, then: [damage: 6d6 mag]}
            3:
              - {offer: Burn those in one blast, targets: several, then: [damage: 3d6 mag]}
              - {offer: Burn those in two blasts, targets: several, then: [damage: 6d6 mag]}
              - {offer: Burn those in three blasts, targets: several, then: [damage: 9d6 mag]}
            4:
              - {offer: Burn those in one blast, targets: several, then: [damage: 3d6 mag]}
              - {offer: Burn those in two blasts, targets: several, then: [damage: 6d6 mag]}
              - {offer: Burn those in three blasts, targets: several, then: [damage: 9d6 mag]}
              - {offer: Burn those in four blasts, targets: several, then: [damage: 12d6 mag]}
    Resurgence:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: hope}
      cost: {fear: 1}
      note: Only if the character is within Very Close.
      do: [choose: {Clear an HP: [clear: hp], Clear a Stress: [clear: stress]}]
    Melt into Shadow:
      kind: reaction
      when: taking damage
      given: {target: pc}
      cost: {fear: 1}
      note: If it works, the Lord reappears anywhere within Far.
      do:
        - roll: 1d6
          results:
            5-6:
              - say: The blow passes through empty darkness.
              - condition: Melted away
                to: self
                until: scene
                rules: [{when: taking damage, do: [take: nothing, end: this]}]
    Hellwing:
      kind: evolution
      when: marks hp
      given: {hp_marked: half, lacks: Hellwing}
      note: In this shape its Claws reach Close.
      do:
        - say: The Vampire Lord swells into a monstrous bat.
        - condition: Hellwing
          to: self
          until: lifted
          rules: [{when: dealing damage, given: {standard: true}, do: [{deal: instead, amount: 3d12+6 phy}]}]
    On Crimson Wings:
      when: always
      given: {has: Hellwing, ask: "Is it flying?"}
      do: [{bonus: difficulty, amount: 1}]
    Bloodbath:
      kind: reaction
      when: [damaged, defeated]
      given: {has: Hellwing, severity: major}
      note: The pool spreads to Very Close, stays where it fell and harms all but the Hellwing. It burns again only from the next GM turn on.
      do:
        - {condition: Blood Spilled, to: self, until: scene}
        - {offer: Burn everyone in the pool, targets: several, then: [damage: 3d10 mag]}
      also:
        - when: spotlight
          given: {has: Blood Spilled}
          do:
            - {offer: Burn everyone in the pool, targets: several, then: [damage: 3d6 mag]}

- name: Vault Guardian Gaoler
  tier: 3
  type: support
  about: A walking prison cell, with a chest that opens to take intruders in.
  motives: Seize, cage, haul off
  difficulty: 16
  thresholds: [19, 33]
  hp: 5
  stress: 3
  attack: [Body Bash, 2, very close, 3d6+2 phy]
  edible: false
  features:
    Blocking Shield:
      when: always
      given: {ask: "Is the attacker within Melee?", target_lacks: Locked Up}
      do: [{edge: disadvantage, rolls: attacks against}]
    Lock Up:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Very Close.
      do:
        - attack: roll
          hit:
            - {condition: Locked Up, counts_as: restrained, escape: strength, difficulty: 18, ends: source defeated}
            - move: is shut inside the Gaoler, with nothing else in reach to attack

- name: Vault Guardian Sentinel
  tier: 3
  type: bruiser
  about: A gilded automaton, long idle, with one arm built for smashing.
  motives: Guard, corner, eradicate
  difficulty: 17
  thresholds: [21, 40]
  hp: 6
  stress: 3
  attack: [Charged Mace, 3, very close, 2d12+1 phy]
  edible: false
  features:
    Kinetic Slam: {when: deals damage, given: {standard: true}, do: [move: is batted out to Very Close]}
    Box In:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Very Close. Keep the switch on for as long as they stay that near.
      do: [{condition: Boxed In, group: Box In, until: scene}]
      also:
        - when: always
          whose: pc
          given: {target_has: Boxed In, ask: "Is the Boxed In character within Very Close?"}
          do: [{edge: disadvantage, rolls: attacks}]
    Mana Bolt:
      kind: action
      cost: {fear: 1}
      targets: several
      note: It lands anywhere within Far, and catches everyone Very Close to the spot.
      do:
        - call: agility
          fail: [damage: 2d8+20 mag, move: is blasted out to Close]
          success: [{damage: 2d8+20 mag, half: true}]
    Momentum: {kind: reaction, like: momentum}

- name: Vault Guardian Turret
  tier: 3
  type: ranged
  about: A heavy gun that scuttles into position on a dozen legs.
  motives: Guard, take aim, pin
  difficulty: 16
  thresholds: [20, 32]
  hp: 5
  stress: 4
  attack: [Magitech Cannon, 3, far, 3d10+3 mag]
  edible: false
  features:
    Slow Firing:
      when: spotlight
      note: While Charging it may do anything except its standard attack.
      do:
        - check: {has: Charging}
          then: [end: Charging]
          otherwise: [{condition: Charging, to: self, until: scene}]
    Mark Target:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Far.
      do:
        - condition: Marked
          until: lifted
          ends: source defeated
          rules: [{when: gains condition, given: {has: Hidden}, do: [end: this]}]
      manual: Judge attacks on a Marked character against half their Evasion.
    Concentrate Fire:
      kind: reaction
      when: dealing damage
      whose: ally
      cost: {stress: 1}
      note: The victim must be within Far of the Turret.
      do: [{deal: more, amount: 3d10+3 mag}]
    Detonation:
      kind: reaction
      when: defeated
      targets: several
      note: Everyone within Close.
      do:
        - call: agility
          fail: [damage: 3d20 phy]
          success: [{damage: 3d20 phy, half: true}]

- name: Viscera Sucker
  tier: 3
  type: skulk
  about: A blood-drinker that leaves its legs at home and hunts on the wing, guts trailing.
  motives: Swoop, entangle, drink
  difficulty: 14
  thresholds: [16, 30]
  hp: 5
  stress: 3
  attack: [Long Nails, 2, melee, 2d6+7 phy]
  experiences: {Flying: 3}
  edible: false
  features:
    Join or Die:
      given: {ask: "Has the sun risen with its body still in two pieces?"}
      do: [{mark: hp, to: self, amount: all}]
    Entangling Entrails:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Very Close.
      do: [{condition: Restrained, escape: strength, difficulty: 16, ends: source defeated}]
    Lifesuck:
      kind: action
      given: {target_has: Restrained}
      cost: {stress: 1}
      targets: one
      note: Within Melee.
      do: [mark: hp, clear: hp]

- name: Whisper Wraith
  tier: 3
  type: skulk
  about: A drifting black rag of a ghost, woven from regrets.
  motives: Smother, hoist, let fall
  difficulty: 16
  thresholds: [20, 32]
  hp: 6
  stress: 6
  attack: [Shadow Touch, 4, melee, 3d8+4 mag]
  experiences: {Dreams: 4}
  edible: false
  features:
    Greater Specter: {when: always, do: [resist: physical], note: Walls and floors don't stop it.}
    Spooky:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Unnerve every character within Close, targets: several, then: [mark: stress]}
    # What is split is the damage left after the Wraith's resistance.
    Nightmare Shroud:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Melee.
      do:
        - condition: Shrouded
          escape: strength
          ends: [source major, source defeated]
          rules:
            - {when: always, do: [{edge: disadvantage, rolls: attacks}]}
            - {when: rolls, given: {result: fear}, do: [{mark: stress, to: self}]}
            - when: taking damage
              whose: source
              do:
                - check: {type: magic}
                  then: [{damage: "{damage} mag", half: true, to: self}]
                  otherwise: [{damage: "{damage} phy", half: true, to: self}]
                - take: half

- name: Wyvern
  tier: 3
  type: standard
  about: The dragon's lesser cousin, and the ruin of highland herders.
  motives: Circle, screech, carry off
  difficulty: 16
  thresholds: [18, 35]
  hp: 7
  stress: 5
  attack: [Teeth & Claws, 2, very close, 3d8+5 phy]
  experiences: {Death from Above: 4}
  features:
    Double Strike:
      kind: action
      cost: {stress: 1}
      targets: one
      do:
        - choose:
            Both at this target: [{attack: standard, times: 2, combine: true}]
            One each at two targets:
              - attack: standard
              - {offer: Make the second attack, targets: one, then: [attack: standard]}
    Terrifying Shriek:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Far.
      manual: Terrified blocks all Hope. Use /hope set for any that does not come from a roll.
      do:
        - condition: Terrified
          escape: presence
          difficulty: 18
          ends: source defeated
          rules: [{when: always, do: [cannot: gain hope]}]
    Clutch:
      kind: reaction
      when: hits
      given: {target: pc}
      cost: {fear: 1}
      do:
        - condition: Clutched
          counts_as: restrained
          escape: strength
          difficulty: 18
          ends: [source major, source defeated]
          rules: [{when: always, do: [{edge: disadvantage, rolls: attacks}]}]

- name: Young Fire Dragon
  tier: 3
  type: solo
  about: A red wyrm, not yet full grown, that trails smoke as it flies.
  motives: Scorch, rend, plunder
  difficulty: 18
  thresholds: [21, 34]
  hp: 10
  stress: 6
  attack: [Bite & Claws, 7, close, 4d10 phy]
  experiences: {Burning Rage: 3}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Intimidating:
      when: spotlight
      given: {ask: "Did this spotlight cost you a Fear?"}
      targets: several
      note: Every character within Close.
      do:
        - choose:
            Lose a Hope: [{lose_hope: 1, otherwise: [mark: stress]}]
            Mark a Stress: [mark: stress]
          by: target
    Flame Breath:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone it faces, within Close.
      do:
        - call: agility
          fail:
            - {damage: 4d8+3 mag, wounded: [{condition: Vulnerable, until: lifted, ends: clears hp}]}
          success:
            - choose:
                Mark a Stress: [mark: stress]
                Take half damage:
                  - damage: 4d8+3 mag
                    half: true
                    wounded: [{condition: Vulnerable, until: lifted, ends: clears hp}]
              by: target
    Eruption:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Lava splits the ground in a straight line, out to Far. Every character along it.
      do: [{call: agility, fail: [{condition: Burned, counts_as: vulnerable, until: rest}, gain_fear: 1]}]
    Blazing Scales:
      kind: reaction
      when: [attacked, defeated]
      given: {attack: true, ask: "Is the attacker within Very Close?"}
      do: [mark: stress]
    Slash and Burn:
      kind: reaction
      when: hits
      given: {standard: true}
      do: [gain_fear: 1]
      also:
        - {when: dealing damage, given: {standard: true}, cost: {stress: 1}, do: [{deal: more, amount: 10 mag}]}

- name: Young Ice Dragon
  tier: 3
  type: solo
  about: A pale wyrm, not yet full grown, that brings winter with it.
  motives: Chill, bury, guard its hoard
  difficulty: 18
  thresholds: [21, 41]
  hp: 10
  stress: 6
  attack: [Bite and Claws, 7, close, 4d10 phy]
  experiences: {Protect What Is Mine: 3}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Rend and Crush:
      when: deals damage
      given: {ask: "Did they take it without using armor?"}
      do: [mark: stress]
    No Hope:
      when: rolls
      whose: pc
      given: {result: fear}
      note: It reaches out to Far.
      do: [lose_hope: 1]
    Blizzard Breath:
      kind: action
      cost: {fear: 2}
      targets: several
      note: Everyone it faces, within Close.
      do:
        - call: agility
          fail: [damage: 4d6+5 mag, {condition: Restrained, escape: strength}]
          success:
            - choose:
                Mark 2 Stress: [{mark: stress, amount: 2}]
                Take half damage: [{damage: 4d6+5 mag, half: true}]
              by: target
    Avalanche:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone else within Far.
      do:
        - call: instinct
          fail:
            - {condition: Vulnerable, until: cure, cure: getting clear of the snow}
            - {check: {target: pc}, then: [gain_fear: 1]}
    Frozen Scales:
      kind: reaction
      when: [is hit, defeated]
      given: {attack: true, ask: "Is the attacker within Very Close?"}
      do:
        - mark: stress
        - condition: Chilled
          until: rest
          ends: clears stress
          rules: [{when: always, do: [{edge: disadvantage, rolls: attacks}]}]
    Momentum: {kind: reaction, like: momentum}
