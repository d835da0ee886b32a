- name: Bare Bones
  domain: Valor
  level: 1
  recall: 0
  type: ability
  does:
    when: always
    given: {armored: false}
    amounts: [19, 24, 31, 38]
    note: With no armor on, your thresholds by tier are 9/19, 11/24, 13/31 and 15/38, plus your level.
    do:
      - {bonus: armor score, amount: "3+{strength}"}
      - {bonus: major threshold, amount: "7+2*{tier}"}
      # An unarmored Severe threshold holds the level twice, and this one holds it once.
      - {bonus: severe threshold, amount: "{amount}-{level}"}

- name: Forceful Push
  domain: Valor
  level: 1
  recall: 0
  type: ability
  does:
    kind: action
    targets: one
    note: Within Melee, with your primary weapon.
    do:
      - condition: this
        to: self
        until: scene
        ends: next damage
        rules: [{when: dealing damage, given: {result: hope}, do: [{deal: more, amount: 1d6}]}]
      - attempt: weapon
        success:
          - move: is shoved out to Close
          - {offer: Leave them Vulnerable, cost: {hope: 1}, then: [condition: Vulnerable]}
        fail: [end: Forceful Push]

- name: I Am Your Shield
  domain: Valor
  level: 1
  recall: 1
  type: ability
  does:
    kind: reaction
    when: taking damage
    whose: ally
    given: {ask: "Are they within Very Close?"}
    cost: {stress: 1}
    do:
      - take: over
      - condition: this
        to: self
        until: scene
        rules:
          - when: damaged
            do:
              - offer: Mark several Armor Slots
                count: armor
                cost: {armor: "{count}"}
                then: [soften: "{count}"]
              - end: this

- name: Body Basher
  domain: Valor
  level: 2
  recall: 1
  type: ability
  does:
    when: dealing damage
    given: {attack: true, melee: true, spell: false}
    note: Only with a weapon whose range is Melee.
    do: [{deal: more, amount: "{strength}"}]

- name: Bold Presence
  domain: Valor
  level: 2
  recall: 0
  type: ability
  features:
    Bold Presence:
      when: rolling
      given: {trait: presence, result: unsuccessful}
      cost: {hope: 1}
      do: [{amend: add, amount: "{strength}"}]
    Bold Presence (stand firm):
      kind: reaction
      uses: 1
      per: rest
      note: Use it just as you gain a condition, and say how your bearing keeps it off you.
      do: [end: newest]

- name: Critical Inspiration
  domain: Valor
  level: 3
  recall: 1
  type: ability
  does:
    when: hits
    given: {result: critical}
    uses: 1
    per: rest
    targets: allies
    note: Every ally within Very Close, but not you.
    do:
      - choose:
          Clear a Stress: [{clear: stress, to: target}]
          Gain a Hope: [gain_hope: 1]
        by: target

- name: Lean on Me
  domain: Valor
  level: 3
  recall: 1
  type: ability
  does:
    uses: 1
    per: long rest
    targets: ally
    note: Use it as you hearten someone else after their action roll fails.
    do: [{clear: stress, to: target, amount: 2}, {clear: stress, amount: 2}]

- name: Goad Them On
  domain: Valor
  level: 4
  recall: 1
  type: ability
  does:
    kind: action
    targets: one
    note: Jeer at someone within Close. Once Goaded, they have to attack you in their next spotlight.
    do:
      - attempt: presence
        success:
          - mark: stress
          - {condition: Goaded, until: scene, ends: next attack, gives: [{edge: disadvantage, rolls: attacks}]}

- name: Support Tank
  domain: Valor
  level: 4
  recall: 2
  type: ability
  features:
    Support Tank (Hope Die):
      kind: reaction
      when: rolling
      whose: ally
      given: {result: unsuccessful}
      cost: {hope: 2}
      note: &failed For an ally within Close whose roll fails. They pick one of the two dice.
      do: [amend: reroll hope]
    Support Tank (Fear Die):
      kind: reaction
      when: rolling
      whose: ally
      given: {result: unsuccessful}
      cost: {hope: 2}
      note: *failed
      do: [amend: reroll fear]

- name: Armorer
  domain: Valor
  level: 5
  recall: 1
  type: ability
  does:
    note: Use it when you spend a downtime move on mending your own armor.
    do: [{clear: armor, to: allies}]
    also:
      - {when: always, given: {armored: true}, do: [{bonus: armor score, amount: 1}]}

- name: Rousing Strike
  domain: Valor
  level: 5
  recall: 1
  type: ability
  does:
    when: hits
    given: {result: critical}
    uses: 1
    per: rest
    targets: allies
    note: Pick yourself and every ally in sight or earshot of you.
    do:
      - choose:
          Clear an HP: [{clear: hp, to: target}]
          Clear 1d4 Stress: [{clear: stress, to: target, amount: 1d4}]
        by: target

- name: Inevitable
  domain: Valor
  level: 6
  recall: 1
  type: ability
  does:
    when: rolls
    given: {result: failure}
    do:
      - {condition: this, to: self, until: lifted, ends: next roll, gives: [{edge: advantage, rolls: actions}]}

- name: Rise Up
  domain: Valor
  level: 6
  recall: 2
  type: ability
  does:
    when: always
    do: [{bonus: severe threshold, amount: "{proficiency}"}]
    also:
      - {when: damaged, given: {attack: true, marked: 1}, do: [clear: stress]}

- name: Shrug It Off
  domain: Valor
  level: 7
  recall: 1
  type: ability
  does:
    kind: reaction
    when: taking damage
    cost: {stress: 1}
    do:
      - take: hp fewer
      - {roll: 1d6, results: {1-3: [vault: this]}}

- name: Valor-Touched
  domain: Valor
  level: 7
  recall: 1
  type: ability
  does:
    when: always
    given: {cards: Valor}
    do: [{bonus: armor score, amount: 1}]
    also:
      - when: marks hp
        given: {cards: Valor, ask: "Did you take that without using an Armor Slot?"}
        do: [clear: armor]

- name: Full Surge
  domain: Valor
  level: 8
  recall: 1
  type: ability
  does:
    kind: action
    cost: {stress: 3}
    uses: 1
    per: long rest
    do: [{condition: this, to: self, until: rest, gives: [{bonus: traits, amount: 2}]}]

- name: Ground Pound
  domain: Valor
  level: 8
  recall: 2
  type: ability
  does:
    kind: action
    cost: {hope: 2}
    targets: several
    note: Everyone within Very Close.
    do:
      - attempt: strength
        success:
          - move: is hurled out to Far
          - call: []
            difficulty: 17
            fail: [damage: 4d10+8 phy]
            success: [{damage: 4d10+8 phy, half: true}]

- name: Hold the Line
  domain: Valor
  level: 9
  recall: 1
  type: ability
  features:
    Hold the Line:
      kind: action
      cost: {hope: 1}
      note: Say how you plant yourself. Your hold breaks if you move or roll a failure with Fear, or if the GM pays 2 Fear.
      do:
        - condition: this
          to: self
          until: scene
          rules: [{when: rolls, given: {result: [failure, fear]}, do: [end: this]}]
    Hold the Line (catch):
      kind: reaction
      given: {has: Hold the Line}
      targets: several
      note: Use it on any adversary that moves within Very Close.
      do:
        - move: is dragged into Melee
        - condition: Held at the Line
          counts_as: restrained
          until: scene
          rules: [{when: rolls, whose: source, given: {result: [failure, fear]}, do: [end: this]}]
    Hold the Line (let go):
      given: {target_has: Held at the Line, mine: true}
      targets: several
      note: Use it on all whom you hold, when you move or the GM has paid.
      do: [{end: Held at the Line, to: target, mine: true}, end: Hold the Line]

- name: Lead by Example
  domain: Valor
  level: 9
  recall: 3
  type: ability
  does:
    when: deals damage
    given: {target: adversary}
    cost: {stress: 1}
    note: Say how you spur the others on. The reward goes to whichever character attacks that adversary next.
    do:
      - condition: Made an Example
        until: scene
        rules:
          - when: attacked
            given: {target: pc}
            do:
              - choose:
                  Clear a Stress: [{clear: stress, to: target}]
                  Gain a Hope: [gain_hope: 1]
                by: target
              - end: this

- name: Unbreakable
  domain: Valor
  level: 10
  recall: 4
  type: ability
  does:
    kind: reaction
    when: defeated
    optional: true
    note: This takes the place of your death move.
    do: [{clear: hp, amount: 1d6}, vault: this]

- name: Unyielding Armor
  domain: Valor
  level: 10
  recall: 1
  type: ability
  does:
    when: marks armor
    note: For a slot that you mark against damage. On any 6, the hit is still softened and you keep the slot.
    do:
      - {roll: "{proficiency}d6kh1", results: {6: [clear: armor]}}
