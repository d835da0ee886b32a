- name: Deft Deceiver
  domain: Grace
  level: 1
  recall: 0
  type: ability
  does:
    cost: {hope: 1}
    note: Use it just before you roll to fool someone with a lie.
    do:
      - {condition: this, to: self, ends: next roll, gives: [{edge: advantage, rolls: actions}]}

- name: Enrapture
  domain: Grace
  level: 1
  recall: 0
  type: spell
  features:
    Enrapture:
      kind: action
      targets: one
      note: Within Close. Someone Enraptured watches you, sees little else and hears only you.
      do: [{attempt: spellcast, success: [condition: Enraptured]}]
    Enrapture (Stress):
      given: {target_has: Enraptured}
      cost: {stress: 1}
      uses: 1
      per: rest
      targets: one
      note: Only straight after your Enrapture takes hold of them.
      do: [mark: stress]

- name: Inspirational Words
  domain: Grace
  level: 1
  recall: 1
  type: ability
  does:
    cost: {tokens: 1}
    targets: ally
    note: For someone else, as you talk with them.
    do:
      - choose:
          Clear a Stress: [{clear: stress, to: target}]
          Clear an HP: [{clear: hp, to: target}]
          Gain a Hope: [gain_hope: 1]
    also:
      - {when: gained, do: [{add_tokens: "{presence}", most: "{presence}"}]}
      - {when: rests, given: {rest: long}, do: [remove_tokens: all, add_tokens: "{presence}"]}

- name: Tell No Lies
  domain: Grace
  level: 2
  recall: 1
  type: spell
  features:
    Tell No Lies:
      kind: action
      targets: one
      note: Within Very Close. As long as they stay within Close, all that they tell you is honest, though they may keep quiet. Most notice nothing until a truth slips out.
      do: [{attempt: spellcast, success: [{condition: Truthful, until: scene}]}]
    Tell No Lies (no answer):
      given: {target_has: Truthful, mine: true}
      targets: one
      note: Use it when they won't answer your question.
      do: [mark: stress, {end: Truthful, to: target, mine: true}]

- name: Troublemaker
  domain: Grace
  level: 2
  recall: 2
  type: ability
  does:
    kind: action
    uses: 1
    per: rest
    targets: one
    note: Needle someone within Far.
    do:
      - attempt: presence
        success: [{mark: stress, amount: "{proficiency}d4kh1"}]
        fail: [regain: this]

- name: Hypnotic Shimmer
  domain: Grace
  level: 3
  recall: 1
  type: spell
  does:
    kind: action
    uses: 1
    per: rest
    targets: several
    note: A dazzling display, for every adversary ahead of you out to Close. The Stunned take neither actions nor reactions until they shake it off.
    manual: The GM undoes any reaction that a Stunned adversary makes by itself.
    do:
      - attempt: spellcast
        success: [{condition: Stunned, gives: [cannot: act]}, mark: stress]
        fail: [{check: {result: failure}, then: [regain: this]}]

- name: Invisibility
  domain: Grace
  level: 3
  recall: 1
  type: spell
  does:
    kind: action
    targets: ally
    note: You, or an ally within Melee. Only magic can see them. Each action of theirs uses up a token, and they reappear after the last.
    do:
      - attempt: spellcast
        difficulty: 10
        success:
          - offer: Turn them invisible
            cost: {stress: 1}
            then:
              - {end: Invisible, to: target}
              - condition: Invisible
                until: lifted
                group: Invisibility
                stacks: "{spellcast}"
                gives: [{edge: disadvantage, rolls: attacks against}]
                rules:
                  - when: rolls
                    do: [{check: {tokens: 2}, then: [remove_tokens: 1], otherwise: [end: this]}]

- name: Soothing Speech
  domain: Grace
  level: 4
  recall: 1
  type: ability
  does:
    targets: ally
    note: Use it in a short rest, when you Tend to Wounds on someone else and console them as you work.
    do: [{clear: hp, to: target}, {clear: hp, amount: 2}]

- name: Through Your Eyes
  domain: Grace
  level: 4
  recall: 1
  type: spell
  does:
    kind: action
    note: Borrow the sight and hearing of someone within Very Far, and swap between theirs and yours at will. Your next spell or rest ends it.

- name: Thought Delver
  domain: Grace
  level: 5
  recall: 2
  type: spell
  features:
    Thought Delver:
      kind: action
      cost: {hope: 1}
      note: Someone within Far.
      do: [say: You catch the drift of what is uppermost in their mind.]
    Thought Delver (deeper):
      kind: action
      targets: one
      note: Press further into a mind that you are reading. If you roll with Fear, the GM may have them notice.
      do: [{attempt: spellcast, success: [say: You reach the thoughts that they keep buried.]}]

- name: Words of Discord
  domain: Grace
  level: 5
  recall: 1
  type: spell
  does:
    kind: action
    targets: one
    note: Within Melee. After the attack they know that they were used, which hinders your next try on them.
    do:
      - check: {target_has: Wary of Discord, mine: true}
        then:
          - {end: Wary of Discord, to: target, mine: true}
          - attempt: spellcast
            difficulty: 13
            plus: -5
            success: &discord
              - mark: stress
              - move: must turn an attack on another adversary, sparing the party
              - {condition: Wary of Discord, until: lifted}
        otherwise: [{attempt: spellcast, difficulty: 13, success: *discord}]

- name: Never Upstaged
  domain: Grace
  level: 6
  recall: 2
  type: ability
  does:
    kind: reaction
    when: damaged
    given: {attack: true, marked: 1}
    cost: {stress: 1}
    manual: If you mark an Armor Slot against that hit afterwards, take a token off.
    do: [add_tokens: "{marked}"]
    also:
      - when: dealing damage
        given: {attack: true, tokens: 1}
        do: [{deal: more, amount: "5*{tokens}"}]
      - {when: deals damage, given: {attack: true, tokens: 1}, do: [remove_tokens: all]}

- name: Share the Burden
  domain: Grace
  level: 6
  recall: 0
  type: spell
  does:
    kind: action
    uses: 1
    per: rest
    targets: ally
    count: stress
    note: Someone willing, within Melee. They tell you which private thought or feeling crosses over with their Stress.
    do:
      - {clear: stress, to: target, amount: "{count}"}
      - {mark: stress, to: self, amount: "{last}"}
      - {gain_hope: "{last}", to: self}

- name: Endless Charisma
  domain: Grace
  level: 7
  recall: 1
  type: ability
  features:
    Endless Charisma (Hope Die):
      when: rolling
      given: &fell_short {result: unsuccessful, trait: presence, reaction: false, spell: false, attack: false}
      cost: {hope: 1}
      note: &charm Only on a roll to convince, deceive or win someone over, and for one of the two dice. It is offered on Presence rolls.
      do: [amend: reroll hope]
      also:
        - when: rolling
          given: &with_fear {result: [success, fear], trait: presence, reaction: false, spell: false, attack: false}
          cost: {hope: 1}
          do: [amend: reroll hope]
    Endless Charisma (Fear Die):
      when: rolling
      given: *fell_short
      cost: {hope: 1}
      note: *charm
      do: [amend: reroll fear]
      also:
        - {when: rolling, given: *with_fear, cost: {hope: 1}, do: [amend: reroll fear]}

- name: Grace-Touched
  domain: Grace
  level: 7
  recall: 2
  type: ability
  features:
    Grace-Touched (Armor for Stress):
      given: {cards: Grace, stress_marked: 1}
      cost: {armor: 1}
      note: An Armor Slot takes the place of a Stress. Use it as you mark that Stress.
      do: [clear: stress]
    Grace-Touched (Stress for HP):
      when: deals damage
      given: {cards: Grace, marked: 1}
      optional: true
      note: The HP that you cost them become as much Stress.
      manual: If you make them mark HP with no damage, swap those for Stress yourself.
      do: [{clear: hp, to: target, amount: "{marked}"}, {mark: stress, amount: "{last}"}]

- name: Astral Projection
  domain: Grace
  level: 8
  recall: 0
  type: spell
  does:
    kind: action
    cost: {stress: 1}
    uses: 1
    per: long rest
    note: Send a double to any place that you have visited. You look, listen and act through it as if in person. Close study shows it to be magic, and any damage to it ends the spell.
    do: [{condition: this, to: self, until: rest}]

- name: Mass Enrapture
  domain: Grace
  level: 8
  recall: 3
  type: spell
  features:
    Mass Enrapture:
      kind: action
      targets: several
      note: Everyone within Far. Someone Enraptured watches you, sees little else and hears only you.
      do: [{attempt: spellcast, success: [condition: Enraptured]}]
    Mass Enrapture (Stress):
      given: {target_has: Enraptured}
      cost: {stress: 1}
      targets: several
      note: Pick all who are Enraptured. This ends the spell.
      do: [mark: stress, {end: Enraptured, to: target}]

- name: Copycat
  domain: Grace
  level: 9
  recall: 3
  type: spell
  does:
    kind: action
    count: hope
    up_to: 4
    cost: {hope: "{count}"}
    uses: 1
    per: long rest
    note: Borrow a card, up to level 8, from the loadout of someone else in the party. The price in Hope is half its level, rounded up. You lose it early if they vault it.
    manual: Apply the borrowed card's costs and effects yourself.
    do: [{condition: this, to: self, until: rest}]

- name: Master of the Craft
  domain: Grace
  level: 9
  recall: 0
  type: ability
  features:
    Master of the Craft (+3):
      cost: {tokens: 2}
      picks: experience
      pile: Master of the Craft
      note: Take this for one Experience, or +2 for each of two. The card then stays in your vault for good.
      do: [hone: 3, vault: this]
      also:
        - {when: gained, uses: 1, per: ever, pile: Master of the Craft, do: [add_tokens: 2]}
    Master of the Craft (+2):
      cost: {tokens: 1}
      picks: experience
      pile: Master of the Craft
      note: Use it twice, on different Experiences.
      do: [hone: 2, {check: {tokens_below: 1}, then: [vault: this]}]

- name: Encore
  domain: Grace
  level: 10
  recall: 1
  type: spell
  does:
    kind: reaction
    when: deals damage
    whose: ally
    given: {ask: "Is that ally within Close, and did they hurt an adversary?"}
    note: You repeat your ally's damage on the same adversary.
    do:
      - attempt: spellcast
        to: attacker
        success:
          - damage: "{damage}"
          - {check: {result: fear}, then: [vault: this]}

- name: Notorious
  domain: Grace
  level: 10
  recall: 0
  type: ability
  does:
    cost: {stress: 1}
    note: Use it before a roll that trades on your fame. You never pay to eat or drink, and any other price drops by a bag of gold, though not below a handful.
    do:
      - {condition: this, to: self, ends: next roll, gives: [{bonus: actions, amount: 10}]}
