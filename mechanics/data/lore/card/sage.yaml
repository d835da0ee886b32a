- name: Gifted Tracker
  domain: Sage
  level: 1
  recall: 0
  type: ability
  does:
    kind: action
    count: hope
    cost: {hope: "{count}"}
    note: Use it as you read the trail of a particular creature or band.
    do:
      - say: "For each Hope, the GM tells you one of these, as you choose: their heading, the trail's age, their business here or their number."
    also:
      - when: always
        given: {ask: "Are you facing creatures whose trail you read?"}
        do: [{bonus: evasion, amount: 1}]

- name: Nature’s Tongue
  domain: Sage
  level: 1
  recall: 0
  type: ability
  features:
    Nature’s Tongue:
      kind: action
      note: Talk with nearby beasts and plants. If you roll with Fear, they may know little or want something for it.
      do: [{attempt: instinct, difficulty: 12, success: [say: They share what they know.]}]
    Nature’s Tongue (spell):
      cost: {hope: 1}
      note: Use it just before a Spellcast roll, in natural surroundings.
      do:
        - {condition: Nature’s Tongue, to: self, ends: next roll, gives: [{bonus: spellcast, amount: 2}]}

- name: Vicious Entangle
  domain: Sage
  level: 1
  recall: 1
  type: spell
  does:
    kind: action
    targets: one
    note: Within Far. A second adversary must be within Very Close of the first.
    do:
      - attempt: spellcast
        success:
          - damage: 1d8+1 phy
          - condition: Restrained
          - {offer: Snare a second adversary, cost: {hope: 1}, targets: one, then: [condition: Restrained]}

- name: Conjure Swarm
  domain: Sage
  level: 2
  recall: 1
  type: spell
  features:
    Tekaira Armored Beetles:
      kind: action
      cost: {stress: 1}
      do:
        - &beetles {condition: Armored Beetles, to: self, until: lifted, gives: [take: hp fewer]}
      also:
        - when: damaged
          given: {has: Armored Beetles}
          do:
            - end: Armored Beetles
            - {offer: Keep the beetles, cost: {hope: 1}, then: [*beetles]}
    Fire Flies:
      kind: action
      targets: several
      note: Every adversary within Close.
      do:
        - attempt: spellcast
          success: [{offer: Burn them, cost: {hope: 1}, then: [damage: 2d8+3 mag]}]

- name: Natural Familiar
  domain: Sage
  level: 2
  recall: 1
  type: spell
  features:
    Natural Familiar:
      kind: action
      cost: {hope: 1}
      note: A little animal or spirit joins you, and you understand each other. It leaves if it is attacked or you call another.
      do:
        - {condition: this, to: self, until: rest}
        - {offer: Call one with wings, cost: {hope: 1}, then: [say: Your familiar can fly.]}
      also:
        - when: dealing damage
          given: {has: Natural Familiar, ask: "Is your familiar within Melee of that adversary?"}
          do: [{deal: more, amount: 1d6}]
    Natural Familiar (errand):
      kind: action
      given: {has: Natural Familiar}
      note: Give it an easy job.
      do: [{attempt: spellcast, success: [say: Your familiar does as you ask.]}]
    Natural Familiar (sight):
      given: {has: Natural Familiar}
      cost: {stress: 1}
      do: [say: You see what your familiar sees.]

- name: Corrosive Projectile
  domain: Sage
  level: 3
  recall: 1
  type: spell
  does:
    kind: action
    targets: one
    note: Within Far. Corroding takes Stress in pairs, so an odd number is rounded up, and each pair lowers their Difficulty by 1 for good.
    do:
      - attempt: spellcast
        success:
          - damage: "{proficiency}d6+4 mag"
          - offer: Corrode them, at 2 Stress a point
            count: stress
            cost: {stress: "({count}+1)/2*2"}
            then:
              - condition: Corroded
                until: lifted
                stacks: "({count}+1)/2"
                gives: [{bonus: difficulty, amount: "-{tokens}"}]

- name: Towering Stalk
  domain: Sage
  level: 3
  recall: 1
  type: spell
  does:
    kind: action
    uses: 1
    per: rest
    note: It sprouts within Close, reaches as high as Far and is an easy climb. As an attack, it tosses one adversary or a group within Close.
    do:
      - say: A great stalk shoots up.
      - offer: Attack with it
        cost: {stress: 1}
        targets: several
        then: [{attempt: spellcast, success: [damage: "{proficiency}d8 phy"]}]

- name: Death Grip
  domain: Sage
  level: 4
  recall: 1
  type: spell
  does:
    kind: action
    targets: one
    note: Within Close. Say what your vines will do before you roll.
    do:
      - attempt: spellcast
        success:
          - condition: Restrained
          - choose:
              Pull them to you: [move: is dragged into Melee]
              Pull yourself to them: [{move: is hauled into Melee with their target, to: self}]
              Squeeze: [{mark: stress, amount: 2}]
              Lash those in between:
                - offer: Pick every adversary between you
                  targets: several
                  then: [{call: [], difficulty: 13, fail: [damage: 3d6+2 phy]}]

- name: Healing Field
  domain: Sage
  level: 4
  recall: 2
  type: spell
  does:
    kind: action
    uses: 1
    per: long rest
    targets: allies
    note: Pick yourself and every ally within Close, where healing plants spring up.
    do:
      - {clear: hp, to: target}
      - {offer: Heal a second HP each, cost: {hope: 2}, then: [{clear: hp, to: target}]}

- name: Thorn Skin
  domain: Sage
  level: 5
  recall: 1
  type: spell
  does:
    kind: action
    cost: {hope: 1}
    uses: 1
    per: rest
    note: Each token that you spend takes a d6 off a blow. An attacker within Melee suffers what you were spared.
    do: [add_tokens: "{spellcast}"]
    also:
      - when: taking damage
        given: {tokens: 1}
        count: tokens
        cost: {tokens: "{count}"}
        do:
          - {roll: "{count}d6", results: {}}
          - {take: less, amount: "{last}"}
          - {offer: Prick an attacker within Melee, then: [damage: "{last}"]}
      - {when: rests, do: [remove_tokens: all]}

- name: Wild Fortress
  domain: Sage
  level: 5
  recall: 1
  type: spell
  features:
    Wild Fortress:
      kind: action
      pile: Wild Fortress
      note: A dome with room for you and one ally. Nobody inside can attack or be attacked. It has 3 HP, kept as tokens, and thresholds of 15/30. No attack misses it. Whoever steps out ends their condition.
      do:
        - attempt: spellcast
          difficulty: 13
          success:
            - offer: Raise the dome over those inside
              cost: {hope: 2}
              targets: allies
              most: 2
              then:
                - {add_tokens: 3, most: 3}
                - {condition: In the Dome, until: lifted, rules: [{when: being hit, do: [amend: miss]}]}
    Wild Fortress (is hit):
      given: {tokens: 1}
      pile: Wild Fortress
      note: Use it when the dome takes damage.
      do:
        - choose:
            Under 15 damage: [remove_tokens: 1, &falls {check: {tokens_below: 1}, then: [say: The dome falls., {end: In the Dome, to: party, mine: true}]}]
            15 to 29 damage: [remove_tokens: 2, *falls]
            30 or more damage: [remove_tokens: 3, *falls]

- name: Conjured Steeds
  domain: Sage
  level: 6
  recall: 0
  type: spell
  features:
    Conjured Steeds:
      kind: action
      count: hope
      cost: {hope: "{count}"}
      note: One mount for each Hope, of any kind. Any damage dispels them. Riders cover ground twice as fast on a journey, and in danger can go as far as Far with no roll.
      do: [{condition: this, to: self, until: lifted, ends: long rest}]
    Conjured Steeds (mount):
      given: {has: Conjured Steeds}
      targets: allies
      note: Pick the riders. Each ends the condition on leaving the saddle.
      do:
        - {condition: On a Conjured Steed, until: lifted, ends: long rest, modifiers: {attack rolls: -2, damage rolls: 2}}

- name: Forager
  domain: Sage
  level: 6
  recall: 1
  type: ability
  does:
    note: This is one more option for a downtime move. Agree with the GM what your find looks like. The party can hold no more than five finds.
    manual: When someone uses a find, remove it and apply the effect in its name.
    do:
      - roll: 1d6
        results:
          1: &food [give: Foraged food (clear 2 Stress)]
          2: &relic [give: Foraged relic (gain 2 Hope)]
          3: &rune [give: Foraged rune (+2 on one Spellcast roll)]
          4: &vial [give: Foraged vial (clear 2 HP)]
          5: &charm [give: Foraged charm (reroll one die)]
          6:
            - choose:
                Food, to clear 2 Stress: *food
                A relic, for 2 Hope: *relic
                A rune, for +2 on one Spellcast roll: *rune
                A vial, to clear 2 HP: *vial
                A charm, to reroll one die: *charm

- name: Wild Surge
  domain: Sage
  level: 7
  recall: 2
  type: spell
  does:
    kind: action
    cost: {stress: 1}
    uses: 1
    per: long rest
    note: Say how the wild alters your looks. The bonus starts at 1 and climbs with each action roll. Passing 6, or resting, ends it and costs another Stress.
    do:
      - condition: this
        to: self
        until: lifted
        stacks: 1
        gives: [{bonus: actions, amount: "{tokens}"}]
        rules:
          - when: rolls
            do: [{check: {tokens: 6}, then: [{mark: stress, to: self}, end: this], otherwise: [add_tokens: 1]}]
          - {when: rests, do: [{mark: stress, to: self}, end: this]}

- name: Sage-Touched
  domain: Sage
  level: 7
  recall: 2
  type: ability
  does:
    given: {cards: Sage}
    uses: 1
    per: rest
    note: Use it just before an Agility or Instinct roll, to count that trait twice.
    do:
      - condition: this
        to: self
        ends: [next roll, next reaction]
        rules:
          - {when: always, given: {trait: agility}, do: [{bonus: all, amount: "{agility}"}]}
          - {when: always, given: {trait: instinct}, do: [{bonus: all, amount: "{instinct}"}]}
    also:
      - when: always
        given: {cards: Sage, ask: "Are you in natural surroundings?"}
        do: [{bonus: spellcast, amount: 2}]

- name: Forest Sprites
  domain: Sage
  level: 8
  recall: 2
  type: spell
  features:
    Forest Sprites:
      kind: action
      pile: Forest Sprites
      note: Put each sprite anywhere within Far. Each helps an ally once, then is gone.
      do:
        - attempt: spellcast
          difficulty: 13
          success:
            - {offer: Call a sprite for each Hope, count: hope, cost: {hope: "{count}"}, then: [add_tokens: "{count}"]}
    Forest Sprites (attack):
      cost: {tokens: 1}
      targets: ally
      pile: Forest Sprites
      note: Use it just before an ally attacks an adversary who has a sprite within Melee.
      do: [{condition: Sprite's Aid, ends: next attack, gives: [{bonus: attacks, amount: 3}]}]
    Forest Sprites (armor):
      kind: reaction
      when: marks armor
      whose: ally
      given: {tokens: 1, marked: 1, ask: "Is a sprite within Melee of them, and do they want to mark a second slot?"}
      cost: {tokens: 1}
      pile: Forest Sprites
      do: [mark: armor, {check: {last: 1}, then: [{soften: 1, to: target}]}]
    Forest Sprites (is hit):
      cost: {tokens: 1}
      pile: Forest Sprites
      note: Use it when a sprite takes damage.
      do: [say: A sprite winks out.]

- name: Rejuvenation Barrier
  domain: Sage
  level: 8
  recall: 1
  type: spell
  does:
    kind: action
    uses: 1
    per: rest
    targets: allies
    note: Pick yourself and every ally within Very Close. The barrier is temporary, reaches that far and moves with you. Those inside resist physical damage that comes from beyond it.
    do:
      - attempt: spellcast
        difficulty: 15
        success:
          - {clear: hp, to: target, amount: 1d4}
          - condition: this
            to: party
            until: scene
            rules:
              - when: taking damage
                given: {type: physical, ask: "Are you inside the barrier, and the damage from beyond it?"}
                do: [take: half]
        fail: [regain: this]

- name: Fane of the Wilds
  domain: Sage
  level: 9
  recall: 2
  type: ability
  does:
    when: rolling
    given: {spell: true, result: unsuccessful, tokens: 1}
    count: tokens
    cost: {tokens: "{count}"}
    manual: After each long rest, add a token for every Sage card that you own, vaulted or not.
    do: [{amend: add, amount: "{count}"}]
    also:
      - when: rolls
        given: {spell: true, result: critical, ask: "Was it a Sage spell?"}
        do: [add_tokens: 1]
      - when: rests
        given: {rest: long}
        do: [remove_tokens: all, say: Add a token to Fane of the Wilds for every Sage card that you own.]

- name: Plant Dominion
  domain: Sage
  level: 9
  recall: 1
  type: spell
  does:
    kind: action
    uses: 1
    per: long rest
    note: Remake the plants within Far as you please, such as by raising a grove, parting a thicket or weaving a barrier.
    do:
      - {attempt: spellcast, difficulty: 18, success: [say: The plants take the shape that you will.], fail: [regain: this]}

- name: Force of Nature
  domain: Sage
  level: 10
  recall: 2
  type: spell
  does:
    kind: action
    cost: {stress: 1}
    note: You become a huge spirit of the wild. Each action roll costs a Hope first, and with none to pay you change back.
    do:
      - condition: this
        to: self
        until: lifted
        gives: [shrugs: Restrained]
        rules:
          - {when: dealing damage, given: {attack: true}, do: [{deal: more, amount: 10}]}
          - {when: dealing damage, given: {attack: false, spell: true}, do: [{deal: more, amount: 10}]}
          - when: deals damage
            given: {target_hp_free_below: 1, ask: "Did they fall within Close?"}
            do: [move: is absorbed, clear: armor]
          - {when: spotlight, do: [{lose_hope: 1, to: self, otherwise: [end: this]}]}

- name: Tempest
  domain: Sage
  level: 10
  recall: 2
  type: spell
  features:
    Tempest (Blizzard):
      kind: action
      targets: several
      note: Everyone within Far. The storm blows until the GM pays a Fear to end it.
      do: [{attempt: spellcast, success: [damage: 2d20+8 mag, condition: Vulnerable]}]
    Tempest (Hurricane):
      kind: action
      targets: several
      note: Everyone within Far. You set the wind's direction, and those caught can make no headway into it. It blows until the GM pays a Fear to end it.
      do: [{attempt: spellcast, success: [damage: 3d10+10 mag, condition: In a Hurricane]}]
    Tempest (Sandstorm):
      kind: action
      targets: several
      note: Everyone within Far. The sand spoils any attack from further than Melee, until the GM pays a Fear to end it.
      do:
        - attempt: spellcast
          success:
            - damage: 5d6+9 mag
            - condition: In a Sandstorm
              rules:
                - when: always
                  given: {ask: "Is the attack from further than Melee?"}
                  do: [{edge: disadvantage, rolls: attacks}, {edge: disadvantage, rolls: attacks against}]
