- name: Acid Burrower
  tier: 1
  type: solo
  about: A huge tunnelling bug that is caustic all the way through.
  motives: Tunnel, snatch, eat
  difficulty: 14
  thresholds: [8, 15]
  hp: 8
  stress: 3
  attack: [Claws, 3, very close, 1d12+2 phy]
  experiences: {Tremor Sense: 2}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Earth Eruption:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Very Close of where it surfaces.
      do:
        - call: agility
          fail: [move: is thrown flat, {condition: Vulnerable, until: scene, ends: [spotlight, next attack]}]
    Spit Acid:
      kind: action
      targets: several
      note: Everyone ahead of it, out to Close.
      do:
        - attack: roll
          hit:
            - damage: 2d6 phy
            - {mark: armor, otherwise: [mark: hp, gain_fear: "{targets}"]}
    Acid Bath:
      kind: reaction
      when: [damaged, defeated]
      given: {severity: severe}
      targets: several
      note: Everyone within Close. A pool stays behind, out to Very Close, and does the Burrower no harm.
      do: [damage: 1d10 phy]
      also:
        - given: {ask: "Did they cross a pool of its acid?"}
          targets: several
          do: [damage: 1d6 phy]

- name: Ahuizotl
  tier: 1
  type: skulk
  about: A river hound whose tail ends in a grasping hand.
  motives: Lurk, seize, pull under
  difficulty: 12
  thresholds: [5, 9]
  hp: 4
  stress: 3
  attack: [Bite, 2, melee, 1d6+2 phy]
  experiences: {Stealth: 2, Swimming: 2}
  features:
    Aquatic Attacker:
      when: always
      given: {ask: "Is it in the water?"}
      do: [{edge: advantage, rolls: attacks}]
      also:
        - when: dealing damage
          given: {attack: true, ask: "Did it strike out of the water?"}
          do: [{deal: more, amount: 1d6}]
    Tail Swat:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Very Close.
      do: [{attack: roll, hit: [damage: 1d8+2 phy]}]
    Drag and Bag:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Close.
      do:
        - move: is hauled in to Melee
        - condition: Bagged
          counts_as: restrained
          ends: source defeated
          rules:
            - {when: always, whose: source, given: {target_has: Bagged, mine: true}, do: [{edge: advantage, rolls: attacks}]}

- name: Archer Guard
  tier: 1
  type: ranged
  about: One of the town watch, posted on the wall with a bow.
  motives: Keep watch, stop runners, finish the shift
  difficulty: 10
  thresholds: [4, 8]
  hp: 3
  stress: 2
  attack: [Longbow, 1, far, 1d8+3 phy]
  experiences: {Local Knowledge: 3}
  edible: false
  features:
    Hobbling Shot:
      kind: action
      targets: one
      note: Within Far.
      do:
        - attack: roll
          hit:
            - offer: Put it through the leg
              cost: {stress: 1}
              then:
                - damage: 1d12+3 phy
                  wounded:
                    - condition: Hobbled
                      until: lifted
                      ends: clears hp
                      rules: [{when: always, given: {trait: agility}, do: [{edge: disadvantage, rolls: all}]}]

- name: Atototl
  tier: 1
  type: standard
  about: A great emerald waterfowl, prized for the oracle in its gut.
  motives: Keep clear, take wing, lead hunters astray
  difficulty: 12
  thresholds: [8, 12]
  hp: 5
  stress: 3
  attack: [Talons, 1, melee, 1d8+1 phy]
  experiences: {Flight: 3, Jungles: 3}
  features:
    Wind Lord:
      when: always
      given: {ask: "Is it flying?"}
      do: [{edge: disadvantage, rolls: attacks against}]
    # The fate roll is one Duality Die, and halves round up.
    Stone of Omens:
      when: [used, defeated]
      given: {hp_marked: 5}
      uses: 1
      per: ever
      targets: one
      note: Pick whoever cuts the stone out of the carcass.
      manual: The finder may share out the Hope, even what they have no room for. Move it between sheets.
      do:
        - roll: 1d12
          results:
            1: [gain_fear: 1]
            2: [gain_hope: 1]
            3: [gain_fear: 2]
            4: [gain_hope: 2]
            5: [gain_fear: 3]
            6: [gain_hope: 3]
            7: [gain_fear: 4]
            8: [gain_hope: 4]
            9: [gain_fear: 5]
            10: [gain_hope: 5]
            11: [gain_fear: 6]
            12: [gain_hope: 6]
    Archer's Bane:
      kind: reaction
      when: taking damage
      given: {attack: true, ask: "Is it a weapon, from farther off than Very Close?"}
      cost: {fear: 1}
      do:
        - attack: roll
          hit:
            - condition: Turning the shot
              to: self
              until: scene
              rules: [{when: taking damage, do: [take: nothing, end: this]}]
            - check: {type: magic}
              then: [damage: "{damage} mag"]
              otherwise: [damage: "{damage} phy"]

- name: Bear
  tier: 1
  type: bruiser
  about: Half a ton of muscle that was here first.
  motives: Forage, maul, drive off intruders
  difficulty: 14
  thresholds: [9, 17]
  hp: 7
  stress: 2
  attack: [Claws, 1, melee, 1d8+3 phy]
  experiences: {Ambusher: 3, Keen Senses: 2}
  features:
    Overwhelming Force:
      when: deals damage
      given: {standard: true, marked: 1}
      do: [move: is swatted away to Very Close]
    Bite:
      kind: action
      cost: {stress: 1}
      targets: one
      note: In Melee.
      do:
        - attack: roll
          hit: [damage: 3d4+10 phy, {condition: Restrained, escape: strength, ends: source defeated}]
    Momentum: {kind: reaction, like: momentum}

- name: Bladed Guard
  tier: 1
  type: standard
  about: One of the town watch, in mail and livery.
  motives: Bar the way, take prisoners, finish the shift
  difficulty: 12
  thresholds: [5, 9]
  hp: 5
  stress: 2
  attack: [Longsword, 1, melee, 1d6+1 phy]
  experiences: {Local Knowledge: 3}
  edible: false
  features:
    Shield Wall:
      targets: one
      note: Use it when someone tries to move within Very Close of it. In a line, each guard is in Melee with the next.
      do: [{call: agility, action: true, fail: [move: is stopped short]}]
      also:
        # The line's higher Difficulty is rolled as the guard's own, with the count as a penalty.
        - given: {present: Bladed Guard, ask: "Is it in a line of guards? Count them all."}
          targets: one
          count: kin
          do:
            - condition: Facing the wall
              until: scene
              ends: next roll
              stacks: "{count}"
              rules: [{when: always, do: [{bonus: actions, amount: "-{tokens}"}]}]
            - {call: agility, action: true, fail: [move: is stopped short]}
    Detain:
      kind: action
      targets: one
      note: Within Very Close.
      do:
        - attack: roll
          hit:
            - offer: Seize them
              cost: {stress: 1}
              then:
                - condition: Detained
                  counts_as: restrained
                  escape: [finesse, strength]
                  ends: source defeated
                  rules: [{when: hits, do: [end: this]}]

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
      do: [{condition: Restrained, ends: source defeated}, {mark: stress, amount: 2}]

- name: Bugboar
  tier: 1
  type: bruiser
  about: A bristly, tusked thug on two legs.
  motives: Waylay, push around, loot whatever glitters
  difficulty: 13
  thresholds: [8, 15]
  hp: 5
  stress: 3
  attack: [Spiked Mace, 1, very close, 1d8+6 phy]
  experiences: {Traps: 3}
  edible: false
  features:
    Surprise!:
      when: arrives
      note: Its token shows that it still has the drop on the party.
      do: [{add_tokens: 1, most: 1}]
      also:
        - {when: always, given: {tokens: 1}, do: [{edge: advantage, rolls: attacks}]}
        - {when: dealing damage, given: {attack: true, tokens: 1}, do: [{deal: more, amount: 1d8}]}
        - {when: [deals damage, misses, marks hp, marks stress], given: {tokens: 1}, do: [remove_tokens: all]}
    Brutal:
      kind: reaction
      when: dealing damage
      given: {standard: true}
      cost: {stress: 1}
      do: [{deal: more, amount: 1d6}]
    Warheart:
      kind: reaction
      when: gains condition
      cost: {fear: 1}
      do: [end: newest]

- name: Cave Ogre
  tier: 1
  type: solo
  about: A hulking brute to whom anything that talks is dinner.
  motives: Gorge, trample, fling
  difficulty: 13
  thresholds: [8, 15]
  hp: 8
  stress: 3
  attack: [Club, 1, very close, 1d10+2 phy]
  experiences: {Throw: 2}
  edible: false
  features:
    Ramp Up: {when: always, do: [toll: 1, reach: all]}
    Bone Breaker: {when: dealing damage, given: {attack: true}, do: [deal: direct]}
    Hail of Boulders:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone ahead of it, out to Far.
      do:
        - attack: roll
          hit:
            - damage: 1d10+2 phy
            - {check: {targets: 2}, then: [gain_fear: 1]}
    Rampaging Fury:
      kind: reaction
      when: damaged
      given: {marked: 2}
      targets: several
      note: It charges as far as Close. Pick everyone in the way.
      do: [damage: 2d6+3 direct phy]

- name: Common Ruffian
  tier: 1
  type: standard
  about: An ordinary worker, turned violent by hard times.
  motives: Lash out, get by, stay alive
  difficulty: 12
  thresholds: [6, 10]
  hp: 4
  stress: 4
  attack: [Improvised Weapon, 0, melee, 1d8 phy]
  experiences: {Desperate: 3}
  edible: false
  features:
    Group Attack: {kind: action, like: group attack, amount: 1d8 phy}
    Survival Instinct:
      kind: reaction
      when: marks hp
      given: {hp_marked: half, hp_marked_below: 4}
      uses: 1
      do:
        - roll: 1d6
          results:
            1-3: [gain_fear: 1]
            4-6: [leave: true]

- name: Construct
  tier: 1
  type: solo
  about: Masonry and ironwork, spelled into the shape of a man.
  motives: Obey its maker, flatten, demolish
  difficulty: 13
  thresholds: [7, 15]
  hp: 9
  stress: 4
  attack: [Fist Slam, 4, melee, 1d20 phy]
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    Weak Structure:
      when: damaged
      given: {type: physical, marked: 1}
      do: [{mark: hp, to: self}]
    Trample:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone it runs over as it moves.
      do: [{attack: roll, hit: [damage: 1d8 phy]}]
    Overload:
      kind: reaction
      when: dealing damage
      given: {attack: true}
      cost: {stress: 1}
      do: [{deal: more, amount: 10}, spotlight: true]
    Death Quake:
      kind: reaction
      when: defeated
      targets: several
      note: It blows apart. Pick everyone within Very Close.
      do: [{attack: roll, edge: advantage, hit: [damage: 1d12+2 mag]}]

- name: Courtier
  tier: 1
  type: social
  about: A climber in too much silk, with a tongue like a razor.
  motives: Flatter, smear, rise
  difficulty: 12
  thresholds: [4, 8]
  hp: 3
  stress: 4
  attack: [Daggers, -4, melee, 1d4+2 phy]
  experiences: {Socialite: 3}
  edible: false
  features:
    Mockery:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Close.
      do:
        - call: presence
          difficulty: 14
          fail: [{mark: stress, amount: 2}, {condition: Vulnerable, until: scene}]
    Scapegoat:
      kind: action
      cost: {fear: 1}
      targets: one
      note: A mob or someone important believes it.
      do: [move: is blamed for the present trouble]

- name: Darkweave Crawler
  tier: 1
  type: minion
  about: A melon-sized spider made of spun darkness.
  motives: Lurk, bide its time, nip the careless
  difficulty: 10
  thresholds: []
  hp: 1
  stress: 1
  attack: [Bite, -2, melee, 2 phy]
  experiences: {Darkness: 3}
  features:
    Minion (3): {like: minion, amount: 3}
    Skin-Crawling:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character in Melee with it.
      do: [mark: stress]
    Group Attack: {kind: action, like: group attack, amount: 2 phy}
    Darkweave Venom:
      kind: reaction
      when: hits
      cost: {stress: 1}
      do:
        - condition: Exhausted
          escape: strength
          difficulty: 9
          rules: [{when: rolls, do: [{mark: stress, to: self}]}]

- name: Darkweave Queen
  tier: 1
  type: solo
  about: A dead god's handiwork, big as a cart, whose eyes show those she has eaten.
  motives: Drop from above, numb, stock the larder, collect faces
  difficulty: 14
  thresholds: [8, 15]
  hp: 9
  stress: 4
  attack: [Spider Bite, 3, very close, 1d12+4 phy]
  experiences: {Giant-Sized: 3, Hunter: 3}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Terrifying: {when: is missed, given: {target: pc}, do: [gain_fear: 1]}
    Den Mother:
      kind: action
      cost: {fear: 2}
      uses: 1
      note: Her brood turns up within Close.
      do:
        - choose:
            A Crawler: [{summon: Darkweave Crawler, spotlit: true}]
            A Spinner: [{summon: Darkweave Spinner, spotlit: true}]
            Swarmlings: [{summon: Darkweave Swarmlings, spotlit: true}]
        - choose:
            Also a Crawler: [{summon: Darkweave Crawler, spotlit: true}]
            Also a Spinner: [{summon: Darkweave Spinner, spotlit: true}]
            Also Swarmlings: [{summon: Darkweave Swarmlings, spotlit: true}]
            No more: []
    Quicker Than She Looks:
      kind: action
      cost: {fear: 1}
      targets: one
      note: She first scuttles as far as Far.
      do: [{attack: standard, edge: advantage}]
    Darkfang Envenomation:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {fear: 1}
      do:
        - condition: Numbed
          counts_as: [vulnerable, restrained]
          escape: strength
          difficulty: 12
          rules: [{when: rests, do: [end: this]}]

- name: Darkweave Spinner
  tier: 1
  type: standard
  about: A web-builder of living gloom, as big as a hog.
  motives: Shun the light, bind, sink fangs
  difficulty: 12
  thresholds: [6, 9]
  hp: 4
  stress: 3
  attack: [Fangs, 1, melee, 1d8+1 phy]
  experiences: {Holes: 2, Webs: 2}
  features:
    Wrap in Shadow-Silk:
      kind: action
      cost: {stress: 1}
      targets: one
      note: In Melee.
      do:
        - attack: roll
          hit: [{condition: Wrapped, counts_as: [vulnerable, restrained], escape: strength, difficulty: 10}]
    Shadow Fang:
      kind: reaction
      when: hits
      cost: {fear: 1}
      note: Only in Melee.
      do:
        - condition: Shaky
          escape: instinct
          difficulty: 10
          rules: [{when: always, do: [{edge: disadvantage, rolls: attacks}]}]

- name: Darkweave Swarmlings
  tier: 1
  type: horde
  horde: 8
  about: A spill of shadow that turns out to be all legs.
  motives: Pour from cracks, swarm, get inside armor
  difficulty: 9
  thresholds: [4, 8]
  hp: 8
  stress: 4
  attack: [Nibble, 0, melee, 1d8 phy]
  experiences: {Climb: 2}
  features:
    Horde (1d4): {like: horde, amount: 1d4}
    "\"Get 'em Off, Get 'em Off!\"":
      kind: reaction
      when: deals damage
      given: {attack: true, marked: 1}
      cost: {stress: 1}
      do:
        - condition: Covered in Spiders
          ends: source defeated
          rules:
            - when: rolls
              do:
                - roll: 1d6
                  results:
                    4-6:
                      - choose:
                          Mark a Stress: [{mark: stress, to: self}]
                          Give the GM a Fear: [gain_fear: 1]
                        to: self
                        by: target

- name: Deeproot Defender
  tier: 1
  type: bruiser
  about: A walking tangle of root and creeper, broad as a door.
  motives: Shield the grove, entwine, batter
  difficulty: 10
  thresholds: [8, 14]
  hp: 7
  stress: 3
  attack: [Vines, 2, close, 1d8+3 phy]
  experiences: {Huge: 3}
  edible: false
  features:
    Ground Slam:
      kind: action
      targets: several
      note: Everyone within Very Close.
      do: [move: is thrown back to Far, mark: stress]
    Grab and Drag:
      kind: action
      targets: one
      note: Within Close.
      do:
        - attack: roll
          hit:
            - offer: Reel them in
              cost: {fear: 1}
              then:
                - move: is hauled in to Melee
                - damage: 1d6+2 phy
                - {condition: Restrained, until: lifted, ends: [source severe, source defeated]}

- name: Dire Wolf
  tier: 1
  type: skulk
  about: An outsized wolf. The rest of them are behind you.
  motives: Shadow, encircle, bring down, guard its own
  difficulty: 12
  thresholds: [5, 9]
  hp: 4
  stress: 3
  attack: [Claws, 2, melee, 1d6+2 phy]
  experiences: {Keen Senses: 3}
  features:
    Pack Tactics:
      when: dealing damage
      given: {standard: true, present: Dire Wolf, ask: "Is a second Dire Wolf in Melee with the target?"}
      do: [{deal: instead, amount: 1d6+5 phy}, gain_fear: 1]
    Hobbling Strike:
      kind: action
      cost: {stress: 1}
      targets: one
      note: In Melee.
      do:
        - attack: roll
          hit: [damage: 3d4+10 direct phy, {condition: Vulnerable, until: lifted, ends: clears hp}]

- name: Elk
  tier: 1
  type: skulk
  about: A tall, wary grazer under a rack of points.
  motives: Browse, listen, flee
  difficulty: 13
  thresholds: [4, 8]
  hp: 3
  stress: 2
  attack: [Antlers, 0, melee, 1d8+1 phy]
  experiences: {Keen Senses: 3, Run: 3}
  features:
    Headbutt:
      when: dealing damage
      given: {standard: true, ask: "Did it have a run-up of at least Close?"}
      do: [{deal: instead, amount: 1d12+2 phy}]
    Bolt:
      kind: reaction
      when: [marks hp, marks stress]
      given: {hp_marked_below: 3}
      note: The d20 is its reaction roll, against 10.
      do: [{roll: 1d20, results: {1-9: [leave: true]}}]

- name: Falcon
  tier: 1
  type: skulk
  about: A swift hunter that drops out of the sun.
  motives: Wheel, watch, stoop
  difficulty: 12
  thresholds: [5, 8]
  hp: 3
  stress: 3
  attack: [Talons, 2, melee, 1d6+1 phy]
  experiences: {Keen Senses: 4, Fly: 3}
  features:
    Nimble Flyer:
      when: always
      given: {ask: "Is it flying?"}
      do: [{bonus: difficulty, amount: 3}]
    Dive Bomb:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Someone below it.
      do: [{attack: standard, plus: 2, extra: 2}]

- name: Giant Mosquitoes
  tier: 1
  type: horde
  horde: 5
  about: A whining cloud of bloodsuckers, each as big as a sparrow.
  motives: Pester, drink, scatter
  difficulty: 10
  thresholds: [5, 9]
  hp: 6
  stress: 3
  attack: [Proboscis, -2, melee, 1d8+3 phy]
  experiences: {Camouflage: 2}
  features:
    Horde (1d4+1): {like: horde, amount: 1d4+1}
    Flying:
      when: always
      given: {ask: "Are they flying?"}
      do: [{bonus: difficulty, amount: 2}]
    Bloodsucker:
      kind: reaction
      when: deals damage
      given: {attack: true, marked: 1}
      cost: {stress: 1}
      do: [mark: hp]

- name: Giant Rat
  tier: 1
  type: minion
  about: A sewer rat that the terriers leave alone.
  motives: Dig, raid stores, outlast
  difficulty: 10
  thresholds: []
  hp: 1
  stress: 1
  attack: [Claws, -4, melee, 1 phy]
  experiences: {Keen Senses: 3}
  features:
    Minion (3): {like: minion, amount: 3}
    Group Attack: {kind: action, like: group attack, amount: 1 phy}

- name: Giant Scorpion
  tier: 1
  type: bruiser
  about: Six feet of shell, dangerous at both ends.
  motives: Lie buried, pinch, sting
  difficulty: 13
  thresholds: [7, 13]
  hp: 6
  stress: 3
  attack: [Pincers, 1, melee, 1d12+2 phy]
  experiences: {Camouflage: 2}
  features:
    Double Strike:
      kind: action
      cost: {stress: 1}
      targets: several
      most: 2
      note: Both in Melee.
      do: [attack: standard]
    Venomous Stinger:
      kind: action
      targets: one
      note: Within Very Close.
      do:
        - attack: roll
          hit:
            - offer: Drive the sting home
              cost: {fear: 1}
              then:
                - damage: 1d4+4 phy
                - condition: Poisoned
                  escape: knowledge
                  difficulty: 16
                  rules:
                    - {when: rolls, do: [{roll: 1d6, results: {1-4: [{mark: stress, to: self}]}}]}
                    - {when: rests, do: [end: this]}
    Momentum: {kind: reaction, like: momentum}

- name: Glass Snake
  tier: 1
  type: standard
  about: A big-headed, see-through snake that sheds splinters as it slides.
  motives: Menace, stay out of reach, swallow
  difficulty: 14
  thresholds: [6, 10]
  hp: 5
  stress: 3
  attack: [Glass Fangs, 2, very close, 1d8+2 phy]
  features:
    Armor-Shredding Shards:
      when: [is hit, defeated]
      given: {attack: true, ask: "Was the attacker in Melee?"}
      do: [{mark: armor, otherwise: [mark: hp]}]
    Spinning Serpent:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Very Close.
      do: [{attack: roll, hit: [damage: 1d6+1 phy]}]
    # The second spotlight is read as coming with the action, not with each 5 or 6.
    Spitter:
      kind: action
      cost: {fear: 1}
      do:
        - {condition: Spitter Die, to: self, until: scene}
        - spotlight: true
      also:
        - when: spotlight
          given: {has: Spitter Die}
          do:
            - roll: 1d6
              results:
                5-6:
                  - offer: Pick everyone ahead of it, out to Far
                    targets: several
                    then: [{call: agility, fail: [damage: 1d4 phy]}]

- name: Green Ooze
  tier: 1
  type: skulk
  about: A heap of green jelly that etches whatever it crosses.
  motives: Blend in, engulf, dissolve, divide
  difficulty: 8
  thresholds: [5, 10]
  hp: 5
  stress: 2
  attack: [Ooze Appendage, 1, melee, 1d6+1 mag]
  experiences: {Camouflage: 3}
  features:
    Slow: {like: slow}
    Acidic Form: {when: hits, do: [{mark: armor, otherwise: [mark: hp]}]}
    Envelop:
      kind: action
      targets: one
      note: In Melee.
      do:
        - attack: standard
          hit:
            - {mark: stress, amount: 2}
            - condition: Enveloped
              until: scene
              ends: [source severe, source defeated]
              rules: [{when: rolls, do: [{mark: stress, to: self}]}]
    Split:
      kind: reaction
      when: [used, marks hp]
      given: {hp_marked: 3, hp_marked_below: 5}
      cost: {fear: 1}
      do: [{end: Enveloped, to: party, mine: true}, {summon: Tiny Green Ooze, amount: 2, spotlit: true}, leave: true]

- name: Grimmling Warband
  tier: 1
  type: horde
  horde: 4
  about: Little oddities gone to war in pot lids and colanders.
  motives: Pounce, squabble, break things, gloat too soon
  difficulty: 12
  thresholds: [5, 11]
  hp: 3
  stress: 2
  attack: [Tailor's Shears, 1, melee, 1d8+2 phy]
  experiences: {Traps: 3}
  edible: false
  features:
    Horde (1d4+1): {like: horde, amount: 1d4+1}
    Cowardly:
      kind: reaction
      when: marks stress
      given: {stress_marked: all}
      do: [{roll: 1d6, results: {1-2: [leave: true]}}]
      also:
        - when: defeated
          whose: ally
          given: {ask: "Was the fallen ally a Leader?"}
          do: [{roll: 1d6, results: {1-2: [leave: true]}}]

- name: Harpy
  tier: 1
  type: skulk
  about: Half person, half vulture, and smelled before it is seen.
  motives: Shriek, raid, guard the roost, let victims fall
  difficulty: 12
  thresholds: [3, 7]
  hp: 3
  stress: 3
  attack: [Talons, 0, melee, 1d8+1 phy]
  experiences: {Islands: 3}
  edible: false
  features:
    Toxic Aura:
      note: Use it whenever someone comes within Very Close of a Harpy, or gets away. Harpies don't mind the reek.
      do:
        - {end: Gagging, to: party}
        - {end: Gagging, to: allies}
        - offer: Pick everyone else within Very Close of a Harpy
          targets: several
          then: [{condition: Gagging, counts_as: vulnerable, until: scene, ends: source defeated}]
    Swooping Attack:
      kind: action
      cost: {stress: 1}
      targets: one
      note: It flies straight, as far as Far. Pick someone along the way.
      do: [{attack: roll, hit: [damage: 3d6 phy]}]

- name: Harrier
  tier: 1
  type: standard
  about: A light-footed skirmisher who throws and gives ground.
  motives: Needle, circle, stay out of reach
  difficulty: 12
  thresholds: [5, 9]
  hp: 3
  stress: 3
  attack: [Javelin, 1, close, 1d6+2 phy]
  experiences: {Camouflage: 2}
  edible: false
  features:
    Maintain Distance: {note: It may follow any standard attack with a move as far as Far.}
    Fall Back:
      kind: reaction
      cost: {stress: 1}
      targets: one
      note: Use it on someone who closes to Melee to strike, before they roll. It first darts as far as Close.
      do: [{attack: roll, hit: [damage: 1d10+2 phy]}]

- name: Head Guard
  tier: 1
  type: leader
  about: The watch's old hand, audible three streets away.
  motives: Bark orders, seal the exits, win promotion
  difficulty: 15
  thresholds: [7, 13]
  hp: 7
  stress: 3
  attack: [Mace, 4, melee, 1d10+4 phy]
  experiences: {Commander: 2, Local Knowledge: 2}
  edible: false
  features:
    Rally Guards:
      kind: action
      cost: {fear: 2}
      targets: allies
      most: 2d4
      note: Others within Far.
      do: [spotlight: true, {spotlight: true, to: target}]
    On My Signal:
      kind: reaction
      when: spotlight
      uses: 1
      note: Every Archer Guard within Far looses a standard attack at whoever is closest to them.
      manual: Add up the archers' hits on any one target, and deal the sum as a single blow.
      do: [{countdown: On My Signal, start: 5}]
      also:
        - {when: attacks, whose: pc, do: [tick: On My Signal]}
        - when: countdown
          given: {countdown: On My Signal, target_named: Archer Guard}
          targets: allies
          do:
            - condition: Signalled
              until: scene
              ends: next attack
              rules: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
            - {spotlight: true, to: target}
    Momentum: {kind: reaction, like: momentum}

- name: Jagged Knife Bandit
  tier: 1
  type: standard
  about: A rooftop robber who wears the gang's notched blade.
  motives: Rob, scarper, split the take
  difficulty: 12
  thresholds: [8, 14]
  hp: 5
  stress: 3
  attack: [Daggers, 1, melee, 1d8+1 phy]
  experiences: {Thief: 2}
  edible: false
  features:
    Climber: {note: Walls do not slow it down.}
    From Above:
      when: dealing damage
      given: {standard: true, ask: "Did it strike from higher up?"}
      do: [{deal: instead, amount: 1d10+1 phy}]

- name: Jagged Knife Hexer
  tier: 1
  type: support
  about: The gang's hedge witch, clinking with charms.
  motives: Jinx, direct, take a cut
  difficulty: 13
  thresholds: [5, 9]
  hp: 4
  stress: 4
  attack: [Staff, 2, far, 1d6+2 mag]
  experiences: {Magical Knowledge: 2}
  edible: false
  features:
    Curse:
      kind: action
      targets: one
      note: Within Far.
      manual: >-
        A turned roll swaps its Hope for a Fear. Treat it as Fear for the spotlight and all else, and
        give the Hope back if they had no room to gain it.
      do: [condition: Cursed]
      also:
        - when: rolls
          whose: pc
          given: {result: hope, target_has: Cursed}
          cost: {stress: 1}
          do: [lose_hope: 1, gain_fear: 1]
    Chaotic Flux:
      kind: action
      targets: several
      most: 3
      note: Within Very Close.
      do:
        - attack: roll
          hit: [{offer: Let the magic loose, cost: {stress: 1}, then: [damage: 2d6+3 mag]}]

- name: Jagged Knife Kneebreaker
  tier: 1
  type: bruiser
  about: The gang's muscle, sent round when payments are late.
  motives: Loom, pin, collect
  difficulty: 12
  thresholds: [7, 14]
  hp: 7
  stress: 4
  attack: [Club, -3, melee, 1d4+6 phy]
  experiences: {Thief: 2, Unveiled Threats: 3}
  edible: false
  features:
    I've Got 'Em:
      when: taking damage
      whose: pc
      given:
        attack: true
        target_has: Held Down
        ask: Is this Kneebreaker holding them while another adversary strikes?
      do: [take: double]
    Hold Them Down:
      kind: action
      targets: one
      note: In Melee.
      do:
        - attack: roll
          hit: [{condition: Held Down, counts_as: [restrained, vulnerable], escape: strength, ends: [source major, source defeated]}]

- name: Jagged Knife Lackey
  tier: 1
  type: minion
  about: A new recruit with a cheap knife and a lot to prove.
  motives: Impress, grab, run
  difficulty: 9
  thresholds: []
  hp: 1
  stress: 1
  attack: [Daggers, -2, melee, 2 phy]
  experiences: {Thief: 2}
  edible: false
  features:
    Minion (3): {like: minion, amount: 3}
    Group Attack: {kind: action, like: group attack, amount: 2 phy}

- name: Jagged Knife Lieutenant
  tier: 1
  type: leader
  about: A well-dressed cutthroat who runs a crew and misses nothing.
  motives: Browbeat, call in help, get paid
  difficulty: 13
  thresholds: [7, 14]
  hp: 6
  stress: 3
  attack: [Javelin, 2, close, 1d8+3 phy]
  experiences: {Local Knowledge: 2}
  edible: false
  features:
    Tactician:
      kind: action
      when: spotlight
      cost: {stress: 1}
      targets: allies
      most: 2
      note: Others within Close.
      do: [{spotlight: true, to: target}]
    More Where That Came From:
      kind: action
      note: They turn up at Far.
      do: [{summon: Jagged Knife Lackey, amount: 3}]
    Coup de Grace:
      kind: action
      given: {target_has: Vulnerable}
      cost: {fear: 1}
      targets: one
      note: Within Close.
      do: [{attack: roll, hit: [damage: 2d6+12 phy, mark: stress]}]
    Momentum: {kind: reaction, like: momentum}

- name: Jagged Knife Shadow
  tier: 1
  type: skulk
  about: The gang's quiet killer, who brings their own darkness.
  motives: Vanish, cut off stragglers, stab
  difficulty: 12
  thresholds: [4, 8]
  hp: 3
  stress: 3
  attack: [Daggers, 1, melee, 1d4+4 phy]
  experiences: {Intrusion: 3}
  edible: false
  features:
    Backstab:
      when: dealing damage
      given: {standard: true, ask: "Was the attack rolled with advantage?"}
      do: [{deal: instead, amount: 1d6+6 phy}]
    Cloaked:
      kind: action
      do:
        - condition: Cloaked
          to: self
          counts_as: hidden
          until: lifted
          ends: next attack
          rules: [{when: always, do: [{edge: advantage, rolls: attacks}]}]

- name: Jagged Knife Sniper
  tier: 1
  type: ranged
  about: The gang's archer, somewhere behind a chimney.
  motives: Lie low, pick off, shift perch
  difficulty: 13
  thresholds: [4, 7]
  hp: 3
  stress: 2
  attack: [Shortbow, -1, far, 1d10+2 phy]
  experiences: {Stealth: 2}
  edible: false
  features:
    Unseen Strike:
      when: dealing damage
      given: {standard: true, has: Hidden}
      do: [{deal: instead, amount: 1d10+4 phy}]

- name: Kelpie
  tier: 1
  type: skulk
  about: The lovely horse by the ford, which is not a horse.
  motives: Look tempting, lure, pull under
  difficulty: 12
  thresholds: [4, 8]
  hp: 3
  stress: 5
  attack: [Hooves, -2, very close, 1d8+2 phy]
  experiences: {Entanglement: 3, Mind Reader: 3}
  edible: false
  features:
    Captivating:
      targets: one
      note: Use it on any character who leaves Melee with it.
      do: [mark: stress]
    Heart's Desire:
      note: Given 100 heartbeats to study someone, it learns which shape would charm them most.
    Shapeshifter:
      kind: action
      cost: {stress: 1}
      note: It can pass for anything, living or not, that a wagon would outsize.
      do:
        - {end: Smitten, to: party, mine: true}
        - offer: Pick everyone whom this shape charms
          targets: several
          then:
            - condition: Smitten
              group: Shapeshifter
              until: scene
              ends: source defeated
              rules:
                - when: always
                  whose: source
                  given: {target_has: Smitten, mine: true}
                  do: [{edge: disadvantage, rolls: rolls against}]
    Enchant:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Close. A victim takes it for a dear friend, and obeys short of betraying their deepest principles.
      do: [{call: instinct, fail: [{condition: Enchanted, until: lifted, ends: damaged}]}]

- name: Masque Muerte
  tier: 1
  type: solo
  about: A dead heel of the wrestling ring, still playing to the crowd.
  motives: Challenge, humiliate, win the pin
  difficulty: 13
  thresholds: [7, 14]
  hp: 8
  stress: 4
  attack: [Open-Handed Strike, 4, melee, 1d12+2 mag]
  experiences: {Grappler: 3, Showboat: 3}
  edible: false
  features:
    Libre: {when: always, do: [shrugs: [Restrained]]}
    Heel Turn:
      kind: action
      cost: {stress: 1}
      targets: one
      note: It jeers at someone within Close.
      do: [{attack: roll, hit: [mark: stress, condition: Vulnerable]}]
    Spectral Suplex:
      kind: action
      given: {target_has: Restrained}
      cost: {fear: 1}
      targets: one
      do: [damage: 1d10+6 mag]
    Unmasking Death:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Close sees what the mask hides.
      do: [{call: presence, fail: [mark: stress]}]
    Tag Team:
      kind: reaction
      when: deals damage
      given: {target: pc}
      cost: {fear: 1}
      note: A ghostly partner does the holding.
      do: [{condition: Pinned, counts_as: restrained, escape: strength, ends: source defeated}]
      also:
        - {when: dealing damage, given: {attack: true, target_has: Pinned, mine: true}, do: [{deal: more, amount: 1d12}]}

- name: Mechanorb
  tier: 1
  type: standard
  about: A hovering ball of gears and folding arms, from a world of engines.
  motives: Synchronize, take apart, rebuild
  difficulty: 12
  thresholds: [5, 10]
  hp: 4
  stress: 3
  attack: [Needle, 1, melee, 1d10+1 phy]
  experiences: {Machines: 2}
  edible: false
  features:
    Hive Mind:
      note: Use it whenever the number of other Mechanorbs within Close changes.
      do:
        - end: Linked
        - offer: Pick the other Mechanorbs within Close
          targets: allies
          then:
            - condition: Linked
              to: self
              until: scene
              stacks: "{targets}"
              rules: [{when: always, do: [{bonus: difficulty, amount: "{tokens}"}]}]
    # Every Mechanorb keeps a copy of the shared pool as its own tokens.
    Adaptive Tactics:
      when: always
      do: [{bonus: attacks, amount: "{tokens}"}]
      also:
        - when: arrives
          whose: ally
          given: {target_named: Mechanorb, tokens: 1}
          do: [{remove_tokens: all, to: target}, {add_tokens: "{tokens}", to: target}]
        - {when: misses, do: [add_tokens: 1, {add_tokens: 1, to: kin}]}
        - {when: damaged, given: {severity: severe}, do: [remove_tokens: all, {remove_tokens: all, to: kin}]}
        - {when: defeated, do: [remove_tokens: all, {remove_tokens: all, to: kin}]}

- name: Merchant
  tier: 1
  type: social
  about: A prosperous dealer who has already priced your boots.
  motives: Haggle, mark up, corner the market
  difficulty: 12
  thresholds: [4, 8]
  hp: 3
  stress: 3
  attack: [Club, -4, melee, 1d4+1 phy]
  experiences: {Shrewd Negotiator: 3}
  edible: false
  features:
    Preferential Treatment:
      targets: one
      note: Use it for every Presence roll against the Merchant. You set the prices. Before they try another Merchant, end Out of favor.
      do:
        - check: {target_has: Out of favor}
          then:
            - call: presence
              action: true
              edge: disadvantage
              success: [move: is offered a better price]
              fail: [move: is charged extra]
          otherwise:
            - call: presence
              action: true
              success: [move: is offered a better price]
              fail: [move: is charged extra, {condition: Out of favor, until: lifted}]
    The Runaround:
      when: rolls
      whose: pc
      given: {trait: presence, ask: "Was it against the Merchant, with a total under 15?"}
      do: [mark: stress]

- name: Minor Chaos Elemental
  tier: 1
  type: solo
  about: A glittering knot of spellwork that nobody is steering.
  motives: Warp, unsettle, remake
  difficulty: 14
  thresholds: [7, 14]
  hp: 7
  stress: 3
  attack: [Warp Blast, 3, close, 1d12+6 mag]
  edible: false
  features:
    Arcane Form: {when: always, do: [resist: magic]}
    Sickening Flux:
      kind: action
      cost: {hp: 1}
      targets: several
      note: Everyone within Close.
      do: [mark: stress, {condition: Vulnerable, until: rest, ends: clears hp}]
    Remake Reality:
      kind: action
      cost: {fear: 1}
      targets: several
      note: The land out to Very Close becomes some other kind of country. Pick everyone on it.
      do: [damage: 2d6+3 direct mag]
    # The source gives the reflected damage no type. It is magic here.
    Magical Reflection:
      kind: reaction
      when: [damaged, defeated]
      given: {attack: true, ask: "Was the attacker within Close?"}
      do: [{damage: "{damage} mag", half: true}]
    Momentum: {kind: reaction, like: momentum}

- name: Minor Demon
  tier: 1
  type: solo
  about: A lesser red fiend that hates everything able to die.
  motives: Herd, hurt, savor
  difficulty: 14
  thresholds: [8, 15]
  hp: 8
  stress: 4
  attack: [Claws, 3, melee, 1d8+6 phy]
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    All Must Fall:
      when: rolls
      whose: pc
      given: {result: [failure, fear], ask: "Are they within Close of the Demon?"}
      do: [lose_hope: 1]
    Hellfire:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone under the burning rain, which falls within Far.
      do:
        - call: agility
          fail: [damage: 1d20+3 mag]
          success: [{damage: 1d20+3 mag, half: true}]
    Reaper:
      kind: reaction
      when: dealing damage
      given: {attack: true, hp_marked: 1}
      cost: {stress: 1}
      do: [{deal: more, amount: "{hp_marked}"}]
    Momentum: {kind: reaction, like: momentum}

- name: Minor Fire Elemental
  tier: 1
  type: solo
  about: A blaze that has left its hearth and gone looking for fuel.
  motives: Spread, swell, hem in
  difficulty: 13
  thresholds: [7, 15]
  hp: 9
  stress: 3
  attack: [Elemental Blast, 3, far, 1d10+4 mag]
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    Scorched Earth:
      kind: action
      cost: {stress: 1}
      targets: several
      note: It lights a spot within Far. Pick everyone within Very Close of that.
      do:
        - call: agility
          fail: [damage: 2d8 mag]
          success: [{damage: 2d8 mag, half: true}]
    Explosion:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Close.
      do: [{attack: roll, hit: [damage: 1d8 mag, move: is blown back to Far]}]
    Consume Kindling:
      kind: reaction
      uses: 3
      note: Use it when it rolls over something that burns readily, which is used up.
      do:
        - choose:
            Clear an HP: [clear: hp]
            Clear a Stress: [clear: stress]
    Momentum: {kind: reaction, like: momentum}

- name: Minor Treant
  tier: 1
  type: minion
  about: A young tree that has pulled up its roots to fight.
  motives: Ward the wood, crowd, club
  difficulty: 10
  thresholds: []
  hp: 1
  stress: 1
  attack: [Clawed Branch, -2, melee, 4 phy]
  edible: false
  features:
    Minion (5): {like: minion, amount: 5}
    Group Attack: {kind: action, like: group attack, amount: 4 phy}

- name: Mountain Troll
  tier: 1
  type: solo
  about: A crag-born brute, dressed in its victims' mail and hung with their heads.
  motives: Waylay, roar, pelt, flatten
  difficulty: 14
  thresholds: [8, 15]
  hp: 8
  stress: 3
  attack: [Skull Flail, 2, very close, 1d8+1 phy]
  experiences: {Mountains: 4}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Stolen Armor:
      when: arrives
      do: [{countdown: Stolen Armor, start: "{pcs}"}]
      also:
        - {when: taking damage, given: {running: Stolen Armor}, do: [take: hp fewer]}
        - {when: damaged, do: [tick: Stolen Armor]}
    Flail Swipe:
      kind: action
      given: {lacks: Enraged}
      cost: {stress: 1}
      targets: several
      note: Everyone ahead of it, out to Very Close.
      do: [{attack: roll, hit: [damage: 2d8+2 phy]}]
    Enraged Mountain Troll:
      kind: evolution
      when: countdown
      given: {countdown: Stolen Armor}
      note: Its standard attack is now Claw Swipe, still at Very Close.
      do:
        - say: The last of the armor falls away, and the Troll bares its claws.
        - condition: Enraged
          to: self
          until: lifted
          rules:
            - {when: always, do: [{bonus: difficulty, amount: 1}]}
            - {when: dealing damage, given: {standard: true}, do: [{deal: instead, amount: 1d10+3 phy}]}
    Double Swipe:
      kind: action
      given: {has: Enraged}
      cost: {fear: 1}
      targets: one
      note: It lunges as far as Close, to someone in Melee.
      do:
        - attack: standard
          times: 2
          combine: true
          hit: [{check: {hits: 2}, then: [lose_hope: 1]}]

- name: Octopus
  tier: 1
  type: skulk
  about: Eight clever arms and a beak, in a body that fits through anything.
  motives: Creep, fish, slip away
  difficulty: 12
  thresholds: [3]
  hp: 2
  stress: 3
  attack: [Beak, -1, melee, 1d6 phy]
  experiences: {Dexterity: 3, Water: 3}
  features:
    Grapple:
      kind: action
      targets: one
      note: Within Close.
      do:
        - attack: roll
          hit: [{condition: Grappled, counts_as: [restrained, vulnerable], escape: strength, ends: source defeated}]
    Squirt Ink:
      kind: action
      cost: {stress: 1}
      note: Ashore it leaves a slick, and in water a cloud that nobody can see through. Either reaches Very Close.
      do: [say: Black ink spreads out around the Octopus.]
      also:
        - given: {ask: "Are they crossing a slick of its ink?"}
          targets: several
          do:
            - call: agility
              fail: [{condition: Sprawling, counts_as: vulnerable, until: cure, cure: Get clear of the ink}]

- name: Panther
  tier: 1
  type: skulk
  about: A big dark cat, seen only when it chooses.
  motives: Prowl, wait on a branch, spring
  difficulty: 14
  thresholds: [5, 10]
  hp: 4
  stress: 3
  attack: [Teeth and Claws, 2, melee, 1d8+1 phy]
  experiences: {Keen Senses: 3, Slink: 3}
  features:
    Shadow Stalker:
      when: always
      given: {has: Hidden}
      do: [{bonus: attacks, amount: 2}]
    Pouncing Strike:
      kind: action
      cost: {stress: 1}
      targets: one
      note: It springs from as far as Far, and lands in Melee.
      do: [{attack: roll, hit: [damage: 1d12+2 phy]}]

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

- name: Petty Noble
  tier: 1
  type: social
  about: A small title and an enormous opinion of it.
  motives: Lord it, tax, send for the guards
  difficulty: 14
  thresholds: [6, 10]
  hp: 3
  stress: 5
  attack: [Rapier, -3, melee, 1d6+1 phy]
  experiences: {Aristocrat: 3}
  edible: false
  features:
    My Land, My Rules:
      when: always
      given: {ask: "Is the party dealing with it socially, on its own estate?"}
      do: [{edge: disadvantage, rolls: rolls against}]
    Guards, Seize Them!:
      kind: action
      cost: {stress: 1}
      uses: 1
      note: They turn up at Far.
      do: [{summon: Bladed Guard, amount: 1d4}]
    Exile:
      kind: action
      cost: {fear: 1}
      targets: one
      note: The sentence falls on their companions too.
      do:
        - move: is banished from the Noble's lands
        - condition: Exiled
          to: party
          until: cure
          cure: Have the banishment lifted
          rules:
            - when: always
              given: {ask: "Is this a social scene on the Noble's lands?"}
              do: [{edge: disadvantage, rolls: all}]

- name: Phantom
  tier: 1
  type: standard
  about: What is left of someone, as a cold smear on the air.
  motives: Chill, drift, murmur of doom
  difficulty: 11
  thresholds: [5]
  hp: 2
  stress: 1
  attack: [Chill Touch, -1, melee, 1d6+2 mag]
  experiences: {Spooky: 3}
  edible: false
  features:
    Incorporeal:
      when: always
      note: Walls are no barrier to it.
      do: [resist: physical]
    Fear Aura:
      targets: one
      note: Use it whenever the spotlight goes to a character within Very Close.
      do: [{call: presence, difficulty: 10, fail: [mark: stress]}]
    Lingering Haunt:
      kind: reaction
      when: defeated
      cost: {fear: 1}
      do:
        - {countdown: Lingering Haunt, start: 1d6}
        # The defeated watch nobody, so the characters carry the rule that ticks it.
        - condition: Haunted
          to: party
          until: scene
          rules:
            - {when: rolls, given: {result: fear}, do: [tick: Lingering Haunt]}
            - {when: clears hp, whose: source, do: [end: this]}
      also:
        - when: countdown
          given: {countdown: Lingering Haunt}
          do: [{clear: hp, amount: all}, spotlight: true]

- name: Pirate Captain
  tier: 1
  type: leader
  about: A swaggering sea robber whom the crew would follow anywhere profitable.
  motives: Board, loot, make examples
  difficulty: 14
  thresholds: [7, 14]
  hp: 7
  stress: 5
  attack: [Cutlass, 4, melee, 1d12+2 phy]
  experiences: {Commander: 2, Sailor: 3}
  edible: false
  features:
    Swashbuckler:
      when: [damaged, defeated]
      given: {attack: true, marked_below: 3, ask: "Was the attacker in Melee?"}
      do: [mark: stress]
    Reinforcements:
      kind: action
      cost: {stress: 1}
      uses: 1
      note: They turn up at Far.
      do: [summon: Pirate Raiders]
    No Quarter:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Only someone in Melee with at least three Pirates.
      do:
        - call: presence
          fail: [{mark: stress, amount: 1d4+1}]
          success: [mark: stress]
    Momentum: {kind: reaction, like: momentum}

- name: Pirate Raiders
  tier: 1
  type: horde
  horde: 3
  about: A boarding party, all over the rail at once.
  motives: Mob, ransack, carry off
  difficulty: 12
  thresholds: [5, 11]
  hp: 4
  stress: 3
  attack: [Cutlass, 1, melee, 1d8+2 phy]
  experiences: {Sailor: 3}
  edible: false
  features:
    Horde (1d4+1): {like: horde, amount: 1d4+1}
    Swashbuckler:
      when: [damaged, defeated]
      given: {attack: true, marked_below: 3, ask: "Was the attacker in Melee?"}
      do: [mark: stress]

- name: Pirate Tough
  tier: 1
  type: bruiser
  about: The biggest hand aboard, who has never needed a cutlass.
  motives: Brawl, frighten, loot
  difficulty: 13
  thresholds: [8, 15]
  hp: 5
  stress: 3
  attack: [Massive Fists, 1, melee, 2d6 phy]
  experiences: {Sailor: 2}
  edible: false
  features:
    Swashbuckler:
      when: [damaged, defeated]
      given: {attack: true, marked_below: 3, ask: "Was the attacker in Melee?"}
      do: [mark: stress]
    Clear the Decks:
      kind: action
      targets: one
      note: Within Very Close.
      do:
        - attack: roll
          hit:
            - offer: Barge in to Melee
              cost: {stress: 1}
              then: [damage: 3d4 phy, move: is thrown back to Close]

- name: Poltergeist
  tier: 1
  type: ranged
  about: A spiteful ghost that gets into the furniture.
  motives: Bang, startle, hurl
  difficulty: 9
  thresholds: [4]
  hp: 2
  stress: 2
  attack: [Thrown Object, -1, far, 1d6+3 phy]
  experiences: {Spooky: 3}
  edible: false
  features:
    Specter:
      when: always
      note: Its move through solid things reaches Close.
      do: [resist: physical]
      also:
        - {cost: {stress: 1}, do: [say: The Poltergeist slips through whatever is in its way.]}
    Possessor:
      kind: action
      cost: {stress: 1}
      note: It enters a mundane thing that lies wholly within Close, which starts to glow.
      do:
        - condition: Possessing
          to: self
          until: scene
          rules:
            - when: taking damage
              do: [take: nothing, say: The thing shatters and spills the ghost out., end: this]
    Ghost Storm:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Loose, mundane things whirl about it. Pick everyone within Very Close.
      do:
        - call: agility
          fail: [damage: 1d12+2 phy]
          success: [{damage: 1d12+2 phy, half: true}]

- name: Rabble Mawb
  tier: 1
  type: horde
  horde: 3
  about: Twelve or so furballs, mostly mouth.
  motives: Tumble, huddle, gnaw
  difficulty: 8
  thresholds: [4, 8]
  hp: 4
  stress: 2
  attack: [Chomp, -2, melee, 1d6+3 phy]
  experiences: {Underground: 2}
  features:
    Horde (1d4+1): {like: horde, amount: 1d4+1}
    # A bonus to every roll is read as including damage.
    Come Back Worse:
      kind: reaction
      when: defeated
      cost: {fear: 1}
      note: Its tokens count its returns.
      do: [{clear: hp, amount: all}, {clear: stress, amount: all}, add_tokens: 1]
      also:
        - {when: always, given: {tokens: 1}, do: [{bonus: all, amount: "{tokens}"}]}
        - {when: dealing damage, given: {tokens: 1}, do: [{deal: more, amount: "{tokens}"}]}

- name: Red Ooze
  tier: 1
  type: skulk
  about: A heap of red jelly that burns like pitch.
  motives: Blend in, kindle, feed, divide
  difficulty: 10
  thresholds: [6, 11]
  hp: 5
  stress: 3
  attack: [Ooze Appendage, 1, melee, 1d8+3 mag]
  experiences: {Camouflage: 3}
  features:
    Creeping Fire: {note: "Its usual move reaches only Very Close, and whatever can burn catches as it passes."}
    Ignite:
      kind: action
      targets: one
      note: Within Very Close.
      do:
        - attack: roll
          hit:
            - damage: 1d8 mag
            - condition: Ignited
              escape: finesse
              difficulty: 14
              rules: [{when: rolls, do: [{damage: 1d4 mag, to: self}]}]
    Split:
      kind: reaction
      when: [used, marks hp]
      given: {hp_marked: 3, hp_marked_below: 5}
      cost: {fear: 1}
      do: [{summon: Tiny Red Ooze, amount: 2, spotlit: true}, leave: true]

- name: Redcap Biters
  tier: 1
  type: horde
  horde: 3
  about: The littlest redcaps, who come out of the skirting board teeth first.
  motives: Cling, topple, snicker
  difficulty: 10
  thresholds: [6, 11]
  hp: 5
  stress: 3
  attack: [Gnash, -1, melee, 1d8+4 phy]
  experiences: {Nooks and Crannies: 3}
  edible: false
  features:
    Horde (1d4+2): {like: horde, amount: 1d4+2}
    Ankle Weights:
      targets: one
      note: Use it on any character who leaves Melee with them.
      do: [mark: stress]

- name: Redcap Breaker
  tier: 1
  type: bruiser
  about: The biggest of the redcaps, who likes the sound of snapping.
  motives: Roar, charge, toss about
  difficulty: 13
  thresholds: [8, 15]
  hp: 6
  stress: 3
  attack: [Wooden Mallet, 1, melee, 1d12+2 phy]
  experiences: {Bones: 2}
  edible: false
  features:
    Backbreaker:
      kind: action
      cost: {stress: 1}
      targets: one
      note: In Melee.
      do:
        - attack: roll
          hit:
            - damage: 3d4+10 phy
              wounded: [{condition: Restrained, until: lifted, ends: clears hp}]
    Kneecapper:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {fear: 1}
      do: [condition: Vulnerable]

- name: Redcap Butcher
  tier: 1
  type: standard
  about: A waist-high redcap with a blade for every cut of meat.
  motives: Leer, scuttle, carve
  difficulty: 12
  thresholds: [5, 10]
  hp: 4
  stress: 3
  attack: [Meat Cleaver, 1, melee, 1d8+1 phy]
  experiences: {Scurry: 2}
  edible: false
  features:
    Chop Happy:
      kind: action
      cost: {stress: 1}
      targets: several
      most: 3
      do: [{attack: roll, hit: [{damage: standard, wounded: [gain_fear: 1]}]}]
    Knife Thrower:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Far.
      do:
        - check: {has: Hidden}
          then: [{attack: standard, edge: advantage}]
          otherwise: [attack: standard]

- name: Redcap Candlemaker
  tier: 1
  type: leader
  about: The redcaps' starveling priest, lit by a dead man's fingers.
  motives: Hang back, incite, convert by fire
  difficulty: 13
  thresholds: [7, 13]
  hp: 6
  stress: 3
  attack: [Burning Candlestick, 3, very close, 1d10+2 mag]
  experiences: {Vigilance: 3}
  edible: false
  features:
    Hand of Glory:
      when: arrives
      do:
        - add_tokens: 5
        - {condition: Candlelit, to: self, counts_as: hidden, until: lifted}
      also:
        - when: marks hp
          do:
            - remove_tokens: "{marked}"
            - {check: {tokens_below: 1}, then: [end: Candlelit]}
    Torchbearer:
      when: dealing damage
      whose: ally
      given: {tokens: 1, target_named: Redcap, ask: "Is that Redcap within Close of the Candlemaker?"}
      do: [{deal: more, amount: 1}]
    Dance in the Flames:
      kind: action
      cost: {tokens: 1}
      targets: several
      note: A group within Far.
      do:
        - {check: {tokens_below: 1}, then: [end: Candlelit]}
        - call: agility
          fail: [damage: 2d10 mag]
          success: [{damage: 2d10 mag, half: true}]

- name: Redcap Skinner
  tier: 1
  type: minion
  about: A knee-high redcap who wants your hide, a strip at a time.
  motives: Nick, peel, titter
  difficulty: 9
  thresholds: []
  hp: 1
  stress: 1
  attack: [Razor, -1, melee, 2 phy]
  experiences: {Leatherwork: 3}
  edible: false
  features:
    Minion (4): {like: minion, amount: 4}
    Shallow Cuts:
      when: [rolls, reacts]
      whose: pc
      given: {result: failure}
      count: kin
      note: Count the Skinners in Melee with them, and use it on just one of those.
      do: [damage: "{count} phy"]
    Group Attack: {kind: action, like: group attack, amount: 2 phy}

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

- name: Rugaru
  tier: 1
  type: solo
  about: The bayou's man-wolf, damned to an endless thirst.
  motives: Hunt, desecrate, spread dread
  difficulty: 14
  thresholds: [7, 14]
  hp: 8
  stress: 4
  attack: [Snapping Jaws, 4, melee, 2d8+4 phy]
  experiences: {Swamps: 3}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Child of Night:
      when: always
      given: {ask: "Is the moon shining on it?"}
      do: [{bonus: difficulty, amount: 2}]
    Bloodthirsty:
      when: deals damage
      given: {standard: true, marked: 1, target: pc}
      do: [add_tokens: 1]
      also:
        - {when: always, do: [{bonus: attacks, amount: "{tokens}"}]}
        - {when: damaged, given: {severity: severe}, do: [remove_tokens: all]}
    Howl at the Moon:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character within Far.
      do:
        - call: presence
          difficulty: 15
          fail:
            - check: {target_hope_below: 1}
              then: [mark: stress, {condition: Vulnerable, until: lifted, ends: roll with hope}]
              otherwise: [lose_hope: 1, gain_fear: 1]
    Flesh Ripper:
      kind: action
      cost: {stress: 1}
      targets: one
      note: In Melee.
      do: [{attack: roll, hit: [damage: 1d12+2 direct phy]}]

- name: Sawtoothed Gillbeast
  tier: 1
  type: standard
  about: A squat piranha of a thing, with legs and a rusty spear.
  motives: Watch from the shallows, raid, dive back in
  difficulty: 12
  thresholds: [5, 10]
  hp: 4
  stress: 2
  attack: [Waterlogged Weaponry, 1, close, 1d8+1 phy]
  experiences: {Aquatic: 2}
  edible: false
  features:
    Ka-Chomp:
      kind: action
      cost: {stress: 1}
      targets: one
      note: In Melee.
      do: [{attack: roll, hit: [damage: 1d12 phy, mark: armor]}]
    Feeding Frenzy:
      kind: reaction
      when: marks hp
      whose: pc
      cost: {fear: 1}
      count: kin
      note: Count the Gillbeasts within Very Close of whoever bleeds. They all close to Melee.
      do: [{attack: standard, times: "{count}", combine: true}]
      also:
        - given: {ask: "Has that adversary just marked HP?"}
          cost: {fear: 1}
          targets: ally
          count: kin
          do: [{attack: standard, times: "{count}", combine: true}]
    Scaly:
      kind: reaction
      when: taking damage
      given: {stress_marked_below: all}
      optional: true
      note: Roll only if you would pay the Stress.
      do:
        - roll: 1d6
          results:
            6:
              - {mark: stress, to: self}
              - condition: Scales hold
                to: self
                until: scene
                rules: [{when: taking damage, do: [{take: hp fewer, amount: "{marked}"}, end: this]}]
      also:
        # HP that come without damage are marked first, and given back.
        - when: marks hp
          given: {severity_below: minor, stress_marked_below: all}
          optional: true
          do: [{roll: 1d6, results: {6: [{mark: stress, to: self}, {clear: hp, amount: "{marked}"}]}}]

- name: Sellsword
  tier: 1
  type: minion
  about: A hired blade, paid by the day.
  motives: Rush, outnumber, collect wages
  difficulty: 10
  thresholds: []
  hp: 1
  stress: 1
  attack: [Longsword, 3, melee, 3 phy]
  edible: false
  features:
    Minion (4): {like: minion, amount: 4}
    Group Attack: {kind: action, like: group attack, amount: 3 phy}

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

- name: Skeleton Archer
  tier: 1
  type: ranged
  about: Brittle bones that still remember how to aim.
  motives: Shoot the busy, lie still, covet flesh
  difficulty: 9
  thresholds: [4, 7]
  hp: 3
  stress: 2
  attack: [Shortbow, 2, far, 1d8+1 phy]
  edible: false
  features:
    Opportunist:
      when: dealing damage
      given: {ask: "Does the target have at least two adversaries within Very Close?"}
      do: [deal: double]
    Deadly Shot:
      kind: action
      given: {target_has: Vulnerable}
      targets: one
      note: Within Far.
      do:
        - attack: roll
          hit: [{offer: Find the gap, cost: {stress: 1}, then: [damage: 3d4+8 phy]}]

- name: Skeleton Dredge
  tier: 1
  type: minion
  about: Ossuary leftovers, barely holding together.
  motives: Swarm, collapse, covet flesh
  difficulty: 8
  thresholds: []
  hp: 1
  stress: 1
  attack: [Bone Claws, -1, melee, 1 phy]
  edible: false
  features:
    Minion (4): {like: minion, amount: 4}
    Group Attack: {kind: action, like: group attack, amount: 1 phy}

- name: Skeleton Knight
  tier: 1
  type: bruiser
  about: A dead champion, up again in the plate it was buried in.
  motives: Slaughter, ruin, covet flesh
  difficulty: 13
  thresholds: [7, 13]
  hp: 5
  stress: 2
  attack: [Rusty Greatsword, 2, melee, 1d10+2 phy]
  edible: false
  features:
    Terrifying:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Dismay every character within Close, targets: several, then: [lose_hope: 1]}
    Cut to the Bone:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Very Close.
      do: [{attack: roll, hit: [damage: 1d8+2 phy, mark: stress]}]
    Dig Two Graves:
      kind: reaction
      when: defeated
      targets: one
      note: Within Very Close, and its slayer if it can reach them.
      do:
        - attack: roll
          hit:
            - damage: 1d4+8 phy
            - lose_hope: 1d4
            # Terrifying, which nothing sets off once the Knight is down.
            - gain_fear: 1
            - {offer: Dismay every character within Close, targets: several, then: [lose_hope: 1]}

- name: Skeleton Warrior
  tier: 1
  type: standard
  about: A foot soldier, fresh out of the ground.
  motives: Lie still, mob, covet flesh
  difficulty: 10
  thresholds: [4, 8]
  hp: 3
  stress: 2
  attack: [Sword, 0, melee, 1d6+2 phy]
  edible: false
  features:
    Only Bones: {when: always, do: [resist: physical]}
    Won't Stay Dead:
      kind: reaction
      when: defeated
      given: {ask: "Is any other adversary still in the fight?"}
      note: Trying to pull itself together takes a spotlight.
      do: [{roll: 1d6, results: {6: [{clear: hp, amount: all}]}}]

- name: Soul-Shattered Mage
  tier: 1
  type: solo
  about: A wizard who read one book too many.
  motives: Gibber, cackle, let the magic run wild
  difficulty: 12
  thresholds: [8, 15]
  hp: 6
  stress: 5
  attack: [Wormwood Staff, 2, far, 1d12 mag]
  experiences: {Forbidden Knowledge: 2}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Broken Magic:
      kind: action
      cost: {stress: 1}
      do:
        - roll: 1d6
          results:
            1-2:
              - offer: "Dimension Rift: pick someone within Far"
                targets: one
                then: [move: blinks to a spot of the GM's choosing within Close, damage: 2d6 direct mag]
            3-4:
              - offer: "Time Dilation: pick a group within Far"
                targets: several
                then:
                  - condition: Slowed
                    counts_as: vulnerable
                    until: lifted
                    ends: roll with hope
                    rules: [{given: {ask: "Did they move?"}, do: [{mark: stress, to: self}]}]
            5-6:
              - offer: "Discordant Visions: pick up to three within Close"
                targets: several
                most: 3
                then: [{attack: roll, hit: [damage: 2d8 direct mag]}]
    Feel My Pain:
      kind: reaction
      when: [marks hp, defeated]
      given: {stress_marked: 1}
      targets: several
      note: Every character within Very Close.
      do: [damage: "{stress_marked}d6 direct mag"]

- name: Spellblade
  tier: 1
  type: leader
  about: A captain for hire, with steel in one hand and sorcery in the other.
  motives: Lead, bombard, hold the line
  difficulty: 14
  thresholds: [8, 14]
  hp: 6
  stress: 3
  attack: [Empowered Longsword, 3, melee, 1d8+4 phy]
  experiences: {Magical Knowledge: 2}
  edible: false
  features:
    Arcane Steel: {like: mixed damage}
    Suppressing Blast:
      kind: action
      cost: {stress: 1}
      targets: several
      note: A group within Far.
      do: [{call: agility, fail: [{damage: 1d8+2 mag, wounded: [gain_fear: 1]}]}]
    Move as a Unit:
      kind: action
      cost: {fear: 2}
      targets: allies
      most: 5
      note: Others within Far.
      do: [{spotlight: true, to: target}]
    Momentum: {kind: reaction, like: momentum}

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
          ends: [source major, source defeated]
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

- name: Tiny Green Ooze
  tier: 1
  type: skulk
  about: A bucketful of corrosive jelly.
  motives: Blend in, inch closer
  difficulty: 14
  thresholds: [4]
  hp: 2
  stress: 1
  attack: [Ooze Appendage, -1, melee, 1d4+1 mag]
  features:
    Acidic Form: {when: hits, do: [{mark: armor, otherwise: [mark: hp]}]}

- name: Tiny Red Ooze
  tier: 1
  type: skulk
  about: A bucketful of burning jelly.
  motives: Smolder, flare
  difficulty: 11
  thresholds: [5]
  hp: 2
  stress: 1
  attack: [Ooze Appendage, -1, melee, 1d4+2 mag]
  features:
    Burning:
      kind: reaction
      when: [damaged, defeated]
      given: {severity: minor, ask: "Was whoever hurt it in Melee?"}
      do: [damage: 1d6 direct mag]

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
          ends: [source major, source defeated]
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
      note: Use it whenever someone comes within Very Close of these wisps, or gets away.
      do:
        - {end: Agape, to: party, mine: true}
        - offer: Pick everyone within Very Close of these wisps
          targets: several
          then: [{condition: Agape, counts_as: vulnerable, until: scene, ends: source defeated}]
    Fascinating:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Far.
      do:
        - call: instinct
          difficulty: 13
          fail: [mark: stress, move: wanders as far as Close after the lights]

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
        - {spotlight: true, to: target}
        - condition: Urged on
          until: scene
          ends: spotlight
          rules:
            - {when: dealing damage, given: {attack: true}, do: [deal: half]}
            - {when: rolls, whose: pc, do: [end: this]}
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
