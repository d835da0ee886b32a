- name: Intelligent
  does:
    kind: action
    note: Pick one of your companion's Experiences to be 1 higher for good. Use this along with Companion Experience whenever that one applies.
    do: [{condition: this, to: self, ends: next roll, gives: [{bonus: spellcast, amount: 1}]}]

- name: Intelligent II
  does:
    kind: action
    note: Take it after Intelligent. Pick one of your companion's Experiences to be 1 higher for good. Use this along with Companion Experience whenever that one applies.
    do: [{condition: this, to: self, ends: next roll, gives: [{bonus: spellcast, amount: 1}]}]

- name: Intelligent III
  does:
    kind: action
    note: Take it after Intelligent II. Pick one of your companion's Experiences to be 1 higher for good. Use this along with Companion Experience whenever that one applies.
    do: [{condition: this, to: self, ends: next roll, gives: [{bonus: spellcast, amount: 1}]}]

- name: Light in the Dark
  does: {when: always, do: [{bonus: hope slots, amount: 1}]}

- name: Creature Comfort
  does:
    kind: action
    amount: 3
    uses: 1
    per: rest
    given: {tokens: 1}
    pile: Companion's Free Stress
    note: Make a fuss of your companion when all is quiet.
    do:
      - choose:
          Gain a Hope: [{gain_hope: 1, to: self}]
          You both clear a Stress: [clear: stress, {add_tokens: 1, most: "{amount}"}]

- name: Armored
  does:
    kind: reaction
    cost: {armor: 1}
    note: Use it in place of Companion Takes Damage. The Armor Slot is one of yours.
    do: [say: The companion marks no Stress.]

- name: Vicious
  does:
    improves: Companion Attack
    amount: "{proficiency}d8"
    note: Your companion's damage die becomes a d8.

- name: Vicious II
  does:
    improves: Companion Attack
    amount: "{proficiency}d10"
    note: Take it after Vicious. Your companion's damage die becomes a d10.

- name: Vicious III
  does:
    improves: Companion Attack
    amount: "{proficiency}d12"
    note: Take it after Vicious II. Your companion's damage die becomes a d12.

- name: Vicious Reach
  does:
    note: Your companion's attack reaches to Very Close. This is Vicious spent on range, and the two together can be taken three times.

- name: Vicious Reach II
  does:
    note: Take it after Vicious Reach. Your companion's attack reaches to Close. This is Vicious spent on range, and the two together can be taken three times.

- name: Vicious Reach III
  does:
    note: Take it after Vicious Reach II. Your companion's attack reaches to Far. This is Vicious spent on range, and the two together can be taken three times.

- name: Resilient
  features:
    Resilient:
      improves: Companion Recovers
      amount: 4
      note: Your companion has 4 Stress slots.
      also:
        - {when: gained, pile: Companion's Free Stress, do: [{add_tokens: 1, most: 4}]}
    Resilient (Comfort): {improves: Creature Comfort, amount: 4}

- name: Resilient II
  features:
    Resilient II:
      improves: Companion Recovers
      amount: 5
      note: Take it after Resilient. Your companion has 5 Stress slots.
      also:
        - {when: gained, pile: Companion's Free Stress, do: [{add_tokens: 1, most: 5}]}
    Resilient II (Comfort): {improves: Creature Comfort, amount: 5}

- name: Resilient III
  features:
    Resilient III:
      improves: Companion Recovers
      amount: 6
      note: Take it after Resilient II. Your companion has 6 Stress slots.
      also:
        - {when: gained, pile: Companion's Free Stress, do: [{add_tokens: 1, most: 6}]}
    Resilient III (Comfort): {improves: Creature Comfort, amount: 6}

- name: Bonded
  does:
    when: defeated
    given: {tokens: 1, hp_free_below: 1}
    pile: Companion's Free Stress
    note: Your companion runs to you and marks all their free Stress, rolling a d6 for each. Any 6 gets you back on your feet.
    do:
      - {roll: "{tokens}d6kh1", results: {6: [clear: hp]}}
      - remove_tokens: all

- name: Aware
  does:
    manual: Tell the GM that your companion's Evasion is now 12.

- name: Aware II
  does:
    manual: Take it after Aware. Tell the GM that your companion's Evasion is now 14.

- name: Aware III
  does:
    manual: Take it after Aware II. Tell the GM that your companion's Evasion is now 16.
