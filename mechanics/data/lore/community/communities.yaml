- name: Duneborne
  about: You grew up in the desert, where everything is shared.
  features:
    Oasis:
      note: In a short rest, one die of a downtime move, yours or an ally's, can be rolled again. The better result stands.
      manual: Roll the die again, and if it is higher, clear the difference on that sheet.

- name: Freeborne
  about: Your people threw off a tyrant.
  features:
    Unbound:
      when: rolling
      given: {result: fear, reaction: false}
      optional: true
      uses: 1
      per: session
      do: [amend: with hope]

- name: Frostborne
  about: You were raised where the cold never lets up.
  features:
    Hardy:
      when: rests
      do: [clear: hp]

- name: Hearthborne
  about: You are from a small farming place where everyone knows everyone.
  features:
    Close-Knit:
      kind: action
      count: hope
      cost: {hope: "{count}"}
      uses: 1
      per: long rest
      targets: ally
      note: Another character, within Far.
      do: [gain_hope: "{count}"]

- name: Highborne
  about: You were born to money and rank.
  features:
    Privilege:
      note: Use it before a roll to mix with the nobility, to haggle, or to trade on your good name.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]

- name: Loreborne
  about: You were raised among scholars or statesmen.
  features:
    Well-Read:
      note: Use it before a roll about someone or somewhere well known, if it turns on their past, customs or politics.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]

- name: Orderborne
  about: You were brought up under a creed or a strict rule.
  features:
    Dedicated:
      uses: 1
      per: rest
      note: Write down three principles that you were raised on. Use this before an action roll, and say how the deed lives up to one.
      do: [{condition: this, to: self, ends: next roll, rules: [{when: always, given: {reaction: false}, do: [{die: hope, sides: 20}]}]}]

- name: Reborne
  about: You have lost, left or forgotten the people that you came from.
  features:
    Found Family:
      cost: {hope: 1}
      uses: 1
      per: rest
      note: Before a roll, borrow an Experience from an ally, say what being with them taught you, and pick its bonus. If you ever find a new people, or your old one, you may swap this community for theirs for good.
      do:
        - choose:
            "+2": [{condition: this, to: self, ends: [next roll, next reaction], gives: [{bonus: all, amount: 2}]}]
            "+3": [{condition: this, to: self, ends: [next roll, next reaction], gives: [{bonus: all, amount: 3}]}]
            "+4": [{condition: this, to: self, ends: [next roll, next reaction], gives: [{bonus: all, amount: 4}]}]
            "+5": [{condition: this, to: self, ends: [next roll, next reaction], gives: [{bonus: all, amount: 5}]}]
            "+6": [{condition: this, to: self, ends: [next roll, next reaction], gives: [{bonus: all, amount: 6}]}]
            "+7": [{condition: this, to: self, ends: [next roll, next reaction], gives: [{bonus: all, amount: 7}]}]

- name: Ridgeborne
  about: You grew up high in the mountains.
  features:
    Steady:
      note: Use it before a roll to cross a risky cliff or ledge, to find your way in hard country, or to draw on survival skills.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]

- name: Seaborne
  about: You grew up afloat, or at the water's edge.
  features:
    Know the Tide:
      given: {tokens: 1}
      count: tokens
      cost: {tokens: "{count}"}
      note: You feel how fortune rises and falls. Spend tokens just before an action roll, for +1 each.
      do: [{condition: this, to: self, ends: next roll, stacks: "{count}", gives: [{bonus: actions, amount: "{tokens}"}]}]
      also:
        - {when: rolls, given: {result: fear}, do: [{add_tokens: 1, most: "{level}"}]}
        - {when: session ends, do: [remove_tokens: all]}

- name: Slyborne
  about: You were raised by thieves and swindlers.
  features:
    Scoundrel:
      note: Use it before a roll to bargain with crooks, to spot a lie, or to find somewhere to lie low.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]

- name: Underborne
  about: You grew up below ground.
  features:
    Low-Light Living:
      note: Somewhere dim or deeply shadowed, use it before a roll to hide there, to search it or to notice things in it.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]

- name: Wanderborne
  about: You grew up on the road.
  features:
    Nomadic Pack:
      kind: action
      cost: {hope: 1}
      uses: 1
      per: session
      note: You carry a Nomadic Pack. Agree with the GM on what comes out of it.
      do: [say: The pack turns out to hold some ordinary thing that is just what is needed.]
      also:
        - {when: gained, uses: 1, per: ever, do: [give: Nomadic Pack]}

- name: Warborne
  about: War shaped the place that you are from.
  features:
    Brave Face:
      kind: reaction
      given: {stress_marked: 1, ask: "Were you just made to mark a Stress?"}
      cost: {hope: 1}
      uses: 1
      per: session
      note: Use it straight away, to take that Stress back. It does not cover Stress that you chose to mark.
      do:
        - check: {stress_marked: all}
          then: [choose: {It cost me an HP: [clear: hp], It filled my last slot: [clear: stress]}]
          otherwise: [clear: stress]

- name: Wildborne
  about: You grew up far into the woods.
  features:
    Lightfoot:
      note: You make no sound as you walk. Use it before a roll to go unheard.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
