- name: Archmage's Tower
  tier: 3
  type: exploration
  about: A wizard's needle of stone, humming with magic, its top lost above the clouds.
  motives: Hoard, wear down, unveil, discharge
  difficulty: 16
  adversaries: [Chimera, Lamia, Manticore, Archmage]
  features:
    # The source gives the countdown no kind. The party must complete it, so it is a progress countdown.
    Mystical Defenses:
      note: Start it as the ascent begins. The damage comes from the tower's wards.
      do:
        - {countdown: Ascent, start: 12, ticks: progress}
        - condition: Ascending
          to: party
          until: lifted
          rules:
            - when: rolls
              given: {result: [failure, hope], ask: "Was the roll for the ascent?"}
              do: [{damage: 3d10 mag, to: self}]
            - when: rolls
              given: {result: [success, fear], ask: "Was the roll for the ascent?"}
              do: [{damage: 3d10 mag, to: self}]
            - when: rolls
              given: {result: [failure, fear], ask: "Was the roll for the ascent?"}
              do: [{damage: "3d10+{level} mag", to: self}]
      also:
        - when: countdown
          given: {countdown: Ascent}
          do: [{end: Ascending, to: party}, say: The stairs end at last.]
        - {given: {running: Ascent}, do: [stop: Ascent, {end: Ascending, to: party}, say: You give up the climb.]}
    Archmage's Aerie:
      targets: one
      note: Studying the work in the rooms at the summit. Only for a character who has a Spellcast trait.
      do:
        - call: knowledge
          action: true
          fail: [damage: 3d8+4 mag]
          success:
            - condition: Arcane Insight
              until: cure
              cure: Finish a long rest
              rules:
                - {when: always, do: [{bonus: spellcast, amount: 1}]}
                - {when: rests, given: {rest: long}, do: [end: this]}
    Amalgamated Adversaries:
      kind: reaction
      cost: {fear: 1}
      note: They arrive within Close of a character. Any two adversaries will do.
      manual: The pair share their features. Run a borrowed one yourself.
      do:
        - choose: {Chimera: [summon: Chimera], Lamia: [summon: Lamia], Manticore: [summon: Manticore]}
        - choose: {Chimera: [summon: Chimera], Lamia: [summon: Lamia], Manticore: [summon: Manticore]}

- name: Astral Realm
  tier: 3
  type: traversal
  about: A plane of pure thought and feeling, which bends to a firm will.
  motives: Unhinge, haunt, distort
  difficulty: 16
  adversaries: [Demon of Despair, Elemental Spark, Pain Priest, Head Vampire, Night Children]
  features:
    Out-of-Body Experience:
      when: marks hp
      whose: pc
      note: Their bodies are elsewhere.
      manual: Count every Agility, Strength or Finesse Roll as failed. Set aside a death move that comes from a full HP track.
        For armor against a hit of 2 HP or more, mark the slot yourself and give back a Hope or a Stress.
      do:
        # Softening allows for damage past the last HP, and clearing the rest closes the hit to armor.
        - {soften: "{marked}-1", to: target}
        - {clear: hp, to: target}
        - choose:
            Pay in Hope:
              - lose_hope: "{marked}"
                otherwise: [lose_hope: all, {mark: stress, amount: "{marked}-{last}", otherwise: [death_move: true]}]
            Pay in Stress: [{mark: stress, amount: "{marked}", otherwise: [death_move: true]}]
          by: target
    Mental Manifestations:
      targets: one
      note: The roll reshapes the surroundings by thought. Each character may lean on such a creation for one roll a scene to find the way.
      do: [{call: knowledge, action: true, success: [move: thinks the world into a new shape]}]
      also:
        - targets: one
          given: {target_lacks: Imagination Spent}
          do:
            - condition: Imagined Path
              until: scene
              ends: next roll
              rules: [{when: always, do: [{edge: advantage, rolls: actions}]}]
            - {condition: Imagination Spent, until: scene}
    # The source gives the countdown no kind. The party must complete it, so it is a progress countdown.
    Matter Is Illusion:
      targets: one
      note: Travel here is done by willpower. No other roll counts toward the crossing.
      do:
        - call: [knowledge, instinct, presence]
          action: true
          fail: [{check: {result: fear}, then: [damage: 3d8 direct mag]}]
      also:
        - {when: arrives, do: [{countdown: Astral Crossing, start: 10, ticks: progress}]}
        - {when: countdown, given: {countdown: Astral Crossing}, do: [say: You reach the far side.]}
    Astral Adversaries: {when: always, whose: ally, do: [immune: physical]}

- name: Burning Heart of the Woods
  tier: 3
  type: exploration
  about: A giant tree whose blue fire never goes out, in a forest dim with its ash.
  motives: Throb, entrance, taint
  difficulty: 16
  adversaries: [Bear, Glass Snake, Elemental Spark, Dryad, Oak Treant, Stag Knight]
  features:
    Chaos Magic Locus:
      manual: Add a second Fear Die to every Spellcast Roll, and keep the higher of the two.
    The Indigo Flame:
      targets: one
      note: "Studying the tree from nearby. There are three secrets: the Fallen did this; the moss carries the taint; nothing cures it but a rite of nature magic."
      do:
        - call: knowledge
          action: true
          success:
            - check: {result: fear}
              then: [move: uncovers two of the tree's secrets]
              otherwise: [move: uncovers three of the tree's secrets]
          fail:
            - choose:
                Mark a Stress for a clue:
                  - mark: stress
                  - move: uncovers one of the tree's secrets
                  - condition: On the Trail
                    until: lifted
                    rules:
                      - when: always
                        given: {ask: "Are they investigating these woods?"}
                        do: [{edge: advantage, rolls: actions}]
                      - {when: rolls, given: {ask: "Was the roll to investigate these woods?"}, do: [end: this]}
                Let it go: []
              by: target
      also:
        - do: [{countdown: Cleansing Ritual, start: 8, ticks: progress}]
        - {when: countdown, given: {countdown: Cleansing Ritual}, do: [say: The woods are clean again.]}
    Grasping Vines:
      kind: action
      targets: one
      note: Call for each escape roll from here, since the thorns bite whether it works or not.
      do:
        - call: agility
          fail:
            - condition: Ensnared
              counts_as: [restrained, vulnerable]
              until: cure
              cure: Pass a Finesse or Strength Roll, or hit the vines for 10 damage
      also:
        - targets: one
          given: {target_has: Ensnared}
          do:
            - call: [finesse, strength]
              action: true
              success: [damage: 1d8+4 phy, lose_hope: 1, {end: Ensnared, to: target}]
              fail: [damage: 1d8+4 phy, lose_hope: 1]
        - targets: one
          given: {target_has: Ensnared, ask: "Have the vines taken 10 damage?"}
          do: [{end: Ensnared, to: target}]
    Charcoal Constructs:
      kind: action
      targets: several
      note: Burning beasts stampede over everyone within Close of a spot you pick.
      do:
        - call: agility
          fail: [damage: 3d12+3 phy]
          success: [{damage: 3d12+3 phy, half: true}]
    Choking Ash:
      kind: reaction
      when: arrives
      note: Make anyone who covers their face Masked.
      do: [{countdown: Choking Ash, start: 6, ticks: standard, loop: same}]
      also:
        - when: countdown
          given: {countdown: Choking Ash}
          do:
            - check: {target_has: Masked}
              to: party
              then:
                - call: [strength, instinct]
                  edge: advantage
                  fail: [damage: 4d6+5 direct phy]
                  success: [{damage: 4d6+5 direct phy, half: true}]
              otherwise:
                - call: [strength, instinct]
                  fail: [damage: 4d6+5 direct phy]
                  success: [{damage: 4d6+5 direct phy, half: true}]
        - targets: several
          do: [{condition: Masked, until: cure, cure: Uncover your face}]

- name: Castle Siege
  tier: 3
  type: event
  about: An army at the walls, and a garrison trying to keep it out.
  motives: Demoralize, batter, tighten
  difficulty: 17
  adversaries: [Harrier, Sellsword, Spellblade, Weaponmaster, Archer Squadron, Conscript, Elite Soldier, Knight of the Realm]
  features:
    Secret Entrance:
      targets: one
      do: [{call: [instinct, knowledge], action: true, success: [move: knows of a hidden way past the walls]}]
    Siege Weapons (Environment Change):
      kind: action
      note: Start it as the engines open fire.
      manual: Once the walls fall, replace this environment with Pitched Battle and give that the spotlight.
      do:
        - choose:
            A swift assault: [{countdown: Siege Weapons, start: 6, ticks: consequence}]
            A long siege: [{countdown: Siege Weapons, start: 6, ticks: long-term}]
      also:
        - when: countdown
          given: {countdown: Siege Weapons}
          do: [say: "The wall gives way, and the army pours through.", gain_fear: 2]
    Reinforcements!:
      kind: action
      note: They arrive within Far of a character. Any Tier 3 Minion will do, and the last two may be any adversaries.
      do:
        - {summon: Knight of the Realm, spotlit: true}
        - choose:
            Elemental Sparks: [{summon: Elemental Spark, amount: "{pcs}"}]
            Treant Saplings: [{summon: Treant Sapling, amount: "{pcs}"}]
        - choose:
            Archer Squadron: [summon: Archer Squadron]
            Elite Soldier: [summon: Elite Soldier]
            Spellblade: [summon: Spellblade]
            Weaponmaster: [summon: Weaponmaster]
        - choose:
            Archer Squadron: [summon: Archer Squadron]
            Elite Soldier: [summon: Elite Soldier]
            Spellblade: [summon: Spellblade]
            Weaponmaster: [summon: Weaponmaster]
    Collateral Damage:
      kind: reaction
      when: defeated
      whose: ally
      cost: {fear: 1}
      targets: several
      note: Everyone within Very Close of where a wild shot lands.
      do:
        - choose:
            Physical: [{call: agility, fail: [damage: 3d8+3 phy, mark: stress], success: [mark: stress]}]
            Magic: [{call: agility, fail: [damage: 3d8+3 mag, mark: stress], success: [mark: stress]}]

- name: Crystal Wasteland
  tier: 3
  type: traversal
  about: A barren, unearthly country of glassy spires.
  motives: Slice, splinter, mirror
  difficulty: 16
  adversaries: [Adult Flickerfly, Construct, Elemental Spark, Vault Guardian Gaoler, Vault Guardian Sentinel, Vault Guardian Turret, Whisper Wraith]
  features:
    Harmonic Resonance:
      targets: one
      note: A Spellcast Roll, which takes a downtime move.
      do:
        - call: []
          action: true
          success:
            - condition: Attuned
              until: lifted
              rules: [{when: always, given: {spell: true}, do: [{edge: advantage, rolls: actions}]}]
    Gravitational Anomalies:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Close of a spot you pick.
      do:
        - call: knowledge
          fail: [damage: 3d8+4 phy, move: falls skyward and lands some way off]
          success:
            - choose:
                Mark a Stress: [mark: stress]
                Take half damage: [{damage: 3d8+4 phy, half: true}]
              by: target
    Arcane Reflection:
      kind: action
      cost: {fear: 1}
      targets: several
      note: The crystal shows each a past or possible self.
      manual: Whoever succeeds may swap an Experience on their sheet for a new one.
      do:
        - call: instinct
          success: [move: meets the person they hope to be]
          fail: [move: meets the worst of themselves, mark: stress, gain_fear: 1]
    Razor-Sharp Terrain:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: failure, ask: "Was the roll to find a way through?"}
      note: Splinters take root in the cut. The condition's tokens are their Crystal Countdown.
      do:
        - call: finesse
          fail:
            - check: {target_lacks: Crystallizing}
              then:
                - condition: Crystallizing
                  escape: knowledge
                  stacks: 1
                  rules:
                    - {when: always, do: [{bonus: evasion, amount: "-{tokens}"}]}
                    - {when: rests, do: [add_tokens: 1]}
    Psychic Shuffle:
      kind: reaction
      when: rests
      whose: pc
      given: {rest: long}
      cost: {fear: 1}
      uses: 1
      per: long rest
      manual: Deal the characters out among the players at random, cards and all. A player who shakes it off swaps with whoever holds their own.
      do: [{condition: Displaced, to: party, escape: knowledge}]

- name: Dragon's Lair
  tier: 3
  type: exploration
  about: Heaped riches deep inside a live volcano, and their owner asleep nearby.
  motives: Entice, enclose, rouse
  difficulty: 16
  adversaries: [Drake, Wyvern, Young Fire Dragon]
  features:
    The Dragon Wakes:
      when: arrives
      note: It sleeps close by its gold.
      do: [{countdown: The Dragon Wakes, start: 8, ticks: consequence}]
      also:
        - when: countdown
          given: {countdown: The Dragon Wakes}
          do:
            - say: A vast eye opens.
            - {call: presence, to: party, fail: [mark: stress, gain_fear: "{last}"]}
    Treasure Hoard:
      note: Start it if the party goes looking for the gold.
      manual: For each rummage, they total one d12 more than their tier. Hand over the item or consumable with that number, as they prefer.
      do: [{countdown: Treasure Hoard, start: 12, ticks: progress}]
      also:
        - when: countdown
          given: {countdown: Treasure Hoard}
          do: [{condition: Hoard Found, to: self, until: cure, cure: Leave the hoard}, say: The hoard lies before you.]
        - {given: {has: Hoard Found}, do: [say: Coins slide and ring as you dig., tick: The Dragon Wakes]}
    Volcanic Activity:
      kind: action
      cost: {fear: 1}
      note: The floor splits and spits lava.
      do:
        - call: agility
          to: party
          fail: [damage: 3d8+5 phy]
          success: [{damage: 3d8+5 phy, half: true}]
    Watchdogs:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: failure}
      cost: {fear: 1}
      note: Only for a roll to find a way through the lair. They arrive within Close of a character.
      do:
        - {summon: Drake, amount: 1d6, spotlit: true}
        - choose:
            Two Wyverns: [{summon: Wyvern, amount: 2, spotlit: true}]
            One Wyvern: [{summon: Wyvern, spotlit: true}]
            No Wyverns: []

- name: Megastorm
  tier: 3
  type: event
  about: A monstrous tempest out of nowhere, with bystanders caught in its path.
  motives: Howl, swamp, topple, hurl
  difficulty: 16
  adversaries: [Greater Water Elemental, Storm Titan]
  features:
    Stormfront:
      when: arrives
      do: [{countdown: Stormfront, start: 8}]
      also:
        - {when: rolls, whose: pc, given: {result: hope, lacks: Stormheart}, do: [tick: Stormfront]}
        - {when: countdown, given: {countdown: Stormfront}, do: [say: The worst has blown over.]}
    Hazardous Conditions:
      targets: one
      note: For anyone who wants to move along with an action roll.
      do:
        - call: agility
          success: [move: makes headway]
          fail: [move: is pinned by the gale]
    Bomb Cyclone:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Hail, lightning or a twister strikes everyone within Close of a spot you pick. Tell them which trait to roll.
      do:
        - choose:
            Physical: [{call: [], fail: [damage: 2d10+2 phy]}]
            Magic: [{call: [], fail: [damage: 2d10+2 mag]}]
    # The text summons a Storm Giant. The adversary that the entry suggests is the Storm Titan.
    Stormheart:
      kind: action
      cost: {fear: 1}
      note: The creature that powers the storm appears within Far of a character.
      do:
        - choose:
            Storm Titan: [{summon: Storm Titan, spotlit: true}]
            Greater Water Elemental: [{summon: Greater Water Elemental, spotlit: true}]
        - {condition: Stormheart, to: self, until: lifted}
      also:
        - when: defeated
          whose: ally
          given:
            has: Stormheart
            target_named: [Storm Titan, Greater Water Elemental]
            ask: Was this the one powering the storm?
          do: [end: Stormheart, stop: Stormfront, say: The storm dies with it.]
    Panic in the Streets:
      kind: action
      note: Put a local in peril, then see whether the next character to act spends that action on a rescue.
      do:
        - say: Someone screams for help.
        - {offer: The next to act did not help, then: [gain_fear: 1]}

- name: Pitched Battle
  tier: 3
  type: event
  about: Two armies locked together on open ground.
  motives: Conquer, plunder, slaughter
  difficulty: 17
  adversaries: [Sellsword, Harrier, Spellblade, Weaponmaster, Archer Squadron, Conscript, Elite Soldier, Knight of the Realm]
  features:
    Adrift on a Sea of Steel:
      targets: one
      note: Any movement at all needs this roll.
      do:
        - choose:
            An adversary is within Melee: [mark: stress]
            None is: []
        - call: agility
          action: true
          success: [move: may push through as far as Close]
          fail: [move: is hemmed in]
    Raze and Pillage:
      kind: action
      note: Make matters worse with arson, looting, an abduction or a massacre.
      do: [say: The invaders turn on whatever lies undefended.]
    War Magic:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Close of a spot, which may be as much as Very Far from either army's caster.
      do: [{call: agility, fail: [damage: 3d12+8 mag, mark: stress]}]
    Reinforcements!:
      kind: action
      note: They arrive within Far of a character. Any Tier 3 Minion will do, and the last two may be any adversaries.
      do:
        - {summon: Knight of the Realm, spotlit: true}
        - choose:
            Elemental Sparks: [{summon: Elemental Spark, amount: "{pcs}"}]
            Treant Saplings: [{summon: Treant Sapling, amount: "{pcs}"}]
        - choose:
            Archer Squadron: [summon: Archer Squadron]
            Elite Soldier: [summon: Elite Soldier]
            Spellblade: [summon: Spellblade]
            Weaponmaster: [summon: Weaponmaster]
        - choose:
            Archer Squadron: [summon: Archer Squadron]
            Elite Soldier: [summon: Elite Soldier]
            Spellblade: [summon: Spellblade]
            Weaponmaster: [summon: Weaponmaster]

- name: Sunken Citadel
  tier: 3
  type: exploration
  about: A forgotten people's stronghold on the seabed, still full of their machines and sorcery.
  motives: Beckon, suffocate, astonish
  difficulty: 16
  adversaries: [Cursed Merfolk, Deep Dweller, Plesiosaurus]
  features:
    # The disadvantage is from the general underwater rules, to which the text refers.
    Underwater Environment:
      targets: several
      note: Pick the air-breathers as they dive. The condition's tokens are their Air Supply. Each extra tick uses a GM move.
      do:
        - &holding-breath
          condition: Holding Breath
          until: lifted
          rules:
            # Filled from in here, where the tier is the character's.
            - {when: gains condition, given: {tokens_below: 1}, do: [add_tokens: "3+{tier}"]}
            - when: rolls
              do: &one-breath
                - check: {tokens: 2}
                  then: [remove_tokens: 1]
                  otherwise: &out-of-air
                    - end: this
                    - condition: Out of Air
                      to: self
                      until: lifted
                      rules: [{when: rolls, do: [{mark: stress, to: self}]}]
            - {when: rolls, given: {result: [failure, hope], has: Holding Breath}, optional: true, do: *one-breath}
            - {when: rolls, given: {result: [success, fear], has: Holding Breath}, optional: true, do: *one-breath}
            - when: rolls
              given: {result: [failure, fear], has: Holding Breath}
              optional: true
              do: [{check: {tokens: 3}, then: [remove_tokens: 2], otherwise: *out-of-air}]
      also:
        - targets: several
          given: {target_has: [Holding Breath, Out of Air]}
          do: [move: surfaces, {end: [Holding Breath, Out of Air], to: target}]
        - when: always
          whose: pc
          given: {target_has: [Holding Breath, Out of Air]}
          do: [{edge: disadvantage, rolls: attacks}]
    Air Pockets:
      targets: one
      do:
        - call: [knowledge, instinct]
          action: true
          success: [{end: Out of Air, to: target}, *holding-breath]
    Lost Technology:
      targets: one
      note: Studying an inscription or a machine.
      do: [{call: knowledge, action: true, success: [move: works out something of value about the builders]}]
    Deepwater Denizens:
      kind: action
      cost: {fear: 1}
      note: They arrive at Close from a character, meaning to enthrall the party.
      do:
        - {summon: Cursed Merfolk, amount: 1d6}
        - choose:
            Two Deep Dwellers: [{summon: Deep Dweller, amount: 2}]
            One Deep Dweller: [summon: Deep Dweller]
            No Deep Dwellers: []
        - {offer: Spotlight one of them, targets: ally, then: [{spotlight: true, to: target}]}

- name: Upscale Casino
  tier: 3
  type: social
  about: A palace of cards and dice, where the rich lose money in style.
  motives: Tantalize, bedazzle, fleece
  difficulty: 16
  adversaries: [Vault Guardian Gaoler, Vault Guardian Sentinel, Vault Guardian Turret, Courtesan, Merchant Baron, Petty Noble, Spy]
  features:
    Glitz & Glamor:
      when: always
      whose: pc
      given: {ask: "Are they reacting to an employee or a regular?"}
      do: [{edge: disadvantage, rolls: reactions}]
    Fortune Favors the Bold:
      targets: one
      given: {target_lacks: Gambled}
      note: They name any stake in gold first. The d12 is their Hope Die.
      manual: Add the stake to their gold on a win, or take it away on a loss.
      do:
        - roll: 1d12
          results: {1-6: [move: loses the stake], 7-12: [move: doubles the stake]}
        - condition: Gambled
          until: cure
          cure: Finish a long rest
          rules: [{when: rests, given: {rest: long}, do: [end: this]}]
    The House Always Wins:
      kind: reaction
      cost: {fear: 1}
      note: After any failed roll of an adversary's.
      manual: Apply what the roll would have done had it succeeded.
      do: [say: Luck sides with the house.]
    Automated Security:
      kind: reaction
      targets: one
      note: Pick someone caught cheating. The guards arrive within Far of the party.
      do:
        - mark: stress
        - gain_fear: 1
        - {summon: Vault Guardian Gaoler, amount: "{pcs}"}
        - {summon: Vault Guardian Turret, amount: "{pcs}"}
        - {summon: Vault Guardian Sentinel, spotlit: true}
    The Devil's Playground:
      kind: reaction
      cost: {fear: "{pcs}"}
      note: Once the guards are beaten, or the party heads out with ill-gotten gold. The proprietor appears within Close of a character and will do anything to keep them in.
      do: [{summon: Demon of Avarice, spotlit: true}]

- name: Volcanic Eruption
  tier: 3
  type: event
  about: A mountain blows apart and burns everything below it.
  motives: Terrify, encircle, scatter
  difficulty: 16
  adversaries: [Elemental Spark, Greater Earth Elemental, Obsidian Predator]
  features:
    Unstable Ground:
      targets: one
      note: A roll to move over the heaving rock.
      do: [{call: agility, action: true, fail: [mark: hp, condition: Restrained]}]
    Violent Eruption:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Very Close of a spot you pick. That ground turns to lava, which burns any creature that enters or crosses it.
      do:
        - lose_hope: 1
        - damage: 3d8+3 phy
        - {condition: Lava, to: self, until: scene}
      also:
        - {given: {has: Lava}, targets: several, do: [damage: 3d8+3 phy]}
        - {given: {has: Lava}, cost: {fear: 1}, do: [say: The lava spreads one range farther.]}
    Vent Toxic Gas:
      kind: action
      cost: {fear: 1}
      note: >-
        Fumes fill the air within Far of a spot you pick. Pick characters as the fumes reach them. The condition's
        tokens are their Air Supply. Each extra tick uses a GM move.
      do:
        - say: The ground cracks and breathes out poison.
        - {condition: Toxic Gas, to: self, until: lifted}
      also:
        - targets: several
          given: {has: Toxic Gas, target_lacks: [Holding Breath, Out of Air]}
          do: [{condition: Holding Breath, until: lifted, rules: [{when: gains condition, given: {tokens_below: 1}, do: [{add_tokens: '3+{tier}'}]}, {when: rolls, do: &id001 [{check: {tokens: 2}, then: [{remove_tokens: 1}], otherwise: &id002 [{end: this}, {condition: Out of Air, to: self, until: lifted, rules: [{when: rolls, do: [{mark: stress, to: self}]}]}]}]}, {when: rolls, given: {result: [failure, hope], has: Holding Breath}, optional: true, do: *id001}, {when: rolls, given: {result: [success, fear], has: Holding Breath}, optional: true, do: *id001}, {when: rolls, given: {result: [failure, fear], has: Holding Breath}, optional: true, do: [{check: {tokens: 3}, then: [{remove_tokens: 2}], otherwise: *id002}]}]}]
        - targets: several
          given: {target_has: [Holding Breath, Out of Air]}
          do: [move: reaches clean air, {end: [Holding Breath, Out of Air], to: target}]
