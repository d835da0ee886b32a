- name: Deft Maneuvers
  domain: Bone
  level: 1
  recall: 0
  type: ability
  does:
    kind: action
    cost: {stress: 1}
    uses: 1
    per: rest
    note: The bonus is for striking at once at a foe whom the dash brings within Melee.
    do:
      - {move: dashes as much as Far with no roll, to: self}
      - offer: Attack on arrival
        then: [{condition: this, to: self, ends: next roll, gives: [{bonus: attacks, amount: 1}]}]

- name: I See It Coming
  domain: Bone
  level: 1
  recall: 1
  type: ability
  does:
    kind: reaction
    when: being hit
    given: {ask: "Is the attacker further off than Melee?"}
    cost: {stress: 1}
    do: [{amend: add, amount: 1d4}]

- name: Untouchable
  domain: Bone
  level: 1
  recall: 1
  type: ability
  does:
    when: always
    do: [{bonus: evasion, amount: "({agility}+1)/2"}]

- name: Ferocity
  domain: Bone
  level: 2
  recall: 2
  type: ability
  does:
    kind: reaction
    when: deals damage
    given: {target: adversary, marked: 1}
    cost: {hope: 2}
    do:
      - {end: Ferocity, to: self}
      - condition: this
        to: self
        until: lifted
        ends: attacked
        stacks: "{marked}"
        gives: [{bonus: evasion, amount: "{tokens}"}]

- name: Strategic Approach
  domain: Bone
  level: 2
  recall: 1
  type: ability
  does:
    kind: action
    cost: {tokens: 1}
    note: Use it just before you attack a foe whom you have come within Close of for the first time. The ally must be within Melee of that foe.
    do:
      - choose:
          Advantage:
            - {condition: this, to: self, ends: next attack, gives: [{edge: advantage, rolls: attacks}]}
          Steady an ally:
            - {offer: Pick the ally, targets: ally, then: [{clear: stress, to: target}]}
          A d8 more damage:
            - condition: this
              to: self
              ends: next damage
              gives: [{deal: more, amount: 1d8}]
              rules: [{when: rolls, given: {result: failure}, do: [end: this]}]
    also:
      - when: rests
        given: {rest: long}
        do: &plans
          - remove_tokens: all
          - add_tokens: "{knowledge}"
          - {check: {tokens_below: 1}, then: [add_tokens: 1]}
      - {when: gained, do: *plans}

- name: Brace
  domain: Bone
  level: 3
  recall: 1
  type: ability
  does:
    kind: reaction
    when: marks armor
    given: {marked: 1}
    cost: {stress: 1, armor: 1}
    do: [soften: 1]

- name: Tactician
  domain: Bone
  level: 3
  recall: 1
  type: ability
  features:
    Tactician:
      when: helps
      manual: An ally who borrows your Experience takes off the Hope and adds its bonus by hand.
      do: [move: may also borrow one of the helper's Experiences for a Hope]
    Tag Team Tactics:
      kind: action
      note: Only just before a Tag Team Roll.
      do: [{condition: this, to: self, ends: next roll, gives: [{die: hope, sides: 20}]}]

- name: Boost
  domain: Bone
  level: 4
  recall: 1
  type: ability
  does:
    kind: action
    cost: {stress: 1}
    targets: one
    note: An ally within Close agrees to launch you at someone within Far.
    do:
      - {condition: this, to: self, ends: next damage, gives: [{deal: more, amount: 1d10}]}
      - {move: comes down within Melee of the target, to: self}
      - {attempt: weapon, edge: advantage, fail: [end: Boost]}

- name: Redirect
  domain: Bone
  level: 4
  recall: 1
  type: ability
  does:
    kind: reaction
    when: is missed
    given: {ask: "Was the attacker further off than Melee?"}
    note: Turn it on an adversary within Very Close.
    manual: The GM rolls that attack's damage and deals it to the one you pick.
    do:
      - roll: "{proficiency}d6kh1"
        results:
          6: [{offer: Turn the attack, cost: {stress: 1}, targets: one, then: [move: is struck by it instead]}]

- name: Know Thy Enemy
  domain: Bone
  level: 5
  recall: 1
  type: ability
  does:
    kind: action
    targets: one
    note: Someone whom you are watching.
    do:
      - attempt: instinct
        success:
          - offer: Learn about them
            cost: {hope: 1}
            then:
              - choose:
                  HP and Stress: [say: The GM tells you how much HP and Stress they have left.]
                  Defenses: [say: The GM tells you their thresholds and Difficulty.]
                  Offense: [say: "The GM tells you how they fight, and the dice of their usual attack."]
                  Talents: [say: The GM tells you what Experiences and features they have.]
          - {offer: Take a Fear from the GM, cost: {stress: 1}, then: [lose_fear: 1]}

- name: Signature Move
  domain: Bone
  level: 5
  recall: 1
  type: ability
  does:
    kind: action
    uses: 1
    per: rest
    note: Invent a fighting move that is all your own, and give it a name. Use this just before a roll that features it.
    do:
      - condition: this
        to: self
        gives: [{die: hope, sides: 20}]
        rules: [{when: rolls, do: [{check: {result: success}, then: [clear: stress]}, end: this]}]

- name: Rapid Riposte
  domain: Bone
  level: 6
  recall: 0
  type: ability
  does:
    kind: reaction
    when: is missed
    given: {ask: "Was the attacker within Melee?"}
    cost: {stress: 1}
    manual: To answer with your secondary weapon instead, mark the Stress and deal its damage by hand.
    do: [damage: weapon]

- name: Recovery
  domain: Bone
  level: 6
  recall: 1
  type: ability
  does:
    kind: action
    cost: {hope: 1}
    targets: ally
    note: On a short rest, one of your own moves can come from the long rest's list for free. Use this to give an ally that choice.
    manual: Apply the long rest move by hand, and take one short rest move fewer.
    do: [move: may swap one move of this short rest for a long rest's]

- name: Bone-Touched
  domain: Bone
  level: 7
  recall: 2
  type: ability
  does:
    when: always
    given: {cards: Bone}
    do: [{bonus: agility, amount: 1}]
    also:
      - {when: being hit, given: {cards: Bone}, cost: {hope: 3}, uses: 1, per: rest, do: [amend: miss]}

- name: Cruel Precision
  domain: Bone
  level: 7
  recall: 1
  type: ability
  does:
    kind: action
    note: Your weapon hits add your Finesse. Use this to switch to Agility, or back.
    do:
      - check: {has: Agile Precision}
        then: [end: Agile Precision]
        otherwise: [{condition: Agile Precision, to: self, until: lifted}]
    also:
      - when: dealing damage
        given: {attack: true, weapon: any, lacks: Agile Precision}
        do: [{deal: more, amount: "{finesse}"}]
      - when: dealing damage
        given: {attack: true, weapon: any, has: Agile Precision}
        do: [{deal: more, amount: "{agility}"}]

- name: Breaking Blow
  domain: Bone
  level: 8
  recall: 3
  type: ability
  does:
    kind: reaction
    when: deals damage
    given: {attack: true}
    cost: {stress: 1}
    do:
      - condition: this
        until: lifted
        rules: [{when: taking damage, given: {attack: true}, do: [{take: more, amount: 2d12}, end: this]}]

- name: Wrangle
  domain: Bone
  level: 8
  recall: 1
  type: ability
  does:
    kind: action
    targets: several
    note: Everyone within Close.
    do:
      - {attempt: agility, success: [move: can be herded]}
      - offer: Herd them
        cost: {hope: 1}
        then: [say: "Those you beat, and allies within Close who agree, go where you choose within Close."]

- name: On the Brink
  domain: Bone
  level: 9
  recall: 1
  type: ability
  does:
    when: taking damage
    given: {hp_free_below: 3, severity_below: major}
    do: [take: nothing]

- name: Splintering Strike
  domain: Bone
  level: 9
  recall: 3
  type: ability
  does:
    kind: action
    cost: {hope: 1}
    uses: 1
    per: long rest
    note: One attack roll counts against every foe that your weapon can reach.
    manual: Roll the attack and your weapon's damage by hand. Share that damage as you like among those hit, and add one more damage die to each share.
    do:
      - {offer: It hit nobody, then: [regain: this]}

- name: Deathrun
  domain: Bone
  level: 10
  recall: 1
  type: ability
  does:
    kind: action
    cost: {hope: 3}
    targets: one
    note: Charge in a line, as much as Far. One roll counts, once each, against every foe that your weapon can reach on the way. Pick the one to hurt first.
    manual: Deal damage to the others hit by hand, in any order. The first one hit gets your Proficiency + 1 dice, and each after gets the same roll less one more die.
    do:
      - {condition: this, to: self, ends: next damage, gives: [{deal: proficiency, amount: 1}]}
      - {attempt: weapon, fail: [end: Deathrun]}

- name: Swift Step
  domain: Bone
  level: 10
  recall: 2
  type: ability
  does:
    when: is missed
    do: [{check: {stress_marked: 1}, then: [clear: stress], otherwise: [{gain_hope: 1, to: self}]}]
