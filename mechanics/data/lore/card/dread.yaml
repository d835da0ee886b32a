- name: Blighting Strike
  domain: Dread
  level: 1
  recall: 1
  type: spell
  does:
    kind: action
    targets: one
    note: Within Far.
    do:
      - attempt: spellcast
        success:
          - check: {result: fear}
            then: [damage: "{proficiency}d10+1 mag"]
            otherwise: [damage: "{proficiency}d6+1 mag"]
          - condition: this
            until: lifted
            rules: [{when: dealing damage, given: {attack: true}, do: [deal: half, end: this]}]
        fail:
          - choose:
              Spend a Hope: [{lose_hope: 1, to: self, otherwise: [{mark: stress, to: self}]}]
              Mark a Stress: [{mark: stress, to: self}]

- name: Umbral Veil
  domain: Dread
  level: 1
  recall: 1
  type: spell
  does:
    kind: action
    cost: {stress: 1}
    uses: 1
    per: rest
    note: Shadows wrap you. Each token spent takes 1 off an attack roll aimed at you.
    do: [add_tokens: "{fear}"]
    also:
      - when: being hit
        given: {tokens: 1}
        count: tokens
        cost: {tokens: "{count}"}
        do: [{amend: add, amount: "{count}"}]
      - {when: scene ends, do: [remove_tokens: all]}

- name: Voice of Dread
  domain: Dread
  level: 1
  recall: 0
  type: spell
  does:
    kind: action
    targets: one
    note: Your terrible whisper reaches anyone in sight.
    do: [{attempt: spellcast, success: [mark: stress, condition: Restrained]}]

- name: Hideous Retribution
  domain: Dread
  level: 2
  recall: 2
  type: spell
  does:
    kind: reaction
    when: damaged
    whose: ally
    given: {ask: "Is your ally within Close, and can you see who hurt them?"}
    do:
      - attempt: spellcast
        to: attacker
        reaction: true
        success: [{offer: Strike back, cost: {stress: 1}, then: [damage: "{proficiency}d6 mag"]}]

- name: Siphon Essence
  domain: Dread
  level: 2
  recall: 1
  type: spell
  does:
    kind: action
    uses: 1
    per: long rest
    targets: one
    note: Within Very Close.
    do:
      - attempt: spellcast
        success:
          - check: {result: fear}
            then: [{damage: "{proficiency}d12+1d12+4 mag", wounded: [{clear: hp, amount: "{marked}"}]}]
            otherwise: [{damage: "{proficiency}d12+4 mag", wounded: [{clear: hp, amount: "{marked}"}]}]
        fail: [regain: this]

- name: Shared Trauma
  domain: Dread
  level: 3
  recall: 1
  type: spell
  does:
    kind: action
    uses: 1
    per: rest
    targets: ally
    note: Pick who will take the wounds. They then draw as many HP as they like, one at a time and all right away, from one other. Both must agree and be within Melee of you.
    do:
      - condition: this
        until: scene
        ends: next roll
        rules: [{cost: {hp: 1}, targets: ally, do: [{clear: hp, to: target}]}]

- name: Terrify
  domain: Dread
  level: 3
  recall: 1
  type: spell
  does:
    kind: action
    targets: one
    note: Within Close.
    do:
      - attempt: spellcast
        success:
          - {mark: stress, amount: 1d4}
          - move: backs off by one range band if you wish
          - {check: {result: fear}, then: [condition: Vulnerable]}

- name: Chains of Affliction
  domain: Dread
  level: 4
  recall: 2
  type: spell
  does:
    kind: action
    cost: {stress: 2}
    targets: one
    note: Within Close. Their hits cost 1 HP less.
    do: [{condition: Chained, group: Chains of Affliction, gives: [{deal: hp more, amount: -1}]}]

- name: Summon Horror
  domain: Dread
  level: 4
  recall: 2
  type: spell
  does:
    kind: action
    cost: {stress: 1}
    uses: 1
    per: scene
    targets: one
    note: Within Far. A thing from beyond strikes once and is gone.
    do:
      - damage: "{spellcast}d8+1 mag"
        wounded: [{call: [], difficulty: 12, fail: [{mark: stress, amount: "{marked}"}]}]

- name: Dire Strike
  domain: Dread
  level: 5
  recall: 2
  type: spell
  does:
    kind: reaction
    when: deals damage
    given: {attack: true, marked: 1, fear: 1}
    cost: {hope: 1}
    do: [lose_fear: 1]

- name: Spectral Mist
  domain: Dread
  level: 5
  recall: 0
  type: spell
  does:
    kind: action
    cost: {hope: 2}
    targets: allies
    note: Pick yourself and any allies within Close. Each can drift through something solid, and ends the condition on coming out.
    do: [{condition: Incorporeal, until: scene, ends: next roll, gives: [immune: physical]}]

- name: Darkfire
  domain: Dread
  level: 6
  recall: 2
  type: spell
  does:
    kind: action
    uses: 1
    per: scene
    targets: several
    cost: {hope: "{targets}"}
    note: Within Close, for a Hope each.
    do:
      - call: []
        difficulty: 15
        fail: [damage: "{spellcast}d8+6 mag"]
        success: [{damage: "{spellcast}d8+6 mag", half: true}]

- name: Jump Scare
  domain: Dread
  level: 6
  recall: 1
  type: spell
  does:
    kind: reaction
    when: deals damage
    given: {type: magic}
    cost: {stress: 1}
    do:
      - {move: appears within Melee of the target, to: self}
      - {condition: Startled, counts_as: vulnerable, until: lifted, ends: marks hp}

- name: Dread-Touched
  domain: Dread
  level: 7
  recall: 2
  type: ability
  features:
    Dread-Touched (deny Fear):
      kind: reaction
      when: rolls
      given: {cards: Dread, result: [success, fear]}
      cost: {stress: 2}
      note: This takes back the Fear that your roll gave.
      do: [lose_fear: 1]
    Dread-Touched (add Fear):
      kind: reaction
      when: rolling
      given: {cards: Dread, result: unsuccessful, reaction: false, fear: 1}
      optional: true
      uses: 1
      per: rest
      do: [{amend: add, amount: "{fear}"}]

- name: Wall of Hunger
  domain: Dread
  level: 7
  recall: 2
  type: spell
  features:
    Wall of Hunger:
      kind: action
      note: A wall of deathly power, plain to see, with both ends within Far. A new casting replaces it.
      do:
        - attempt: spellcast
          difficulty: 10
          success:
            - offer: Raise the wall
              cost: {hope: 1}
              then: [{condition: this, to: self, until: lifted, ends: marks hp}]
    Wall of Hunger (foe caught):
      kind: reaction
      given: {has: Wall of Hunger}
      targets: several
      note: Those standing where it rises, and any who cross it.
      do: [{mark: stress, amount: 2}]
    Wall of Hunger (ally caught):
      kind: reaction
      given: {has: Wall of Hunger}
      targets: allies
      note: Those standing where it rises, and any who cross it.
      do: [{mark: stress, amount: 2}]

- name: Dark Army
  domain: Dread
  level: 8
  recall: 2
  type: spell
  does:
    kind: action
    uses: 1
    per: long rest
    note: Each token is a fiend that follows you about, serves once and vanishes.
    do: [{attempt: spellcast, difficulty: 14, success: [add_tokens: 8], fail: [regain: this]}]
    also:
      - when: dealing damage
        given: {tokens: 1, ask: "Is the target within Very Close?"}
        count: tokens
        cost: {tokens: "{count}"}
        do: [{deal: more, amount: "{count}d8"}]
      - when: taking damage
        given: {tokens: 1}
        count: tokens
        cost: {tokens: "{count}"}
        do: [{take: less, amount: "{count}d8"}]
      - {when: rests, do: [remove_tokens: all]}

- name: Eldritch Flesh
  domain: Dread
  level: 8
  recall: 1
  type: spell
  does:
    when: always
    do: [{bonus: thresholds, amount: "{stress_marked}"}]
    also:
      - {when: rolls, given: {result: fear}, cost: {hope: 2}, do: [clear: armor]}

- name: Damnation
  domain: Dread
  level: 9
  recall: 2
  type: spell
  does:
    kind: action
    targets: one
    note: Within Far. If they fall, pick every adversary within Far of them.
    do:
      - attempt: spellcast
        success:
          - offer: Damn them
            count: stress
            cost: {stress: "{count}"}
            then:
              - damage: "{count}d20 mag"
                wounded:
                  - check: {target_hp_free_below: 1}
                    then: [{offer: Shake the others, targets: several, then: [mark: stress]}]

- name: Savor the Anguish
  domain: Dread
  level: 9
  recall: 1
  type: ability
  does:
    kind: reaction
    when: damaged
    whose: foe
    given: {severity: severe, stress_marked: 1, ask: "Are they within Close?"}
    do: [clear: stress]

- name: Avatar of Terror
  domain: Dread
  level: 10
  recall: 2
  type: spell
  does:
    kind: action
    given: {lacks: Avatar of Terror}
    cost: {stress: 1}
    note: You become a nightmare. Each action roll costs a Hope first, and you change back if you have none.
    do:
      - condition: this
        to: self
        until: lifted
        gives: [{deal: more, amount: "{fear}d6"}]
        rules:
          - when: spotlight
            whose: foe
            given: {ask: "Are they within Very Close, and did their spotlight cost a Fear?"}
            do: [{gain_hope: 1, to: self}]
          - {when: spotlight, do: [{lose_hope: 1, to: self, otherwise: [end: this]}]}

- name: Invoke Torment
  domain: Dread
  level: 10
  recall: 2
  type: ability
  does:
    when: dealing damage
    given: {target_stress_full: true}
    do: [deal: double]
    also:
      - when: defeated
        whose: foe
        given: {target_stress_full: true, ask: "Were they within Close?"}
        do: [{gain_hope: 1, to: self}]
