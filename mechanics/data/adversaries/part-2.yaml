- name: Spellbound Armor
  tier: 1
  type: bruiser
  about: Enchanted plate that walks with nobody inside.
  motives: Stand guard, march, rattle
  difficulty: 10
  thresholds: [9, 17]
  hp: 6
  stress: 0
  attack: [Zweihänder, 0, very close, 1d10+1 phy]
  experiences: {Guardian: 2}
  edible: false
  features:
    Tireless:
      manual: Skip any Stress that an effect would force on it, and mark no HP in its place.
    Clatter & Recombobulate:
      kind: reaction
      when: defeated
      cost: {fear: 1}
      uses: 1
      do: [{clear: hp, amount: 2}, spotlight: true]

- name: Swarm of Rats
  tier: 1
  type: horde
  horde: 10
  about: A floor that squeaks, bites and climbs.
  motives: Gnaw, overrun, distract
  difficulty: 10
  thresholds: [6, 10]
  hp: 6
  stress: 2
  attack: [Claws, -3, melee, 1d8+2 phy]
  features:
    Horde (1d4+1): {like: horde, amount: 1d4+1}
    In Your Face:
      note: Use it whenever someone enters or leaves Melee with rats.
      do:
        - {condition: Swarming, to: self, until: scene}
        - {end: Swarmed, to: party}
        - offer: Pick everyone in Melee with rats
          targets: several
          then:
            - condition: Swarmed
              until: scene
              ends: source defeated
              rules:
                - when: always
                  given: {target_lacks: Swarming}
                  do: [{edge: disadvantage, rolls: attacks}]

- name: Sylvan Soldier
  tier: 1
  type: standard
  about: One of the wildwood's fey infantry.
  motives: Stalk, flank, vanish
  difficulty: 11
  thresholds: [6, 11]
  hp: 4
  stress: 2
  attack: [Scythe, 0, melee, 1d8+1 phy]
  experiences: {Tracker: 2}
  edible: false
  features:
    Pack Tactics:
      when: dealing damage
      given: {standard: true, present: Sylvan Soldier, ask: "Is a second Sylvan Soldier in Melee with the target?"}
      do: [{deal: instead, amount: 1d8+5 phy}]
    Forest Control:
      kind: action
      cost: {fear: 1}
      targets: one
      note: It topples a tree within Close. Pick who is underneath.
      do: [{call: agility, difficulty: 15, fail: [damage: 1d10 phy]}]
    Blend In:
      kind: reaction
      when: hits
      cost: {stress: 1}
      note: While it hides, pick a character who searches for it.
      do: [{condition: Hidden, to: self, until: lifted, ends: next attack}]
      also:
        - given: {has: Hidden}
          targets: one
          do: [{call: instinct, action: true, difficulty: 14, success: [end: Hidden]}]

- name: Tangle Bramble Swarm
  tier: 1
  type: horde
  horde: 3
  about: A rolling thicket with a thirst for veins.
  motives: Snare, squeeze, feed
  difficulty: 12
  thresholds: [6, 11]
  hp: 6
  stress: 3
  attack: [Thorns, 0, melee, 1d6+3 phy]
  experiences: {Camouflage: 2}
  features:
    Horde (1d4+2): {like: horde, amount: 1d4+2}
    Crush:
      kind: action
      given: {target_has: Brambles, ask: "Does the target carry at least 3 bramble tokens?"}
      cost: {stress: 1}
      targets: one
      do: [damage: 2d6+8 direct phy]
    Encumber:
      kind: reaction
      when: hits
      note: Brambles that are picked off land within Melee.
      do:
        - condition: Brambles
          counts_as: restrained
          until: lifted
          ends: source major
          stacks: 1
          rules:
            - when: always
              given: {tokens: 3}
              do: [{edge: advantage, rolls: rolls against}]
            # A Difficulty of 12 plus the tokens is rolled as 12, with the tokens as a penalty.
            - when: always
              given: {has: Untangling}
              do: [{bonus: actions, amount: "-{tokens}"}]
            - given: {ask: "Are they trying to pick the brambles off?"}
              do:
                - {condition: Untangling, to: self, until: scene, ends: next roll}
                - call: finesse
                  to: self
                  action: true
                  difficulty: 12
                  success: [{summon: Tangle Bramble, amount: "{tokens}"}, end: this]

- name: Tangle Bramble
  tier: 1
  type: minion
  about: One rolling knot of thirsty thorns.
  motives: Prick, cling, clump
  difficulty: 11
  thresholds: []
  hp: 1
  stress: 1
  attack: [Thorns, -1, melee, 2 phy]
  features:
    Minion (4): {like: minion, amount: 4}
    Group Attack: {kind: action, like: group attack, amount: 2 phy}
    Drain and Multiply:
      kind: reaction
      when: deals damage
      given: {attack: true, marked: 1, present: Tangle Bramble}
      targets: allies
      note: Pick three or more Tangle Brambles within Close.
      manual: Set the new Swarm's HP to the number that merged.
      do: [{leave: true, to: target}, summon: Tangle Bramble Swarm]

- name: Viper
  tier: 1
  type: minion
  about: A little snake with a bite that lingers.
  motives: Coil, lurk, poison
  difficulty: 11
  thresholds: []
  hp: 1
  stress: 1
  attack: [Bite, 3, melee, 1 phy]
  experiences: {Grounded: 4}
  features:
    Minion (4): {like: minion, amount: 4}
    Venomous:
      when: hits
      given: {standard: true}
      do:
        - condition: Envenomated
          rules: [{when: rolls, do: [{mark: stress, to: self}]}]
    Group Attack: {kind: action, like: group attack, amount: 1 phy}

- name: Waxwork Creation
  tier: 1
  type: solo
  about: A dripping, dim-witted giant of tallow.
  motives: Plod, groan, engulf
  difficulty: 13
  thresholds: [8, 15]
  hp: 10
  stress: 3
  attack: [Fists, 2, very close, 1d20 phy]
  experiences: {Giant-Sized: 2}
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    No Vital Organs:
      manual: Leave a critical's bonus out of any damage dealt to it.
    Wax Ball:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Far.
      do:
        - attack: roll
          hit: [damage: 1d12+2 phy, {condition: Restrained, escape: strength, difficulty: 15}]
    Splutch!:
      kind: reaction
      when: attacked
      given: {target: pc, ask: "Was it a weapon attack from Melee?"}
      note: The wax holds the weapon until its owner pulls it out.
      do:
        - roll: 1d6
          results:
            5-6: [{condition: Weapon stuck, escape: strength, difficulty: 15}]
    Smothering Grapple:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {fear: 1}
      note: Only in Melee. The victim is inside it, and goes where it goes.
      do:
        - condition: Trapped
          counts_as: restrained
          until: lifted
          ends: source major
          rules: [{when: spotlight, whose: source, do: [{mark: stress, to: self}]}]

- name: Weaponmaster
  tier: 1
  type: bruiser
  about: A drilled veteran behind an absurd length of steel.
  motives: Provoke, press, cow
  difficulty: 14
  thresholds: [8, 15]
  hp: 6
  stress: 3
  attack: [Claymore, 2, very close, 1d12+2 phy]
  edible: false
  features:
    # The source gives Taunted two durations. Its disadvantage here lasts as long as the condition.
    Goading Strike:
      kind: action
      targets: one
      do:
        - attack: standard
          hit:
            - offer: Taunt them
              cost: {stress: 1}
              then:
                - {condition: Goading, to: self, until: scene}
                - condition: Taunted
                  until: lifted
                  rules:
                    - when: always
                      given: {target_lacks: Goading}
                      do: [{edge: disadvantage, rolls: attacks}]
                    - {when: hits, do: [end: this]}
    Adrenaline Burst:
      kind: action
      cost: {fear: 1}
      uses: 1
      do: [{clear: hp, amount: 2}, {clear: stress, amount: 2}]
    Momentum: {kind: reaction, like: momentum}

- name: Young Dryad
  tier: 1
  type: leader
  about: A haughty sapling with a wood to answer for.
  motives: Marshal, tend, expel
  difficulty: 11
  thresholds: [6, 11]
  hp: 6
  stress: 2
  attack: [Scythe, 0, melee, 1d8+5 phy]
  experiences: {Leadership: 3}
  edible: false
  features:
    Voice of the Forest:
      kind: action
      cost: {stress: 1}
      targets: allies
      most: 1d4
      note: Only allies who can strike from where they stand.
      do:
        - condition: Urged on
          until: scene
          ends: next attack
          rules: [{when: dealing damage, given: {attack: true}, do: [deal: half]}]
        - {spotlight: true, to: target}
    Thorny Cage:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Very Close.
      do:
        - condition: Restrained
          escape: strength
          rules:
            - when: rolls
              whose: pc
              given: {ask: "Was that roll against the cage?"}
              do: [mark: stress]
    Momentum: {kind: reaction, like: momentum}

- name: Will-O’-The-Wisps
  tier: 1
  type: horde
  horde: 8
  about: Pretty lights, always a few steps off the path.
  motives: Beckon, bewilder, mislead
  difficulty: 9
  thresholds: [5, 9]
  hp: 4
  stress: 2
  attack: [Flash, -3, close, 1d4+2 mag]
  experiences: {Darkness: 3}
  edible: false
  features:
    Horde (1d4-1): {like: horde, amount: 1d4-1}
    Kaleidoscopic:
      note: Use it whenever someone comes within Very Close of wisps, or gets away.
      do:
        - {end: Entranced, to: party}
        - offer: Pick everyone within Very Close of wisps
          targets: several
          then: [{condition: Entranced, counts_as: vulnerable, until: scene, ends: source defeated}]
    Fascinating:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Far.
      do:
        - call: instinct
          difficulty: 13
          fail: [mark: stress, move: wanders as far as Close after the lights]

- name: Yufo
  tier: 1
  type: social
  about: A drifting bell of tendrils, only loosely attached to the present.
  motives: Observe, trade futures, sip feelings
  difficulty: 14
  thresholds: [6, 10]
  hp: 3
  stress: 5
  attack: [Tentacle Lash, -3, very close, 1d6+3 phy]
  experiences: {Secrets: 3, Floating Oddity: 3}
  features:
    Telepathic: {note: It speaks mind to mind as far as Very Far.}
    Psychic Strongbox: {note: Nothing can tamper with what it thinks or feels.}
    Glitch Wave:
      kind: action
      cost: {fear: 1}
      targets: several
      most: 3
      note: Within Close.
      do:
        - call: instinct
          fail:
            - condition: Desynced
              until: cure
              cure: Spend a downtime move steadying your mind
              rules:
                - when: always
                  given: {trait: instinct}
                  do: [{edge: disadvantage, rolls: all}]
    Temporal Corrosion:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {stress: 1}
      do:
        - condition: Corroded
          until: cure
          cure: Spend a downtime move mending your armor
          modifiers: {major threshold: -2, severe threshold: -2}

- name: Brawny Zombie
  tier: 1
  type: bruiser
  about: Death has made it bigger and no kinder.
  motives: Grab, wreck, hurl
  difficulty: 10
  thresholds: [8, 15]
  hp: 7
  stress: 4
  attack: [Slam, 2, very close, 1d12+3 phy]
  experiences: {Collateral Damage: 2, Throw: 4}
  edible: false
  features:
    Slow: {like: slow}
    Rend Asunder:
      kind: action
      given: {target_has: Restrained}
      targets: one
      note: Only someone in its own grip.
      do:
        - condition: Rending
          to: self
          until: scene
          ends: next attack
          rules: [{when: dealing damage, do: [deal: direct]}]
        - {attack: standard, edge: advantage}
    Rip and Tear:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {stress: 1}
      do: [condition: Restrained, {mark: stress, amount: 2}]

- name: Patchwork Zombie Hulk
  tier: 1
  type: solo
  about: A mass grave that got to its feet.
  motives: Grow, thrash, shriek
  difficulty: 13
  thresholds: [8, 15]
  hp: 10
  stress: 3
  attack: [Too Many Arms, 4, very close, 1d20 phy]
  experiences: {Intimidation: 2, Tear Things Apart: 2}
  edible: false
  features:
    Destructible:
      when: damaged
      given: {severity: major}
      do: [{mark: hp, to: self}]
    Flailing Limbs:
      when: always
      note: Everyone within Very Close.
      do: [reach: all]
    Another for the Pile:
      kind: action
      note: It uses up a dead body within Very Close.
      do: [clear: hp, clear: stress]
    Tormented Screams:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character within Far.
      do:
        - call: presence
          difficulty: 13
          fail: [lose_hope: 1, gain_fear: 1]
          success: [mark: stress]

- name: Rotted Zombie
  tier: 1
  type: minion
  about: Barely in one piece, and still coming.
  motives: Shuffle, crowd, chew
  difficulty: 8
  thresholds: []
  hp: 1
  stress: 1
  attack: [Bite, -3, melee, 2 phy]
  edible: false
  features:
    Minion (3): {like: minion, amount: 3}
    Group Attack: {kind: action, like: group attack, amount: 2 phy}

- name: Shambling Zombie
  tier: 1
  type: standard
  about: An appetite on two unsteady legs.
  motives: Lurch, pile on, feed
  difficulty: 10
  thresholds: [4, 6]
  hp: 4
  stress: 1
  attack: [Bite, 0, melee, 1d6+1 phy]
  edible: false
  features:
    Too Many to Handle:
      note: It mobs anyone in Melee while a second Zombie is within Close. Use it whenever that changes.
      do:
        - {end: Mobbed, to: party}
        - offer: Pick everyone that zombies are mobbing
          targets: several
          then:
            - condition: Mobbed
              until: scene
              ends: source defeated
              rules: [{when: always, do: [{edge: advantage, rolls: attacks against}]}]
    Horrifying:
      when: deals damage
      given: {attack: true, marked: 1}
      do: [mark: stress]

- name: Zombie Pack
  tier: 1
  type: horde
  horde: 2
  about: The dead, shoulder to shoulder.
  motives: Press in, drag down, feed
  difficulty: 8
  thresholds: [6, 12]
  hp: 6
  stress: 3
  attack: [Bite, -1, melee, 1d10+2 phy]
  edible: false
  features:
    Horde (1d4+2): {like: horde, amount: 1d4+2}
    Overwhelm:
      kind: reaction
      when: marks hp
      given: {attack: true}
      cost: {stress: 1}
      note: Only if the attack came from Melee.
      do: [attack: standard]

- name: Archer Squadron
  tier: 2
  type: horde
  horde: 2
  about: A rank of longbows that loose on one word.
  motives: Hold formation, rain arrows, fall back
  difficulty: 13
  thresholds: [8, 16]
  hp: 4
  stress: 3
  attack: [Longbow, 0, far, 2d6+3 phy]
  edible: false
  features:
    # The source names it Horde (1d4+3), but its text and SRD 1.0 say 1d6+3.
    Horde (1d6+3): {like: horde, amount: 1d6+3}
    Focused Volley:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Choose a spot within Far, then everyone within Close of it.
      do: [{attack: roll, edge: advantage, hit: [damage: 1d10+4 phy]}]
    Suppressing Fire:
      kind: action
      cost: {stress: 1}
      note: Choose a spot within Far. While the arrows fall, pick anyone who moves within Close of it.
      do: [{condition: Suppressing, to: self, until: scene, ends: any roll with fear}]
      also:
        - given: {has: Suppressing}
          targets: several
          do:
            - call: agility
              fail: [damage: 2d6+3 phy]
              success: [{damage: 2d6+3 phy, half: true}]

- name: Apprentice Assassin
  tier: 2
  type: minion
  about: A novice killer with more nerve than craft.
  motives: Impress, rush in, stab
  difficulty: 13
  thresholds: []
  hp: 1
  stress: 1
  attack: [Thrown Dagger, -1, very close, 4 phy]
  experiences: {Intrusion: 2}
  edible: false
  features:
    # The source names it Minion (4), but its text and SRD 1.0 say 6.
    Minion (6): {like: minion, amount: 6}
    Group Attack: {kind: action, like: group attack, amount: 4 phy}

- name: Assassin Poisoner
  tier: 2
  type: skulk
  about: A hired killer with a vial for every occasion.
  motives: Plan, dose, collect
  difficulty: 14
  thresholds: [8, 16]
  hp: 4
  stress: 4
  attack: [Poisoned Throwing Dagger, 3, close, 2d8+1 phy]
  experiences: {Intrusion: 2}
  edible: false
  features:
    Grindletooth Venom:
      when: deals damage
      given: {attack: true, marked: 1}
      do: [{condition: Vulnerable, until: lifted, ends: clears hp}]
    Out of Nowhere:
      when: always
      given: {has: Hidden}
      do: [{edge: advantage, rolls: attacks}]
    Fumigation:
      kind: action
      targets: several
      note: Smoke covers everyone within Close.
      do:
        - condition: Dizzied
          until: lifted
          ends: next roll
          rules: [{when: always, do: [{edge: disadvantage, rolls: actions}]}]

- name: Master Assassin
  tier: 2
  type: leader
  about: The one the other knives are afraid of.
  motives: Scheme, finish, slip away
  difficulty: 15
  thresholds: [12, 25]
  hp: 7
  stress: 5
  attack: [Serrated Dagger, 5, close, 2d10+2 phy]
  experiences: {Command: 3, Intrusion: 3}
  edible: false
  features:
    Won't See It Coming:
      when: dealing damage
      given: {has: Hidden}
      do: [deal: direct]
    # Allies are picked before the cost is paid, so the limit is what will then be free of its 5 Stress.
    Strike as One:
      kind: action
      given: {target_named: Assassin}
      cost: {stress: 1}
      targets: allies
      most: "4-{stress_marked}"
      note: Other Assassins only.
      do: [{spotlight: true, to: target}]
    The Subtle Blade:
      kind: reaction
      when: dealing damage
      given: {standard: true, target_has: Vulnerable}
      cost: {fear: 1}
      do: [{deal: instead, amount: severe}]
    Momentum: {kind: reaction, like: momentum}

- name: Banshee
  tier: 2
  type: skulk
  about: A pale fey ghost whose grief can stop a heart.
  motives: Keen, startle, grieve
  difficulty: 14
  thresholds: [9, 18]
  hp: 5
  stress: 3
  attack: [Fingernails, 2, melee, 2d6+1 mag]
  experiences: {Vain: 3, Wrathful: 3}
  edible: false
  features:
    Specter:
      when: always
      note: Passing through solid things carries it as far as Close.
      do: [resist: physical]
      also:
        - cost: {stress: 1}
          do: [say: It glides through whatever stands in its way.]
    Terrifying:
      when: hits
      note: Every character within Close loses the Hope.
      do:
        - gain_fear: 1
        - {offer: Pick everyone within Close, targets: several, then: [lose_hope: 1]}
    Scare Tactic:
      kind: action
      cost: {fear: 1}
      uses: 3
      targets: one
      note: It blinks as far as Very Far, into Melee with its victim.
      do: [{mark: stress, amount: 1d4, otherwise: [mark: hp, lose_hope: 1]}]
    Wail of Despair:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character within Close.
      do:
        - call: presence
          fail: [{damage: 1d12+1 mag, times: 2}, move: is flung out to Close]
          success: [damage: 1d12+1 mag]

- name: Basilisk
  tier: 2
  type: standard
  about: A beaked reptile that makes statues, then eats them.
  motives: Stare, creep, crunch
  difficulty: 14
  thresholds: [8, 19]
  hp: 4
  stress: 4
  attack: [Jaws & Claws, 1, melee, 2d6+4 phy]
  features:
    Petrify:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Far.
      do:
        - call: instinct
          fail:
            - check: {target_has: Stiff}
              then:
                - condition: Petrified
                  until: cure
                  cure: Be daubed with a Basilisk's spit
                  rules: [{when: always, do: [cannot: act]}]
              otherwise:
                - condition: Stiff
                  until: rest
                  ends: source defeated
                  rules: [{when: rolls, do: [{mark: stress, to: self}]}]
          success: [mark: stress]
    CRONCH!:
      kind: action
      given: {target_has: Petrified}
      cost: {stress: 1}
      targets: one
      note: Within Melee.
      do: [death_move: true]

- name: Battle Box
  tier: 2
  type: solo
  about: It passes for a crate until one of its faces lights up.
  motives: Lie low, surprise, run amok
  difficulty: 15
  thresholds: [10, 20]
  hp: 8
  stress: 6
  attack: [Slam, 2, melee, 2d6+3 phy]
  experiences: {Camouflage: 2}
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    Randomized Tactics:
      kind: action
      cost: {stress: 1}
      do:
        - roll: 1d6
          results:
            1:
              - offer: "Mana Beam: one target within Far"
                targets: one
                then: [{attack: roll, hit: [damage: 2d10+2 mag]}]
            2:
              - offer: "Fire Jets: everyone within Close"
                targets: several
                then: [{attack: roll, hit: [damage: 2d8 phy]}]
            3:
              - offer: "Trample: every character within Close"
                targets: several
                then:
                  - attack: roll
                    hit: [damage: 1d6+5 phy, {condition: Vulnerable, until: lifted, ends: roll with hope}]
            4:
              - offer: "Shocking Gas: everyone within Close"
                targets: several
                then: [{call: finesse, fail: [{mark: stress, amount: 3}]}]
            5:
              - offer: "Stunning Clap: everyone within Very Close"
                targets: several
                then: [{call: strength, fail: [{condition: Vulnerable, until: lifted, ends: source defeated}]}]
            6:
              - offer: "Psionic Whine: everyone within Close"
                targets: several
                then: [{call: presence, fail: [damage: 2d4+9 direct mag]}]
    Overcharge:
      kind: reaction
      when: dealing damage
      given: {attack: true}
      cost: {stress: 1}
      do: [{deal: more, amount: 1d6}, gain_fear: 1]
    Death Quake:
      kind: reaction
      when: defeated
      targets: several
      note: It blows up, catching everyone within Close.
      do: [{call: instinct, fail: [damage: 2d8+1 mag]}]

- name: Berserker Alpha
  tier: 2
  type: leader
  about: A war chief who drinks to grow fangs.
  motives: Transform, rally, chase
  difficulty: 14
  thresholds: [13, 26]
  hp: 6
  stress: 4
  attack: [Tooth & Claw, 3, melee, 2d10+2 phy]
  experiences: {Hunt: 3, Keen Senses: 2}
  edible: false
  features:
    Pack Fury:
      when: always
      note: Its tokens are the other allies within Very Close of its target. Recount before it attacks.
      do: [{bonus: attacks, amount: "{tokens}"}]
      also:
        - do:
            - remove_tokens: all
            - {offer: Pick the allies near its target, targets: allies, then: [add_tokens: "{targets}"]}
    Bark at the Moon:
      kind: action
      cost: {fear: 1}
      uses: 1
      targets: allies
      note: Every other ally within Close.
      do: [{clear: hp, to: target}, {clear: stress, to: target}]
    Berserker Rage:
      kind: reaction
      when: marks stress
      given: {stress_marked: all}
      uses: 1
      do:
        - condition: Raging
          to: self
          until: scene
          rules: [{when: dealing damage, do: [{deal: more, amount: 6}]}]

- name: Berserker Initiate
  tier: 2
  type: standard
  about: New to the brew, and already half animal.
  motives: Gang up, revel, bay
  difficulty: 13
  thresholds: [9, 18]
  hp: 4
  stress: 3
  attack: [Tooth & Claw, 1, melee, 2d10 phy]
  experiences: {Hunt: 3}
  edible: false
  features:
    Pack Fury:
      when: always
      note: Its tokens are the other allies within Very Close of its target. Recount before it attacks.
      do: [{bonus: attacks, amount: "{tokens}"}]
      also:
        - do:
            - remove_tokens: all
            - {offer: Pick the allies near its target, targets: allies, then: [add_tokens: "{targets}"]}
    Berserker Rage:
      kind: reaction
      when: marks stress
      given: {stress_marked: all}
      uses: 1
      do:
        - condition: Raging
          to: self
          until: scene
          rules: [{when: dealing damage, do: [{deal: more, amount: 4}]}]

- name: Centaur Warden
  tier: 2
  type: ranged
  about: A hoofed archer who keeps the wild country wild.
  motives: Warn, circle, repel
  difficulty: 14
  thresholds: [10, 19]
  hp: 5
  stress: 3
  attack: [Recurved Bow, 2, far, 2d8+4 phy]
  experiences: {Nature: 2, Philosophy: 2}
  edible: false
  features:
    Flanking Maneuver:
      when: always
      given: {standard: true, ask: "Is one of its allies in Melee with its target?"}
      do: [{bonus: attacks, amount: 2}]
    Eye of the Sage:
      kind: action
      cost: {stress: 1}
      targets: one
      do:
        - condition: Taking aim
          to: self
          until: scene
          ends: next attack
          rules: [{when: always, do: [critical_from: 19]}]
        - {attack: standard, edge: advantage}
    Trample:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone along a straight run, as long as Far.
      do:
        - call: agility
          fail: [{damage: 1d6+2 phy, times: 2}, mark: stress]
          success: [damage: 1d6+2 phy]
    Quick Volley:
      kind: reaction
      cost: {stress: "{targets}-1"}
      targets: several
      note: Use this as its standard attack, picking all of its targets within Far.
      do: [attack: standard]

- name: Chaos Skull
  tier: 2
  type: ranged
  about: A hovering death's head that spits raw sorcery.
  motives: Jeer, drain, obey
  difficulty: 15
  thresholds: [8, 16]
  hp: 5
  stress: 4
  attack: [Energy Blast, 2, close, 2d8+3 mag]
  edible: false
  features:
    Levitation: {when: always, do: [shrugs: [Restrained]], note: It hovers a few feet up.}
    Wards: {when: always, do: [resist: magic]}
    Magic Burst:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Close.
      do: [{attack: roll, hit: [damage: 2d6+4 mag]}]
    Siphon Magic:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Very Close, and only someone who has a Spellcast trait.
      do:
        - attack: roll
          hit:
            - {mark: stress, amount: 1d4}
            - {clear: stress, amount: "{last}"}
            - {offer: Spotlight it again, then: [spotlight: true]}

- name: Chicken-Foot Hut
  tier: 2
  type: bruiser
  about: A cottage that struts, scratches and kicks.
  motives: Guard its owner, bound, stomp
  difficulty: 16
  thresholds: [14, 27]
  hp: 8
  stress: 2
  attack: [Clawed Feet, 2, very close, 2d10+3 phy]
  experiences: {Forests: 2}
  edible: false
  features:
    Fast: {note: Its move in a spotlight reaches Far.}
    Double Strike:
      kind: action
      cost: {stress: 1}
      targets: one
      do:
        - choose:
            Both at this target: [{attack: standard, times: 2, combine: true}]
            One here and one elsewhere:
              - attack: standard
              - {offer: Pick the second target, targets: one, then: [attack: standard]}
    Pin:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {stress: 1}
      note: It hauls its catch wherever it goes.
      do: [condition: Restrained]

- name: Conscript
  tier: 2
  type: minion
  about: Handed a spear last week, and not by choice.
  motives: Obey, huddle, get home
  difficulty: 12
  thresholds: []
  hp: 1
  stress: 1
  attack: [Spears, 0, very close, 6 phy]
  edible: false
  features:
    # The source names it Minion (4), but its text and SRD 1.0 say 6.
    Minion (6): {like: minion, amount: 6}
    Group Attack: {kind: action, like: group attack, amount: 6 phy}

- name: Courtesan
  tier: 2
  type: social
  about: Can make or ruin you with one eyebrow.
  motives: Charm, angle, climb
  difficulty: 13
  thresholds: [7, 13]
  hp: 3
  stress: 4
  attack: [Dagger, -3, melee, 1d4+3 phy]
  experiences: {Manipulation: 3, Socialite: 3}
  edible: false
  features:
    Searing Glance:
      kind: reaction
      when: rolls
      whose: pc
      given: {trait: presence}
      cost: {stress: 1}
      note: Within Close.
      do:
        - check: {result: failure}
          then:
            - {mark: stress, amount: 2}
            - condition: Vulnerable
              until: scene
              rules:
                - when: rolls
                  given: {result: success, ask: "Did they just best the Courtesan socially?"}
                  do: [end: this]
          otherwise: [mark: stress]

- name: Cult Adept
  tier: 2
  type: support
  about: A cult's spellcaster, well practised in the dark.
  motives: Ingratiate, bind, pry
  difficulty: 14
  thresholds: [9, 18]
  hp: 4
  stress: 6
  attack: [Rune-Covered Rod, 2, far, 2d4+3 mag]
  experiences: {Fallen Lore: 2, Rituals: 2}
  edible: false
  features:
    Enervating Blast:
      kind: action
      cost: {fear: 1}
      targets: one
      do: [{attack: standard, hit: [mark: stress]}]
    Shroud of the Fallen:
      kind: action
      cost: {stress: 1}
      targets: ally
      note: Within Close.
      do:
        - condition: Protected
          until: lifted
          ends: source defeated
          rules: [{when: always, do: [resist: [physical, magic]]}]
    Shadow Shackles:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Choose a spot within Far, then everyone within Close of it.
      do:
        - condition: Shackled
          counts_as: restrained
          escape: [strength, instinct]
          rules: [{when: rolls, do: [{lose_hope: 1, to: self}]}]
      also:
        # Without a Hope to pay, there is no action roll.
        - when: always
          whose: pc
          given: {target_has: Shackled, target_hope_below: 1}
          do: [cannot: act]
    Fear Is Fuel:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: [failure, fear], stress_marked: 1}
      uses: 2
      do: [clear: stress]

- name: Cult Fang
  tier: 2
  type: skulk
  about: A cutthroat who found religion.
  motives: Abduct, separate, advance
  difficulty: 15
  thresholds: [9, 17]
  hp: 4
  stress: 4
  attack: [Long Knife, 2, melee, 2d8+4 phy]
  edible: false
  features:
    Shadow's Embrace:
      cost: {stress: 1}
      note: Its step joins two shadows within Far. Walls are as good as floors to it, at no cost.
      do: [say: It sinks into the dark and rises somewhere else.]
    Pick Off the Straggler:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Melee.
      do:
        - call: instinct
          fail:
            - {mark: stress, amount: 2}
            - move: "vanishes with the Fang, and both reappear in darkness as distant as Far"
            - condition: Vulnerable
          success: [mark: stress]

- name: Cult Initiate
  tier: 2
  type: minion
  about: A fresh convert with everything to prove.
  motives: Serve, chant, covet
  difficulty: 13
  thresholds: []
  hp: 1
  stress: 1
  attack: [Ritual Dagger, 0, melee, 5 phy]
  edible: false
  features:
    # The source names it Minion (4), but its text and SRD 1.0 say 6.
    Minion (6): {like: minion, amount: 6}
    Group Attack: {kind: action, like: group attack, amount: 5 phy}

- name: Demonic Hound Pack
  tier: 2
  type: horde
  horde: 1
  about: Hunting dogs with furnaces behind their ribs.
  motives: Terrorize, savage, fetch
  difficulty: 15
  thresholds: [11, 23]
  hp: 6
  stress: 3
  attack: [Claws and Fangs, 0, melee, 2d8+2 phy]
  experiences: {Scent Tracking: 3}
  edible: false
  features:
    Horde (2d4+1): {like: horde, amount: 2d4+1}
    Dreadhowl:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Very Close.
      do: [{lose_hope: 1, otherwise: [{mark: stress, amount: 2}]}]
    Momentum: {kind: reaction, like: momentum}

- name: Dire Pangolati
  tier: 2
  type: bruiser
  about: A huge snuffling forager, shingled in knives.
  motives: Barge in, shred, snatch food
  difficulty: 14
  thresholds: [14, 28]
  hp: 7
  stress: 4
  attack: [Tail Slash, 2, very close, 2d12+3 phy]
  experiences: {Climbing: 3, Scent Tracking: 3}
  features:
    # With no second slot, the first does nothing: it comes back, and the HP it saved is marked.
    Armor Eater:
      when: deals damage
      given: {attack: true, target: pc, ask: "Did they use armor against that hit?"}
      do: [{mark: armor, otherwise: [{clear: armor, to: target}, mark: hp]}]
    Blade Spin:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Very Close.
      do: [{call: agility, fail: [damage: 2d8 phy]}]
    Blade Fling:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Far.
      do: [{attack: roll, hit: [damage: 2d6+10 phy]}]
    Keratin Scales:
      kind: reaction
      when: taking damage
      given: {attack: true}
      cost: {stress: 1}
      do: [take: hp fewer]

- name: Doppelhound
  tier: 2
  type: skulk
  about: A twin-tailed predator that seems to be in two places.
  motives: Mislead, pounce, torment
  difficulty: 14
  thresholds: [9, 17]
  hp: 4
  stress: 5
  attack: [Barbed Tail Whip, 3, very close, 2d8+2 phy]
  experiences: {Shadows: 3}
  features:
    Blink Beast:
      when: arrives
      note: The double appears within Close and moves in its spotlight. It may attack from either place.
      manual: A hit on the double deals no damage. Count it as a failure in every other way too.
      do: [{condition: Doubled, to: self, until: scene}]
      also:
        - when: is hit
          given: {has: Doubled}
          do:
            - end: Untouched
            # One half of the d6 stands for the odd faces.
            - roll: 1d6
              results:
                1-3:
                  - say: The blow passes through an illusion.
                  - condition: Untouched
                    to: self
                    until: scene
                    rules: [{when: taking damage, given: {attack: true}, do: [take: nothing, end: this]}]
                4-6: [end: Doubled]
        - given: {lacks: Doubled}
          cost: {fear: 1}
          do: [end: Untouched, {condition: Doubled, to: self, until: scene}]
    Double Strike:
      kind: action
      cost: {stress: 1}
      targets: one
      do:
        - choose:
            Both at this target: [{attack: standard, times: 2, combine: true}]
            One here and one elsewhere:
              - attack: standard
              - {offer: Pick the second target, targets: one, then: [attack: standard]}

- name: Dragon Knight
  tier: 2
  type: bruiser
  about: A lancer in wyrm-scale, happiest coming down from a height.
  motives: Vault, skewer, disengage
  difficulty: 15
  thresholds: [15, 30]
  hp: 5
  stress: 3
  attack: [Lance, 2, very close, 2d12+3 phy]
  experiences: {Jousts: 2}
  edible: false
  features:
    High Ground:
      when: always
      given: {ask: "Is it above its target?"}
      do: [{edge: advantage, rolls: attacks}]
    Leaping Strike:
      kind: action
      cost: {stress: 1}
      targets: one
      note: It jumps to someone within Far, landing in Melee.
      do:
        - attack: standard
          extra: 1d12
          hit: [mark: armor]
          miss:
            - offer: "Comeback: reroll the leap"
              cost: {fear: 1}
              then: [{attack: standard, edge: advantage, extra: 1d12, hit: [mark: armor]}]
    Comeback:
      kind: reaction
      when: misses
      given: {standard: true}
      cost: {fear: 1}
      note: After a missed Leaping Strike, take that feature's offer in place of this one.
      do: [{attack: standard, edge: advantage}]

- name: Electric Eels
  tier: 2
  type: horde
  horde: 2
  about: A writhing shoal that makes the water hum.
  motives: Surround, stun, scatter
  difficulty: 14
  thresholds: [10, 20]
  hp: 5
  stress: 3
  attack: [Shocking Bite, 0, melee, 2d6+4 phy]
  features:
    Horde (2d4+1): {like: horde, amount: 2d4+1}
    Paralyzing Shock:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Very Close.
      do:
        - attack: roll
          hit:
            - check: {hp_marked: half}
              then: [{damage: 2d4+1 phy, wounded: [gain_fear: 1]}]
              otherwise: [{damage: standard, wounded: [gain_fear: 1]}]

- name: Elephant
  tier: 2
  type: bruiser
  about: Several tons of tusk and family feeling.
  motives: Graze, shield the young, mingle
  difficulty: 15
  thresholds: [14, 28]
  hp: 6
  stress: 3
  attack: [Feet & Tusks, 3, very close, 2d12 phy]
  experiences: {Huge: 2, Never Forgets: 2}
  features:
    Trample:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone along a straight run, as long as Far.
      do: [{call: agility, fail: [damage: 2d10+3 phy]}]
    Toss:
      kind: reaction
      when: dealing damage
      given: {standard: true}
      cost: {fear: 1}
      do: [{deal: more, amount: 1d12}, move: is hurled as far as Close]

- name: Elite Soldier
  tier: 2
  type: standard
  about: A proven fighter with an eye on a title.
  motives: Serve, shield, earn a name
  difficulty: 15
  thresholds: [9, 18]
  hp: 4
  stress: 3
  attack: [Spear, 1, very close, 2d8+4 phy]
  edible: false
  features:
    Reinforce:
      kind: action
      cost: {stress: 1}
      targets: one
      note: It first joins an ally in Melee, then strikes within Very Close.
      do:
        - attack: roll
          hit:
            - damage: 2d10+2 phy
            - {offer: Hearten the ally it joined, targets: ally, then: [{clear: stress, to: target}]}
    Vassal's Loyalty:
      kind: reaction
      when: taking damage
      whose: ally
      cost: {stress: 1}
      note: Only for a knight or noble within Very Close, to whose side it steps.
      do: [take: over]

- name: Entombed Cat Beast
  tier: 2
  type: solo
  about: Tall bones, topped with a great cat's grin.
  motives: Pounce, rake, yowl
  difficulty: 15
  thresholds: [12, 23]
  hp: 7
  stress: 3
  attack: [Razor Claws, 2, very close, 2d12+2 phy]
  experiences: {Feral: 2}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Bloody Strike:
      when: deals damage
      given: {attack: true, target: pc, marked: 3}
      do: [mark: hp]
    Screeching Caterwaul:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character within Far.
      manual: When it hits someone Rattled, roll its damage a second time and keep the higher.
      do: [{call: presence, fail: [{condition: Rattled, until: lifted, ends: roll with hope}]}]
      also:
        - when: deals damage
          given: {attack: true, target_has: Rattled}
          do: [{end: Rattled, to: target}]
    I Alone:
      kind: reaction
      when: arrives
      targets: allies
      note: Pick the other adversaries that it consumes.
      do: [gain_fear: "{targets}", {mark: hp, amount: all}]
    Vicious Reprisal:
      kind: reaction
      when: damaged
      given: {attack: true, target: pc}
      cost: {stress: 1}
      note: Only if the attacker is within Very Close.
      do: [attack: standard]

- name: Entombed Elite Guard
  tier: 2
  type: standard
  about: A royal bodyguard whose watch outlasted life.
  motives: Close ranks, bar the way, punish robbers
  difficulty: 15
  thresholds: [9, 18]
  hp: 4
  stress: 3
  attack: [Curved Blade, 2, melee, 2d10+2 phy]
  experiences: {Soldier: 3}
  edible: false
  features:
    Battle Formation:
      when: always
      note: Its tokens are the other allies within Very Close of it. Recount when that changes.
      do: [{bonus: difficulty, amount: "{tokens}"}]
      also:
        - do:
            - remove_tokens: all
            - {offer: Pick the allies beside it, targets: allies, then: [add_tokens: "{targets}"]}
    Javelin:
      kind: action
      targets: one
      note: Within Very Far.
      do: [{attack: roll, hit: [damage: 2d6+2 phy]}]

- name: Entombed Empress
  tier: 2
  type: leader
  about: Her empire is dust, but she has not abdicated.
  motives: Reign, summon to heel, doom trespassers
  difficulty: 16
  thresholds: [12, 24]
  hp: 6
  stress: 5
  attack: [Swipe, 2, melee, 2d8+2 phy]
  experiences: {Ruler: 4, Undead: 2}
  edible: false
  features:
    Empty Husk: {when: always, do: [resist: physical]}
    Missing Organs:
      uses: 6
      per: ever
      note: Six crystal jars are stashed around the tomb. Use this whenever the party smashes one.
      do: [{mark: hp, to: self}]
    Grasping Chains:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Close.
      do:
        - attack: roll
          hit: [move: is reeled in to Melee, damage: 2d8 phy, condition: Restrained]
    Deathless Obedience:
      kind: action
      cost: {fear: 1}
      uses: 3
      targets: allies
      note: Within Close.
      manual: Add up their hits on any one target, and deal the sum as a single blow.
      do: [{spotlight: true, to: target}]
    # Each victim has a countdown of their own, kept as the condition's tokens.
    Accursed Caress:
      kind: reaction
      when: hits
      given: {standard: true, target: pc, target_lacks: Doom Countdown}
      cost: {fear: 1}
      do:
        - condition: Doom Countdown
          until: rest
          ends: source defeated
          stacks: 1d6+1
          rules:
            - when: rolls
              whose: pc
              given: {result: fear}
              do:
                - check: {tokens: 2}
                  then: [remove_tokens: 1]
                  otherwise: [{mark: hp, amount: all, to: self}, end: this]
    Final Transformation (Phase Change):
      kind: reaction
      when: defeated
      do: [{summon: Entombed Cat Beast, spotlit: true}]

- name: Entombed Necropriest
  tier: 2
  type: support
  about: The court cleric who keeps a dead monarch going.
  motives: Embolden, pin, preserve
  difficulty: 13
  thresholds: [8, 16]
  hp: 3
  stress: 7
  attack: [Death Bolt, 2, far, 2d6+2 mag]
  experiences: {Dark Magic: 4, Protect: 2}
  edible: false
  features:
    Invigorate:
      kind: action
      cost: {stress: 1}
      targets: allies
      most: 3
      note: Within Far.
      do:
        - condition: Invigorated
          until: scene
          ends: next attack
          rules: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
    Last Grasp:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Bones clutch from below at someone within Far.
      do:
        - condition: Restrained
          escape: strength
          rules: [{when: spends hope, do: [gain_fear: 1]}]
    Chill Touch:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Melee.
      do:
        - attack: standard
          hit:
            - check: {target_stress_full: true}
              then: [{mark: stress, amount: 1d4}]
              otherwise:
                - {mark: stress, amount: 1d4}
                - {check: {target_stress_full: true}, then: [gain_fear: 1]}

- name: Entombed Skin Beetles
  tier: 2
  type: horde
  horde: 5
  about: A glossy tide of grave insects, looking for a way in.
  motives: Spread, infest, tunnel
  difficulty: 14
  thresholds: [10, 20]
  hp: 5
  stress: 3
  attack: [Pincers, 0, melee, 2d8+2 phy]
  experiences: {Tombs: 3}
  features:
    Horde (2d4+1): {like: horde, amount: 2d4+1}
    Momentum: {like: momentum}
    Omophagous:
      kind: action
      cost: {hp: 1}
      targets: one
      note: Five of them dig into someone within Melee.
      do:
        - mark: stress
        - condition: Infected
          until: lifted
          ends: [clears hp, clears stress]
          rules: [{when: rolls, given: {result: fear}, do: [{damage: 6 direct phy, to: self}]}]

- name: Entombed Stonemason
  tier: 2
  type: minion
  about: Laid the last brick on the wrong side, and is still on shift.
  motives: Toil, mend, die again
  difficulty: 12
  thresholds: []
  hp: 1
  stress: 1
  attack: [Hammer and Chisel, -1, melee, 5 phy]
  experiences: {Builder: 2}
  edible: false
  features:
    Minion (5): {like: minion, amount: 5}
    Group Attack: {kind: action, like: group attack, amount: 5 phy}
    The Work Never Ends:
      kind: reaction
      when: defeated
      given: {attack: true, type: physical}
      cost: {fear: 1}
      do: [{clear: hp, amount: all}, {clear: stress, amount: all}]

- name: Flock of Feather Fiends
  tier: 2
  type: horde
  horde: 3
  about: Dead carrion birds that never stopped flying.
  motives: Screech, wheel, blind
  difficulty: 14
  thresholds: [10, 20]
  hp: 5
  stress: 3
  attack: [Peck and Claw, 0, melee, 2d6+2 mag]
  experiences: {Fly: 2, Swarm: 2}
  edible: false
  features:
    # The source names it Horde (1d4+1), but its text says 1d6+1.
    Horde (1d6+1): {like: horde, amount: 1d6+1}
    Maddening Cacophony:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character within Very Close.
      do:
        - call: instinct
          fail:
            - choose:
                Spend a Hope:
                  - lose_hope: 1
                    otherwise:
                      - condition: Vulnerable
                        until: lifted
                        ends: source defeated
                        rules: [{when: deals damage, given: {target_named: Feather Fiends}, do: [end: this]}]
                Become Vulnerable:
                  - condition: Vulnerable
                    until: lifted
                    ends: source defeated
                    rules: [{when: deals damage, given: {target_named: Feather Fiends}, do: [end: this]}]
              by: target

- name: Failed Experiment
  tier: 2
  type: standard
  about: What crawled off the necromancer's table.
  motives: Sniff out, mimic, gorge
  difficulty: 13
  thresholds: [12, 23]
  hp: 3
  stress: 3
  attack: [Bite and Claw, 1, melee, 2d6+5 phy]
  experiences: {Copycat: 3}
  edible: false
  features:
    Warped Fortitude: {when: always, do: [resist: physical]}
    Overwhelm:
      when: dealing damage
      given: {attack: true, ask: "Is another adversary within Very Close of the target?"}
      do: [deal: double]
    Lurching Lunge:
      kind: action
      cost: {stress: 1}
      do: [spotlight: true]

- name: Fowlbear
  tier: 2
  type: bruiser
  about: A bear's bulk with a goose's temper.
  motives: Flush out, team up, never yield
  difficulty: 15
  thresholds: [14, 28]
  hp: 7
  stress: 4
  attack: [Goose Teeth & Bear Claws, 3, very close, 2d12+2 phy]
  experiences: {Keen Senses: 3, Ponds: 3}
  features:
    Relentless (2): {like: relentless, amount: 2}
    Double Strike:
      kind: action
      cost: {stress: 1}
      targets: one
      do:
        - choose:
            Both at this target: [{attack: standard, times: 2, combine: true}]
            One here and one elsewhere:
              - attack: standard
              - {offer: Pick the second target, targets: one, then: [attack: standard]}
    Dread Honk:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Close.
      do:
        - call: presence
          fail:
            - mark: stress
            - move: bolts to Far
            - condition: Vulnerable
              until: lifted
              rules: [{when: damaged, given: {target_named: Fowlbear}, do: [end: this]}]
          success:
            - choose:
                Back off to Far: [move: backs off to Far]
                Stay and mark a Stress: [mark: stress]
              by: target

- name: Fungispunj Sporeling
  tier: 2
  type: minion
  about: A timid walking toadstool, unwise to breathe near.
  motives: Shy away, puff, huddle
  difficulty: 13
  thresholds: []
  hp: 1
  stress: 1
  attack: [Neuro Spore, -1, very close, 4 mag]
  experiences: {Darkness: 3}
  features:
    # The source names it Minion (4), but its text says 6.
    Minion (6): {like: minion, amount: 6}
    Group Attack: {kind: action, like: group attack, amount: 4 mag}
    Form Up:
      kind: action
      given: {targets: 3, target_named: Sporeling}
      cost: {fear: 1}
      targets: allies
      most: 3
      note: Three Sporelings, all within Close of each other.
      do: [summon: Fungispunj Sporophore, {leave: true, to: target}]

- name: Fungispunj Sporophore
  tier: 2
  type: leader
  about: A towering fungus that puts carcasses to work.
  motives: Seed, puppet, shelter its kin
  difficulty: 16
  thresholds: [12, 24]
  hp: 6
  stress: 5
  attack: [Spongy Fist, 2, very close, 2d8+4 phy]
  experiences: {Commander: 5, Guardian: 4}
  features:
    Neurotoxic Spore Cloud:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Close.
      do:
        - call: agility
          fail:
            - condition: Poisoned
              until: hope spent
              rules:
                - when: rolls
                  do: [{roll: 1d6, results: {1-4: [{mark: stress, to: self}]}}]
    Reanimator:
      kind: action
      cost: {fear: 1}
      targets: ally
      note: A dead body within Very Close.
      do:
        - {clear: hp, amount: all, to: target}
        - {clear: stress, amount: all, to: target}
        - condition: Reanimated
          until: lifted
          rules: [{when: spotlight, whose: source, optional: true, do: [spotlight: true]}]
    Colony:
      kind: action
      count: stress
      cost: {stress: "{count}"}
      note: They sprout within Close.
      do: [{summon: Fungispunj Sporeling, amount: "{count}"}]
    Mind Meld:
      kind: reaction
      given: {target_named: Fungispunj, stress_marked: 1}
      targets: allies
      note: Only for Stress that an attack just forced on it. Repeat to pass on more. All Fungispunj share thoughts.
      do: [mark: stress, {clear: stress, amount: "{targets}"}]

- name: Gargoyle
  tier: 2
  type: bruiser
  about: The ugly carving that was on the other ledge a moment ago.
  motives: Perch, keep still, plunge
  difficulty: 13
  thresholds: [14, 28]
  hp: 8
  stress: 2
  attack: [Stone Claws, 2, melee, 2d10+3 phy]
  experiences: {Camouflage: 4, Ruins: 3}
  edible: false
  features:
    Unliving: {when: always, do: [resist: magic]}
    Swooping Strike:
      kind: action
      targets: one
      note: It flies as far as Far, striking someone on the way.
      do: [attack: standard]
    Petrifying Slash:
      kind: reaction
      when: deals damage
      do:
        - call: strength
          fail:
            - check: {target_has: Vulnerable}
              then:
                - check: {target_has: Restrained}
                  then: [death_move: true]
                  otherwise: [{condition: Restrained, until: hope spent}]
              otherwise: [{condition: Vulnerable, until: hope spent}]

- name: Giant Beastmaster
  tier: 2
  type: leader
  about: A towering hunter, never without something that bites.
  motives: Whistle up, skewer, guard its pets
  difficulty: 16
  thresholds: [12, 24]
  hp: 6
  stress: 5
  attack: [Longbow, 2, far, 2d8+4 phy]
  experiences: {Animal Handling: 3}
  edible: false
  features:
    Two as One:
      when: spotlight
      targets: ally
      note: One Tier 1 animal that answers to it.
      do: [{spotlight: true, to: target}]
    Pinning Strike:
      kind: action
      targets: one
      do:
        - attack: standard
          hit:
            - offer: Nail them in place
              cost: {stress: 1}
              then: [{condition: Restrained, escape: [finesse, strength]}]
    Deadly Companion:
      kind: action
      uses: 2
      note: It arrives at Close and obeys the Beastmaster. Any such Tier 1 animal will do.
      do:
        - choose:
            Bear: [{summon: Bear, spotlit: true}]
            Dire Wolf: [{summon: Dire Wolf, spotlit: true}]
            Giant Scorpion: [{summon: Giant Scorpion, spotlit: true}]

- name: Giant Brawler
  tier: 2
  type: bruiser
  about: Big even for a giant, with a hammer to match.
  motives: Smash, flatten, get paid
  difficulty: 15
  thresholds: [14, 28]
  hp: 7
  stress: 4
  attack: [Warhammer, 2, very close, 2d12+3 phy]
  experiences: {Intrusion: 2}
  edible: false
  features:
    Battering Ram:
      kind: action
      cost: {stress: 1}
      targets: several
      note: It demolishes something breakable within Close. Pick everyone within Very Close of the wreck.
      do: [{call: agility, fail: [damage: 2d4+3 phy]}]
    Bloody Reprisal:
      kind: reaction
      when: marks hp
      given: {attack: true, marked: 2}
      optional: true
      note: Only if the attack came from within Very Close.
      do: [{attack: roll, hit: [damage: 2d6+15 phy]}]
    Momentum: {kind: reaction, like: momentum}

- name: Giant Eagle
  tier: 2
  type: skulk
  about: A raptor that thinks of people as rabbits.
  motives: Soar, snatch, let go
  difficulty: 14
  thresholds: [8, 19]
  hp: 4
  stress: 4
  attack: [Claws and Beak, 1, very close, 2d6+3 phy]
  features:
    Flight:
      when: always
      given: {has: Flying}
      note: Use it to take wing or to land.
      do: [{bonus: difficulty, amount: 3}]
      also:
        - do:
            - check: {has: Flying}
              then: [end: Flying]
              otherwise: [{condition: Flying, to: self, until: lifted}]
    Deadly Dive:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Far.
      do:
        - attack: roll
          hit:
            - damage: 2d10+2 phy
            - move: is bowled over
            - {condition: Vulnerable, until: lifted, ends: next roll}
    Take Off:
      kind: action
      targets: one
      note: Within Very Close.
      do:
        - attack: roll
          hit:
            - damage: 2d4+3 phy
            - call: agility
              fail:
                - condition: Restrained
                - {condition: Flying, to: self, until: lifted}
                - move: is carried aloft to Very Far
    Deadly Drop:
      kind: action
      given: {has: Flying, target_has: Restrained}
      targets: one
      note: Only someone it is carrying. The party has one action in which to save them.
      do:
        - {end: Restrained, to: target}
        - condition: Falling
          until: lifted
          rules:
            - when: rolls
              whose: pc
              do:
                - choose:
                    The fall was stopped: [end: this]
                    They hit the ground: [{damage: 2d20 phy, to: self}, end: this]

- name: Giant Octopus
  tier: 2
  type: solo
  about: Clever, hungry and able to reach the whole deck.
  motives: Seize, wring, raid ships
  difficulty: 14
  thresholds: [13, 26]
  hp: 10
  stress: 5
  attack: [Arm Whip, 3, close, 2d10 phy]
  experiences: {Intelligent: 3}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Armed and Dangerous:
      when: arrives
      do: [add_tokens: 8]
      also:
        - when: dealing damage
          given: {standard: true, target: pc, tokens: 1}
          optional: true
          do: [{deal: more, amount: "{tokens}"}, remove_tokens: 1]
    # The source calls it an action, though a hit sets it off.
    Grapple:
      kind: action
      when: hits
      given: {standard: true}
      cost: {fear: 1}
      do: [{condition: Grappled, counts_as: [restrained, vulnerable], escape: [strength, finesse]}]
    Crush:
      kind: action
      given: {target_has: Grappled}
      cost: {stress: 1}
      targets: one
      do: [damage: 3d8 direct phy]

- name: Giant Recruit
  tier: 2
  type: minion
  about: Green, enormous and badly kitted out.
  motives: Pound, loom, earn a wage
  difficulty: 13
  thresholds: []
  hp: 1
  stress: 2
  attack: [Warhammer, 1, very close, 5 phy]
  edible: false
  features:
    # The source names it Minion (3), but its text and SRD 1.0 say 7.
    Minion (7): {like: minion, amount: 7}
    Group Attack: {kind: action, like: group attack, amount: 5 phy}

- name: Gobstalker
  tier: 2
  type: solo
  about: An airborne mouth with a different curse on every tongue.
  motives: Hoard, waylay, zap
  difficulty: 15
  thresholds: [10, 20]
  hp: 8
  stress: 6
  attack: [Mouth Tentacles, 2, very close, 2d6+3 phy]
  experiences: {Magic: 3}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Anti-Mystica-Halitosis:
      manual: Rule any magic used within Close of it a failure, whether it deals damage or does something else.
    Tentacle Rays:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Far.
      manual: >-
        Doom: if they spend Hope, take it and mark all their HP but one for each.
        Scare: they mark a Stress each time you spend a Fear, and may only flee or try to recover.
        Beguile: refuse their attacks on the Gobstalker.
      do:
        - attack: roll
          hit:
            - choose:
                Roll for the ray:
                  - roll: 1d8
                    results:
                      1:
                        - condition: Beguiled
                          escape: instinct
                          difficulty: 16
                          rules:
                            - when: rolls
                              whose: pc
                              given: {result: fear}
                              do:
                                - choose:
                                    Attack whoever it names: [say: The Gobstalker points out a victim.]
                                    Mark a Stress: [{mark: stress, to: self}]
                                  by: target
                                  to: self
                      2:
                        - mark: armor
                          otherwise:
                            - condition: Unshielded
                              until: scene
                              ends: damaged
                              rules: [{when: taking damage, do: [take: double]}]
                        - damage: 2d8 mag
                      3:
                        - choose:
                            Spend Hope to keep as many HP: [say: Tell the GM how much Hope you spend.]
                            Mark all your HP: [{mark: hp, amount: all}]
                          by: target
                      4:
                        - condition: Deep Trance
                          escape: presence
                          difficulty: 16
                          ends: damaged
                          rules: [{when: always, do: [cannot: act]}]
                      5:
                        - condition: Paralyzed
                          counts_as: [restrained, vulnerable]
                          until: lifted
                          rules:
                            - given: {ask: "Do they mark 2 Stress to break out?"}
                              do: [{mark: stress, amount: 2, to: self}, end: this]
                      6:
                        - damage: 2d8 direct mag
                      7:
                        - {condition: Scared, escape: presence, difficulty: 16}
                      8:
                        - condition: Slowed
                          counts_as: vulnerable
                          until: lifted
                          rules:
                            - given: {ask: "Do they move?"}
                              do: [{mark: stress, to: self}]
                            - given: {ask: "Do they have 2 Hope, and spend it to recover?"}
                              do: [{lose_hope: 2, to: self}, end: this]
                Pick the ray:
                  - offer: Pay to pick
                    cost: {fear: 1}
                    then:
                      - choose:
                          Beguile:
                            - condition: Beguiled
                              escape: instinct
                              difficulty: 16
                              rules:
                                - when: rolls
                                  whose: pc
                                  given: {result: fear}
                                  do:
                                    - choose:
                                        Attack whoever it names: [say: The Gobstalker points out a victim.]
                                        Mark a Stress: [{mark: stress, to: self}]
                                      by: target
                                      to: self
                          Corrode:
                            - mark: armor
                              otherwise:
                                - condition: Unshielded
                                  until: scene
                                  ends: damaged
                                  rules: [{when: taking damage, do: [take: double]}]
                            - damage: 2d8 mag
                          Doom:
                            - choose:
                                Spend Hope to keep as many HP: [say: Tell the GM how much Hope you spend.]
                                Mark all your HP: [{mark: hp, amount: all}]
                              by: target
                          Hypnosis:
                            - condition: Deep Trance
                              escape: presence
                              difficulty: 16
                              ends: damaged
                              rules: [{when: always, do: [cannot: act]}]
                          Paralyze:
                            - condition: Paralyzed
                              counts_as: [restrained, vulnerable]
                              until: lifted
                              rules:
                                - given: {ask: "Do they mark 2 Stress to break out?"}
                                  do: [{mark: stress, amount: 2, to: self}, end: this]
                          Sear:
                            - damage: 2d8 direct mag
                          Scare:
                            - {condition: Scared, escape: presence, difficulty: 16}
                          Slow:
                            - condition: Slowed
                              counts_as: vulnerable
                              until: lifted
                              rules:
                                - given: {ask: "Do they move?"}
                                  do: [{mark: stress, to: self}]
                                - given: {ask: "Do they have 2 Hope, and spend it to recover?"}
                                  do: [{lose_hope: 2, to: self}, end: this]
    Leech Lick:
      kind: reaction
      when: deals damage
      given: {standard: true, marked: 1}
      cost: {fear: 1}
      do: [{clear: stress, amount: "{marked}"}]

- name: Gorgon
  tier: 2
  type: solo
  about: A serpent-crowned archer who wanted no visitors.
  motives: Snipe, hem in, avenge
  difficulty: 15
  thresholds: [13, 25]
  hp: 9
  stress: 3
  attack: [Sunsear Shortbow, 4, far, 2d20+3 mag]
  experiences: {Stealth: 3}
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    Sunsear Arrows:
      when: hits
      given: {standard: true}
      do:
        - condition: Glowing
          until: scene
          rules: [{when: always, do: [shrugs: [Hidden], {edge: advantage, rolls: attacks against}]}]
    Crown of Serpents:
      kind: action
      targets: one
      note: Within Melee.
      do:
        - attack: roll
          hit:
            - offer: Let the snakes bite
              cost: {stress: 1}
              then: [damage: 2d10+4 phy, mark: stress]
    # Each victim has a countdown of their own, kept as the condition's tokens.
    Petrifying Gaze:
      kind: reaction
      when: damaged
      given: {attack: true}
      cost: {fear: 1}
      note: Only if the attack came from within Close.
      do:
        - call: instinct
          fail:
            - mark: hp
            - check: {target_lacks: Petrification Countdown}
              then:
                - condition: Petrification Countdown
                  until: lifted
                  ends: source defeated
                  stacks: 4
                  rules:
                    - when: attacked
                      whose: source
                      do:
                        - check: {tokens: 2}
                          then: [remove_tokens: 1]
                          otherwise: [{death_move: true, to: self}, end: this]
    Momentum: {kind: reaction, like: momentum}
