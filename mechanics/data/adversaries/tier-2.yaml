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
      do: [{mark: stress, amount: 1d4, otherwise: [{mark: stress, amount: all}, mark: hp, lose_hope: 1]}]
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
      do: [{condition: Restrained, ends: source defeated}]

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
      manual: Allow no action roll to someone Shackled who has no Hope to pay for it.
      do:
        - condition: Shackled
          counts_as: restrained
          escape: [strength, instinct]
          rules: [{when: spotlight, do: [{lose_hope: 1, to: self}]}]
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
      note: The double appears within Close and moves in its spotlight. It may attack from either place. Roll for every hit.
      manual: A hit on the double deals no damage. Count it as a failure in every other way too.
      do: [{condition: Doubled, to: self, until: scene}]
      also:
        - when: taking damage
          given: {attack: true, has: Doubled}
          optional: true
          do:
            - {roll: 1d6, results: {2: [end: Doubled], 4: [end: Doubled], 6: [end: Doubled]}}
            - check: {has: Doubled}
              then:
                - say: The blow passes through an illusion.
                - condition: Untouched
                  to: self
                  until: scene
                  rules: [{when: taking damage, do: [take: nothing, end: this]}]
        - given: {lacks: Doubled}
          cost: {fear: 1}
          do: [{condition: Doubled, to: self, until: scene}]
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
          hit: [move: is reeled in to Melee, damage: 2d8 phy, {condition: Restrained, ends: source defeated}]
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
          ends: source defeated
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
                      - condition: Maddened
                        counts_as: vulnerable
                        until: lifted
                        ends: source defeated
                        rules: [{when: damaged, whose: source, do: [{end: Maddened, to: target, mine: true}]}]
                Become Vulnerable:
                  - condition: Maddened
                    counts_as: vulnerable
                    until: lifted
                    ends: source defeated
                    rules: [{when: damaged, whose: source, do: [{end: Maddened, to: target, mine: true}]}]
              by: target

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
            - condition: Routed
              counts_as: vulnerable
              until: lifted
              rules: [{when: deals damage, whose: source, do: [{end: Routed, to: target, mine: true}]}]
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
                - {condition: Restrained, ends: source defeated}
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
          # The token is gone by the time that the damage is rolled.
          do: [remove_tokens: 1, {deal: more, amount: "{tokens}+1"}]
    # The source calls it an action, though a hit sets it off.
    Grapple:
      kind: action
      when: hits
      given: {standard: true}
      cost: {fear: 1}
      do:
        - condition: Grappled
          counts_as: [restrained, vulnerable]
          escape: [strength, finesse]
          ends: source defeated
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
      targets: several
      note: Everyone in Melee, on either side.
      do: [damage: 5 mag]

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
        - {end: Bug-Bitten, to: party, mine: true}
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
      when: [marks hp, defeated]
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
        - {spotlight: true, to: target}
        - condition: Urged on
          until: scene
          ends: spotlight
          rules:
            - {when: dealing damage, given: {attack: true}, do: [deal: half]}
            - {when: rolls, whose: pc, do: [end: this]}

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
      when: taking damage
      cost: {stress: "{marked}"}
      do: [{take: hp fewer, amount: "{marked}"}]
      also:
        # HP that come without damage are marked first, and given back.
        - when: marks hp
          given: {severity_below: minor}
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
      given: {target_named: Assassin, stress_marked_below: 4}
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
      note: They arrive at Far. Any Tier 1 adversaries will do.
      do:
        - choose:
            Bladed Guards: [{summon: Bladed Guard, amount: 1d4+1}]
            Harriers: [{summon: Harrier, amount: 1d4+1}]
            Jagged Knife Bandits: [{summon: Jagged Knife Bandit, amount: 1d4+1}]
            Sellswords: [{summon: Sellsword, amount: 1d4+1}]
            Weaponmasters: [{summon: Weaponmaster, amount: 1d4+1}]
            Others, which I will add: [{roll: 1d4+1, results: {}}]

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
    # A test on the target is what keeps the extra die to those who are picked.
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
              given: {target_lacks: Charging, ask: "Who slams into something or someone?"}
              targets: several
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
      do:
        - condition: Deathlocked
          group: Deathlock
          until: scene
          rules:
            - when: dealing damage
              whose: source
              given: {attack: true, target_has: Deathlocked, mine: true}
              do: [deal: direct]
    Inevitable Death:
      kind: action
      cost: {stress: 1}
      targets: allies
      most: 1d4
      do:
        - {spotlight: true, to: target}
        - condition: Urged on
          until: scene
          ends: spotlight
          rules:
            - {when: dealing damage, given: {attack: true}, do: [deal: half]}
            - {when: rolls, whose: pc, do: [end: this]}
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
            - {condition: Restrained, escape: strength, ends: source defeated}
            - offer: Devour them
              cost: {fear: 1}
              then:
                - attack: roll
                  hit:
                    - condition: Swallowed
                      counts_as: restrained
                      until: scene
                      ends: [source major, source defeated]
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
              ends: [source major, source defeated]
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
      when: [is hit, defeated]
      given: {attack: true, target: pc, ask: "Was it a metal weapon, from Melee?"}
      manual: Shrink that weapon's damage die one size. If it was already a d4, remove the weapon.
      do:
        - move: sees rust bloom along their weapon
        - check: {hp_marked_below: 5}
          then: [{offer: Eat the weapon if it fell apart, then: [clear: hp]}]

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
        - {spotlight: true, to: target}
        - condition: Urged on
          until: scene
          ends: spotlight
          rules:
            - {when: dealing damage, given: {attack: true}, do: [deal: half]}
            - {when: rolls, whose: pc, do: [end: this]}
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
      given: {standard: true, target_has: Entranced, mine: true}
      do: [{deal: instead, amount: 2d10+1 phy}]
    Enchanting Song:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Close. Before the song, each other Siren within Close of a listener may pay a Stress to join in.
      do:
        - call: instinct
          fail:
            - check: {target_lacks: Entranced, mine: true}
              then:
                - condition: Entranced
                  counts_as: vulnerable
                  until: lifted
                  stacks: 2
                  rules:
                    - {when: always, do: [cannot: act]}
                    - when: marks stress
                      do: [remove_tokens: "{last}", {check: {tokens_below: 1}, then: [end: Entranced]}]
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
        - call: [agility, instinct]
          difficulty: 15
          fail: [damage: 2d8 phy, {condition: Restrained, ends: source defeated}]
    Avalanche Roar:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Only in a cave. The roof falls on everyone within Close.
      manual: Its countdown goes when it falls or the fight ends. If rubble is left then, carry on with one of your own.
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
      also:
        # HP that come without damage are marked first, and given back.
        - when: marks hp
          given: {severity_below: minor}
          count: stress
          up_to: "{marked}"
          cost: {stress: "{count}"}
          do: [{clear: hp, amount: "{count}"}]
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
      note: They arrive at Far. Any Tier 2 Hordes will do.
      do:
        - roll: 2d4
          results:
            2-8:
              - gain_fear: "{last}"
              - choose:
                  Archer Squadrons: [{summon: Archer Squadron, amount: "{last}"}]
                  Demonic Hound Packs: [{summon: Demonic Hound Pack, amount: "{last}"}]
                  Electric Eels: [{summon: Electric Eels, amount: "{last}"}]
                  Entombed Skin Beetles: [{summon: Entombed Skin Beetles, amount: "{last}"}]
                  Flocks of Feather Fiends: [{summon: Flock of Feather Fiends, amount: "{last}"}]
                  Others, which I will add: []
    Shadow Strangler:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Far.
      do: [{attack: roll, hit: [{mark: stress, amount: 1d4}, gain_fear: "{last}"]}]
    Corpse Whisperer:
      kind: action
      cost: {fear: 1}
      note: It needs a defeated ally within Close.
      do:
        - roll: 1d6
          results:
            1: [clear: stress]
            2:
              - offer: Pick the fallen ally
                targets: ally
                then: [{clear: hp, amount: "({target_hp_marked}+1)/2", to: target}]
            3: [clear: stress]
            4:
              - offer: Pick the fallen ally
                targets: ally
                then: [{clear: hp, amount: "({target_hp_marked}+1)/2", to: target}]
            5: [clear: stress]
            6:
              - offer: Pick the fallen ally
                targets: ally
                then: [{clear: hp, amount: "({target_hp_marked}+1)/2", to: target}]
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
      when: [damaged, defeated]
      given: {attack: true, lacks: Sphere spent, ask: "Did the attack come from within Close?"}
      do: [damage: 2d6 mag, {condition: Sphere spent, to: self, until: lifted}]
