- name: Favored
  tier: 1
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    do:
      - choose:
          Agility:
            - condition: Favored Stance
              to: self
              group: Stance
              until: scene
              ends: [source severe, defeated]
              gives: [{deal: more, amount: "{agility}"}]
          Strength:
            - condition: Favored Stance
              to: self
              group: Stance
              until: scene
              ends: [source severe, defeated]
              gives: [{deal: more, amount: "{strength}"}]
          Finesse:
            - condition: Favored Stance
              to: self
              group: Stance
              until: scene
              ends: [source severe, defeated]
              gives: [{deal: more, amount: "{finesse}"}]
          Instinct:
            - condition: Favored Stance
              to: self
              group: Stance
              until: scene
              ends: [source severe, defeated]
              gives: [{deal: more, amount: "{instinct}"}]
          Presence:
            - condition: Favored Stance
              to: self
              group: Stance
              until: scene
              ends: [source severe, defeated]
              gives: [{deal: more, amount: "{presence}"}]
          Knowledge:
            - condition: Favored Stance
              to: self
              group: Stance
              until: scene
              ends: [source severe, defeated]
              gives: [{deal: more, amount: "{knowledge}"}]

- name: Invigorating
  tier: 1
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    do:
      - condition: Invigorating Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        rules:
          - {when: hits, pile: Focus, do: [{roll: 1d4, results: {4: [{add_tokens: 1, most: 6}]}}]}

- name: Quick
  tier: 1
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    note: Before an attack, pay a Focus or a Stress to aim it at one more target in range.
    do:
      - condition: Quick Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        rules:
          - pile: Focus
            cost: {tokens: 1}
            do: &second [{condition: Second Target, to: self, ends: next attack, gives: [reach: 2]}]
          - {cost: {stress: 1}, do: *second}

- name: Reliable
  tier: 1
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    do:
      - condition: Reliable Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        gives: [{bonus: attacks, amount: 1}]

- name: Aggressive
  tier: 2
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    do:
      - condition: Aggressive Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        gives: [{bonus: evasion, amount: -1}]
        rules:
          - {when: dealing damage, given: {attack: true}, do: [deal: extra die]}

- name: Anchored
  tier: 2
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    note: Nothing moves you unless you let it.
    do:
      - condition: Anchored Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        gives: [{bonus: thresholds, amount: 2}]

- name: Defensive
  tier: 2
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    note: A foe in Melee attacks you with disadvantage, or marks a Stress to avoid that. The GM decides which.
    do:
      - condition: Defensive Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        rules:
          - when: being hit
            given: {ask: "Is the attacker within Melee, and did they decline to mark a Stress?"}
            do: [amend: disadvantage]
          - when: being hit
            given: {ask: "Is the attacker within Melee, and marking a Stress to get past your guard?"}
            do: [mark: stress]

- name: Otherworldly
  tier: 2
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    note: Your hits are physical or magic, whichever serves you better.
    do:
      - condition: Otherworldly Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        rules:
          - {when: dealing damage, given: {attack: true}, do: [deal: mixed]}

- name: Grappling
  tier: 3
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    note: Pay with a Focus or a Stress, once for each hit.
    do:
      - condition: Grappling Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        rules:
          - when: hits
            given: {melee: true}
            pile: Focus
            cost: {tokens: 1}
            do: &grapple
              - choose: {Hold them: [condition: Restrained], Throw them: [move: is hurled as far as Close]}
          - {when: hits, given: {melee: true}, cost: {stress: 1}, do: *grapple}

- name: Scary
  tier: 3
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    do:
      - condition: Scary Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        rules:
          - {when: hits, do: [mark: stress]}

- name: Stable
  tier: 3
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    note: The Focus stands in for your Armor Slot, so use one or the other on a hit, and neither on direct damage.
    do:
      - condition: Stable Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        rules:
          - {when: taking damage, pile: Focus, cost: {tokens: 1}, do: [take: hp fewer]}

- name: Vigilant
  tier: 3
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    do:
      - condition: Vigilant Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        rules:
          - {when: being hit, cost: {stress: 1}, do: [{amend: add, amount: 1d6}]}

- name: Crushing
  tier: 4
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    do:
      - condition: Crushing Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        rules:
          - {when: deals damage, given: {severity: severe}, cost: {hope: 1}, do: [mark: hp]}

- name: Exacting
  tier: 4
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    manual: Each damage die that shows a 1 counts as its top face. Add the difference to the damage.
    do:
      - condition: Exacting Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]

- name: Honed
  tier: 4
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    note: Pay the further Focus before you roll the attack.
    do:
      - condition: Honed Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        rules:
          - pile: Focus
            cost: {tokens: 1}
            do:
              - condition: Honed Strike
                to: self
                ends: next damage
                gives: [{deal: proficiency, amount: 1}]
                rules: [{when: rolls, given: {result: failure}, do: [end: this]}]

- name: Isolating
  tier: 4
  does:
    kind: action
    pile: Focus
    cost: {tokens: 1}
    note: Claim the advantage before each attack that earns it.
    do:
      - condition: Isolating Stance
        to: self
        group: Stance
        until: scene
        ends: [source severe, defeated]
        rules:
          - given: {ask: "Is nobody else within Very Close of you or your target?"}
            do: [{condition: One on One, to: self, ends: next attack, gives: [{edge: advantage, rolls: attacks}]}]
