- name: Bolt Beacon
  domain: Splendor
  level: 1
  recall: 1
  type: spell
  does:
    kind: action
    targets: one
    note: Within Far. They shine for as long as this leaves them Vulnerable.
    do:
      - attempt: spellcast
        success:
          - offer: Loose the bolt
            cost: {hope: 1}
            then: [damage: "{proficiency}d8+2 mag", condition: Vulnerable]

- name: Mending Touch
  domain: Splendor
  level: 1
  recall: 1
  type: spell
  features:
    Mending Touch:
      kind: action
      cost: {hope: 2}
      targets: ally
      note: By touch. It needs a few undisturbed minutes.
      do:
        - choose:
            Clear an HP: [{clear: hp, to: target}]
            Clear a Stress: [{clear: stress, to: target}]
    Mending Touch (confiding):
      kind: action
      cost: {hope: 2}
      uses: 1
      per: long rest
      targets: ally
      note: In place of the usual healing, if in those minutes one of you comes to know the other better.
      do:
        - choose:
            Clear 2 HP: [{clear: hp, to: target, amount: 2}]
            Clear 2 Stress: [{clear: stress, to: target, amount: 2}]

- name: Reassurance
  domain: Splendor
  level: 1
  recall: 0
  type: ability
  does:
    kind: reaction
    when: rolling
    whose: ally
    given: {result: unsuccessful, reaction: false}
    optional: true
    uses: 1
    per: rest
    note: Lend a hand or a kind word, if they want to roll again.
    do: [amend: reroll]

- name: Final Words
  domain: Splendor
  level: 2
  recall: 1
  type: spell
  does:
    kind: action
    note: Question a dead body. It is honest, but knows only what it knew when alive. Whatever you roll, it crumbles afterwards.
    do:
      - attempt: spellcast
        difficulty: 13
        success:
          - check: {result: fear}
            then: [say: You get one answer.]
            otherwise: [say: You get as many as three answers.]
        fail: [say: The body crumbles without a word.]

- name: Healing Hands
  domain: Splendor
  level: 2
  recall: 1
  type: spell
  does:
    kind: action
    given: {target_lacks: Healed by Hands, mine: true}
    cost: {stress: 1}
    targets: ally
    note: Someone else within Melee. It works on each person once between your long rests.
    do:
      - {condition: Healed by Hands, until: lifted, ends: long rest}
      - attempt: spellcast
        difficulty: 13
        success:
          - choose:
              Clear 2 HP: [{clear: hp, to: target, amount: 2}]
              Clear 2 Stress: [{clear: stress, to: target, amount: 2}]
        fail:
          - choose:
              Clear an HP: [{clear: hp, to: target}]
              Clear a Stress: [{clear: stress, to: target}]

- name: Second Wind
  domain: Splendor
  level: 3
  recall: 2
  type: ability
  does:
    when: hits
    optional: true
    uses: 1
    per: rest
    do:
      - choose:
          Clear 3 Stress: [{clear: stress, amount: 3}]
          Clear an HP: [clear: hp]
      - check: {result: hope}
        then:
          - offer: Share it with an ally within Close
            targets: ally
            then:
              - choose:
                  They clear 3 Stress: [{clear: stress, to: target, amount: 3}]
                  They clear an HP: [{clear: hp, to: target}]

- name: Voice of Reason
  domain: Splendor
  level: 3
  recall: 1
  type: ability
  does:
    note: Use it just before you roll to calm a violent scene, or to get someone to go along with you.
    do:
      - {condition: this, to: self, ends: next roll, gives: [{edge: advantage, rolls: actions}]}
    also:
      - {when: dealing damage, given: {stress_marked: all}, do: [{deal: proficiency, amount: 1}]}

- name: Divination
  domain: Splendor
  level: 4
  recall: 1
  type: spell
  does:
    kind: action
    cost: {hope: 3}
    uses: 1
    per: long rest
    note: It can concern anyone, anywhere or anything, in the time soon to come.
    do: [say: "Put one question to the GM, and a vision answers yes or no."]

- name: Life Ward
  domain: Splendor
  level: 4
  recall: 1
  type: spell
  does:
    kind: action
    cost: {hope: 3}
    targets: ally
    note: Someone else within Close. A shining mark spares them one death move.
    do:
      - condition: this
        group: Life Ward
        until: lifted
        ends: long rest
        rules: [{when: defeated, do: [clear: hp, end: this]}]

- name: Shape Material
  domain: Splendor
  level: 5
  recall: 1
  type: spell
  does:
    kind: action
    cost: {hope: 1}
    note: Mold rock, timber, ice or the like by touch, into a crude tool or a doorway, say. The piece is at most your size, and within Close of your hand.
    do: [say: It takes the shape that you want.]

- name: Smite
  domain: Splendor
  level: 5
  recall: 2
  type: spell
  does:
    kind: action
    cost: {hope: 3}
    uses: 1
    per: rest
    note: The charge waits for your next hit with a weapon.
    manual: That hit is magic damage, whatever the weapon. Correct it if the target resists one type or is immune.
    do:
      - condition: this
        to: self
        until: lifted
        rules: [{when: dealing damage, given: {attack: true, weapon: any}, do: [deal: double, end: this]}]

- name: Restoration
  domain: Splendor
  level: 6
  recall: 2
  type: spell
  features:
    Restoration:
      kind: action
      count: tokens
      cost: {tokens: "{count}"}
      targets: ally
      pile: Restoration
      note: By touch. Use it twice to split tokens between HP and Stress.
      do:
        - choose:
            Clear 2 HP a token: [{clear: hp, to: target, amount: "2*{count}"}]
            Clear 2 Stress a token: [{clear: stress, to: target, amount: "2*{count}"}]
      also:
        - {when: gained, do: [{add_tokens: "{spellcast}", most: "{spellcast}"}]}
        - {when: rests, given: {rest: long}, do: [remove_tokens: all, add_tokens: "{spellcast}"]}
    Restoration (cure):
      kind: action
      count: tokens
      cost: {tokens: "{count}"}
      targets: ally
      pile: Restoration
      note: By touch. One token lifts Vulnerable or an affliction of body or magic, though the GM may ask more for a grave one.
      do:
        - choose:
            End Vulnerable: [{end: Vulnerable, to: target}]
            Cure their newest condition: [{end: newest, to: target}]
            Cure something else: [move: is rid of the affliction]

- name: Zone of Protection
  domain: Splendor
  level: 6
  recall: 2
  type: spell
  features:
    Zone of Protection:
      kind: action
      uses: 1
      per: long rest
      targets: allies
      note: Center it anywhere within Far, and pick the allies within Very Close of there. It takes 1 off the first damage that any of them suffers, 2 off the next, and so on to 6.
      do:
        - attempt: spellcast
          difficulty: 16
          success: [remove_tokens: all, add_tokens: 1, {condition: In the Zone, until: lifted}]
          fail: [regain: this]
      also:
        - when: taking damage
          whose: pc
          given: {target_has: In the Zone, mine: true, tokens: 1}
          do:
            - {take: less, amount: "{tokens}"}
            - check: {tokens: 6}
              then: [remove_tokens: all, {end: In the Zone, to: party, mine: true}]
              otherwise: [add_tokens: 1]
    Zone of Protection (enter):
      given: {tokens: 1}
      targets: allies
      pile: Zone of Protection
      note: For allies who step in later. Whoever steps out ends the condition.
      do: [{condition: In the Zone, until: lifted}]

- name: Healing Strike
  domain: Splendor
  level: 7
  recall: 1
  type: spell
  does:
    when: deals damage
    cost: {hope: 2}
    targets: ally
    note: After you hurt an adversary, for someone else within Close.
    do: [{clear: hp, to: target}]

- name: Splendor-Touched
  domain: Splendor
  level: 7
  recall: 2
  type: ability
  features:
    Splendor-Touched:
      when: always
      given: {cards: Splendor}
      note: The token is your one chance between long rests to pay for a wound in Stress or Hope.
      do: [{bonus: severe threshold, amount: 3}]
      also:
        - {when: gained, do: [{add_tokens: 1, most: 1}]}
        - {when: rests, given: {rest: long}, do: [{add_tokens: 1, most: 1}]}
    Splendor-Touched (Stress for HP):
      kind: reaction
      when: [damaged, defeated]
      given: {cards: Splendor, marked: 1, tokens: 1}
      cost: {tokens: 1, stress: "{marked}"}
      pile: Splendor-Touched
      do: [soften: "{marked}"]
    Splendor-Touched (Hope for HP):
      kind: reaction
      when: [damaged, defeated]
      given: {cards: Splendor, marked: 1, tokens: 1}
      cost: {tokens: 1, hope: "{marked}"}
      pile: Splendor-Touched
      do: [soften: "{marked}"]

- name: Shield Aura
  domain: Splendor
  level: 8
  recall: 2
  type: spell
  does:
    kind: action
    cost: {stress: 1}
    targets: ally
    note: Within Very Close. Their Armor Slot takes one more HP off a hit. The aura is spent once it is what brings a hit down to no HP.
    do:
      - condition: this
        group: Shield Aura
        until: lifted
        rules:
          - when: marks armor
            given: {marked: 1}
            do: [soften: 1, {check: {marked_below: 2}, then: [end: this]}]

- name: Stunning Sunlight
  domain: Splendor
  level: 8
  recall: 2
  type: spell
  does:
    kind: action
    targets: several
    note: Every adversary ahead of you, out to Far. Each Hope then burns one whom your roll beat. The Stunned take neither actions nor reactions until they shake it off.
    manual: The GM undoes any reaction that a Stunned adversary makes by itself.
    do:
      - attempt: spellcast
        success:
          - offer: Burn one whom you beat for each Hope
            count: hope
            cost: {hope: "{count}"}
            targets: several
            most: "{count}"
            then:
              - call: []
                difficulty: 14
                success: [damage: 3d20+3 mag]
                fail: [damage: 4d20+5 mag, {condition: Stunned, gives: [cannot: act]}]

- name: Overwhelming Aura
  domain: Splendor
  level: 9
  recall: 2
  type: spell
  does:
    kind: action
    note: Your Presence matches your Spellcast trait while it lasts.
    do:
      - attempt: spellcast
        difficulty: 15
        success:
          - offer: Raise the aura
            cost: {hope: 2}
            then:
              - end: Overwhelming Aura
              - condition: this
                to: self
                until: lifted
                ends: long rest
                gives: [{bonus: presence, amount: "{source_spellcast}-{source_presence}"}]
                rules: [{when: attacked, do: [mark: stress]}]

- name: Salvation Beam
  domain: Splendor
  level: 9
  recall: 2
  type: spell
  features:
    Salvation Beam:
      kind: action
      note: For allies who stand in one line, out to Far. Each Stress becomes a token, worth an HP, to share out among them at once.
      do:
        - attempt: spellcast
          difficulty: 16
          success:
            - offer: Power the beam
              count: stress
              cost: {stress: "{count}"}
              then:
                - remove_tokens: all
                - add_tokens: "{count}"
                - say: Share out the healing with Salvation Beam (heal).
      also:
        - {when: [scene ends, rests], do: [remove_tokens: all]}
    Salvation Beam (heal):
      count: tokens
      cost: {tokens: "{count}"}
      targets: ally
      pile: Salvation Beam
      note: Use it for each ally in the beam, straight after you cast it.
      do: [{clear: hp, to: target, amount: "{count}"}]

- name: Invigoration
  domain: Splendor
  level: 10
  recall: 3
  type: spell
  does:
    kind: action
    count: hope
    cost: {hope: "{count}"}
    note: Use it after you, or an ally within Close, spend a feature that has limited uses. Each Hope is a d6, and you need a 6.
    manual: On a 6, give that feature its use back.
    do:
      - roll: "{count}d6kh1"
        results:
          1-5: [say: The feature stays spent.]
          6: [say: The feature is ready once more.]

- name: Resurrection
  domain: Splendor
  level: 10
  recall: 2
  type: spell
  does:
    kind: action
    given: {lacks: Resurrection Failed}
    note: For one creature that died within the last 100 years. If this vaults the card, it can never be recalled.
    manual: The GM returns a raised character to play, fully recovered.
    do:
      - attempt: spellcast
        difficulty: 20
        success:
          - say: They live again, whole and well.
          - {roll: 1d6, results: {1-5: [vault: this]}}
        fail: [{condition: Resurrection Failed, to: self, until: cure, cure: Wait a week}]
