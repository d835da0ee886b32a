- name: Book of Ava
  domain: Codex
  level: 1
  recall: 2
  type: grimoire
  features:
    Power Push:
      kind: action
      targets: one
      note: Within Melee.
      do: [{attempt: spellcast, success: [move: is hurled out to Far, damage: "{proficiency}d10+2 mag"]}]
    Tava's Armor:
      kind: action
      cost: {hope: 1}
      targets: ally
      note: By touch.
      do: [{condition: this, until: rest, group: Tava's Armor, gives: [{bonus: armor score, amount: 1}]}]
    Ice Spike:
      kind: action
      note: Within Far.
      do: [{attempt: spellcast, difficulty: 12, success: [say: A great spike of ice rises.]}]
    Ice Spike (attack):
      kind: action
      targets: one
      note: Within Far.
      do: [{attempt: spellcast, success: [damage: "{proficiency}d6 phy"]}]

- name: Book of Illiat
  domain: Codex
  level: 1
  recall: 2
  type: grimoire
  features:
    Slumber:
      kind: action
      targets: one
      note: Within Very Close. The GM can wake them for a Fear, on the GM's turn.
      do:
        - attempt: spellcast
          success:
            - {condition: Asleep, until: lifted, ends: damaged, rules: [{cost: {fear: 1}, do: [end: this]}]}
    Arcane Barrage:
      kind: action
      uses: 1
      per: rest
      targets: one
      count: hope
      cost: {hope: "{count}"}
      note: Within Close.
      do: [damage: "{count}d6 mag"]
    Telepathy:
      kind: action
      cost: {hope: 1}
      note: Talk mind to mind with someone in sight. A new casting replaces the link.
      do: [{condition: this, to: self, until: rest}]

- name: Book of Tyfar
  domain: Codex
  level: 1
  recall: 2
  type: grimoire
  features:
    Wild Flame:
      kind: action
      targets: several
      most: 3
      note: Within Melee.
      do: [{attempt: spellcast, success: [damage: 2d6 mag, mark: stress]}]
    Magic Hand:
      kind: action
      note: It works out to Far, and is no bigger or stronger than yours.
      do: [say: A conjured hand appears.]
    Mysterious Mist:
      kind: action
      note: Within Very Close. The fog is temporary, and stays where you put it.
      do: [{attempt: spellcast, difficulty: 13, success: [say: "Fog rolls in, and little inside it can be seen."]}]

- name: Book of Sitil
  domain: Codex
  level: 2
  recall: 2
  type: grimoire
  features:
    Adjust Appearance:
      kind: action
      do: [{move: takes on a stranger's looks and clothes, to: self}]
    Parallela:
      kind: action
      cost: {hope: 2}
      targets: ally
      note: Within Close. The second target must be in the attack's range too.
      manual: If the attack is a spell, deal its damage to the second target by hand.
      do: [{condition: this, until: lifted, ends: next attack, group: Parallela, gives: [reach: 2]}]
    Illusion:
      kind: action
      note: Within Close, and your size at most. It is temporary, fades if you look away, and fools anyone further off than Melee.
      do: [{attempt: spellcast, difficulty: 14, success: [say: A false image takes shape.]}]

- name: Book of Vagras
  domain: Codex
  level: 2
  recall: 2
  type: grimoire
  features:
    Runic Lock:
      kind: action
      uses: 1
      per: rest
      note: Touch something that shuts. A magic user can undo the seal with an hour's work.
      do:
        - attempt: spellcast
          difficulty: 15
          success: [say: It now opens only for those you name.]
          fail: [regain: this]
    Arcane Door:
      kind: action
      note: Not with a foe within Melee. It leads to a spot in sight within Far.
      do:
        - attempt: spellcast
          difficulty: 13
          success: [{offer: Open the portal, cost: {hope: 1}, then: [say: "A portal opens, good for one traveler."]}]
    Reveal:
      kind: action
      note: Within Close.
      do: [{attempt: spellcast, success: [say: Whatever magic was concealing here now shows.]}]

- name: Book of Korvax
  domain: Codex
  level: 3
  recall: 2
  type: grimoire
  features:
    Levitation:
      kind: action
      targets: one
      note: Anyone in sight. The lift is temporary.
      do: [{attempt: spellcast, success: [move: floats up and drifts as much as Close]}]
    Recant:
      kind: action
      cost: {hope: 1}
      targets: one
      note: Within Melee.
      do: [{call: [], difficulty: 15, fail: [move: loses all memory of the past minute's talk with you]}]
    Rune Circle:
      kind: action
      cost: {stress: 1}
      note: A temporary ring at your feet, which stays there. It strikes every foe within Melee of it.
      do:
        - {condition: this, to: self, until: temporary}
        - offer: Strike those inside
          targets: several
          then: &circle [damage: 2d12+4 mag, move: is thrown out to Very Close]
    Rune Circle (entered):
      kind: reaction
      given: {has: Rune Circle}
      targets: several
      note: Foes who come within Melee of the ring.
      do: *circle

- name: Book of Norai
  domain: Codex
  level: 3
  recall: 2
  type: grimoire
  features:
    Mystic Tether:
      kind: action
      targets: one
      note: Within Far. It also drags a flier to the ground.
      do: [{attempt: spellcast, success: [condition: Restrained, mark: stress]}]
    Fireball:
      kind: action
      targets: one
      note: Within Very Far. The blast catches the target and everyone within Very Close of them, friends too.
      do:
        - attempt: spellcast
          success:
            - &blast
              call: []
              difficulty: 13
              fail: [damage: "{proficiency}d20+5 mag"]
              success: [{damage: "{proficiency}d20+5 mag", half: true}]
            - {offer: Other foes in the blast, targets: several, then: [*blast]}
            - {offer: Friends in the blast, targets: allies, then: [*blast]}

- name: Book of Exota
  domain: Codex
  level: 4
  recall: 3
  type: grimoire
  features:
    Repudiate:
      kind: reaction
      uses: 1
      per: rest
      targets: one
      note: Use it just as some magic goes off, and pick whoever is behind it.
      do:
        - attempt: spellcast
          reaction: true
          success: [say: The magic fizzles and does nothing.]
          fail: [regain: this]
    Create Construct:
      kind: action
      cost: {hope: 1}
      note: Nearby things assemble into one servant that follows simple orders, with your traits and Evasion. A new one replaces it. End Construct if it takes any damage.
      do: [{condition: Construct, to: self, until: lifted}]
    Command Construct:
      kind: action
      given: {has: Construct}
      do: [{attempt: spellcast, success: [say: The construct does as it is told.]}]
    Command Construct (attack):
      kind: action
      given: {has: Construct}
      targets: one
      do: [{attempt: spellcast, success: [damage: 2d10+3 phy]}]

- name: Book of Grynn
  domain: Codex
  level: 4
  recall: 2
  type: grimoire
  features:
    Arcane Deflection:
      kind: reaction
      when: taking damage
      whose: pc
      given: {attack: true}
      cost: {hope: 1}
      uses: 1
      per: long rest
      note: For yourself, or anyone on your side within Very Close.
      do: [take: nothing]
    Time Lock:
      kind: action
      note: One object within Far. It hangs frozen in place until you rest.
      do: [say: The object stops dead.]
    Time Lock (hold):
      kind: reaction
      targets: one
      note: Whoever tries to shift the frozen object.
      do: [{attempt: spellcast, success: [say: The object stays put.], fail: [say: The spell breaks.]}]
    Wall of Flame:
      kind: action
      note: Temporary, with both ends within Far. Anyone on its line picks a side as it rises.
      do: [{attempt: spellcast, difficulty: 15, success: [{condition: this, to: self, until: temporary}]}]
    Wall of Flame (foe crosses):
      kind: reaction
      given: {has: Wall of Flame}
      targets: several
      do: [damage: 4d10+3 mag]
    Wall of Flame (ally crosses):
      kind: reaction
      given: {has: Wall of Flame}
      targets: allies
      do: [damage: 4d10+3 mag]

- name: Manifest Wall
  domain: Codex
  level: 5
  recall: 2
  type: spell
  does:
    kind: action
    uses: 1
    per: rest
    note: A temporary wall with both ends within Far, at any tilt, and 50 feet tall at most. You pick which side anything on its line is pushed to. A new casting replaces it.
    do:
      - attempt: spellcast
        difficulty: 15
        success: [{offer: Raise the wall, cost: {hope: 1}, then: [{condition: this, to: self, until: rest}]}]
        fail: [regain: this]

- name: Teleport
  domain: Codex
  level: 5
  recall: 2
  type: spell
  does:
    kind: action
    uses: 1
    per: long rest
    note: Go somewhere that you have visited, with anyone within Close who agrees. Choose how well you know it.
    do:
      - choose:
          Know it by heart (+3):
            - &jump
              attempt: spellcast
              difficulty: 16
              plus: 3
              success: [say: You arrive on the spot.]
              fail: [say: "You land astray, and the worse the roll, the further."]
          Been there often (+1): [{<<: *jump, plus: 1}]
          Been there a few times: [{<<: *jump, plus: 0}]
          Been there once (-2): [{<<: *jump, plus: -2}]

- name: Banish
  domain: Codex
  level: 6
  recall: 0
  type: spell
  does:
    kind: action
    uses: 1
    per: rest
    targets: one
    note: Within Close. The tokens are the Difficulty of their d20 reaction roll to stay in this world, or to return to it. That roll is shown shifted, so that 20 or more succeeds.
    do:
      - attempt: spellcast
        success:
          - add_tokens: "{spellcast}d20kh1"
          - roll: "1d20+20-{tokens}"
            results:
              1-19:
                - condition: Banished
                  until: lifted
                  stacks: "{tokens}"
                  gives: [cannot: act]
                  rules:
                    - when: rolls
                      whose: pc
                      given: {result: fear}
                      do: [remove_tokens: 1, {roll: "1d20+20-{tokens}", results: {20-40: [end: this]}}]
              20-40: [mark: stress, regain: this]
          - remove_tokens: all
        fail: [regain: this]

- name: Sigil of Retribution
  domain: Codex
  level: 6
  recall: 2
  type: spell
  does:
    kind: action
    targets: one
    note: Within Close. Each token is a d8, earned when they hurt one of the party.
    do:
      - gain_fear: 1
      - remove_tokens: all
      - {condition: this, until: lifted, ends: defeated, group: Sigil of Retribution}
    also:
      - when: deals damage
        whose: foe
        given: {target_has: Sigil of Retribution, mine: true}
        do: [{add_tokens: 1, most: "{level}"}]
      - when: dealing damage
        given: {attack: true, tokens: 1, target_has: Sigil of Retribution, mine: true}
        do: [{deal: more, amount: "{tokens}d8"}]
      - when: deals damage
        given: {attack: true, tokens: 1, target_has: Sigil of Retribution, mine: true}
        do: [remove_tokens: all]

- name: Book of Homet
  domain: Codex
  level: 7
  recall: 0
  type: grimoire
  features:
    Pass Through:
      kind: action
      uses: 1
      per: rest
      note: One door or wall within Close, for one crossing.
      do:
        - attempt: spellcast
          difficulty: 13
          success: [say: "You step through it, with everyone who is holding on to you."]
          fail: [regain: this]
    Plane Gate:
      kind: action
      uses: 1
      per: long rest
      note: It leads to somewhere on another plane that you have visited.
      do:
        - attempt: spellcast
          difficulty: 14
          success: [say: A gate stands open until you rest.]
          fail: [regain: this]

- name: Codex-Touched
  domain: Codex
  level: 7
  recall: 2
  type: ability
  features:
    Codex-Touched:
      kind: reaction
      when: rolling
      given: {cards: Codex, spell: true, result: unsuccessful}
      cost: {stress: 1}
      do: [{amend: add, amount: "{proficiency}"}]
    Codex-Touched (swap):
      kind: action
      given: {cards: Codex}
      uses: 1
      per: rest
      picks: vaulted card
      note: The swap has no Recall Cost.
      do: [vault: this, recall: picked]

- name: Book of Vyola
  domain: Codex
  level: 8
  recall: 2
  type: grimoire
  features:
    Memory Delve:
      kind: action
      targets: one
      note: Within Far.
      do: [{attempt: spellcast, success: [say: "Ask one question, and the GM shows you what they remember of it."]}]
    Shared Clarity:
      kind: action
      cost: {hope: 1}
      uses: 1
      per: long rest
      targets: allies
      most: 2
      note: Two who agree to it. Either can take Stress that was meant for the other.
      do:
        - condition: this
          until: rest
          rules:
            - given: {target_has: Shared Clarity, stress_marked: 1, ask: "Are they taking a Stress that you just marked?"}
              targets: ally
              do: [clear: stress, mark: stress]

- name: Safe Haven
  domain: Codex
  level: 8
  recall: 3
  type: spell
  does:
    kind: action
    cost: {hope: 2}
    note: After some quiet minutes, a door within Close opens on your roomy house between worlds. You say who gets in, and can hide the door from inside; anyone can get out. End this when you leave, and the door is gone.
    do: [{condition: this, to: self, until: lifted, gives: [{bonus: moves, amount: 1}]}]

- name: Book of Ronin
  domain: Codex
  level: 9
  recall: 4
  type: grimoire
  features:
    Transform:
      kind: action
      note: You become a lifeless thing of up to double your size.
      do:
        - attempt: spellcast
          difficulty: 15
          success: [{condition: Transformed, to: self, until: lifted, ends: damaged}]
    Eternal Enervation:
      kind: action
      uses: 1
      per: long rest
      targets: one
      note: Within Close. Nothing ever lifts it.
      do: [{attempt: spellcast, success: [{condition: this, counts_as: vulnerable, until: lifted}]}]

- name: Disintegration Wave
  domain: Codex
  level: 9
  recall: 4
  type: spell
  does:
    kind: action
    uses: 1
    per: long rest
    note: Within Far. The GM points out the foes whose Difficulty is at most 18, and you pick from those.
    do:
      - attempt: spellcast
        difficulty: 18
        success:
          - offer: Disintegrate them
            targets: several
            cost: {stress: "{targets}"}
            then:
              - check: {target_difficulty_below: 19}
                then: [{mark: hp, amount: all}, move: is destroyed beyond any revival]
        fail: [regain: this]

- name: Book of Yarrow
  domain: Codex
  level: 10
  recall: 2
  type: grimoire
  features:
    Timejammer:
      kind: action
      note: It is temporary, and breaks when you aim an action roll at anyone else.
      do: [{attempt: spellcast, difficulty: 18, success: [say: "Out to Far, everyone but you is frozen in time."]}]
    Magic Immunity:
      kind: action
      cost: {hope: 5}
      do: [{condition: this, to: self, until: rest, gives: [immune: magic]}]

- name: Transcendent Union
  domain: Codex
  level: 10
  recall: 1
  type: spell
  does:
    kind: action
    cost: {hope: 5}
    uses: 1
    per: long rest
    targets: allies
    note: At least two, who agree to it. Any of them can take Stress or HP that was meant for another.
    do:
      - condition: this
        until: lifted
        ends: source rest
        rules:
          - given: {target_has: Transcendent Union, ask: "Are they taking a Stress or an HP that you just marked?"}
            targets: ally
            do:
              - choose:
                  Pass a Stress: [clear: stress, mark: stress]
                  Pass an HP: [clear: hp, mark: hp]
