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

- name: "Convergence, the City of Portals"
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
          until: cure
          cure: Give up the rite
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
            - {condition: Gates Broken, to: self, until: cure, cure: Seal the gates again}
            - offer: Use Godslayer on the Usurper for free
              targets: ally
              then: [move: kills a god and feeds, {clear: hp, amount: 2, to: target}]
    Ritual Nexus:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: [failure, fear], ask: "Was the roll against the Usurper?"}
      do: [{mark: stress, amount: 1d4}]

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
      do:
        - call: instinct
          success: [move: spots an eavesdropper slipping away]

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
              until: cure
              cure: Finish a long rest
              rules:
                - {when: always, do: [{bonus: spellcast, amount: 1}]}
                - {when: rests, given: {rest: long}, do: [end: this]}
    Lunar Astrologium:
      targets: one
      given: {lacks: Repaired}
      note: A broken device on the tallest tower shows the past. The tokens are Hope, which the seer keeps or gives to those they tell.
      do: [{call: knowledge, action: true, success: [{condition: Repaired, to: self, until: cure, cure: Break it again}]}]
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
        - {condition: Queen Awake, to: self, until: cure, cure: Lay her to rest}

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
