- name: Witch's Hut
  tier: 2
  type: exploration
  about: A blind little cottage that stalks about on a giant fowl's feet.
  motives: Unnerve, stall, trap, wander
  difficulty: 14
  adversaries: [Chicken-Foot Hut, Gargoyle, Ravenous Mockery, Scarecrow, Valdenhax, Jack-o'-Lantern, Redcap Biters]
  features:
    Bigger on the Inside:
      note: One room from without. Within is an eerie mansion whose chambers, book rooms and gardens keep changing places.
    Creepy Doll Collection:
      note: Dolls watch from every room. Start it once one of them can see the party.
      do: [{countdown: Dolls, start: 5}]
      also:
        - {when: [rolls, reacts], whose: pc, given: {result: failure}, do: [tick: Dolls]}
        - {when: rolls, whose: pc, given: {result: [success, fear]}, do: [tick: Dolls]}
        - when: countdown
          given: {countdown: Dolls}
          do:
            - say: The dolls climb down from their shelves.
            - {summon: Redcap Biters, amount: "2*{pcs}"}
    Witches' Brew:
      targets: one
      note: A Spellcast Roll, to brew a potion or poison at the witch's cauldron.
      manual: On a success, have them total one d12 more than their tier, rerolling 1s if they wish on a critical. Hand over the consumable with that number.
      do:
        - call: []
          action: true
          fail: [damage: 2d10+2 mag]
          success: [move: bottles something potent]
    Dislocated:
      kind: reaction
      note: Use it each time the door shuts. The party finds out where they are, perhaps a world away, only on opening it.
      do:
        - roll: 1d6
          results:
            4-6: [{offer: The door opens somewhere new, then: [say: This is not where you came in.]}]

- name: Vast Desert
  tier: 2
  type: traversal
  about: Dunes, salt pans and scoured stone, with no water in sight.
  motives: Parch, awe, loom
  difficulty: 14
  adversaries: [Acid Burrower, Jagged Knife Bandit, Landshark, Sandwyrm]
  features:
    Endless Sands:
      targets: one
      note: A roll to find the way. Failing it drains the Water Supply.
      do:
        - call: []
          action: true
          success: [tick: Endless Sands]
          fail:
            - check: {tokens: 1}
              then: [remove_tokens: 1]
              otherwise: [{mark: hp, to: party}, {mark: stress, to: party}]
      also:
        - {when: arrives, do: [{countdown: Endless Sands, start: 8}]}
        - {when: countdown, given: {countdown: Endless Sands}, do: [say: The desert is behind you.]}
    Water Supply:
      when: arrives
      note: The tokens are the party's water. Searching for more takes a downtime move.
      do: [add_tokens: "1+{pcs}"]
      also:
        - when: rests
          whose: pc
          given: {rest: long}
          uses: 1
          per: long rest
          do:
            - check: {tokens: 1}
              then: [remove_tokens: 1]
              otherwise: [{mark: hp, to: party}, {mark: stress, to: party}]
        - targets: one
          do: [{call: knowledge, action: true, success: [add_tokens: 1]}]
    Shifting Sands:
      when: always
      whose: pc
      given: {ask: "Are they following a creature's trail?"}
      do: [{edge: disadvantage, rolls: actions}]
    Thunderstorm:
      kind: action
      cost: {fear: 1}
      note: Everyone picks cover or catching rain. The catchers make a group action roll; choose its outcome here.
      do:
        - say: Rain hammers down. Run for cover, or stay out and catch it?
        - {offer: Pick those who take cover, targets: several, then: [mark: stress]}
        - offer: Pick those who catch rain
          targets: several
          then:
            - choose:
                Success with Hope: [add_tokens: 1d4]
                Success with Fear: [add_tokens: 1]
                Failure with Hope: [mark: stress]
                Failure with Fear:
                  - mark: stress
                  - {offer: Pick the lowest roller, targets: one, then: [damage: 2d8+4 phy]}
    Sandstorm:
      kind: action
      cost: {fear: 1}
      note: It blows for as long as you say.
      do:
        - {damage: 2d6+3 phy, to: party}
        - {condition: Sandstorm, to: self, until: lifted}
      also:
        - when: rolls
          whose: pc
          given: {has: Sandstorm}
          do: [{call: agility, fail: [damage: 2d6+3 phy]}]
        - {given: {has: Sandstorm}, do: [end: Sandstorm, say: The sand settles.]}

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
              until: lifted
              rules:
                - {when: always, given: {ask: "Is it a Spellcast Roll?"}, do: [{bonus: actions, amount: 1}]}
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
      do:
        - {clear: hp, amount: "{marked}", to: target}
        - choose:
            Pay in Hope:
              - lose_hope: "{marked}"
                otherwise: [{mark: stress, amount: "{marked}-{last}", otherwise: [death_move: true]}]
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
      do: [{countdown: Choking Ash, start: 4, ticks: standard, loop: same}]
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
              until: cure
              cure: Leave the wasteland
              rules: [{when: always, given: {ask: "Is it a Spellcast Roll?"}, do: [{edge: advantage, rolls: actions}]}]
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
          do: [{condition: Hoard Found, to: self, until: lifted}, say: The hoard lies before you.]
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
      do: [{call: agility, success: [move: makes headway], fail: [move: is pinned by the gale]}]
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
      note: Pick the air-breathers as they dive, and their tier. Each extra tick uses a GM move.
      do:
        - {condition: Holding Breath, until: lifted}
        - choose:
            Tier 1: [{countdown: Air Supply, start: 4}]
            Tier 2: [{countdown: Air Supply, start: 5}]
            Tier 3: [{countdown: Air Supply, start: 6}]
            Tier 4: [{countdown: Air Supply, start: 7}]
      also:
        - when: rolls
          whose: pc
          given: {target_has: [Holding Breath, Out of Air]}
          do:
            - check: {target_has: Out of Air}
              then: [mark: stress]
              otherwise:
                - {tick: Air Supply, to: target}
                - check: {result: [failure, fear]}
                  then: [{offer: Take 2 more air, then: [{tick: Air Supply, amount: 2, to: target}]}]
                - check: {result: [failure, hope]}
                  then: [{offer: Take 1 more air, then: [{tick: Air Supply, to: target}]}]
                - check: {result: [success, fear]}
                  then: [{offer: Take 1 more air, then: [{tick: Air Supply, to: target}]}]
        - when: countdown
          given: {countdown: Air Supply}
          do: [{end: Holding Breath, to: target}, {condition: Out of Air, until: lifted}]
        - targets: several
          given: {target_has: [Holding Breath, Out of Air]}
          do: [move: surfaces, {end: [Holding Breath, Out of Air], to: target}, {stop: Air Supply, to: target}]
        - when: always
          whose: pc
          given: {target_has: [Holding Breath, Out of Air]}
          do: [{edge: disadvantage, rolls: attacks}]
    Air Pockets:
      targets: one
      do:
        - call: [knowledge, instinct]
          action: true
          success:
            - {end: Out of Air, to: target}
            - {stop: Air Supply, to: target}
            - {condition: Holding Breath, until: lifted}
            - choose:
                Tier 1: [{countdown: Air Supply, start: 4}]
                Tier 2: [{countdown: Air Supply, start: 5}]
                Tier 3: [{countdown: Air Supply, start: 6}]
                Tier 4: [{countdown: Air Supply, start: 7}]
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
          until: lifted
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

- name: Chaos Realm
  tier: 4
  type: traversal
  about: Somewhere outside the world, where no natural law holds for long.
  motives: Unsettle, devour, contradict
  difficulty: 20
  adversaries: [Outer Realms Abomination, Outer Realms Corrupter, Outer Realms Thrall]
  features:
    Impossible Architecture:
      targets: one
      note: A roll to get anywhere, when no direction stays put.
      do:
        - {countdown: Impossible Architecture, start: 8, ticks: progress, to: self}
        - {call: [], action: true, fail: [mark: stress]}
      also:
        - {when: countdown, given: {countdown: Impossible Architecture}, do: [say: "Somehow, you arrive."]}
    # The Stress equals "its value", which is read here as the d4's and not the trait's.
    Everything You Are This Place Will Take from You:
      kind: action
      note: The trait they give up must be their highest.
      do: [{countdown: Erosion, start: 1d4, ticks: standard, loop: same}]
      also:
        - when: countdown
          given: {countdown: Erosion}
          do:
            - call: presence
              to: party
              fail:
                - roll: 1d4
                  results:
                    1-4:
                      - choose:
                          Lose that much Agility, my best trait:
                            - condition: Sapped Agility
                              until: cure
                              cure: Roll a critical, or get out of the realm
                              stacks: "{last}"
                              rules:
                                - {when: always, given: {trait: agility}, do: [{bonus: all, amount: "-{tokens}"}]}
                                - {when: [rolls, reacts], given: {result: critical}, do: [end: this]}
                          Lose that much Strength, my best trait:
                            - condition: Sapped Strength
                              until: cure
                              cure: Roll a critical, or get out of the realm
                              stacks: "{last}"
                              rules:
                                - {when: always, given: {trait: strength}, do: [{bonus: all, amount: "-{tokens}"}]}
                                - {when: [rolls, reacts], given: {result: critical}, do: [end: this]}
                          Lose that much Finesse, my best trait:
                            - condition: Sapped Finesse
                              until: cure
                              cure: Roll a critical, or get out of the realm
                              stacks: "{last}"
                              rules:
                                - {when: always, given: {trait: finesse}, do: [{bonus: all, amount: "-{tokens}"}]}
                                - {when: [rolls, reacts], given: {result: critical}, do: [end: this]}
                          Lose that much Instinct, my best trait:
                            - condition: Sapped Instinct
                              until: cure
                              cure: Roll a critical, or get out of the realm
                              stacks: "{last}"
                              rules:
                                - {when: always, given: {trait: instinct}, do: [{bonus: all, amount: "-{tokens}"}]}
                                - {when: [rolls, reacts], given: {result: critical}, do: [end: this]}
                          Lose that much Presence, my best trait:
                            - condition: Sapped Presence
                              until: cure
                              cure: Roll a critical, or get out of the realm
                              stacks: "{last}"
                              rules:
                                - {when: always, given: {trait: presence}, do: [{bonus: all, amount: "-{tokens}"}]}
                                - {when: [rolls, reacts], given: {result: critical}, do: [end: this]}
                          Lose that much Knowledge, my best trait:
                            - condition: Sapped Knowledge
                              until: cure
                              cure: Roll a critical, or get out of the realm
                              stacks: "{last}"
                              rules:
                                - {when: always, given: {trait: knowledge}, do: [{bonus: all, amount: "-{tokens}"}]}
                                - {when: [rolls, reacts], given: {result: critical}, do: [end: this]}
                          Mark that much Stress: [{mark: stress, amount: "{last}"}]
                        by: target
    Unmaking:
      kind: action
      cost: {fear: 1}
      targets: one
      do: [{call: strength, fail: [damage: 4d10 direct mag], success: [mark: stress]}]
    Outer Realms Predators:
      kind: action
      cost: {fear: 1}
      note: They arrive at Close from a character.
      manual: If you pay for the sure hit, skip the attack roll and deal that adversary's standard damage.
      do:
        - summon: Outer Realms Abomination
        - summon: Outer Realms Corrupter
        - {summon: Outer Realms Thrall, amount: 2d6}
        - offer: Spotlight one of them
          targets: ally
          then:
            - {spotlight: true, to: target}
            - {offer: Make its standard attack a sure hit, cost: {fear: 1}, then: [move: cannot miss]}
    Disorienting Reality:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: fear}
      optional: true
      note: Ask the player what dread of theirs takes shape.
      do:
        - lose_hope: 1
        - {check: {target_hope_below: 1}, then: [gain_fear: "{last}"]}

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
      note: Fumes fill the air within Far of a spot you pick. Pick characters, and their tier, as the fumes reach them. Each extra tick uses a GM move.
      do:
        - say: The ground cracks and breathes out poison.
        - {condition: Toxic Gas, to: self, until: lifted}
      also:
        - targets: several
          given: {has: Toxic Gas}
          do:
            - {condition: Holding Breath, until: lifted}
            - choose:
                Tier 1: [{countdown: Air Supply, start: 4}]
                Tier 2: [{countdown: Air Supply, start: 5}]
                Tier 3: [{countdown: Air Supply, start: 6}]
                Tier 4: [{countdown: Air Supply, start: 7}]
        - when: rolls
          whose: pc
          given: {target_has: [Holding Breath, Out of Air]}
          do:
            - check: {target_has: Out of Air}
              then: [mark: stress]
              otherwise:
                - {tick: Air Supply, to: target}
                - check: {result: [failure, fear]}
                  then: [{offer: Take 2 more air, then: [{tick: Air Supply, amount: 2, to: target}]}]
                - check: {result: [failure, hope]}
                  then: [{offer: Take 1 more air, then: [{tick: Air Supply, to: target}]}]
                - check: {result: [success, fear]}
                  then: [{offer: Take 1 more air, then: [{tick: Air Supply, to: target}]}]
        - when: countdown
          given: {countdown: Air Supply}
          do: [{end: Holding Breath, to: target}, {condition: Out of Air, until: lifted}]
        - targets: several
          given: {target_has: [Holding Breath, Out of Air]}
          do: [move: reaches clean air, {end: [Holding Breath, Out of Air], to: target}, {stop: Air Supply, to: target}]

- name: City of Portals
  tier: 4
  type: social
  about: Convergence, the crossroads of all worlds, where their great powers do business.
  motives: Bewilder, overwhelm, entice
  difficulty: 20
  adversaries: [Arch-Necromancer, Demon Lord Berzug, Fire Titan Warlord, High Seraph, Monarch, Oracle of Doom, Vampire Lord]
  features:
    Impossibilities Abound:
      when: always
      whose: pc
      given: {ask: "Are they swaying a local with no hold over it and no idea what it values?"}
      note: The locals are deities and stranger things, who hardly notice mortals. Any adversary might live here.
      do: [{edge: disadvantage, rolls: actions}]
    Into the Multiverse:
      note: Whatever world they want, some gate here leads to it.
    Infinite Inventory:
      targets: one
      note: Combing the markets for one particular marvel.
      do:
        - call: [instinct, presence]
          action: true
          success:
            - check: {result: critical}
              then: [move: "finds just the thing, priced at a trifle"]
              otherwise:
                - check: {result: hope}
                  then: [move: "finds just the thing, for a fair trade"]
                  otherwise: [move: "finds just the thing, at a price the party has no way to pay for now"]
          fail:
            - mark: stress
            - choose:
                Mark another Stress to keep looking:
                  - mark: stress
                  - move: finds just the thing, at a price the party has no way to pay for now
                Give up: []
              by: target
    Don't Make Waves:
      when: arrives
      note: Tick it whenever a character rocks the boat politically. Enforcers arrive within Very Close to make arrests.
      do: [{countdown: Official Notice, start: 6}]
      also:
        - {given: {running: Official Notice}, do: [tick: Official Notice]}
        - when: countdown
          given: {countdown: Official Notice}
          do: [{condition: Wanted, to: party, until: cure, cure: Square things with the city's officials}]
        - when: rolls
          whose: pc
          given: {result: fear, target_has: Wanted}
          optional: true
          do: [{summon: Temporal Enforcer, amount: 1d4, spotlit: true}]
    An Offer You Can't Refuse:
      kind: action
      cost: {fear: 1}
      note: A faction will make one of the party's troubles vanish, if they take its side.
      do:
        - choose:
            They accept: [say: You have a patron now.]
            They refuse: [{mark: stress, to: party}, say: That faction's doors are shut to you for good.]

- name: Divine Usurpation
  tier: 4
  type: event
  about: A would-be god works a vast rite to storm heaven and take its thrones.
  motives: Amass, cow, suppress
  difficulty: 20
  adversaries: [Arch-Necromancer, Fallen Shock Troop, Mortal Hunter, Oracle of Doom, Perfected Zombie]
  features:
    Final Preparations:
      targets: ally
      uses: 1
      per: ever
      note: Pick the Usurper on this environment's first spotlight. The countdown is the gathering of the rite's ingredients.
      manual: Your Fear limit is 15 while this is in play. Keep count of any above 12.
      do:
        - condition: Usurper
          until: lifted
          rules:
            - {when: countdown, whose: source, given: {countdown: Divine Siege}, do: [gain_fear: "{hp_free}"]}
        - {countdown: Final Preparations, start: 8, ticks: long-term, to: self}
    Divine Blessing:
      when: rolls
      whose: pc
      given: {result: critical}
      manual: A player who pays gets back the use of one limited ability.
      do:
        - check: {target_hope_below: 2}
          otherwise:
            - choose:
                Spend 2 Hope to renew an ability: [lose_hope: 2]
                Keep my Hope: []
              by: target
    Defilers Abound:
      kind: action
      cost: {fear: 2}
      note: They arrive within Close of the Usurper, and use this spotlight for their Group Attack.
      do: [{summon: Fallen Shock Troop, amount: 1d4+2, spotlit: true}]
    Godslayer:
      kind: action
      given: {has: Gates Broken, target_has: Usurper}
      cost: {fear: 3}
      targets: ally
      manual: Raise the Usurper's Difficulty, attack modifier or damage as you see fit, or add a feature taken from the victim.
      do: [move: kills a god and feeds, {clear: hp, amount: 2, to: target}]
    Beginning of the End:
      kind: reaction
      when: countdown
      given: {countdown: Final Preparations}
      note: The Fear for the Usurper's unmarked HP comes from its condition. The free Godslayer is an extra GM move, and includes that feature's boon.
      do:
        - say: Blows ring on the doors of heaven.
        - {countdown: Divine Siege, start: 10, to: self}
      also:
        - when: spotlight
          whose: ally
          given: {target_has: Usurper, running: Divine Siege, ask: "Is this spotlight spent on the gates?"}
          do: [tick: Divine Siege]
        - when: damaged
          whose: ally
          given: {target_has: Usurper, severity: major}
          do: [{tick: Divine Siege, up: true}]
        - when: countdown
          given: {countdown: Divine Siege}
          do:
            - say: Heaven lies open.
            - {condition: Gates Broken, to: self, until: lifted}
            - offer: Use Godslayer on the Usurper for free
              targets: ally
              then: [move: kills a god and feeds, {clear: hp, amount: 2, to: target}]
    Ritual Nexus:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: [failure, fear], ask: "Was the roll against the Usurper?"}
      do: [{mark: stress, amount: 1d4}]

- name: Moon Kingdom
  tier: 4
  type: exploration
  about: A dead realm's pale, shining capital, alone on the moon with its old wonders.
  motives: Lull, drift, reminisce
  difficulty: 20
  adversaries: [Cryptimoth, Yufo, Arch-Necromancer, Construct, Vault Guardian Gaoler, Vault Guardian Sentinel, Vault Guardian Turret]
  features:
    Dreamlike Atmosphere:
      targets: one
      uses: 1
      note: Jumps are long and noises faint. The shimmering dust answers to minds, and holds what has been or may be.
      do: [{call: instinct, action: true, success: [move: senses what once happened here]}]
    Silent Ruins:
      targets: one
      note: Glowing plants cover the intact towers. One must be picked alive to do its eater any good.
      do: [{call: finesse, action: true, success: [move: lifts a moon plant free alive]}]
      also:
        - targets: several
          do:
            - move: eats a moon plant
            - condition: Moon-Fed
              until: lifted
              rules:
                - {when: always, given: {ask: "Is it a Spellcast Roll?"}, do: [{bonus: actions, amount: 1}]}
                - {when: rests, given: {rest: long}, do: [end: this]}
    Lunar Astrologium:
      targets: one
      given: {lacks: Repaired}
      note: A broken device on the tallest tower shows the past. The tokens are Hope, which the seer keeps or gives to those they tell.
      do: [{call: knowledge, action: true, success: [{condition: Repaired, to: self, until: lifted}]}]
      also:
        - targets: one
          given: {has: Repaired}
          do:
            - call: presence
              action: true
              success:
                - check: {result: fear}
                  then: [move: catches only scraps of the kingdom's last day]
                  otherwise: [move: plainly sees who and what shaped the kingdom]
                - {check: {result: critical}, then: [add_tokens: 1d4]}
              fail:
                - check: {result: fear}
                  then: [move: is battered by scraps of the kingdom's last day, damage: 4d10+5 mag]
        - {targets: one, cost: {tokens: 1}, do: [gain_hope: 1]}
    The Moon Queen's Tomb:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: fear, lacks: Queen Awake, ask: "Were they searching the queen's burial chamber?"}
      note: The last queen lies far inside the citadel. The Arch-Necromancer stands for her ghost, which rises beside the coffin.
      do:
        - {summon: Arch-Necromancer, spotlit: true}
        - {condition: Queen Awake, to: self, until: lifted}

- name: Imperial Court
  tier: 4
  type: social
  about: The seat of an empire, gilded with the spoils of its conquests.
  motives: Rationalize, entrench, co-opt
  difficulty: 20
  adversaries: [Bladed Guard, Courtesan, Knight of the Realm, Monarch, Spy]
  features:
    All Roads Lead Here:
      when: always
      whose: pc
      given: {trait: presence, ask: "Are they going against the empire's customs or interests?"}
      do: [{edge: disadvantage, rolls: actions}]
    Rival Vassals:
      note: The halls are full of petitioners jostling for rank. A few would gladly ruin a competitor, or listen to treason.
    The Gravity of Empire:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Promise them what they most want, at the price of serving the throne.
      do:
        - call: presence
          success: [{mark: stress, amount: 1d4}]
          fail:
            - check: {target_stress_full: true}
              then:
                - choose:
                    Accept: [move: takes the empire's bargain]
                    Go into exile: [move: must quit the empire]
                  by: target
              otherwise:
                - choose:
                    Accept: [move: takes the empire's bargain]
                    Refuse and fill my Stress: [{mark: stress, amount: all}]
                  by: target
    Imperial Decree:
      kind: action
      cost: {fear: 1}
      note: If the countdown runs out, heralds declare the scheme as it is carried out.
      manual: Take the d4 off one of your long-term countdowns for an imperial scheme.
      do: [{roll: 1d4, results: {1-4: [say: The empire's plans move forward.]}}]
    Eyes Everywhere:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: fear}
      cost: {fear: 1}
      targets: one
      note: A loyalist catches disloyal words, and will report them unless stopped. Pick who might notice.
      do: [{call: instinct, success: [move: spots an eavesdropper slipping away]}]

- name: Necromancer's Ossuary
  tier: 4
  type: exploration
  about: A maze of tombs and bookshelves, stained by earlier visitors.
  motives: Mislead, exhume, reanimate, swarm
  difficulty: 19
  adversaries: [Arch-Necromancer, Perfected Zombie, Zombie Legion]
  features:
    No Place for the Living:
      when: clears hp
      whose: pc
      targets: one
      note: Pick whoever did the healing, once for each use. It comes on top of any other cost, and they can't heal without paying.
      do: [lose_hope: 1]
    Centuries of Knowledge:
      targets: one
      note: The books and workbenches tell of magic, the region's past and what their owner intends.
      do: [{call: knowledge, action: true, success: [move: turns up something worth knowing]}]
    Skeletal Burst:
      kind: action
      targets: several
      note: Bonework explodes over everyone within Close of a spot you pick.
      do: [{call: agility, fail: [damage: 4d8+8 phy]}]
    Aura of Death:
      kind: action
      uses: 1
      note: For the undead within Far of the Necromancer. Give each just one of the splits offered.
      do:
        - roll: 1d4
          results:
            1:
              - offer: Clear 1 HP
                targets: allies
                then: [{clear: hp, amount: 1, to: target}]
              - offer: Clear 1 Stress
                targets: allies
                then: [{clear: stress, amount: 1, to: target}]
            2:
              - offer: Clear 2 HP
                targets: allies
                then: [{clear: hp, amount: 2, to: target}]
              - offer: Clear 1 HP and 1 Stress
                targets: allies
                then: [{clear: hp, amount: 1, to: target}, {clear: stress, amount: 1, to: target}]
              - offer: Clear 2 Stress
                targets: allies
                then: [{clear: stress, amount: 2, to: target}]
            3:
              - offer: Clear 3 HP
                targets: allies
                then: [{clear: hp, amount: 3, to: target}]
              - offer: Clear 2 HP and 1 Stress
                targets: allies
                then: [{clear: hp, amount: 2, to: target}, {clear: stress, amount: 1, to: target}]
              - offer: Clear 1 HP and 2 Stress
                targets: allies
                then: [{clear: hp, amount: 1, to: target}, {clear: stress, amount: 2, to: target}]
              - offer: Clear 3 Stress
                targets: allies
                then: [{clear: stress, amount: 3, to: target}]
            4:
              - offer: Clear 4 HP
                targets: allies
                then: [{clear: hp, amount: 4, to: target}]
              - offer: Clear 3 HP and 1 Stress
                targets: allies
                then: [{clear: hp, amount: 3, to: target}, {clear: stress, amount: 1, to: target}]
              - offer: Clear 2 HP and 2 Stress
                targets: allies
                then: [{clear: hp, amount: 2, to: target}, {clear: stress, amount: 2, to: target}]
              - offer: Clear 1 HP and 3 Stress
                targets: allies
                then: [{clear: hp, amount: 1, to: target}, {clear: stress, amount: 3, to: target}]
              - offer: Clear 4 Stress
                targets: allies
                then: [{clear: stress, amount: 4, to: target}]
    They Just Keep Coming!:
      kind: action
      cost: {fear: 1}
      note: They arrive at Close from a character.
      do:
        - choose:
            Rotted Zombies: [{summon: Rotted Zombie, amount: 1d6}]
            Perfected Zombies: [{summon: Perfected Zombie, amount: 2}]
            Zombie Legion: [summon: Zombie Legion]

- name: Realm of the Dead
  tier: 4
  type: traversal
  about: Gray, silent shallows that go on forever.
  motives: Dishearten, drain, lull
  difficulty: 20
  adversaries: []
  features:
    Sea of Gloom:
      when: always
      whose: pc
      given: {ask: "Are they trying to find their way?"}
      note: There is nothing to steer by, only glassy water and a faint tug underfoot.
      do: [{edge: disadvantage, rolls: actions}]
    The Burden of Wakefulness:
      note: Nobody can sleep.
      manual: Hold each character to a single downtime move in any rest.
    Death-Touched Denizens:
      when: damaged
      whose: pc
      given: {attack: true}
      note: Use any adversaries. All of them are Faded, souls who stayed too long, so show how that has twisted them.
      manual: A character who falls here gets no death move. Take them over as a Faded adversary.
      do: [mark: stress]
    The Chill of Death:
      kind: action
      cost: {fear: 1}
      targets: one
      do: [{call: presence, fail: [damage: 4d10 direct mag], success: [mark: stress]}]
    Abandon All Hope:
      kind: reaction
      when: spends hope
      whose: pc
      manual: If they don't pay again, take back whatever the Hope bought.
      do:
        - roll: 1d6
          results:
            1:
              - choose:
                  Pay 1 more Hope: [{lose_hope: 1, otherwise: [move: hoped in vain]}]
                  Go without: [move: hoped in vain]
                by: target
            3:
              - choose:
                  Pay 1 more Hope: [{lose_hope: 1, otherwise: [move: hoped in vain]}]
                  Go without: [move: hoped in vain]
                by: target
            5:
              - choose:
                  Pay 1 more Hope: [{lose_hope: 1, otherwise: [move: hoped in vain]}]
                  Go without: [move: hoped in vain]
                by: target

- name: Time Court
  tier: 4
  type: event
  about: A tribunal outside history, which snatches those accused of tampering with it.
  motives: Examine, sentence, disarm
  difficulty: 20
  adversaries: [Monarch, Hallowed Choir, Temporal Enforcer]
  features:
    Out of Time:
      note: No other realm can reach this place. The Monarch serves as judge and the Hallowed Choir as jury.
      manual: Allow the characters none of their features or abilities, and have all domain cards vaulted.
    Trial by Jury:
      note: Start it once the charges are laid. The tokens are your Judgment Dice, and those on Defense are the party's.
      do: [{countdown: Trial, start: 9, ticks: standard}]
      also:
        - when: countdown
          given: {countdown: Trial}
          do:
            - check: {tokens: 1}
              then: [{roll: "{tokens}d6", results: {1-999: [say: The prosecution rests.]}}]
            - choose:
                The party's total is at least yours: [say: Not guilty.]
                Your total is higher: [say: Guilty.]
    Counsel for the Defense:
      targets: one
      note: Any argument will do, with a trait to suit it.
      do:
        - call: []
          action: true
          fail: [add_tokens: 1]
          success:
            - check: {result: critical}
              then:
                - condition: Defense
                  to: self
                  until: lifted
                  stacks: 2
                  rules:
                    - when: countdown
                      given: {countdown: Trial}
                      do: [{roll: "{tokens}d6", results: {1-999: [say: The defense rests.]}}]
              otherwise:
                - condition: Defense
                  to: self
                  until: lifted
                  stacks: 1
                  rules:
                    - when: countdown
                      given: {countdown: Trial}
                      do: [{roll: "{tokens}d6", results: {1-999: [say: The defense rests.]}}]
    Counsel for the Prosecution:
      kind: action
      note: Produce a witness or an exhibit, and ask whether anyone contests it.
      do:
        - add_tokens: 1
        - offer: A character contests it
          targets: one
          then:
            - mark: stress
            - call: [knowledge, instinct, presence]
              fail: [add_tokens: 1]
              success:
                - remove_tokens: 1
                - condition: Defense
                  to: self
                  until: lifted
                  stacks: 1
                  rules:
                    - when: countdown
                      given: {countdown: Trial}
                      do: [{roll: "{tokens}d6", results: {1-999: [say: The defense rests.]}}]
    '"Order in the Court!"':
      kind: reaction
      note: If the party tries to flee or fight. The guards arrive within Close.
      do:
        - {summon: Temporal Enforcer, amount: "{pcs}"}
        - {offer: Spotlight one of them, targets: ally, then: [{spotlight: true, to: target}]}
