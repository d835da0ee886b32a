- name: Pick and Pull
  domain: Midnight
  level: 1
  recall: 0
  type: ability
  does:
    note: Use it just before you roll to beat a mundane lock or trap, or to rob someone, quietly or not.
    do:
      - {condition: this, to: self, ends: next roll, gives: [{edge: advantage, rolls: actions}]}

- name: Rain of Blades
  domain: Midnight
  level: 1
  recall: 1
  type: spell
  does:
    kind: action
    cost: {hope: 1}
    targets: several
    note: Everyone within Very Close.
    do:
      - attempt: spellcast
        success:
          - check: {target_has: Vulnerable}
            then: [damage: "{proficiency}d8+2+1d8 mag"]
            otherwise: [damage: "{proficiency}d8+2 mag"]

- name: Uncanny Disguise
  domain: Midnight
  level: 1
  recall: 0
  type: spell
  does:
    kind: action
    cost: {stress: 1}
    note: In a few minutes, take on the look of a humanoid whom you can imagine well. Each action uses up a token, and the look fades after the last.
    do:
      - end: Uncanny Disguise
      - condition: this
        to: self
        until: lifted
        stacks: "{spellcast}"
        rules:
          - when: always
            given: {trait: presence, ask: "Are you trying to escape suspicion?"}
            do: [{edge: advantage, rolls: all}]
          - when: rolls
            do: [{check: {tokens: 2}, then: [remove_tokens: 1], otherwise: [end: this]}]

- name: Midnight Spirit
  domain: Midnight
  level: 2
  recall: 1
  type: spell
  features:
    Midnight Spirit:
      kind: action
      cost: {hope: 1}
      note: A spirit as big as a person fetches and hauls for you. You never have two.
      do: [{condition: this, to: self, until: rest}]
    Midnight Spirit (attack):
      kind: action
      given: {has: Midnight Spirit}
      targets: one
      note: Within Very Far. The spirit flies to them, strikes and is gone.
      do:
        - attempt: spellcast
          success: [damage: "{spellcast}d6 mag", end: Midnight Spirit]

- name: Shadowbind
  domain: Midnight
  level: 2
  recall: 0
  type: spell
  does:
    kind: action
    targets: several
    note: Every adversary within Very Close.
    do: [{attempt: spellcast, success: [condition: Restrained]}]

- name: Chokehold
  domain: Midnight
  level: 3
  recall: 1
  type: ability
  does:
    kind: action
    cost: {stress: 1}
    targets: one
    note: You must be at the back of someone roughly as big as you.
    do:
      - condition: In a Chokehold
        counts_as: vulnerable
        rules: [{when: taking damage, given: {attack: true}, do: [{take: more, amount: 2d6}]}]

- name: Veil of Night
  domain: Midnight
  level: 3
  recall: 1
  type: spell
  does:
    kind: action
    note: Hang a sheet of darkness with both ends within Far. It blocks all sight but yours, so you count as Hidden from foes beyond it. Your next spell ends it.
    do:
      - attempt: spellcast
        difficulty: 13
        success:
          - condition: this
            to: self
            until: lifted
            rules:
              - when: always
                given: {ask: "Is the veil between you and your foes?"}
                do: [{edge: advantage, rolls: attacks}, {edge: disadvantage, rolls: rolls against}]
              - {when: rolls, given: {spell: true}, do: [end: this]}

- name: Stealth Expertise
  domain: Midnight
  level: 4
  recall: 0
  type: ability
  does:
    note: Use it when you or your allies start to sneak through danger. While it lasts, you can turn a sneaking roll from Fear to Hope, for yourself or an ally within Close.
    do: [{condition: this, to: self, until: scene}]
    also:
      - when: rolling
        whose: pc
        given: {result: fear, reaction: false, has: Stealth Expertise, ask: "Is it a roll to sneak, by you or an ally within Close?"}
        cost: {stress: 1}
        do: [amend: with hope]

- name: Glyph of Nightfall
  domain: Midnight
  level: 4
  recall: 1
  type: spell
  does:
    kind: action
    targets: one
    note: Within Very Close. Their Difficulty drops by your Knowledge, and always by at least 1.
    do:
      - attempt: spellcast
        success:
          - offer: Set the glyph on them
            cost: {hope: 1}
            then:
              - {roll: "{knowledge}", results: {}}
              - check: {last: 1}
                then: [{condition: this, gives: [{bonus: difficulty, amount: "-{source_knowledge}"}]}]
                otherwise: [{condition: this, gives: [{bonus: difficulty, amount: -1}]}]

- name: Hush
  domain: Midnight
  level: 5
  recall: 1
  type: spell
  does:
    kind: action
    targets: one
    note: Within Close. Wherever they go, neither they nor anything within Very Close of them can make a sound or cast a spell. Ending it costs the GM a Fear.
    do:
      - attempt: spellcast
        success:
          - offer: Silence them
            cost: {hope: 1}
            then: [{condition: Silenced, group: Hush, ends: source major, gives: [cannot: cast]}]

- name: Phantom Retreat
  domain: Midnight
  level: 5
  recall: 2
  type: spell
  features:
    Phantom Retreat:
      kind: action
      cost: {hope: 1}
      note: Fix the spot where you stand as your way back.
      do: [{condition: this, to: self, until: rest}]
    Phantom Retreat (return):
      kind: action
      given: {has: Phantom Retreat}
      cost: {hope: 1}
      do: [{move: vanishes and turns up at the spot that they fixed, to: self}, end: Phantom Retreat]

- name: Dark Whispers
  domain: Midnight
  level: 6
  recall: 0
  type: spell
  does:
    kind: action
    cost: {stress: 1}
    targets: one
    note: For free, you can talk silently to anyone whom you have ever touched, and they can then reply. Use this to pry into such a person.
    do:
      - attempt: spellcast
        success:
          - say: "The GM tells you one thing about them, as you choose: their whereabouts, their present business, their fears or their dearest love."

- name: Mass Disguise
  domain: Midnight
  level: 6
  recall: 0
  type: spell
  features:
    Mass Disguise:
      kind: action
      cost: {stress: 1}
      targets: allies
      note: It takes a few quiet minutes, and covers everyone willing within Close. The new looks may be remembered or invented, but must be alike in build and size.
      do:
        - condition: this
          until: lifted
          rules:
            - when: always
              given: {trait: presence, ask: "Are you trying to escape suspicion?"}
              do: [{edge: advantage, rolls: all}]
        - stop: Mass Disguise
        - {countdown: Mass Disguise, start: 8, to: self}
      also:
        - {when: countdown, given: {countdown: Mass Disguise}, do: [{end: Mass Disguise, to: party, mine: true}]}
    Mass Disguise (slips):
      given: {running: Mass Disguise}
      note: Use it when the GM says that a consequence wears on the disguise.
      do: [tick: Mass Disguise]

- name: Vanishing Dodge
  domain: Midnight
  level: 7
  recall: 1
  type: spell
  does:
    kind: reaction
    when: is missed
    given: {ask: "Would its damage have been physical?"}
    cost: {hope: 1}
    do:
      - {condition: Hidden, to: self, until: lifted, ends: next roll}
      - {move: steps through shadow to any spot within Close of their attacker, to: self}

- name: Midnight-Touched
  domain: Midnight
  level: 7
  recall: 2
  type: ability
  features:
    Midnight-Touched (Hope for Fear):
      given: {cards: Midnight, hope_below: 1}
      uses: 1
      per: rest
      note: Use it just as the GM gains a Fear.
      do: [lose_fear: 1, {gain_hope: 1, to: self}]
    Midnight-Touched (Fear Die):
      when: dealing damage
      given: {cards: Midnight, attack: true}
      cost: {stress: 1}
      do: [{deal: more, amount: "{fear_die}"}]

- name: Shadowhunter
  domain: Midnight
  level: 8
  recall: 2
  type: ability
  does:
    when: always
    given: {ask: "Are you in gloom or darkness?"}
    do: [{bonus: evasion, amount: 1}, {edge: advantage, rolls: attacks}]

- name: Spellcharge
  domain: Midnight
  level: 8
  recall: 1
  type: spell
  does:
    when: damaged
    given: {type: magic, marked: 1}
    manual: If an Armor Slot lessens the hit without stopping it, take a token off.
    do: [{add_tokens: "{marked}", most: "{spellcast}"}]
    also:
      - when: dealing damage
        given: {attack: true, tokens: 1}
        count: tokens
        cost: {tokens: "{count}"}
        do: [{deal: more, amount: "{count}d6"}]

- name: Night Terror
  domain: Midnight
  level: 9
  recall: 2
  type: spell
  does:
    kind: action
    uses: 1
    per: long rest
    targets: several
    note: Any whom you choose within Very Close see you as a monster. The GM loses a Fear for each who is Horrified, and every Fear so lost is a d6 of damage to them all.
    do:
      - {call: [], difficulty: 16, fail: [{condition: Horrified, counts_as: vulnerable}]}
      - check: {target_has: Horrified, fear: 1}
        then:
          # The tokens hold the stolen Fear, which can't exceed the GM's.
          - {add_tokens: "{targets}", most: "{fear}"}
          - lose_fear: "{tokens}"
          - damage: "{tokens}d6 mag"
          - remove_tokens: all

- name: Twilight Toll
  domain: Midnight
  level: 9
  recall: 1
  type: ability
  does:
    kind: action
    targets: one
    note: Within Far. You earn a token for each success against them that leads to no damage roll.
    do:
      - remove_tokens: all
      - {condition: Tolled, group: Twilight Toll, until: lifted, ends: source rest}
      - {condition: this, to: self, until: rest}
    also:
      - when: rolls
        given: {result: success, has: Twilight Toll, attack: false, ask: "Was it against your Tolled target, with no damage roll?"}
        do: [add_tokens: 1]
      - when: dealing damage
        given: {target_has: Tolled, mine: true, tokens: 1}
        count: tokens
        cost: {tokens: "{count}"}
        do: [{deal: more, amount: "{count}d12"}]
      - {when: rests, do: [remove_tokens: all]}

- name: Eclipse
  domain: Midnight
  level: 10
  recall: 2
  type: spell
  features:
    Eclipse:
      kind: action
      uses: 1
      per: long rest
      note: Everything within Far goes black to all but your side. It helps only those inside it, against adversaries inside it. Ending it costs the GM a Fear.
      do:
        - attempt: spellcast
          difficulty: 16
          success:
            - condition: this
              to: party
              until: lifted
              ends: source severe
              gives: [{edge: disadvantage, rolls: attacks against}]
              rules:
                - {when: hits, given: {result: hope}, do: [mark: stress]}
                - {when: rolls, given: {result: [success, hope], attack: false}, targets: one, do: [mark: stress]}
          fail: [regain: this]
    Eclipse (ends):
      note: Use it once the GM has paid to lift the dark.
      do: [{end: Eclipse, to: party, mine: true}]

- name: Specter of the Dark
  domain: Midnight
  level: 10
  recall: 1
  type: spell
  does:
    kind: action
    cost: {stress: 1}
    note: You drift in the air and through walls, in plain sight. An action roll aimed at anyone else ends it.
    do:
      - condition: Spectral
        to: self
        until: lifted
        ends: next attack
        gives: [immune: physical]
        rules:
          - {when: rolls, given: {attack: false, ask: "Was that roll aimed at someone else?"}, do: [end: this]}
