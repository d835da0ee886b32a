- name: Rune Ward
  domain: Arcana
  level: 1
  recall: 0
  type: spell
  does:
    kind: action
    given: {lacks: Ward Spent}
    targets: ally
    note: The ward is a keepsake of yours; tell the table its story. You start with it, and use this to pick who carries it.
    do:
      - &ward
        condition: this
        until: lifted
        group: Rune Ward
        rules:
          - when: taking damage
            given: {lacks: Ward Spent}
            cost: {hope: 1}
            do:
              - roll: 1d8
                results:
                  8: [{condition: Ward Spent, to: self, until: rest}, {condition: Ward Spent, to: source, until: rest}]
              - {take: less, amount: "{last}"}
    also:
      - {when: gained, do: [{<<: *ward, to: self}]}

- name: Unleash Chaos
  domain: Arcana
  level: 1
  recall: 1
  type: spell
  features:
    Unleash Chaos:
      kind: action
      targets: one
      count: tokens
      cost: {tokens: "{count}"}
      note: Within Far.
      do: [{attempt: spellcast, success: [damage: "{count}d10 mag"]}]
      also:
        - {when: [gained, session starts], do: [{add_tokens: "{spellcast}", most: "{spellcast}"}]}
        - {when: session ends, do: [remove_tokens: all]}
    Replenish Chaos:
      kind: action
      pile: Unleash Chaos
      cost: {stress: 1}
      do: [{add_tokens: "{spellcast}", most: "{spellcast}"}]

- name: Wall Walk
  domain: Arcana
  level: 1
  recall: 1
  type: spell
  does:
    kind: action
    cost: {hope: 1}
    targets: ally
    note: By touch. Any wall or ceiling is as good as a floor to them.
    do: [{condition: this, until: scene, group: Wall Walk}]

- name: Cinder Grasp
  domain: Arcana
  level: 2
  recall: 1
  type: spell
  does:
    kind: action
    targets: one
    note: Within Melee. The fire hurts them after every action that leaves it burning.
    do:
      - attempt: spellcast
        success:
          - damage: 1d20+3 mag
          - condition: On Fire
            rules:
              - {when: attacks, do: [{damage: 2d6 mag, to: self}]}
              - given: {ask: "Did it do something other than attack, and is it still burning?"}
                do: [{damage: 2d6 mag, to: self}]

- name: Floating Eye
  domain: Arcana
  level: 2
  recall: 0
  type: spell
  does:
    kind: action
    cost: {hope: 1}
    note: Steer one little orb out to Very Far, and swap between its sight and yours at will. End this if it is damaged or strays further.
    do: [{condition: this, to: self, until: lifted}]

- name: Counterspell
  domain: Arcana
  level: 3
  recall: 2
  type: spell
  does:
    kind: reaction
    targets: one
    note: Use it just as some magic goes off, and pick whoever is behind it.
    do:
      - attempt: spellcast
        reaction: true
        success: [say: The magic fizzles and does nothing., vault: this]

- name: Flight
  domain: Arcana
  level: 3
  recall: 1
  type: spell
  does:
    kind: action
    note: You fly while you have tokens.
    do:
      - attempt: spellcast
        difficulty: 15
        success:
          - remove_tokens: all
          - add_tokens: "{agility}"
          - {check: {tokens_below: 1}, then: [add_tokens: 1]}
          - condition: Flying
            to: self
            until: lifted
            rules:
              - when: rolls
                pile: Flight
                do:
                  - remove_tokens: 1
                  - check: {tokens_below: 1}
                    then: [end: Flying, {move: sinks straight down once this action is over, to: self}]

- name: Blink Out
  domain: Arcana
  level: 4
  recall: 1
  type: spell
  does:
    kind: action
    note: Jump to a spot in sight within Far. It costs a Hope a head, for you and anyone within Very Close who agrees to come.
    do:
      - attempt: spellcast
        difficulty: 12
        success:
          - offer: Teleport
            count: hope
            cost: {hope: "{count}"}
            then: [{move: vanishes and reappears within Far, to: self}]

- name: Preservation Blast
  domain: Arcana
  level: 4
  recall: 2
  type: spell
  does:
    kind: action
    targets: several
    note: Everyone within Melee.
    do:
      - attempt: spellcast
        success: [move: is hurled out to Far, damage: "{spellcast}d8+3 mag"]

- name: Chain Lightning
  domain: Arcana
  level: 5
  recall: 1
  type: spell
  does:
    kind: action
    cost: {stress: 2}
    targets: several
    note: Everyone within Close. It then jumps to each new adversary within Close of one that it hurt, for as long as there are any.
    manual: After the third jump, roll any further reactions and damage by hand.
    do:
      - attempt: spellcast
        success:
          - &shock {call: [], fail: [damage: 2d8+4 mag]}
          - offer: Jump to more
            targets: several
            then:
              - *shock
              - offer: Jump again
                targets: several
                then: [*shock, {offer: Jump a third time, targets: several, then: [*shock]}]

- name: Premonition
  domain: Arcana
  level: 5
  recall: 2
  type: spell
  does:
    kind: reaction
    uses: 1
    per: long rest
    note: Use it as soon as you hear what came of your roll.
    manual: Put back whatever the cancelled move changed.
    do: [say: That was only a vision. Try something else.]

- name: Rift Walker
  domain: Arcana
  level: 6
  recall: 2
  type: spell
  does:
    kind: action
    note: One casting marks where you stand, and the next opens a safe way back. The rift shuts when you wish, or on your next spell. End Rift Mark to start over elsewhere.
    do:
      - attempt: spellcast
        difficulty: 15
        success:
          - check: {has: Rift Mark}
            then: [say: A rift opens onto the marked spot., end: Rift Mark]
            otherwise: [{condition: Rift Mark, to: self, until: lifted}]

- name: Telekinesis
  domain: Arcana
  level: 6
  recall: 0
  type: spell
  features:
    Telekinesis:
      kind: action
      targets: one
      note: Within Far.
      do:
        - attempt: spellcast
          success:
            - move: is lifted and carried as much as Far
            - {condition: this, to: self, until: scene, ends: next roll}
    Telekinesis (throw):
      kind: action
      given: {has: Telekinesis}
      targets: one
      note: Hurl whoever you have just lifted at someone else, which finishes the spell.
      do: [{attempt: spellcast, success: [damage: "{proficiency}d12+4 phy"]}]

- name: Arcana-Touched
  domain: Arcana
  level: 7
  recall: 2
  type: ability
  does:
    when: always
    given: {cards: Arcana}
    do: [{bonus: spellcast, amount: 1}]
    also:
      - when: rolling
        given: {cards: Arcana, result: fear, reaction: false}
        optional: true
        uses: 1
        per: rest
        do: [amend: swap]

- name: Cloaking Blast
  domain: Arcana
  level: 7
  recall: 2
  type: spell
  does:
    kind: reaction
    when: rolls
    given: {spell: true, result: success, lacks: Cloaked}
    cost: {hope: 1}
    note: Keep still, and even a foe who comes to face you won't notice you. End it if you move where one can see you.
    do: [{condition: Cloaked, to: self, counts_as: hidden, until: lifted, ends: next attack}]

- name: Arcane Reflection
  domain: Arcana
  level: 8
  recall: 1
  type: spell
  does:
    kind: reaction
    when: damaged
    given: {type: magic}
    count: hope
    cost: {hope: "{count}"}
    note: Try this before you mark armor. On a 6 the caster is hurt in your place.
    do:
      - roll: "{count}d6kh1"
        results:
          6: [soften: "{marked}", damage: "{damage} mag"]

- name: Confusing Aura
  domain: Arcana
  level: 8
  recall: 2
  type: spell
  does:
    kind: action
    uses: 1
    per: long rest
    note: Each token is a false image that blurs where you stand.
    do:
      - attempt: spellcast
        difficulty: 14
        success:
          - remove_tokens: all
          - add_tokens: 1
          - {offer: Add more layers, count: stress, cost: {stress: "{count}"}, then: [add_tokens: "{count}"]}
        fail: [regain: this]
    also:
      - when: being hit
        given: {tokens: 1}
        do:
          - roll: "{tokens}d6kh1"
            results:
              1-4: [remove_tokens: all]
              5-6: [remove_tokens: 1, {condition: Blurred, to: self, until: scene}]
      - {when: being hit, given: {has: Blurred}, do: [amend: miss, end: Blurred]}

- name: Earthquake
  domain: Arcana
  level: 9
  recall: 2
  type: spell
  does:
    kind: action
    uses: 1
    per: rest
    targets: several
    note: Everyone on the ground within Very Far.
    do:
      - attempt: spellcast
        difficulty: 16
        success:
          - call: []
            difficulty: 18
            fail: [damage: 3d10+8 phy, condition: Vulnerable]
            success: [{damage: 3d10+8 phy, half: true}]
          - say: Out to Very Far the ground is hard going, and buildings may crack or fall.
        fail: [regain: this]

- name: Sensory Projection
  domain: Arcana
  level: 9
  recall: 0
  type: spell
  does:
    kind: action
    uses: 1
    per: rest
    note: Watch and listen, as it is now, somewhere that you once visited. Nothing there blocks you, and nothing can detect you. End this when you next cast a spell.
    do:
      - attempt: spellcast
        difficulty: 15
        success: [{condition: this, to: self, until: lifted, ends: damaged}]

- name: Adjust Reality
  domain: Arcana
  level: 10
  recall: 1
  type: spell
  features:
    Adjust Reality:
      kind: reaction
      when: rolling
      whose: pc
      given: {result: failure}
      cost: {hope: 5}
      note: The roller must agree, and the dice must be able to reach the total needed.
      do: [amend: succeed]
    Adjust Another Roll:
      kind: reaction
      cost: {hope: 5}
      note: For any other roll of yours, or of an ally who agrees, such as damage.
      manual: Apply the new result by hand.
      do: [say: Name any result that those dice could have given.]

- name: Falling Sky
  domain: Arcana
  level: 10
  recall: 1
  type: spell
  does:
    kind: action
    targets: several
    count: stress
    cost: {stress: "{count}"}
    note: Every adversary within Far.
    do: [{attempt: spellcast, success: [damage: "{count}d20+2*{count} mag"]}]
