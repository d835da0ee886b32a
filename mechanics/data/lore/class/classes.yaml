- name: Assassin
  about: A killer by trade, who picks one foe and finishes them.
  domains: [Blade, Midnight]
  hp: 5
  evasion: 12
  hope_feature: Deadly Determination
  suggested:
    name: Sable Verrin
    subclass: Executioners Guild
    ancestry: Katari
    community: Underborne
    traits: [2, -1, 1, 0, 0, 1]
    gear: [Broadsword, Small Dagger, Leather Armor]
    experiences: [Never Seen Twice, Knows the Rooftops]
    cards: [Not Good Enough, Pick and Pull]
  features:
    Deadly Determination:
      kind: action
      cost: {hope: 3}
      do: [{clear: stress, amount: 2}]
    Marked for Death:
      amount: "{tier}d4"
      when: dealing damage
      given: {attack: true, spell: false, target_lacks: Marked for Death, mine: true}
      cost: {stress: 1}
      note: It takes a weapon hit. The GM can lift the mark for as much Fear as your tier.
      do:
        - {deal: more, amount: "{amount}"}
        - condition: Marked for Death
          group: Marked for Death
          until: lifted
          ends: [source rest, defeated]
          rules: [{cost: {fear: "{source_tier}"}, do: [end: this]}]
      also:
        - {when: dealing damage, given: {target_has: Marked for Death, mine: true}, do: [{deal: more, amount: "{amount}"}]}
    Get In & Get Out:
      kind: action
      cost: {hope: 1}
      note: Name a place in sight, and the GM shows you a fast or quiet entrance or exit. The advantage is for your first roll that uses it.
      do:
        - condition: this
          to: self
          until: lifted
          rules:
            - given: {ask: "Does your next roll use that route?"}
              do:
                - end: this
                - {condition: Knows the Way, to: self, ends: next roll, gives: [{edge: advantage, rolls: all}]}

- name: Bard
  about: A performer who lifts friends and rattles foes.
  domains: [Grace, Codex]
  hp: 5
  evasion: 10
  hope_feature: Make a Scene
  suggested:
    name: Linnet Faraday
    subclass: Troubadour
    ancestry: Faun
    community: Wanderborne
    traits: [0, -1, 1, 0, 2, 1]
    gear: [Rapier, Small Dagger, Gambeson Armor]
    experiences: [A Song for Every Inn, Hears All the Gossip]
    cards: [Inspirational Words, Book of Ava]
  features:
    Make a Scene:
      kind: action
      cost: {hope: 3}
      targets: one
      note: Within Close.
      do: [{condition: Distracted, gives: [{bonus: difficulty, amount: -2}]}]
    Rally:
      kind: action
      amounts: [1d6, 1d6, 1d8, 1d8]
      uses: 1
      per: session
      note: Say how you stir them. Each of you spends the die once, on a roll, on damage or to clear Stress.
      do:
        - condition: Rally Die
          to: party
          until: lifted
          ends: session
          rules:
            - {when: rolling, given: {result: unsuccessful}, optional: true, do: [{amend: add, amount: "{amount}"}, end: this]}
            - {when: dealing damage, optional: true, do: [{deal: more, amount: "{amount}"}, end: this]}
            - do: [{clear: stress, amount: "{amount}"}, end: this]

- name: Brawler
  about: A fighter who needs nothing but fists and footwork.
  domains: [Valor, Bone]
  hp: 6
  evasion: 10
  hope_feature: Square Up
  grows: Combo Die
  suggested:
    name: Dunna Krell
    subclass: Juggernaut
    ancestry: Orc
    community: Slyborne
    traits: [1, 2, 0, 1, 0, -1]
    gear: [Leather Armor]
    experiences: [Dockside Champion, Reads a Room]
    cards: [Untouchable, I Am Your Shield]
  features:
    Square Up:
      kind: action
      cost: {hope: 3}
      targets: one
      note: Stare down someone within Close.
      do: [condition: Vulnerable]
    I Am the Weapon:
      kind: action
      strike: true
      given: {unarmed: true}
      targets: one
      note: With empty hands, your primary weapon is Brawler's Strike. It reaches Melee, and any trait will do.
      do:
        - attempt: [agility, strength, finesse, instinct, presence, knowledge]
          success: [damage: "{proficiency}d8+{proficiency}d6 phy"]
      also:
        - {when: always, given: {unarmed: true}, do: [{bonus: evasion, amount: 1}]}
    Combo Strike:
      when: dealing damage
      given: {attack: true, melee: true, spell: false}
      cost: {stress: 1}
      pile: Combo Die
      note: Your Combo Die starts at 4 sides. An advancement in each tier can add 2.
      do: [{deal: combo, amount: "{tokens}"}]
      also: [{when: gained, do: [add_tokens: 4]}]

- name: Druid
  about: A keeper of the wild, who borrows the shapes of its beasts.
  domains: [Sage, Arcana]
  hp: 6
  evasion: 10
  hope_feature: Evolution
  suggested:
    name: Moss Tarrow
    subclass: Warden of Renewal
    ancestry: Firbolg
    community: Wildborne
    traits: [1, 0, 1, 2, -1, 0]
    gear: [Shortstaff, Round Shield, Leather Armor]
    experiences: [Root and Remedy, Smells the Weather]
    cards: [Vicious Entangle, Wall Walk]
  features:
    Evolution:
      kind: action
      cost: {hope: 3}
      picks: beastform
      note: This costs no Stress, and the trait stays raised while you keep the form.
      do:
        - end: Evolved
        - become: picked
        - choose:
            Agility:
              - condition: Evolved
                to: self
                until: lifted
                rules: [{when: always, given: {formed: true}, do: [{bonus: agility, amount: 1}]}]
            Strength:
              - condition: Evolved
                to: self
                until: lifted
                rules: [{when: always, given: {formed: true}, do: [{bonus: strength, amount: 1}]}]
            Finesse:
              - condition: Evolved
                to: self
                until: lifted
                rules: [{when: always, given: {formed: true}, do: [{bonus: finesse, amount: 1}]}]
            Instinct:
              - condition: Evolved
                to: self
                until: lifted
                rules: [{when: always, given: {formed: true}, do: [{bonus: instinct, amount: 1}]}]
            Presence:
              - condition: Evolved
                to: self
                until: lifted
                rules: [{when: always, given: {formed: true}, do: [{bonus: presence, amount: 1}]}]
            Knowledge:
              - condition: Evolved
                to: self
                until: lifted
                rules: [{when: always, given: {formed: true}, do: [{bonus: knowledge, amount: 1}]}]
    Beastform:
      kind: action
      cost: {stress: 1}
      picks: beastform
      note: You gain the form's attack, Evasion bonus and features. You can still speak, mark armor and use anything but weapons and spell cards. Spells already cast carry on.
      do: [end: Evolved, become: picked]
      also:
        - {when: always, given: {formed: true}, do: [cannot: [cast, use weapons]]}
        - {when: defeated, given: {formed: true}, do: [become: none, end: Evolved]}
    Drop Beastform:
      kind: action
      given: {formed: true}
      do: [become: none, end: Evolved]
    Wildtouch:
      note: Nature does you small, harmless favors whenever you like. A bud opens, a breeze stirs, kindling catches.

- name: Guardian
  about: A wall between the party and whatever means it harm.
  domains: [Valor, Blade]
  hp: 7
  evasion: 9
  hope_feature: Frontline Tank
  suggested:
    name: Brannoch Hale
    subclass: Stalwart
    ancestry: Giant
    community: Ridgeborne
    traits: [1, 2, -1, 0, 1, 0]
    gear: [Battleaxe, Chainmail Armor]
    experiences: [Held the Gate, Steady in a Crisis]
    cards: [I Am Your Shield, Get Back Up]
  features:
    Frontline Tank:
      kind: action
      cost: {hope: 3}
      do: [{clear: armor, amount: 2}]
    Unstoppable:
      kind: action
      uses: 1
      per: long rest
      note: The tokens are your Unstoppable Die. It starts at 1 and climbs with each damage roll that costs a foe HP. Passing 4 ends it, or passing 6 from level 5.
      do:
        - end: [Restrained, Vulnerable]
        - condition: this
          to: self
          until: scene
          stacks: 1
          gives: [shrugs: [Restrained, Vulnerable], {deal: more, amount: "{tokens}"}]
          rules:
            - {when: taking damage, given: {type: physical}, do: [take: hp fewer]}
            - when: deals damage
              given: {marked: 1, level_below: 5}
              do: [{check: {tokens: 4}, then: [end: this], otherwise: [add_tokens: 1]}]
            - when: deals damage
              given: {marked: 1, level: 5}
              do: [{check: {tokens: 6}, then: [end: this], otherwise: [add_tokens: 1]}]

- name: Ranger
  about: A patient hunter who never loses a trail.
  domains: [Bone, Sage]
  hp: 6
  evasion: 12
  hope_feature: Hold Them Off
  suggested:
    name: Teasel Wray
    subclass: Wayfinder
    ancestry: Elf
    community: Wildborne
    traits: [2, 0, 1, 1, -1, 0]
    gear: [Shortbow, Leather Armor]
    experiences: [Border Scout, Lives off the Land]
    cards: [Untouchable, Gifted Tracker]
  features:
    Hold Them Off:
      kind: reaction
      when: hits
      given: {weapon: any}
      cost: {hope: 3}
      targets: several
      most: 2
      note: After a weapon hit, try the same roll on two more foes that the weapon can reach.
      do: [{check: {target_beaten: true}, then: [damage: weapon]}]
    Ranger's Focus:
      kind: action
      cost: {hope: 1}
      targets: one
      note: Within your weapon's range. You always know which way your Focus lies.
      do:
        - attempt: weapon
          success: [{condition: Ranger's Focus, group: Ranger's Focus}]
      also:
        - {when: deals damage, given: {target_has: Ranger's Focus, mine: true}, do: [mark: stress]}
        - when: rolling
          given: {attack: true, result: failure, target_has: Ranger's Focus, mine: true}
          optional: true
          do: [amend: reroll, {end: Ranger's Focus, to: target, mine: true}]

- name: Rogue
  about: A sneak and a smooth talker, who strikes from the blind side.
  domains: [Midnight, Grace]
  hp: 6
  evasion: 12
  hope_feature: Rogue's Dodge
  suggested:
    name: Pim Quillon
    subclass: Nightwalker
    ancestry: Goblin
    community: Slyborne
    traits: [1, -1, 2, 0, 1, 0]
    gear: [Dagger, Small Dagger, Gambeson Armor]
    experiences: [Light Fingers, An Honest Face]
    cards: [Pick and Pull, Rain of Blades]
  features:
    Rogue's Dodge:
      kind: action
      cost: {hope: 3}
      do: [{condition: this, to: self, until: rest, ends: is hit, gives: [{bonus: evasion, amount: 2}]}]
    Cloaked:
      when: gains condition
      given: {has: Hidden, lacks: Cloaked}
      note: While you keep still, even a foe who walks into view of you misses you. End it if you finish a move where one can see you.
      do: [end: Hidden, {condition: Cloaked, to: self, counts_as: hidden, until: lifted, ends: next attack}]
    Sneak Attack:
      when: dealing damage
      given: {attack: true, ask: "Were you Cloaked, or is an ally in Melee with them?"}
      do: [{deal: more, amount: "{tier}d6"}]

- name: Seraph
  about: A god's champion, with one hand for smiting and one for healing.
  domains: [Splendor, Valor]
  hp: 7
  evasion: 9
  hope_feature: Life Support
  suggested:
    name: Oriel Dawnmere
    subclass: Winged Sentinel
    ancestry: Drakona
    community: Orderborne
    traits: [0, 2, 0, 1, 1, -1]
    gear: [Hallowed Axe, Round Shield, Chainmail Armor]
    experiences: [Raised in the Temple, Comforts the Dying]
    cards: [Mending Touch, Bolt Beacon]
  features:
    Life Support:
      kind: action
      cost: {hope: 3}
      targets: ally
      note: Someone else, within Close.
      do: [{clear: hp, to: target}]
    Prayer Dice:
      when: [gained, session starts]
      note: Each token is a d4, rolled as you spend it. They help you or an ally within Far.
      do: [remove_tokens: all, add_tokens: "{spellcast}"]
      also:
        - {when: session ends, do: [remove_tokens: all]}
        - when: rolling
          whose: pc
          given: {result: unsuccessful, tokens: 1}
          count: tokens
          cost: {tokens: "{count}"}
          do: [{amend: add, amount: "{count}d4"}]
        - when: taking damage
          whose: pc
          given: {tokens: 1}
          count: tokens
          cost: {tokens: "{count}"}
          do: [{take: less, amount: "{count}d4"}]
    Pray for Hope:
      kind: action
      pile: Prayer Dice
      count: tokens
      cost: {tokens: "{count}"}
      targets: ally
      note: You or an ally within Far.
      do: [gain_hope: "{count}d4"]
    Pray for Might:
      kind: action
      pile: Prayer Dice
      count: tokens
      cost: {tokens: "{count}"}
      targets: ally
      note: Adds Prayer Dice to a damage roll of yours, or of an ally within Far.
      do: [{condition: this, ends: next damage, gives: [{deal: more, amount: "{source_count}d4"}]}]

- name: Sorcerer
  about: Born full of magic, and still learning to steer it.
  domains: [Arcana, Midnight]
  hp: 6
  evasion: 10
  hope_feature: Volatile Magic
  suggested:
    name: Isket Varr
    subclass: Elemental Origin
    ancestry: Infernis
    community: Highborne
    traits: [0, -1, 1, 2, 1, 0]
    gear: [Dualstaff, Gambeson Armor]
    experiences: [The Family Secret, Trusts a Hunch]
    cards: [Unleash Chaos, Rain of Blades]
  features:
    Volatile Magic:
      kind: reaction
      when: dealing damage
      given: {attack: true, type: magic}
      cost: {hope: 3}
      note: You may reroll whichever damage dice you like. The button picks those that came up low.
      do: [{deal: reroll, amount: 0}]
    Arcane Sense:
      note: You feel it when anyone or anything magical is within Close.
    Minor Illusion:
      kind: action
      note: A silent image within Close, your size at most. It fools anyone who comes no nearer than Close.
      do: [{attempt: spellcast, difficulty: 10, success: [say: The image takes shape.]}]
    Channel Raw Power:
      kind: action
      uses: 1
      per: long rest
      picks: card
      manual: For a spell that makes no Spellcast roll, add the damage yourself and end Raw Power.
      do:
        - vault: picked
        - choose:
            Gain Hope: [{gain_hope: "{picked}", to: self}]
            Strengthen a damaging spell:
              - condition: Raw Power
                to: self
                rules:
                  - {when: dealing damage, given: {spell: true}, do: [{deal: more, amount: "2*{source_picked}"}, end: this]}

- name: Warlock
  about: A mortal who struck a bargain with something vast.
  domains: [Dread, Grace]
  hp: 5
  evasion: 11
  hope_feature: Patron's Boon
  suggested:
    name: Corvane Ashby
    subclass: Pact of the Wrathful
    ancestry: Human
    community: Highborne
    traits: [1, -1, 0, 1, 2, 0]
    gear: [Scepter, Leather Armor]
    experiences: [Reads the Small Print, Unnerving Calm]
    cards: [Blighting Strike, Deft Deceiver]
  features:
    Patron's Boon:
      kind: reaction
      when: rolling
      given: {result: failure}
      cost: {hope: 3}
      do: [amend: reroll, amend: advantage]
    Patron's Pact:
      kind: action
      amounts: [1d6, 1d6, 1d8, 1d8]
      pile: Favor
      cost: {tokens: 1}
      note: Name your patron, and agree with the GM what they hold sway over, such as secrets or war. Use this before an action roll that touches on it. The die is your Patron Die.
      do: [{condition: this, to: self, ends: next roll, gives: [{bonus: actions, amount: "{amount}"}]}]
    Favor:
      when: gained
      note: You hold 6 at most. A success with Hope can earn you one in place of the Hope.
      do: [{add_tokens: 3, most: 6}]
      also:
        - when: rolls
          given: {result: [success, hope], tokens_below: 6}
          optional: true
          do:
            - {add_tokens: 1, most: 6}
            - {lose_hope: 1, to: self}
            - {check: {hope: 5}, then: [{offer: My Hope was full before the roll, then: [{gain_hope: 1, to: self}]}]}
    Show Tribute:
      kind: action
      pile: Favor
      note: This takes one of your downtime moves. Say how you honor your patron.
      do: [{add_tokens: "{spellcast}", most: 6}]

- name: Warrior
  about: A master of arms, whom nobody walks away from safely.
  domains: [Blade, Bone]
  hp: 6
  evasion: 11
  hope_feature: No Mercy
  suggested:
    name: Hestra Voll
    subclass: Call of the Brave
    ancestry: Dwarf
    community: Ridgeborne
    traits: [2, 1, 0, 1, -1, 0]
    gear: [Longsword, Chainmail Armor]
    experiences: [Ten Years a Sellsword, Sizes Up a Foe]
    cards: [Not Good Enough, Untouchable]
  features:
    No Mercy:
      kind: action
      cost: {hope: 3}
      do: [{condition: this, to: self, until: rest, gives: [{bonus: attacks, amount: 1}]}]
    Attack of Opportunity:
      kind: reaction
      targets: one
      note: For when a foe tries to get out of Melee with you. Any trait will do, and a critical earns two effects.
      do:
        - attempt: [agility, strength, finesse, instinct, presence, knowledge]
          reaction: true
          success:
            - check: {result: critical}
              then:
                - choose:
                    Stop and strike them: [move: is stopped short, damage: weapon]
                    Strike and follow them: [damage: weapon, move: is followed step for step]
                    Stop them and stay with them: [move: is stopped short and shadowed]
              otherwise:
                - choose:
                    Stop them: [move: is stopped short]
                    Strike them: [damage: weapon]
                    Follow them: [move: is followed step for step]
    Combat Training:
      when: dealing damage
      given: {type: physical}
      note: How many hands a weapon needs never limits what you equip.
      do: [{deal: more, amount: "{level}"}]
      also: [{when: always, do: [shrugs: [burden]]}]

- name: Witch
  about: A worker of charms and curses, on good terms with the unseen.
  domains: [Sage, Dread]
  hp: 6
  evasion: 10
  hope_feature: Witch's Charm
  suggested:
    name: Nettle Orrow
    subclass: Moon Witch
    ancestry: Fungril
    community: Wildborne
    traits: [0, -1, 0, 2, 1, 1]
    gear: [Dualstaff, Gambeson Armor]
    experiences: [Village Midwife, Knows an Omen]
    cards: [Blighting Strike, Vicious Entangle]
  features:
    Witch's Charm:
      kind: reaction
      when: rolling
      whose: pc
      given: {result: failure, reaction: false}
      cost: {hope: 3}
      note: You or an ally within Far.
      do: [amend: succeed, amend: with fear]
    Hex:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Far. Your Spellcast trait is how many you can keep Hexed at once.
      do:
        - condition: Hexed
          gives: [{bonus: difficulty, amount: "-{source_tier}"}, {deal: less, amount: "{source_tier}"}]
    Commune:
      kind: action
      uses: 1
      per: long rest
      note: When all is quiet, put a question to a spirit, forebear, god or stranger power. You may settle for a lower die than the best.
      do:
        - roll: "{spellcast}d6kh1"
          results:
            1-3: [say: "The answer is hinted at by a taste, a smell or a touch."]
            4-5: [say: The answer is hinted at by a sound or a sight.]
            6: [say: You live through a whole scene that bears on the answer.]

- name: Wizard
  about: A scholar whose magic was earned page by page.
  domains: [Codex, Splendor]
  hp: 5
  evasion: 11
  hope_feature: Not This Time
  suggested:
    name: Aldous Penwick
    subclass: School of Knowledge
    ancestry: Human
    community: Loreborne
    traits: [-1, 0, 0, 1, 1, 2]
    gear: [Greatstaff, Leather Armor]
    experiences: [Read About It Once, Dead Languages]
    cards: [Book of Ava, Bolt Beacon]
  features:
    Not This Time:
      kind: reaction
      when: being hit
      whose: pc
      cost: {hope: 3}
      note: The adversary must be within Far.
      manual: If you use it on a damage roll, the GM takes that damage back and rolls it again.
      do: [amend: reroll]
      also:
        - given: {ask: "Is it a damage roll that you want thrown again?"}
          cost: {hope: 3}
          do: [say: The damage must be rolled again.]
    Prestidigitation:
      note: Small, harmless tricks cost you nothing. You might tint a cloak, kindle a wick, float a coin, light a room or mend a cup.
    Strange Patterns:
      kind: action
      uses: 1
      per: long rest
      note: Pick your number before you first roll, and anew at a long rest if you like. Whenever a Duality Die of yours shows it, take a Hope or clear a Stress.
      do:
        - choose:
            "1":
              - condition: Pattern of 1
                to: self
                until: lifted
                group: Pattern
                rules:
                  - when: [rolls, reacts]
                    given: {die: 1}
                    do: &pattern
                      - choose: {Gain a Hope: [{gain_hope: 1, to: self}], Clear a Stress: [clear: stress]}
            "2":
              - {condition: Pattern of 2, to: self, until: lifted, group: Pattern, rules: [{when: [rolls, reacts], given: {die: 2}, do: *pattern}]}
            "3":
              - {condition: Pattern of 3, to: self, until: lifted, group: Pattern, rules: [{when: [rolls, reacts], given: {die: 3}, do: *pattern}]}
            "4":
              - {condition: Pattern of 4, to: self, until: lifted, group: Pattern, rules: [{when: [rolls, reacts], given: {die: 4}, do: *pattern}]}
            "5":
              - {condition: Pattern of 5, to: self, until: lifted, group: Pattern, rules: [{when: [rolls, reacts], given: {die: 5}, do: *pattern}]}
            "6":
              - {condition: Pattern of 6, to: self, until: lifted, group: Pattern, rules: [{when: [rolls, reacts], given: {die: 6}, do: *pattern}]}
            "7":
              - {condition: Pattern of 7, to: self, until: lifted, group: Pattern, rules: [{when: [rolls, reacts], given: {die: 7}, do: *pattern}]}
            "8":
              - {condition: Pattern of 8, to: self, until: lifted, group: Pattern, rules: [{when: [rolls, reacts], given: {die: 8}, do: *pattern}]}
            "9":
              - {condition: Pattern of 9, to: self, until: lifted, group: Pattern, rules: [{when: [rolls, reacts], given: {die: 9}, do: *pattern}]}
            "10":
              - {condition: Pattern of 10, to: self, until: lifted, group: Pattern, rules: [{when: [rolls, reacts], given: {die: 10}, do: *pattern}]}
            "11":
              - {condition: Pattern of 11, to: self, until: lifted, group: Pattern, rules: [{when: [rolls, reacts], given: {die: 11}, do: *pattern}]}
            "12":
              - {condition: Pattern of 12, to: self, until: lifted, group: Pattern, rules: [{when: [rolls, reacts], given: {die: 12}, do: *pattern}]}
