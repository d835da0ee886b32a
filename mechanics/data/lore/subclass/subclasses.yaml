- name: Executioners Guild
  about: One opening is all that you need.
  of: Assassin
  spellcast: agility
  features:
    First Strike: {when: dealing damage, given: {attack: true}, uses: 1, do: [deal: double]}
    Ambush: {improves: Marked for Death, amount: "{tier}d6"}
  specialization:
    Death Strike:
      when: deals damage
      given: {severity: severe}
      cost: {stress: 1}
      do: [mark: hp]
    Scorpion's Poise: {when: always, given: {target_has: Marked for Death, mine: true}, do: [{bonus: evasion, amount: 2}]}
  mastery:
    True Strike:
      when: rolling
      given: {attack: true, result: failure}
      cost: {hope: 1}
      uses: 1
      per: long rest
      do: [amend: succeed]
    Backstab: {improves: Marked for Death, amount: "{tier}d8"}

- name: Poisoners Guild
  about: Your blade is only the way in.
  of: Assassin
  spellcast: knowledge
  features:
    Toxic Concoctions:
      kind: action
      cost: {stress: 1}
      note: Each token is a dose. A weapon hit can carry just one of your poisons, though each has a button.
      do: [add_tokens: 1d4+1]
      also:
        - {when: rests, given: {rest: long}, do: [remove_tokens: all]}
    Ghost Petal:
      when: hits
      given: {spell: false, tokens: 1}
      pile: Toxic Concoctions
      cost: {tokens: 1}
      do: [condition: Vulnerable]
    Grave Spore:
      when: hits
      given: {spell: false, tokens: 1}
      pile: Toxic Concoctions
      cost: {tokens: 1}
      do: [mark: stress]
    Leech Weed:
      when: dealing damage
      given: {attack: true, spell: false, tokens: 1}
      pile: Toxic Concoctions
      cost: {tokens: 1}
      do: [{deal: more, amount: 1d6}]
  specialization:
    Poison Compendium:
      when: hits
      given: {spell: false, tokens: 1}
      pile: Toxic Concoctions
      cost: {tokens: 1}
      do:
        - choose:
            Midnight Vine:
              - condition: Midnight Vine
                until: lifted
                gives: [{edge: disadvantage, rolls: attacks}]
                rules: [{cost: {stress: 1}, do: [end: this]}]
            Gorgon Root: [condition: Restrained]
    Twin Fang:
      note: A hit on the foe that you have Marked for Death can carry two different poisons, at a token each.
  mastery:
    Venomancer:
      when: hits
      given: {spell: false, tokens: 1}
      pile: Toxic Concoctions
      cost: {tokens: 1}
      do:
        - choose:
            Blight Seed: [{condition: Blight Seed, until: scene, gives: [{bonus: thresholds, amount: -3}]}]
            Corpse Thorn: [{condition: Corpse Thorn, until: scene, gives: [{edge: disadvantage, rolls: reactions}]}]
    Fear Leaf:
      when: dealing damage
      given: {attack: true, spell: false, tokens: 1}
      pile: Toxic Concoctions
      cost: {tokens: 1}
      do: [{deal: more, amount: "{fear_die}"}]
    Adder's Blessing:
      when: always
      note: No poison or toxin harms you, whatever it is called.
      do: [shrugs: [Poisoned, Poison, Envenomed, Envenomated]]

- name: Troubadour
  about: You have a song for every need.
  of: Bard
  spellcast: presence
  features:
    Gifted Performer:
      note: You know three songs, each with its own limit. Say how you play one when you use it.
    Relaxing Song:
      kind: action
      uses: 1
      per: long rest
      targets: allies
      note: Pick yourself and every ally within Close.
      do: [{clear: hp, to: target}]
    Epic Song:
      kind: action
      uses: 1
      per: long rest
      targets: one
      note: Within Close.
      do: [condition: Vulnerable]
    Heartbreaking Song:
      kind: action
      uses: 1
      per: long rest
      targets: allies
      note: Pick yourself and every ally within Close.
      do: [gain_hope: 1]
  specialization:
    Maestro:
      kind: action
      replaces: Rally
      amounts: [1d6, 1d6, 1d8, 1d8]
      uses: 1
      per: session
      note: This is your Rally, and it now heartens each ally too. Each of you spends the die once, on a roll, on damage or to clear Stress.
      do:
        - condition: Rally Die
          to: party
          until: lifted
          ends: session
          rules:
            - {when: rolling, given: {result: unsuccessful}, optional: true, do: [{amend: add, amount: "{amount}"}, end: this]}
            - {when: dealing damage, optional: true, do: [{deal: more, amount: "{amount}"}, end: this]}
            - do: [{clear: stress, amount: "{amount}"}, end: this]
        - choose: {Clear a Stress: [{clear: stress, to: target}], Gain a Hope: [gain_hope: 1]}
          to: allies
          by: target
  mastery:
    Virtuoso (Relaxing Song): {improves: Relaxing Song, uses: 2, per: long rest}
    Virtuoso (Epic Song): {improves: Epic Song, uses: 2, per: long rest}
    Virtuoso (Heartbreaking Song): {improves: Heartbreaking Song, uses: 2, per: long rest}

- name: Wordsmith
  about: The right words, at the right time, move anyone.
  of: Bard
  spellcast: presence
  features:
    Rousing Speech:
      kind: action
      uses: 1
      per: long rest
      targets: allies
      note: Pick everyone within Far but yourself.
      do: [{clear: stress, amount: 2, to: target}]
    Heart of a Poet:
      when: rolling
      given: {result: unsuccessful, reaction: false, attack: false, spell: false, ask: "Are you trying to win over, dazzle or insult someone?"}
      cost: {hope: 1}
      do: [{amend: add, amount: 1d4}]
  specialization:
    Eloquent:
      kind: action
      uses: 1
      per: session
      targets: ally
      note: Cheer someone else on.
      do:
        - choose:
            They find an everyday thing that they need: [move: turns up just the thing]
            Help them for free:
              - check: {hope: 1}
                then:
                  - {condition: this, to: self, until: scene, rules: [{when: helps, do: [{gain_hope: 1, to: self}, end: this]}]}
                otherwise: [{gain_hope: 1, to: self}, say: Spend this Hope to Help them now.]
            One more downtime move at their next rest:
              - {condition: Encouraged, ends: source rest, gives: [{bonus: moves, amount: 1}]}
  mastery:
    Epic Poetry:
      improves: Rally
      amounts: [1d10, 1d10, 1d10, 1d10]
      note: When you Help, tell the moment as their legend will.
      also:
        - {when: always, do: [{die: help, sides: 10}]}

- name: Juggernaut
  about: You hit hard, and you keep coming.
  of: Brawler
  features:
    Rugged: {when: always, do: [{bonus: severe threshold, amount: 3}]}
    Overwhelm:
      when: hits
      cost: {hope: 1}
      do:
        - choose:
            Throw them: [move: is hurled to a spot within Close]
            They mark a Stress: [mark: stress]
  specialization:
    Surrounded:
      kind: action
      count: hope
      cost: {hope: "{count}"}
      note: Use it just before you attack with a Melee weapon. Each Hope adds a target within Melee.
      do: [{condition: Wide Swing, to: self, ends: next attack, gives: [reach: "1+{source_count}"]}]
    Eye for an Eye:
      when: marks hp
      given: {target: adversary, ask: "Are they within Melee?"}
      cost: {stress: 1}
      uses: 1
      per: rest
      do: [{mark: hp, amount: "{marked}"}]
  mastery:
    Pummeljoy:
      when: hits
      given: {result: critical, melee: true, spell: false}
      do: [{gain_hope: 1, to: self}, clear: stress]
      also:
        - {when: dealing damage, given: {result: critical, melee: true, spell: false}, do: [{deal: proficiency, amount: 1}]}
    Not Done Yet:
      when: damaged
      given: {severity: severe}
      do:
        - choose: {Gain a Hope: [{gain_hope: 1, to: self}], Clear a Stress: [clear: stress]}

- name: Martial Artist
  about: You flow from one fighting style to the next.
  of: Brawler
  learns: stance
  features:
    Stance Fighter:
      note: You begin with two tier 1 stances, and each level teaches one more, up to your tier. Entering one costs a Focus. It lasts until you enter another, take Severe damage, mark your last HP or the scene ends.
    Focus:
      kind: action
      uses: 1
      per: rest
      note: Center yourself when all is quiet. The new Focus replaces what you had, and 6 is the most that you can hold.
      do: [remove_tokens: all, {add_tokens: "{instinct}d6kh1", most: 6}]
  specialization:
    Keen Defenses:
      when: being hit
      pile: Focus
      cost: {tokens: 1}
      do: [{amend: add, amount: "{tier}"}]
    Focus Cannon:
      kind: action
      pile: Focus
      cost: {tokens: 1}
      targets: one
      note: Within Far.
      do: [{attempt: instinct, success: [damage: "{proficiency}d20+3 mag"]}]
  mastery:
    Limit Breaker:
      kind: action
      uses: 1
      per: rest
      note: Pull off an impossible athletic stunt with no roll, like sprinting over a lake or up a tower.
      do: [{gain_hope: 1, to: self}, clear: stress]
    Flow State (Stance):
      kind: action
      pile: Focus
      cost: {stress: 1}
      note: Stress pays for a change of stance. Spend this Focus on it at once.
      do: [add_tokens: 1]
    Flow State (Combo):
      kind: action
      pile: Focus
      given: {stress_marked: 1}
      cost: {tokens: 1}
      note: Focus pays for a Combo Strike. Use this just after one, to get its Stress back.
      do: [clear: stress]

- name: Warden of the Elements
  about: Fire, earth, water and air take turns living in you.
  of: Druid
  spellcast: instinct
  features:
    Elemental Incarnation:
      kind: action
      cost: {stress: 1}
      note: Water splashes every other adversary within Very Close. Air lets you hover.
      do:
        - end: [Fire Aura, Water Aura, Air Aura]
        - {end: Earth Aura, to: allies, mine: true}
        - choose:
            Fire:
              - condition: Channeling Fire
                to: self
                group: Channeling
                until: rest
                ends: source severe
                rules:
                  - {when: damaged, given: {target: adversary, ask: "Are they within Melee?"}, do: [damage: 1d10 mag]}
            Earth:
              - condition: Channeling Earth
                to: self
                group: Channeling
                until: rest
                ends: source severe
                gives: [{bonus: thresholds, amount: "{proficiency}"}]
            Water:
              - condition: Channeling Water
                to: self
                group: Channeling
                until: rest
                ends: source severe
                rules:
                  - {when: deals damage, given: {ask: "Was the one you hurt within Melee?"}, targets: several, do: [mark: stress]}
            Air:
              - condition: Channeling Air
                to: self
                group: Channeling
                until: rest
                ends: source severe
                rules:
                  - {when: always, given: {trait: agility}, do: [{edge: advantage, rolls: all}]}
  specialization:
    Elemental Aura:
      kind: action
      given: {has: [Channeling Fire, Channeling Earth, Channeling Water, Channeling Air]}
      uses: 1
      per: rest
      note: It reaches to Close, matches the element that you Channel, and ends with it.
      do:
        - check: {has: Channeling Fire}
          then:
            - condition: Fire Aura
              to: self
              until: rest
              ends: source severe
              rules:
                - {when: marks hp, whose: foe, given: {ask: "Are they within Close?"}, do: [mark: stress]}
        - check: {has: Channeling Earth}
          then:
            - offer: Pick the allies within Close
              targets: allies
              then: [{condition: Earth Aura, ends: [source severe, source rest], gives: [{bonus: strength, amount: 1}]}]
        - check: {has: Channeling Water}
          then:
            - condition: Water Aura
              to: self
              until: rest
              ends: source severe
              rules:
                - when: damaged
                  given: {target: adversary, ask: "Are they within Close?"}
                  cost: {stress: 1}
                  do: [move: is swept to a spot within Very Close of where it stood]
        - check: {has: Channeling Air}
          then:
            - condition: Air Aura
              to: self
              until: rest
              ends: source severe
              rules:
                - when: taking damage
                  whose: pc
                  given: {attack: true, ask: "Are they in your aura, and attacked from outside Melee?"}
                  do: [{take: less, amount: 1d8}]
  mastery:
    Elemental Dominion:
      when: dealing damage
      given: {has: Channeling Fire, attack: true}
      note: Air also lets you fly.
      do: [{deal: proficiency, amount: 1}]
      also:
        - {when: dealing damage, given: {has: Channeling Fire, attack: false, spell: true}, do: [{deal: proficiency, amount: 1}]}
        - when: damaged  # which comes before Severe damage ends the Channeling
          given: {has: Channeling Earth, marked: 1}
          do: &earth [{roll: "{marked}d6", each: true, results: {6: [soften: 1]}}]
        - {when: marks hp, given: {has: Channeling Earth, severity_below: minor}, do: *earth}
        - {when: is hit, given: {has: Channeling Water}, cost: {stress: 1}, do: [condition: Vulnerable]}
        - {when: always, given: {has: Channeling Air}, do: [{bonus: evasion, amount: 1}]}

- name: Warden of Renewal
  about: Things mend and grow where you pass.
  of: Druid
  spellcast: instinct
  features:
    Clarity of Nature:
      kind: action
      uses: 1
      per: long rest
      note: Make a peaceful spot within Close. After a few minutes there, hand out the tokens with Share Clarity.
      do: [remove_tokens: all, add_tokens: "{instinct}"]
      also:
        - {when: rests, do: [remove_tokens: all]}
    Share Clarity:
      kind: action
      given: {tokens: 1}
      pile: Clarity of Nature
      count: tokens
      cost: {tokens: "{count}"}
      targets: ally
      note: You or an ally who sat in the peaceful spot.
      do: [{clear: stress, amount: "{count}", to: target}]
    Regeneration:
      kind: action
      cost: {hope: 3}
      targets: ally
      note: By touch.
      do: [{clear: hp, amount: 1d4, to: target}]
  specialization:
    Regenerative Reach: {note: Regeneration now reaches to Very Close.}
    Warden's Protection:
      kind: action
      cost: {hope: 2}
      uses: 1
      per: long rest
      targets: allies
      most: 1d4
      note: Others within Close. Pick the neediest first.
      do: [{clear: hp, amount: 2, to: target}]
  mastery:
    Defender:
      when: marks hp
      whose: ally
      given: {formed: true, marked: 2}
      cost: {stress: 1}
      note: An ally within Close.
      do: [{soften: 1, to: target}]

- name: Stalwart
  about: You take the blow, and you are still standing.
  of: Guardian
  features:
    Unwavering: {when: always, do: [{bonus: thresholds, amount: 1}]}
    Iron Will:
      when: taking damage
      given: {type: physical}
      cost: {armor: 1}
      note: This is on top of the Armor Slot that anyone may mark.
      do: [take: hp fewer]
  specialization:
    Unrelenting: {when: always, do: [{bonus: thresholds, amount: 2}]}
    Partners-in-Arms:
      when: taking damage
      whose: ally
      cost: {armor: 1}
      note: An ally within Very Close.
      do: [take: hp fewer]
  mastery:
    Undaunted: {when: always, do: [{bonus: thresholds, amount: 3}]}
    Loyal Protector:
      when: taking damage
      whose: ally
      given: {target_hp_free_below: 3}
      cost: {stress: 1}
      note: An ally within Close. You end up beside them.
      do: [take: over]

- name: Vengeance
  about: Whoever hurts you or yours pays for it.
  of: Guardian
  features:
    At Ease: {when: always, do: [{bonus: stress slots, amount: 1}]}
    Revenge:
      when: is hit
      cost: {stress: 2}
      note: The attacker must be within Melee.
      do: [mark: hp]
  specialization:
    Act of Reprisal:
      when: damaged
      whose: ally
      given: {ask: "Did an adversary hurt an ally within Melee?"}
      do: [{condition: Owed a Reprisal, to: attacker, until: lifted}]
      also:
        - when: dealing damage
          given: {attack: true, target_has: Owed a Reprisal, mine: true}
          do: [{deal: proficiency, amount: 1}, {end: Owed a Reprisal, to: target, mine: true}]
  mastery:
    Nemesis:
      kind: action
      cost: {hope: 2}
      targets: one
      do: [{condition: Prioritized, group: Nemesis, until: lifted, ends: source rest}]
      also:
        - {when: rolling, given: {attack: true, result: fear, target_has: Prioritized, mine: true}, optional: true, do: [amend: swap]}

- name: Beastbound
  about: You and an animal go everywhere together.
  of: Ranger
  spellcast: agility
  learns: training
  features:
    Companion:
      kind: action
      given: {tokens: 1}
      pile: Companion's Free Stress
      note: Agree on an animal with the GM, and name them. They keep near you, have Evasion 10 and gain a training with each of your levels. This roll gives them an order.
      do:
        - attempt: spellcast
          success:
            - &follow
              check: {result: hope}
              then:
                - offer: My next action builds on theirs
                  then: [{condition: Following Up, to: self, ends: next roll, gives: [{edge: advantage, rolls: actions}]}]
    Companion Attack:
      kind: action
      amount: "{proficiency}d6"
      given: {tokens: 1}
      pile: Companion's Free Stress
      targets: one
      note: Within Melee of your companion, unless training says more. Whatever helps your attacks helps theirs.
      do:
        - attempt: spellcast
          success:
            - {check: {has: Magical Companion}, then: [damage: "{amount} mag"], otherwise: [damage: "{amount} phy"]}
            - offer: Make them my Ranger's Focus
              cost: {hope: 1}
              then: [{condition: Ranger's Focus, group: Ranger's Focus}]
            - *follow
    Magical Companion:
      kind: action
      given: {lacks: Magical Companion}
      note: Decide at the start whether their attack is physical or magic. Use this once if it is magic.
      do: [{condition: this, to: self, until: lifted}]
    Companion Experience:
      kind: action
      cost: {hope: 1}
      note: Make up two Experiences for them, and another whenever you gain one. Use this before an order or attack that one of them fits.
      do: [{condition: this, to: self, ends: next roll, gives: [{bonus: spellcast, amount: 2}]}]
    Companion Takes Damage:
      kind: reaction
      pile: Companion's Free Stress
      cost: {tokens: 1}
      note: Damage of any size costs them one Stress. With none free, they leave the scene until your next long rest begins.
      do: [{check: {tokens_below: 1}, then: [say: The companion is out of the scene until a long rest.]}]
    Companion Recovers:
      kind: action
      amount: 3
      given: {tokens: 1}
      pile: Companion's Free Stress
      note: The tokens are their unmarked Stress slots. Use this once for each Stress that a downtime move of yours clears from you.
      do: [{add_tokens: 1, most: "{amount}"}]
      also:
        - {when: gained, pile: Companion's Free Stress, do: [{add_tokens: "{amount}", most: "{amount}"}]}
        - {when: rests, given: {rest: long, tokens_below: 1}, pile: Companion's Free Stress, do: [add_tokens: 1]}
  specialization:
    Expert Training: {manual: Take one more training for your companion.}
    Battle-Bonded:
      when: being hit
      given: {ask: "Is the attacker within Melee of your companion?"}
      do: [{amend: add, amount: 2}]
  mastery:
    Advanced Training: {manual: Take two more trainings for your companion.}
    Loyal Friend:
      when: taking damage
      given: {attack: true, hp_free_below: 4, lacks: Loyal Friend Spent, ask: "Would this mark your last HP?"}
      pile: Companion's Free Stress
      cost: {tokens: 1}
      note: Within Close of each other, either of you can dash in and take an attack that would finish the other. You share one use between long rests.
      manual: When you take the hit for them, the GM deals its damage to you.
      do: [take: nothing, &spent {condition: Loyal Friend Spent, to: self, until: lifted, ends: long rest}]
      also:
        - given: {lacks: Loyal Friend Spent, ask: "Would an attack mark your companion's last Stress?"}
          do: [*spent, say: The ranger takes the hit for their companion.]

- name: Wayfinder
  about: You always find the way, and what waits at the end of it.
  of: Ranger
  spellcast: agility
  features:
    Ruthless Predator:
      when: dealing damage
      cost: {stress: 1}
      do: [{deal: proficiency, amount: 1}]
      also:
        - {when: deals damage, given: {severity: severe, target: adversary}, do: [mark: stress]}
    Path Forward:
      note: You know the quickest way to anywhere that you have been, or that something you carry has been.
  specialization:
    Elusive Predator: {when: always, given: {target_has: Ranger's Focus, mine: true}, do: [{bonus: evasion, amount: 2}]}
  mastery:
    Apex Predator:
      kind: action
      cost: {hope: 1}
      note: Use it just before you attack your Focus.
      do:
        - condition: this
          to: self
          until: scene
          rules:
            - {when: hits, given: {target_has: Ranger's Focus, mine: true}, do: [lose_fear: 1, end: this]}
            - {when: misses, do: [end: this]}

- name: Nightwalker
  about: Every shadow is a door to you.
  of: Rogue
  spellcast: finesse
  features:
    Shadow Stepper:
      kind: action
      cost: {stress: 1}
      note: Step into darkness or a shadow, and out of another within Far.
      do: [{condition: Cloaked, to: self, counts_as: hidden, until: lifted, ends: next attack}]
  specialization:
    Dark Cloud:
      kind: action
      note: A temporary cloud fills as much as you like within Close. Nobody sees into it or out of it, and you count as Cloaked to any foe whose view it blocks.
      do: [{attempt: spellcast, difficulty: 15, success: [say: Darkness billows out.]}]
    Adrenaline: {when: dealing damage, given: {has: Vulnerable}, do: [{deal: more, amount: "{level}"}]}
  mastery:
    Fleeting Shadow:
      when: always
      note: Shadow Stepper now reaches to Very Far.
      do: [{bonus: evasion, amount: 1}]
    Vanishing Act:
      kind: action
      cost: {stress: 1}
      note: You need no cover, and neither attacking nor being in view gives you away.
      do:
        - end: [Restrained, Cloaked]
        - {condition: Cloaked, to: self, until: rest, ends: roll with fear, counts_as: hidden}

- name: Syndicate
  about: Wherever you go, you know somebody.
  of: Rogue
  spellcast: finesse
  features:
    Well-Connected:
      note: In any place of note, a local knows you. Name them, say what they are good for, and pick a catch. They are in your debt but elusive, they will want payment, trouble follows them, they are an old flame, or you fell out.
  specialization:
    Contacts Everywhere:
      kind: action
      uses: 1
      per: session
      note: Say why a disreputable friend happens to be here. Their +3 goes on one Duality Die, so it can change which is higher.
      do:
        - choose:
            A handful of gold: &gold [gain_gold: 1]
            A special tool or an everyday thing: &tool [say: A contact hands over just what is needed.]
            +3 on a die of your next action: &hand
              - condition: A Contact's Help
                to: self
                until: lifted
                ends: next roll
                gives: [{bonus: actions, amount: 3}]
                rules:
                  - when: rolling
                    given: {result: fear, reaction: false, ask: "Does +3 lift your Hope Die above your Fear Die?"}
                    do: [amend: with hope]
                  - when: rolling
                    given: {result: fear, reaction: false, ask: "Does +3 make your dice match?"}
                    do: [amend: critical]
                  - when: rolling
                    given: {result: hope, reaction: false, ask: "Does +3 make your dice match?"}
                    do: [amend: critical]
            A sniper joins your next damage: &sniper
              - {condition: Covered by a Sniper, to: self, until: lifted, ends: next damage, gives: [{deal: more, amount: 2d8}]}
  mastery:
    Reliable Backup:
      kind: action
      replaces: Contacts Everywhere
      pile: Contacts
      cost: {tokens: 1}
      note: Each token is one call on a disreputable friend. Say why they happen to be here. Their +3 goes on one Duality Die, and they back you only in conversation.
      do:
        - choose:
            A handful of gold: *gold
            A special tool or an everyday thing: *tool
            +3 on a die of your next action: *hand
            A sniper joins your next damage: *sniper
            They back up your Presence roll:
              - condition: Backed Up
                to: self
                ends: next roll
                rules: [{when: always, given: {trait: presence}, do: [{die: hope, sides: 20}]}]
      also:
        - {when: marks hp, pile: Contacts, cost: {tokens: 1}, do: [soften: 1]}
        - {when: [gained, session starts], pile: Contacts, do: [{add_tokens: 3, most: 3}]}

- name: Divine Wielder
  about: Your god's will moves your weapon.
  of: Seraph
  spellcast: strength
  features:
    Spirit Weapon:
      kind: action
      cost: {stress: 1}
      note: A Melee or Very Close weapon of yours can fly out to strike within Close and come back, for free. Use this before such an attack to add a second target.
      do: [{condition: this, to: self, ends: next attack, gives: [reach: 2]}]
    Sparing Touch:
      kind: action
      uses: 1
      per: long rest
      targets: ally
      note: By touch.
      do:
        - choose:
            Clear 2 HP: [{clear: hp, amount: 2, to: target}]
            Clear 2 Stress: [{clear: stress, amount: 2, to: target}]
  specialization:
    Devout:
      improves: Sparing Touch
      uses: 2
      per: long rest
      manual: Roll one spare d4 each session. It can stand in for your lowest Prayer Die, so make up the difference yourself.
  mastery:
    Sacred Resonance:
      manual: In a Spirit Weapon damage roll, each die that shows the same number as another counts twice. Add that to the damage.

- name: Winged Sentinel
  about: You guard from above, on wings of light.
  of: Seraph
  spellcast: strength
  features:
    Take Flight:
      kind: action
      given: {lacks: Flying}
      note: You can fly whenever you like. End the condition when you land.
      do: [{condition: Flying, to: self}]
    Wings of Light:
      amount: 1d8
      when: dealing damage
      given: {attack: true, has: Flying}
      cost: {hope: 1}
      do: [{deal: more, amount: "{amount}"}]
    Carry Aloft:
      kind: action
      given: {has: Flying}
      cost: {stress: 1}
      note: Someone willing, and not much bigger than you.
      do: [say: The seraph lifts a passenger into the air.]
  specialization:
    Ethereal Visage:
      when: always
      given: {has: Flying, trait: presence}
      do: [{edge: advantage, rolls: all}]
      also:
        - when: rolls
          given: {trait: presence, result: [success, hope], fear: 1}
          optional: true
          do:
            - lose_fear: 1
            - {lose_hope: 1, to: self}
            - {check: {hope: 5}, then: [{offer: My Hope was full before the roll, then: [{gain_hope: 1, to: self}]}]}
  mastery:
    Ascendant: {when: always, do: [{bonus: severe threshold, amount: 4}]}
    Power of the Gods: {improves: Wings of Light, amount: 1d12}

- name: Elemental Origin
  about: One element has answered you since birth.
  of: Sorcerer
  spellcast: instinct
  features:
    Elementalist:
      kind: action
      cost: {hope: 1}
      note: Your element is one of water, lightning, fire, earth and air, picked at the start. Harmless tricks with it are free. Use this before an action roll, and say how it helps.
      do:
        - choose:
            +2 to the roll: [{condition: Elemental Aim, to: self, ends: next roll, gives: [{bonus: actions, amount: 2}]}]
            +3 to its damage:
              - condition: Elemental Force
                to: self
                ends: next damage
                gives: [{deal: more, amount: 3}]
                rules: [{when: rolls, given: {result: failure}, do: [end: this]}]
  specialization:
    Natural Evasion:
      when: being hit
      cost: {stress: 1}
      note: Say how your element gets in the way.
      do: [{amend: add, amount: 1d6}]
  mastery:
    Transcendence:
      kind: action
      uses: 1
      per: long rest
      note: You become your element. Say how that looks, and pick two different gifts.
      do:
        - &gift
          choose:
            +4 Severe threshold: [{condition: Transcendent Body, to: self, until: rest, gives: [{bonus: severe threshold, amount: 4}]}]
            +1 Proficiency: [{condition: Transcendent Power, to: self, until: rest, gives: [{bonus: proficiency, amount: 1}]}]
            +2 Evasion: [{condition: Transcendent Speed, to: self, until: rest, gives: [{bonus: evasion, amount: 2}]}]
            +1 Agility: [{condition: Transcendent Agility, to: self, until: rest, group: Transcendent trait, gives: [{bonus: agility, amount: 1}]}]
            +1 Strength: [{condition: Transcendent Strength, to: self, until: rest, group: Transcendent trait, gives: [{bonus: strength, amount: 1}]}]
            +1 Finesse: [{condition: Transcendent Finesse, to: self, until: rest, group: Transcendent trait, gives: [{bonus: finesse, amount: 1}]}]
            +1 Instinct: [{condition: Transcendent Instinct, to: self, until: rest, group: Transcendent trait, gives: [{bonus: instinct, amount: 1}]}]
            +1 Presence: [{condition: Transcendent Presence, to: self, until: rest, group: Transcendent trait, gives: [{bonus: presence, amount: 1}]}]
            +1 Knowledge: [{condition: Transcendent Knowledge, to: self, until: rest, group: Transcendent trait, gives: [{bonus: knowledge, amount: 1}]}]
        - *gift

- name: Primal Origin
  about: You bend magic itself into new shapes.
  of: Sorcerer
  spellcast: instinct
  features:
    Manipulate Magic:
      kind: action
      cost: {stress: 1}
      note: Make one change to a spell, or to an attack with a weapon that deals magic damage. It can reach a range further, gain +2, double a damage die or hit one more target.
      manual: To double a damage die, add its number to the damage once more.
      do:
        - choose:
            Reach one range further: [say: The magic stretches one range further.]
            Double one damage die: [say: One damage die counts twice.]
    Manipulate Magic (+2):
      when: rolling
      given: {spell: true, result: unsuccessful}
      cost: {stress: 1}
      do: [{amend: add, amount: 2}]
      also:
        - when: rolling
          given: {spell: false, attack: true, result: failure, ask: "Does the weapon deal magic damage?"}
          cost: {stress: 1}
          do: [{amend: add, amount: 2}]
    Manipulate Magic (Target):
      when: deals damage
      given: {attack: true, type: magic}
      cost: {stress: 1}
      targets: one
      note: One more target within the attack's range.
      do: [{check: {target_beaten: true}, then: [damage: "{damage} mag"]}]
  specialization:
    Enchanted Aid:
      when: always
      given: {spell: true}
      note: Both parts are for when you Help with a Spellcast roll.
      do: [{die: help, sides: 8}]
      also:
        - when: rolling
          whose: ally
          given: {spell: true, result: fear, ask: "Did you Help with this roll?"}
          uses: 1
          per: long rest
          do: [amend: swap]
  mastery:
    Arcane Charge:
      kind: action
      given: {lacks: Charged}
      cost: {hope: 2}
      do: [&charge {condition: Charged, to: self, until: lifted, ends: long rest}]
      also:
        - {when: damaged, given: {type: magic, lacks: Charged}, do: [*charge]}
        - when: dealing damage
          given: {attack: true, type: magic, has: Charged}
          optional: true
          do: [{deal: more, amount: 10}, end: Charged]
    Arcane Charge (Difficulty):
      kind: action
      given: {has: Charged}
      targets: several
      note: Your charge can make a damaging spell's reaction roll 3 harder, in place of the extra damage. Use this before they roll, on those whom the spell hits.
      do:
        - end: Charged
        - {condition: Overloaded, until: scene, ends: next reaction, gives: [{bonus: reactions, amount: -3}]}

- name: Pact of the Endless
  about: Your patron is not done with you, and will not let you fall.
  of: Warlock
  spellcast: presence
  features:
    Patron's Mantle:
      kind: action
      pile: Favor
      cost: {tokens: 1}
      note: You wear something of your patron's dreadful look.
      do:
        - condition: this
          to: self
          until: scene
          ends: source severe
          gives: [{bonus: thresholds, amount: "{tier}"}]
          rules:
            - given: {ask: "Is your next roll to intimidate someone?"}
              do: [{condition: Intimidating, to: self, ends: next roll, gives: [{edge: advantage, rolls: actions}]}]
    Deathless Embrace:
      kind: action
      uses: 1
      per: rest
      pile: Favor
      count: tokens
      cost: {tokens: "{count}"}
      do:
        - check: {level: 5}
          then: [{roll: "{count}d8", each: true, results: {4-8: [clear: hp]}}]
          otherwise: [{roll: "{count}d6", each: true, results: {4-6: [clear: hp]}}]
  specialization:
    Harrowing Invocation:
      when: being hit
      whose: pc
      pile: Favor
      cost: {tokens: 1}
      note: For an attack on you or an ally within Very Close.
      do:
        - amend: disadvantage
        - condition: Harrowed
          to: attacker
          until: scene
          rules:
            - {when: misses, do: [{mark: stress, to: self}, end: this]}
            - {when: hits, do: [end: this]}
    Damage Sink:
      when: taking damage
      uses: 1
      per: rest
      pile: Favor
      cost: {tokens: 1}
      do: [take: half]
  mastery:
    Dark Aegis:
      when: taking damage
      uses: 1
      per: long rest
      pile: Favor
      cost: {tokens: 1}
      do: [take: nothing]
    Draining Bane:
      when: being hit
      whose: pc
      pile: Favor
      cost: {tokens: 1}
      note: For an attack on you or an ally within Very Close. They stay Drained until they fail a roll.
      manual: The GM rolls a Drained foe's attacks, this one too, with d12s in place of d20s.
      do:
        - {mark: stress, to: attacker}
        - clear: stress
        - condition: Drained
          to: attacker
          until: lifted
          rules:
            - {when: misses, do: [end: this]}
            - {when: reacts, given: {result: failure}, do: [end: this]}

- name: Pact of the Wrathful
  about: Your patron's anger comes out through your hands.
  of: Warlock
  spellcast: presence
  features:
    Patron's Fury:
      kind: action
      amounts: [1d6, 2d6, 3d8, 4d8]
      pile: Favor
      cost: {tokens: 1}
      do: [{condition: this, to: self, until: scene, ends: deals severe, gives: [{deal: more, amount: "{amount}"}]}]
    Deadly Vengeance:
      when: marks hp
      given: {attack: true}
      pile: Favor
      cost: {tokens: 1}
      do:
        - check: {level: 5}
          then: [{roll: "{marked}d8", each: true, results: {4-8: [mark: hp]}}]
          otherwise: [{roll: "{marked}d6", each: true, results: {4-6: [mark: hp]}}]
  specialization:
    Menacing Reach:
      kind: action
      pile: Favor
      cost: {tokens: 1}
      note: Your primary weapon reaches one range further, Very Far at most, until you hit with it.
      do:
        - {condition: this, to: self, until: lifted, rules: [{when: hits, given: {weapon: primary}, do: [end: this]}]}
    Diminish My Foes:
      when: rolls
      given: {result: [success, hope], tokens: 1}
      pile: Favor
      count: tokens
      cost: {tokens: "{count}"}
      targets: one
      note: Pick the one that you rolled against.
      do: [{mark: stress, amount: "{count}"}]
  mastery:
    Fearsome Attack:
      when: dealing damage
      pile: Favor
      cost: {tokens: 1}
      note: You may reroll whichever damage dice you like. The button picks those that came up low.
      manual: Each further Favor buys another reroll of the same damage. Spend and roll those yourself.
      do: [{deal: reroll, amount: 0}]
    Otherworldly Ire:
      when: damaged
      uses: 1
      per: rest
      pile: Favor
      count: tokens
      cost: {tokens: "{count}"}
      note: The best die is how many you can strike, within Close.
      do:
        - roll: "{count}d8kh1"
          results:
            1-8: [{offer: Pick who suffers, targets: several, most: "{last}", then: [mark: hp]}]

- name: Call of the Brave
  about: The worse the odds, the better you fight.
  of: Warrior
  features:
    Courage: {when: rolls, given: {result: [failure, fear]}, do: [{gain_hope: 1, to: self}]}
    Battle Ritual:
      kind: action
      uses: 1
      per: long rest
      note: Only ahead of grave danger, or a foe far beyond you. Say how you ready yourself.
      do: [{clear: stress, amount: 2}, {gain_hope: 2, to: self}]
  specialization:
    Rise to the Challenge: {when: always, given: {hp_free_below: 3}, do: [{die: hope, sides: 20}]}
  mastery:
    Camaraderie:
      manual: You can start a second Tag Team Roll each session, which the GM allows with overrule. An ally who starts one with you pays only 2 Hope, so they take one back.

- name: Call of the Slayer
  about: You save up your fury, and spend it all at once.
  of: Warrior
  features:
    Slayer:
      when: rolls
      given: {result: hope}
      optional: true
      pile: Slayer Dice
      note: A roll with Hope can earn a Slayer Die in place of the Hope. Your Proficiency is how many you can hold.
      do:
        - roll: "{proficiency}-{tokens}"
          results:
            0: [say: There is no room for another Slayer Die.]
            1-99:
              - add_tokens: 1
              - {lose_hope: 1, to: self}
              - {check: {hope: 5}, then: [{offer: My Hope was full before the roll, then: [{gain_hope: 1, to: self}]}]}
      also:
        - {when: session ends, given: {tokens: 1}, pile: Slayer Dice, do: [{gain_hope: "{tokens}", to: self}, remove_tokens: all]}
    Slayer Dice:
      when: rolling
      given: {attack: true, result: unsuccessful, tokens: 1}
      count: tokens
      cost: {tokens: "{count}"}
      do: [{amend: add, amount: "{count}d6"}]
      also:
        - when: dealing damage
          given: {tokens: 1}
          count: tokens
          cost: {tokens: "{count}"}
          do: [{deal: more, amount: "{count}d6"}]
  specialization:
    Weapon Specialist:
      kind: action
      note: Pick your secondary weapon's damage die, and again when you change that weapon. On a hit, a Hope adds one such die.
      do:
        - choose:
            d4:
              - condition: Secondary d4
                to: self
                until: lifted
                group: Weapon Specialist
                rules: [{when: dealing damage, given: {attack: true}, cost: {hope: 1}, do: [{deal: more, amount: 1d4}]}]
            d6:
              - condition: Secondary d6
                to: self
                until: lifted
                group: Weapon Specialist
                rules: [{when: dealing damage, given: {attack: true}, cost: {hope: 1}, do: [{deal: more, amount: 1d6}]}]
            d8:
              - condition: Secondary d8
                to: self
                until: lifted
                group: Weapon Specialist
                rules: [{when: dealing damage, given: {attack: true}, cost: {hope: 1}, do: [{deal: more, amount: 1d8}]}]
            d10:
              - condition: Secondary d10
                to: self
                until: lifted
                group: Weapon Specialist
                rules: [{when: dealing damage, given: {attack: true}, cost: {hope: 1}, do: [{deal: more, amount: 1d10}]}]
            d12:
              - condition: Secondary d12
                to: self
                until: lifted
                group: Weapon Specialist
                rules: [{when: dealing damage, given: {attack: true}, cost: {hope: 1}, do: [{deal: more, amount: 1d12}]}]
    Weapon Specialist (Reroll):
      kind: action
      uses: 1
      per: long rest
      manual: Roll again each Slayer Die that has just shown a 1, and add what you gain.
      do: [say: Slayer Dice that showed a 1 are thrown again.]
  mastery:
    Martial Preparation:
      kind: action
      targets: allies
      note: This is a downtime move that the whole party can take. Say how you drill them, and pick yourself and all who spent a move on it.
      do:
        - condition: Slayer Die
          until: lifted
          rules:
            - {when: rolling, given: {attack: true, result: unsuccessful}, optional: true, do: [{amend: add, amount: 1d6}, end: this]}
            - {when: dealing damage, optional: true, do: [{deal: more, amount: 1d6}, end: this]}

- name: Hedge Witch
  about: Your herbs, charms and chalk lines keep people alive.
  of: Witch
  spellcast: knowledge
  features:
    Herbal Remedies:
      when: clears hp
      whose: pc
      given: {consumable: true}
      do: [{clear: hp, to: target}]
      also:
        - {when: clears stress, whose: pc, given: {consumable: true}, do: [{clear: stress, to: target}]}
    Enchanted Talisman:
      kind: action
      uses: 1
      per: rest
      count: hope
      cost: {hope: "{count}"}
      targets: ally
      note: Charm a trinket, and pick who carries it. Each token spares them one HP of one hit.
      do:
        - condition: this
          until: lifted
          ends: source rest
          stacks: "{count}"
          rules:
            - when: taking damage
              do: [take: hp fewer, remove_tokens: 1, {check: {tokens_below: 1}, then: [end: this]}]
  specialization:
    Walk Between Worlds:
      kind: action
      uses: 1
      per: rest
      note: When all is quiet, cross over to talk with the dead nearby. You come back to where you stood when the tokens or the scene run out.
      do:
        - attempt: spellcast
          difficulty: 13
          success:
            - offer: Cross over
              cost: {stress: 1}
              then:
                - condition: Among the Spirits
                  to: self
                  until: scene
                  stacks: "{spellcast}"
                  rules:
                    - given: {ask: "Has a spirit answered a question?"}
                      do: [remove_tokens: 1, {check: {tokens_below: 1}, then: [end: this]}]
          fail: [regain: this]
    Vexing Malison: {when: always, given: {target_has: Hexed}, do: [{edge: advantage, rolls: attacks}]}
  mastery:
    Circle of Power:
      kind: action
      uses: 1
      per: rest
      targets: allies
      note: Draw a ring out to Very Close, and pick all who are in it, yourself too. An ally who steps out ends their own condition.
      do:
        - remove_tokens: all
        - add_tokens: "{spellcast}"
        - &inside
          condition: In the Circle
          until: lifted
          gives: [{bonus: thresholds, amount: 2}, {bonus: attacks, amount: 2}, {bonus: evasion, amount: 2}]
      also:
        - when: [rolls, is missed]
          whose: pc
          given: {target_has: In the Circle, mine: true}
          do: [remove_tokens: 1, {check: {tokens_below: 1}, then: [{end: In the Circle, to: party, mine: true}]}]
    Enter the Circle:
      kind: action
      given: {has: In the Circle}
      targets: allies
      note: For allies who step into your ring later.
      do: [*inside]
    Leave the Circle:
      kind: action
      given: {has: In the Circle}
      pile: Circle of Power
      note: Stepping out of your ring breaks it for everyone.
      do: [remove_tokens: all, {end: In the Circle, to: party, mine: true}]

- name: Moon Witch
  about: Your magic waxes and wanes with the night sky.
  of: Witch
  spellcast: instinct
  features:
    Night's Glamour:
      kind: action
      note: You put on an enchanting false appearance. Marking HP or dealing damage breaks it, unless you pay a Stress.
      do:
        - attempt: spellcast
          difficulty: 13
          success: [&glamour {condition: Glamoured, to: self, until: lifted}]
      also:
        - {when: attacked, given: {has: Glamoured, ask: "Is the attacker within Close?"}, do: [mark: stress]}
        - when: [marks hp, deals damage]
          given: {has: Glamoured}
          do: [end: Glamoured, {offer: Keep the Glamour, cost: {stress: 1}, then: [*glamour]}]
    Use the Glamour:
      kind: action
      given: {has: Glamoured}
      note: Use it before a roll that your false looks help.
      do: [{condition: Bewitching, to: self, ends: next roll, gives: [{edge: advantage, rolls: all}]}]
  specialization:
    Moonbeam:
      kind: action
      uses: 1
      per: session
      targets: allies
      note: Moonlight falls on everything within Close. Pick all who stand in it, yourself too. While they stay there, no illusion fools them.
      do: [{condition: Moonlit, until: scene, gives: [{bonus: spellcast, amount: 1}]}]
    Ire of Pale Light:
      when: misses
      whose: foe
      given: {target_has: Hexed}
      note: It reaches to Very Far.
      do: [mark: stress]
  mastery:
    Lunar Phases:
      when: [gained, session starts]
      note: The tokens show your moon. It is New at 1, Waxing at 2 or 3, Full at 4 and Waning at 5 or 6.
      do: [remove_tokens: all, add_tokens: 1d6]
      also:
        - {when: taking damage, given: {tokens: 1, tokens_below: 2, severity_below: major}, cost: {hope: 1}, do: [take: nothing]}
        - {when: dealing damage, given: {tokens: 2, tokens_below: 4}, do: [{deal: more, amount: 2}]}
        - {when: always, given: {tokens: 4, tokens_below: 5}, do: [{bonus: thresholds, amount: 3}]}
        - {when: always, given: {tokens: 5}, do: [{bonus: evasion, amount: 1}]}
        - {when: session ends, do: [remove_tokens: all]}
    Turn the Moon:
      kind: action
      pile: Lunar Phases
      cost: {hope: 1}
      uses: 1
      per: rest
      note: Your moon moves on by one, and from 6 back to 1.
      do: [{check: {tokens: 6}, then: [remove_tokens: 5], otherwise: [add_tokens: 1]}]

- name: School of Knowledge
  about: You have studied a little of everything, and it shows.
  of: Wizard
  spellcast: knowledge
  extra_cards: 1
  features:
    Prepared: {note: "You pick one more card from your domains as you gain this."}
    Adept:
      kind: action
      cost: {stress: 1}
      picks: experience
      note: An Experience counts double, for Stress and no Hope. Use this before the roll, and leave the Experience out of the roll itself.
      do:
        - condition: this
          to: self
          ends: [next roll, next reaction]
          gives: [{bonus: all, amount: "2*{source_picked}"}]
  specialization:
    Accomplished: {note: "You pick one more card from your domains as you gain this."}
    Perfect Recall:
      kind: action
      uses: 1
      per: rest
      note: A recall costs you 1 less. Use this just after paying a Recall Cost, to get one Stress back.
      do: [clear: stress]
  mastery:
    Brilliant: {note: "You pick one more card from your domains as you gain this."}
    Honed Expertise:
      when: [rolls, reacts]
      given: {experience: true}
      note: The Hope is the one that you spent on the Experience.
      do: [{roll: 1d6, results: {5-6: [{gain_hope: 1, to: self}]}}]

- name: School of War
  about: You learned magic in order to win battles.
  of: Wizard
  spellcast: knowledge
  features:
    Battlemage: {when: always, do: [{bonus: hp slots, amount: 1}]}
    Face Your Fear:
      amount: 1d10 mag
      when: dealing damage
      given: {attack: true, result: [success, fear]}
      do: [{deal: more, amount: "{amount}"}]
  specialization:
    Conjure Shield: {when: always, given: {hope: 2}, do: [{bonus: evasion, amount: "{proficiency}"}]}
    Fueled by Fear: {improves: Face Your Fear, amount: 2d10 mag}
  mastery:
    Thrive in Chaos:
      when: deals damage
      given: {attack: true}
      cost: {stress: 1}
      do: [mark: hp]
    Have No Fear: {improves: Face Your Fear, amount: 3d10 mag}
