- name: Get Back Up
  domain: Blade
  level: 1
  recall: 1
  type: ability
  does:
    kind: reaction
    when: taking damage
    given: {severity: severe}
    cost: {stress: 1}
    do: [take: hp fewer]

- name: Not Good Enough
  domain: Blade
  level: 1
  recall: 1
  type: ability
  does:
    when: dealing damage
    do: [{deal: reroll, amount: 2}]

- name: Whirlwind
  domain: Blade
  level: 1
  recall: 0
  type: ability
  does:
    kind: reaction
    when: deals damage
    given: {attack: true}
    cost: {hope: 1}
    targets: several
    note: After you hit someone within Very Close, pick everyone else that near. The same roll counts against them.
    do: [{check: {target_beaten: true}, then: [{damage: "{damage}", half: true}]}]

- name: A Soldier’s Bond
  domain: Blade
  level: 2
  recall: 1
  type: ability
  does:
    kind: action
    uses: 1
    per: long rest
    targets: ally
    note: Praise someone else, or get them talking about a skill of theirs.
    do: [gain_hope: 3, {gain_hope: 3, to: self}]

- name: Reckless
  domain: Blade
  level: 2
  recall: 1
  type: ability
  does:
    kind: action
    cost: {stress: 1}
    note: Use it just before you attack.
    do: [{condition: this, to: self, ends: next attack, gives: [{edge: advantage, rolls: attacks}]}]

- name: Scramble
  domain: Blade
  level: 3
  recall: 1
  type: ability
  does:
    kind: reaction
    when: taking damage
    given: {target: adversary, ask: "Are they within Melee?"}
    uses: 1
    per: rest
    do: [take: nothing, {move: slips clear of Melee unharmed, to: self}]

- name: Versatile Fighter
  domain: Blade
  level: 3
  recall: 1
  type: ability
  does:
    kind: reaction
    when: dealing damage
    cost: {stress: 1}
    note: You may also wield an equipped weapon with any trait that you like.
    manual: To attack with another trait, add the difference between the two to your roll.
    do: [deal: best die]

- name: Deadly Focus
  domain: Blade
  level: 4
  recall: 2
  type: ability
  does:
    kind: action
    uses: 1
    per: rest
    targets: one
    note: It lasts for this fight, unless they fall or you attack someone else.
    do:
      - {condition: Singled Out, until: scene, group: Deadly Focus}
      - condition: this
        to: self
        until: scene
        rules:
          - {when: dealing damage, given: {attack: true, target_has: Singled Out, mine: true}, do: [{deal: proficiency, amount: 1}]}
          - {when: attacks, given: {target_lacks: Singled Out, mine: true}, do: [end: this]}
          - {when: defeated, whose: foe, given: {target_has: Singled Out, mine: true}, do: [end: this]}

- name: Fortified Armor
  domain: Blade
  level: 4
  recall: 0
  type: ability
  does:
    when: always
    given: {armored: true}
    do: [{bonus: thresholds, amount: 2}]

- name: Champion’s Edge
  domain: Blade
  level: 5
  recall: 1
  type: ability
  features:
    Champion’s Edge (heal):
      kind: reaction
      when: hits
      given: {result: critical, hp_marked: 1}
      cost: {hope: 1}
      do: [clear: hp]
    Champion’s Edge (armor):
      kind: reaction
      when: hits
      given: {result: critical}
      cost: {hope: 1}
      do: [clear: armor]
    Champion’s Edge (wound):
      kind: reaction
      when: hits
      given: {result: critical}
      cost: {hope: 1}
      do: [mark: hp]

- name: Vitality
  domain: Blade
  level: 5
  recall: 0
  type: ability
  does:
    kind: action
    uses: 1
    per: ever
    note: Use it as soon as you take the card. You keep the gains for good, and the card never leaves your vault again.
    do:
      - choose:
          A Stress slot and an HP slot:
            - condition: this
              to: self
              until: lifted
              gives: [{bonus: stress slots, amount: 1}, {bonus: hp slots, amount: 1}]
            - vault: this
          A Stress slot and +2 thresholds:
            - condition: this
              to: self
              until: lifted
              gives: [{bonus: stress slots, amount: 1}, {bonus: thresholds, amount: 2}]
            - vault: this
          An HP slot and +2 thresholds:
            - condition: this
              to: self
              until: lifted
              gives: [{bonus: hp slots, amount: 1}, {bonus: thresholds, amount: 2}]
            - vault: this

- name: Battle-Hardened
  domain: Blade
  level: 6
  recall: 2
  type: ability
  does:
    kind: reaction
    when: defeated
    cost: {hope: 1}
    uses: 1
    per: long rest
    note: This spares you the death move.
    do: [clear: hp]

- name: Rage Up
  domain: Blade
  level: 6
  recall: 1
  type: ability
  does:
    kind: action
    given: {lacks: Rage Up}
    count: stress
    up_to: 2
    cost: {stress: "{count}"}
    note: Use it just before you attack.
    do:
      - condition: this
        to: self
        stacks: "{count}"
        ends: next damage
        gives: [{deal: more, amount: "2*{strength}*{tokens}"}]
        rules: [{when: rolls, given: {result: failure}, do: [end: this]}]

- name: Blade-Touched
  domain: Blade
  level: 7
  recall: 1
  type: ability
  does:
    when: always
    given: {cards: Blade}
    do: [{bonus: attacks, amount: 2}, {bonus: severe threshold, amount: 4}]

- name: Glancing Blow
  domain: Blade
  level: 7
  recall: 1
  type: ability
  does:
    kind: reaction
    when: misses
    cost: {stress: 1}
    note: You roll half as many damage dice, rounded up.
    do:
      - {condition: this, to: self, ends: next damage, gives: [{deal: proficiency, amount: "0-{proficiency}/2"}]}
      - damage: weapon

- name: Battle Cry
  domain: Blade
  level: 8
  recall: 2
  type: ability
  does:
    kind: action
    uses: 1
    per: long rest
    targets: allies
    note: Shout as you rush at a threat. Pick everyone in earshot but yourself.
    do:
      - {clear: stress, to: target}
      - gain_hope: 1
      - condition: this
        to: allies
        until: lifted
        gives: [{edge: advantage, rolls: attacks}]
        rules: [{when: rolls, whose: pc, given: {result: [failure, fear]}, do: [end: this]}]

- name: Frenzy
  domain: Blade
  level: 8
  recall: 3
  type: ability
  does:
    kind: action
    uses: 1
    per: long rest
    note: It lasts for as long as you can see a foe.
    do:
      - condition: Frenzied
        to: self
        until: scene
        gives: [cannot: use armor, {deal: more, amount: 10}, {bonus: severe threshold, amount: 8}]

- name: Gore and Glory
  domain: Blade
  level: 9
  recall: 2
  type: ability
  does:
    when: hits
    given: {result: critical, weapon: any}
    do:
      - &glory
        choose:
          Gain a Hope: [{gain_hope: 1, to: self}]
          Clear a Stress: [clear: stress]
    also:
      - {when: deals damage, given: {target: adversary, marked: 1, target_hp_free_below: 1}, do: [*glory]}

- name: Reaper’s Strike
  domain: Blade
  level: 9
  recall: 3
  type: ability
  does:
    kind: action
    cost: {hope: 1}
    uses: 1
    per: long rest
    targets: several
    note: Roll against everyone in your weapon's range, then pick one whom you hit. You deal no other damage.
    do:
      - condition: this
        to: self
        rules:
          # The 99 cancels any bonuses.
          - {when: dealing damage, do: [{deal: instead, amount: 0}, {deal: less, amount: 99}, end: this]}
          - {when: rolls, given: {result: failure}, do: [end: this]}
      - attempt: weapon
        success:
          - offer: Reap one
            targets: one
            then: [{check: {target_beaten: true}, then: [{mark: hp, amount: 5}]}]

- name: Battle Monster
  domain: Blade
  level: 10
  recall: 0
  type: ability
  does:
    kind: reaction
    when: dealing damage
    given: {attack: true, target: adversary, hp_marked: 1}
    cost: {stress: 4}
    do: [{deal: instead, amount: 0}, {deal: less, amount: 99}, {mark: hp, amount: "{hp_marked}"}]  # the 99 cancels any bonuses

- name: Onslaught
  domain: Blade
  level: 10
  recall: 3
  type: ability
  does:
    when: deals damage
    given: {attack: true, weapon: any, marked_below: 2}
    note: A hit with your weapon always costs them at least 2 HP.
    do: [{mark: hp, amount: "2-{marked}"}]
    also:
      - when: damaged
        whose: ally
        given: {attack: true, ask: "Can your weapon reach the attacker, and were you left out of the attack?"}
        cost: {stress: 1}
        do: [{call: [], to: attacker, difficulty: 15, fail: [mark: hp]}]
