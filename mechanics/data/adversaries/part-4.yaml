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
              until: scene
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
      note: Pick a second character, within Very Close, whose Evasion the same roll reached.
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
          hit: [{condition: Drowning, counts_as: [restrained, vulnerable], escape: [strength, instinct]}]
    High Tide:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {stress: 1}
      do: [move: is swept out to Close]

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
              ends: source severe
              rules: [{when: rolls, do: [{mark: stress, to: self}]}]
            - {mark: stress, amount: 2}
    Split:
      kind: reaction
      when: marks hp
      given: {hp_marked: 4}
      cost: {fear: 1}
      do: [{summon: Green Ooze, amount: 2, spotlit: true}, leave: true]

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
              ends: source major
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
              ends: source major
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
      do: [{condition: Clamped, counts_as: [restrained, vulnerable], escape: strength, difficulty: 19}]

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
    # The source's name for this says 2d4+2, and its text 2d6+2.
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
      when: marks hp
      note: It springs from the spilled blood, within Very Close.
      do: [summon: Minor Fire Elemental]
    # The source runs this into the text of Fireseed.
    Resurrection:
      kind: evolution
      when: defeated
      do:
        - say: Only cinders remain, and among them a glowing egg.
        - condition: Smoldering Egg
          to: self
          until: lifted
          rules: [{when: always, do: [immune: [physical, magic]]}]
      also:
        - given: {has: Smoldering Egg, ask: "Has someone touched the egg?"}
          targets: several
          do: [damage: 3d4 direct mag]
      manual: Count off 7 days, then add a fresh Phoenix in the egg's place.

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
      do: [{mark: stress, amount: 1d4}, {condition: Restrained, escape: strength, difficulty: 20}]
    # The source runs this into the text of Crushing Grasp.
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
              ends: source major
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
          ends: next attack
          rules:
            - {when: always, do: [{bonus: attacks, amount: "{stress_marked}"}]}
            - {when: dealing damage, do: [deal: direct]}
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
      do:
        - move: is suddenly standing where the Fiend was
        - check: {type: magic}
          then: [damage: "{damage} mag"]
          otherwise: [damage: "{damage} phy"]
        - take: nothing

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
      do: [mark: stress, {condition: Vulnerable, until: lifted, ends: roll with hope}]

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
    # The source's name for this says 4. Its text says 6, as does SRD 1.0.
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
      also: [{when: dealing damage, given: {standard: true, target_has: Unicorn's Foe}, do: [deal: double]}]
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
    # The source's name for this says 2d4, and its text 2d6.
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
          do: [{clear: hp, amount: all}, {clear: stress, amount: all}]
        - given: {ask: "Has the heart been destroyed?"}
          do: [{condition: Heartless, to: self, until: lifted}, stop: Midnight Heart, {mark: hp, to: self, amount: all}]
      manual: See that the countdown drops by one for each of the party's long rests, and at no other time.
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
            5-6: [say: The blow passes through empty darkness.]
      also:
        - when: taking damage
          given: {target: pc, ask: "Did you pay for the d6, and get a 5 or 6?"}
          do: [take: nothing]
    # The source runs this into the text of Melt into Shadow.
    Hellwing:
      kind: evolution
      when: marks hp
      given: {hp_marked: half, lacks: Hellwing}
      note: In this shape its Claws reach Close.
      do:
        - say: The Vampire Lord swells into a monstrous bat.
        - condition: Hellwing
          to: self
          until: scene
          rules: [{when: dealing damage, given: {standard: true}, do: [{deal: instead, amount: 3d12+6 phy}]}]
    On Crimson Wings:
      when: always
      given: {has: Hellwing, ask: "Is it flying?"}
      do: [{bonus: difficulty, amount: 1}]
    Bloodbath:
      kind: reaction
      when: damaged
      given: {has: Hellwing, severity: major}
      note: The pool spreads to Very Close, stays where it fell and harms all but the Hellwing. It burns again only from the next GM turn on.
      do:
        - {condition: Blood Spilled, to: self, until: scene}
        - {offer: Burn the characters in the pool, targets: several, then: [damage: 3d10 mag]}
        - {offer: Burn other adversaries in the pool, targets: allies, then: [damage: 3d10 mag]}
      also:
        - when: spotlight
          given: {has: Blood Spilled}
          do:
            - {offer: Burn the characters in the pool, targets: several, then: [damage: 3d6 mag]}
            - {offer: Burn other adversaries in the pool, targets: allies, then: [damage: 3d6 mag]}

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
            - {condition: Locked Up, counts_as: restrained, escape: strength, difficulty: 18}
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
      do: [{end: Boxed In, to: party}, {condition: Boxed In, until: scene}]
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
      do: [{condition: Restrained, escape: strength, difficulty: 16}]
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
    Nightmare Shroud:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Melee.
      do:
        - condition: Shrouded
          escape: strength
          ends: source major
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
      do:
        - condition: Terrified
          escape: presence
          difficulty: 18
          ends: source defeated
          rules: [{when: always, given: {result: hope}, do: [cannot: gain hope]}]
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
          ends: source major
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
      do: [{call: agility, fail: [{condition: Vulnerable, until: rest}, gain_fear: 1]}]
    Blazing Scales:
      kind: reaction
      when: attacked
      given: {ask: "Is the attacker within Very Close?"}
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
          fail: [{condition: Vulnerable, until: cure, cure: getting clear of the snow}, gain_fear: 1]
    Frozen Scales:
      kind: reaction
      when: is hit
      given: {ask: "Is the attacker within Very Close?"}
      do:
        - mark: stress
        - condition: Chilled
          until: rest
          ends: clears stress
          rules: [{when: always, do: [{edge: disadvantage, rolls: attacks}]}]
    Momentum: {kind: reaction, like: momentum}

- name: Arch-Necromancer
  tier: 4
  type: leader
  about: A master of the dead, and well on the way to joining them.
  motives: Wither, raise, outlast
  difficulty: 21
  thresholds: [33, 66]
  hp: 9
  stress: 8
  attack: [Necrotic Blast, 6, far, 4d12+8 mag]
  experiences: {Forbidden Knowledge: 3, Wisdom of Centuries: 3}
  edible: false
  features:
    Dance of Death:
      kind: action
      cost: {stress: 1}
      targets: allies
      most: 1d4
      do:
        - condition: Puppeted
          until: scene
          ends: next attack
          rules: [{when: dealing damage, given: {attack: true}, do: [deal: half]}]
        - {spotlight: true, to: target}
        - {offer: Let them strike at full strength, cost: {fear: 1}, then: [{end: Puppeted, to: target}]}
    Beam of Decay:
      kind: action
      cost: {stress: 2}
      targets: several
      note: Everyone within Far.
      do:
        - call: strength
          fail:
            - damage: 2d20+12 mag
              wounded:
                - check: {marked: 2}
                  then: [{mark: stress, amount: 2}, {condition: Vulnerable, until: lifted, ends: roll with hope}]
            - gain_fear: 1
          success:
            - damage: 2d20+12 mag
              half: true
              wounded:
                - check: {marked: 2}
                  then: [{mark: stress, amount: 2}, {condition: Vulnerable, until: lifted, ends: roll with hope}]
    Open the Gates of Death:
      kind: action
      cost: {fear: 1}
      note: It arrives at Close.
      do: [{summon: Zombie Legion, spotlit: true}]
    Not Today, My Dears:
      kind: reaction
      when: marks hp
      given: {hp_marked: 7}
      cost: {fear: 1}
      do:
        - say: The Necromancer vanishes, off to some refuge.
        - offer: Let a character follow the spell's trail
          targets: one
          then: [{call: instinct, action: true, success: [move: senses where the Necromancer went]}]
        - leave: true
    Your Life Is Mine:
      kind: reaction
      when: marks hp
      given: {hp_marked: 6}
      uses: 1
      note: The victim must be within Close.
      do: [{countdown: Your Life Is Mine, start: 2d6, ticks: standard, loop: same}]
      also:
        - when: countdown
          given: {countdown: Your Life Is Mine}
          targets: one
          do:
            - damage: 2d10+6 direct mag
              wounded:
                - choose:
                    Clear HP: [{clear: hp, amount: "{marked}"}]
                    Clear Stress: [{clear: stress, amount: "{marked}"}]

- name: Cephilith Abomination
  tier: 4
  type: bruiser
  about: A hulking swamp toad whose see-through hide crawls with parasites.
  motives: Bound, seize, squeeze
  difficulty: 19
  thresholds: [35, 70]
  hp: 7
  stress: 5
  attack: [Meaty Fists, 4, melee, 4d10+10 phy]
  experiences: {Brute: 3}
  features:
    Toxic Skin:
      targets: one
      note: Use it whenever a character touches it, or is touched.
      do:
        - roll: 1d6
          results:
            1-3:
              - choose:
                  Mark an Armor Slot: [{mark: armor, otherwise: [{mark: hp, amount: 2}]}]
                  Mark 2 HP: [{mark: hp, amount: 2}]
                by: target
    Bear Hug:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Melee.
      do:
        - attack: standard
          hit: [{condition: Grappled, counts_as: [vulnerable, restrained], escape: strength}]
    Crunch!:
      kind: action
      given: {target_has: Grappled}
      cost: {fear: 1}
      targets: one
      note: Someone this Abomination is holding.
      do: [damage: 4d12 direct phy]
    Tongue Attack:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Far.
      do: [move: is reeled into Melee, spotlight: true]
    Burrowing Leechpoles:
      kind: reaction
      when: damaged
      given: {severity: major}
      targets: several
      note: Every character within Close. Each token is one leechpole.
      do:
        - call: agility
          fail:
            - condition: Leechpoles
              stacks: 2d4
              escape: finesse
              difficulty: 21
              rules: [{when: taking damage, do: [{take: more, amount: "{tokens}"}]}]

- name: Cephilith Hatchling
  tier: 4
  type: minion
  about: A little tentacled thing that clamps to a head and poisons the mind inside.
  motives: Skitter, cling, stupefy
  difficulty: 18
  thresholds: []
  hp: 1
  stress: 1
  attack: [Barbed Suckers, 3, melee, 9 phy]
  experiences: {Psychic: 2}
  features:
    Minion (12): {like: minion, amount: 12}
    Comatize:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Melee.
      do:
        - condition: Latched
          until: lifted
          rules:
            - {when: rolls, whose: pc, given: {result: [failure, fear]}, do: [{mark: stress, to: self}]}
            - {when: marks stress, given: {stress_marked: all}, do: [{death_move: true, to: self}]}
            - {cost: {hope: "{stress_marked}"}, do: [end: this]}
        - mark: stress
      also:
        - given: {ask: "Has its host died?"}
          cost: {fear: 1}
          do: [say: "The body gets up again, and it is someone else.", summon: Cephilith Novitiate]
    Group Attack: {kind: action, like: group attack, amount: 9 phy}

- name: Cephilith Novitiate
  tier: 4
  type: minion
  about: A once-brilliant mortal who traded sanity for power from beyond.
  motives: Convert, herald, pry
  difficulty: 16
  thresholds: []
  hp: 1
  stress: 1
  attack: [Eldritch Might, 2, melee, 12 phy]
  experiences: {Visions: 2}
  edible: false
  features:
    Minion (12): {like: minion, amount: 12}
    Group Attack: {kind: action, like: group attack, amount: 12 phy}
    Sacrifice Self:
      kind: action
      cost: {fear: 1}
      targets: one
      note: It runs at someone within Far and dissolves against them.
      do: [damage: 12 direct mag, {mark: hp, to: self, amount: all}]

- name: Cephilith Priest
  tier: 4
  type: leader
  about: A slick, blank-faced prophet from outside the world, full of worms.
  motives: Preach, shatter wills, open the way
  difficulty: 20
  thresholds: [37, 70]
  hp: 7
  stress: 5
  attack: [Psychic Strike, 8, far, 4d10+10 mag]
  experiences: {Outer Realms: 4}
  edible: false
  features:
    Psychic Blast:
      kind: action
      cost: {fear: 1}
      targets: several
      most: 3
      note: Within Close.
      do:
        - call: knowledge
          fail: [damage: 4d10+10 direct mag, {condition: Vulnerable, until: lifted, ends: spotlight}]
          success: [damage: 2d10+5 direct mag]
    Cerebral Incursion:
      kind: action
      given: {target_has: Vulnerable}
      cost: {fear: 1}
      targets: one
      note: Within Melee. Its fingers reach into their skull.
      do: [{call: strength, fail: [{mark: stress, amount: 1d6}, {clear: stress, amount: "{last}"}]}]
    Telekinetic Grasp:
      kind: reaction
      when: hits
      given: {standard: true, target: pc}
      cost: {stress: 1}
      do: [{condition: Restrained, until: hope spent}]

- name: Cephilith Titan
  tier: 4
  type: solo
  about: A tentacled god from beyond, too big for the world it is pushing into.
  motives: Break through, warp, devour the faithful
  difficulty: 20
  thresholds: [38, 68]
  hp: 10
  stress: 10
  attack: [Pseudoclaw, 8, close, 4d8+10 mag]
  experiences: {Chaos: 5, Psychic: 5}
  edible: false
  features:
    Relentless (X): {when: always, do: [spotlights: "{pcs}"]}
    Terrifying:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Dismay every character within Close, targets: several, then: [lose_hope: 1]}
    Merely a Projection:
      when: always
      given: {lacks: Manifest}
      note: What the party sees at first is only an image cast by its mind.
      do: [immune: physical, resist: magic]
    Psychic Scream:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Far.
      do: [{call: instinct, difficulty: 22, fail: [damage: 4d12 direct mag], success: [mark: stress]}]
    Summon Worshippers:
      kind: action
      cost: {fear: 1}
      note: They arrive within Far.
      do:
        - {summon: Cephilith Abomination, amount: 1d4}
        - {offer: Spotlight one of the newcomers, targets: ally, then: [{spotlight: true, to: target}]}
    # The source runs this into the text of Summon Worshippers.
    It's Here…:
      kind: evolution
      when: marks hp
      given: {hp_marked: half, lacks: Manifest}
      do:
        - say: The image tears, and the Titan itself comes through.
        - {clear: hp, amount: all}
        - condition: Manifest
          to: self
          until: lifted
          rules: [{when: deals damage, given: {standard: true, marked: 1}, do: [mark: hp]}]

- name: Cipactli
  tier: 4
  type: solo
  about: A crocodile from the dawn of the world, with jaws all over its body.
  motives: Gorge, stomp, remake the earth
  difficulty: 20
  thresholds: [35, 60]
  hp: 8
  stress: 5
  attack: [Bite, 8, close, 4d8+12 phy]
  experiences: {Hungry: 3, Primordial: 3}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Many Mouths:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Very Close.
      do: [{attack: standard, hit: [mark: stress]}]
    Frenzied Feeding:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Close.
      do:
        - call: instinct
          fail: [{damage: 4d6 direct phy, wounded: [{check: {severity: severe}, then: [clear: hp]}]}]
    Quaking Footfalls:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character within Far.
      do:
        - call: agility
          fail: [{mark: stress, amount: 2}, {condition: Vulnerable, until: lifted, ends: damaged}]
          success: [mark: stress]
    Lifeblooded:
      kind: reaction
      when: damaged
      given: {severity: severe}
      do:
        - say: Vines and trees burst up wherever its blood lands.
        - {offer: Snare the characters within Close, targets: several, then: [condition: Restrained]}
        - {offer: Snare adversaries within Close, targets: allies, then: [condition: Restrained]}
    Verdant Explosion:
      kind: reaction
      when: defeated
      do: [say: A rainforest surges out of the carcass and swallows the land around.]

- name: Cloud Titan
  tier: 4
  type: social
  about: A gorgeous, gem-laden giant who keeps house above the clouds.
  motives: Collect, flaunt, gamble
  difficulty: 18
  thresholds: [26, 42]
  hp: 6
  stress: 5
  attack: [Bejeweled Blade, 3, very close, 4d6+8 phy]
  experiences: {Luxury: 3, Nobility: 3}
  edible: false
  features:
    Lightning Strike:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Far. Each arc jumps to someone else, Very Close to the last one struck.
      do:
        - attack: roll
          hit:
            - damage: 4d10+14 mag
            - roll: 1d6
              results:
                4-6:
                  - offer: Arc to a second target
                    targets: one
                    then:
                      - attack: roll
                        hit:
                          - damage: 3d10+14 mag
                          - roll: 1d6
                            results:
                              4-6:
                                - offer: Arc to a third target
                                  targets: one
                                  then:
                                    - attack: roll
                                      hit:
                                        - damage: 2d10+14 mag
                                        - roll: 1d6
                                          results:
                                            4-6:
                                              - offer: Arc to a fourth target
                                                targets: one
                                                then:
                                                  - attack: roll
                                                    hit:
                                                      - damage: 1d10+14 mag
                                                      - roll: 1d6
                                                        results:
                                                          4-6:
                                                            - offer: Arc to a fifth target
                                                              targets: one
                                                              then: [{attack: roll, hit: [damage: 14 mag]}]
    Mist Weaver:
      kind: action
      cost: {fear: 1}
      note: The bank is centered anywhere within Far, and spreads to Close around that spot.
      do: [{condition: Fog Raised, to: self, until: lifted, rules: [{when: marks hp, do: [end: this]}]}]
      also:
        - when: always
          given: {has: Fog Raised, ask: "Is the attacker in the fog or beyond it, so that the Titan is Hidden?"}
          do: [{edge: disadvantage, rolls: attacks against}]
        - when: always
          given: {has: Fog Raised, ask: "Is the Titan's target in the fog?"}
          do: [{edge: advantage, rolls: attacks}]
    Nebulous Transformation:
      kind: action
      cost: {stress: 1}
      note: As vapor it spreads out to Very Close, and may turn solid again at will.
      do:
        - condition: Cloud Form
          to: self
          until: lifted
          ends: source severe
          rules:
            - {when: always, do: [immune: physical]}
            - {when: taking damage, given: {type: magic}, do: [take: double]}
      also: [{given: {has: Cloud Form}, do: [end: Cloud Form]}]
    Unleash the Menagerie:
      kind: action
      count: stress
      cost: {stress: "{count}"}
      uses: 1
      note: They arrive at Close.
      do: [{summon: Griffin, amount: "{count}"}]
    Wind Worker:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Close.
      do: [damage: 4d6+8 phy, move: is blown a Far distance away]
    Double or Nothing:
      kind: reaction
      when: attacked
      given: {result: fear}
      optional: true
      note: The stake is the Fear that this attack just gave you.
      do:
        - roll: 1d6
          results:
            1: [lose_fear: 1]
            2: [gain_fear: 1]
            3: [lose_fear: 1]
            4: [gain_fear: 1]
            5: [lose_fear: 1]
            6: [gain_fear: 1]
