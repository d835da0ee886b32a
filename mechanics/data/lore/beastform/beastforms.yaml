- name: Agile Scout
  tier: 1
  about: Something small and quick, like a mouse or a fox.
  features:
    Beast Body:
      when: always
      do: [{bonus: agility, amount: 1}, {bonus: evasion, amount: 2}, cannot: [cast, use weapons]]
    Nip:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: agility, success: [damage: "{proficiency}d4 phy"]}]
    Advantages:
      note: Use it before a roll to deceive, locate or sneak.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Agile:
      kind: action
      cost: {hope: 1}
      note: You never make a sound as you move.
      do: [{move: darts as far as Far with no roll, to: self}]
    Fragile:
      when: damaged
      given: {severity: major}
      do: [become: none]

- name: Household Friend
  tier: 1
  about: A pet, like a dog or a cat.
  features:
    Beast Body:
      when: always
      do: [{bonus: instinct, amount: 1}, {bonus: evasion, amount: 2}, cannot: [cast, use weapons]]
    Bite:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: instinct, success: [damage: "{proficiency}d6 phy"]}]
    Advantages:
      note: Use it before a roll to climb, locate or protect.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Good Companion:
      when: always
      do: [{die: help, sides: 8}]
    Fragile:
      when: damaged
      given: {severity: major}
      do: [become: none]

- name: Nimble Grazer
  tier: 1
  about: A light-footed plant eater, like a goat or a deer.
  features:
    Beast Body:
      when: always
      do: [{bonus: agility, amount: 1}, {bonus: evasion, amount: 3}, cannot: [cast, use weapons]]
    Butt:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: agility, success: [damage: "{proficiency}d6 phy"]}]
    Advantages:
      note: Use it before a roll to leap, sneak or sprint.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Elusive Prey:
      kind: reaction
      when: being hit
      cost: {stress: 1}
      do: [{amend: add, amount: 1d4}]
    Fragile:
      when: damaged
      given: {severity: major}
      do: [become: none]

- name: Pack Predator
  tier: 1
  about: One that hunts in company, like a wolf or a hyena.
  features:
    Beast Body:
      when: always
      do: [{bonus: strength, amount: 2}, {bonus: evasion, amount: 1}, cannot: [cast, use weapons]]
    Bite:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: strength, success: [damage: "{proficiency}d8+2 phy"]}]
    Advantages:
      note: Use it before a roll to sprint or track.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
      also: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
    Hobbling Strike:
      when: hits
      given: {target_lacks: Vulnerable}
      cost: {stress: 1}
      note: Within Melee.
      do: [condition: Vulnerable]
    Pack Hunting:
      when: dealing damage
      given: {attack: true, ask: "Did the ally who went just before you attack this target too?"}
      do: [{deal: more, amount: 1d8}]

- name: Aquatic Scout
  tier: 1
  about: A small swimmer, like an octopus or an eel.
  features:
    Beast Body:
      when: always
      do: [{bonus: agility, amount: 1}, {bonus: evasion, amount: 2}, cannot: [cast, use weapons]]
    Nip:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: agility, success: [damage: "{proficiency}d4 phy"]}]
    Advantages:
      note: Use it before a roll to navigate, sneak or swim.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Aquatic: {note: "Water is as easy for you as air, both to breathe and to get about in."}
    Fragile:
      when: damaged
      given: {severity: major}
      do: [become: none]

- name: Stalking Arachnid
  tier: 1
  about: A hunting spider.
  features:
    Beast Body:
      when: always
      do: [{bonus: finesse, amount: 1}, {bonus: evasion, amount: 2}, cannot: [cast, use weapons]]
    Fangs:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do:
        - attempt: finesse
          success:
            - damage: "{proficiency}d6+1 phy"
            - {condition: Poisoned, rules: [{when: spotlight, do: [{damage: 1d10 direct phy, to: self}]}]}
    Advantages:
      note: Use it before a roll to climb or sneak.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
      also: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
    Venomous Bite: {note: "A hit with your Fangs leaves the target Poisoned for a time. Whenever they act, the venom does 1d10 direct physical damage."}
    Webslinger:
      kind: action
      targets: one
      note: Within Close. You can also spin silk for other jobs, and it bears one creature's weight.
      do: [{attempt: finesse, success: [condition: Restrained]}]

- name: Armored Sentry
  tier: 2
  about: Something plated, like a turtle or an armadillo.
  features:
    Beast Body:
      when: always
      do: [{bonus: strength, amount: 1}, {bonus: evasion, amount: 1}, cannot: [cast, use weapons]]
      also: [{when: gained, do: [end: Armored Shell]}]  # left over from the last time in this form
    Slam:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: strength, success: [damage: "{proficiency}d8+2 phy"]}]
    Advantages:
      note: Use it before a roll to dig, locate or protect.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Armored Shell:
      kind: action
      given: {lacks: Armored Shell}
      cost: {armor: 1}
      note: You pull into your shell. End the condition to come out and act.
      do: [{condition: this, to: self, until: scene}]
      also:
        - {when: always, do: [resist: physical]}
        - {when: always, given: {has: Armored Shell}, do: [cannot: act]}
        - when: taking damage
          given: {type: physical, has: Armored Shell}
          do: [{take: less, amount: "{armor_score}"}]
    Cannonball:
      kind: action
      cost: {stress: 1}
      targets: ally
      note: The ally hurls you at an adversary within Close, from their own Use menu. For 1 of your Hope, you bounce on to a second, within Very Close of that one.
      do:
        - condition: this
          until: scene
          rules:
            - targets: one
              do:
                - attempt: [agility, strength]
                  success:
                    - damage: "{proficiency}d12+2 phy"
                    - choose:
                        Bounce on for 1 of their Hope:
                          - {lose_hope: 1, to: source}
                          - {offer: Pick the second target, targets: one, then: [{damage: "{damage} phy", half: true}]}
                          - end: this
                        Stop there: [end: this]
                  fail: [end: this]

- name: Powerful Beast
  tier: 2
  about: A heavy brute, like a bull or a bear.
  features:
    Beast Body:
      when: always
      do: [{bonus: strength, amount: 3}, {bonus: evasion, amount: 1}, cannot: [cast, use weapons]]
    Maul:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: strength, success: [damage: "{proficiency}d10e1+4 phy"]}]
    Advantages:
      note: Use it before a roll to navigate, protect or scare.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Rampage:
      given: {lacks: Rampage}
      cost: {stress: 1}
      note: Use it just before an attack. Also, at no cost, each 1 on the damage dice of your Maul adds a further d10.
      do:
        - condition: this
          to: self
          until: scene
          ends: next damage
          gives: [{deal: proficiency, amount: 1}]
          rules: [{when: misses, do: [end: this]}]
    Thick Hide:
      when: always
      do: [{bonus: thresholds, amount: 2}]

- name: Mighty Strider
  tier: 2
  about: A mount, like a horse or a camel.
  features:
    Beast Body:
      when: always
      do: [{bonus: agility, amount: 1}, {bonus: evasion, amount: 2}, cannot: [cast, use weapons]]
    Hooves:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: agility, success: [damage: "{proficiency}d8+1 phy"]}]
    Advantages:
      note: Use it before a roll to leap, navigate or sprint.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Carrier: {note: "As many as two allies can choose to ride along as you move."}
    Trample:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Run straight ahead, as far as Close. Pick everyone within Melee of your path.
      do: [{attempt: agility, success: [damage: "{proficiency}d8+1 phy", condition: Vulnerable]}]

- name: Striking Serpent
  tier: 2
  about: A venomous snake.
  features:
    Beast Body:
      when: always
      do: [{bonus: finesse, amount: 1}, {bonus: evasion, amount: 2}, cannot: [cast, use weapons]]
    Fangs:
      kind: action
      strike: true
      targets: one
      note: Within Very Close.
      do: [{attempt: finesse, success: [damage: "{proficiency}d8+4 phy"]}]
    Advantages:
      note: Use it before a roll to climb, deceive or sprint.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Venomous Strike:
      kind: action
      targets: several
      note: As many as you like, within Very Close.
      do:
        - attempt: finesse
          success:
            - damage: "{proficiency}d8+4 phy"
            - {condition: Poisoned, rules: [{when: spotlight, do: [{damage: 1d10 direct phy, to: self}]}]}
    Warning Hiss:
      kind: action
      cost: {stress: 1}
      targets: several
      note: As many as you like, within Melee.
      do: [move: backs off to Very Close]

- name: Pouncing Predator
  tier: 2
  about: A big cat.
  features:
    Beast Body:
      when: always
      do: [{bonus: instinct, amount: 1}, {bonus: evasion, amount: 3}, cannot: [cast, use weapons]]
    Claws:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: instinct, success: [damage: "{proficiency}d8+6 phy"]}]
    Advantages:
      note: Use it before a roll to climb or sneak.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
      also: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
    Fleet:
      kind: action
      cost: {hope: 1}
      do: [{move: darts as far as Far with no roll, to: self}]
    Takedown:
      kind: action
      cost: {stress: 1}
      targets: one
      note: You spring into Melee with them. The two extra dice are +2 Proficiency.
      do: [{attempt: instinct, success: [damage: "{proficiency}d8+2d8+6 phy", mark: stress]}]

- name: Winged Beast
  tier: 2
  about: A bird, like a raven or a hawk.
  features:
    Beast Body:
      when: always
      do: [{bonus: finesse, amount: 1}, {bonus: evasion, amount: 3}, cannot: [cast, use weapons]]
    Talons:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: finesse, success: [damage: "{proficiency}d4+2 phy"]}]
    Advantages:
      note: Use it before a roll to deceive, locate or scare.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Bird's-Eye View:
      kind: action
      uses: 1
      per: rest
      note: You can fly whenever you like. Use this from the air.
      do:
        - say: The GM answers one question about what lies beneath, with no roll.
        - offer: Pick the first to roll on the strength of it
          targets: ally
          most: 1
          then: [{condition: this, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Hollow Bones:
      when: always
      do: [{bonus: thresholds, amount: -2}]

- name: Great Predator
  tier: 3
  about: An outsize hunter, like a sabertooth or a dire wolf.
  features:
    Beast Body:
      when: always
      do: [{bonus: strength, amount: 2}, {bonus: evasion, amount: 2}, cannot: [cast, use weapons]]
    Bite:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: strength, success: [damage: "{proficiency}d12+8 phy"]}]
    Advantages:
      note: Use it before a roll to sneak or sprint.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
      also: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
    Carrier: {note: "As many as two allies can choose to ride along as you move."}
    Vicious Maul:
      when: dealing damage
      given: {attack: true}
      cost: {hope: 1}
      do: [{deal: proficiency, amount: 1}, condition: Vulnerable]

- name: Mighty Lizard
  tier: 3
  about: A big reptile, like a crocodile.
  features:
    Beast Body:
      when: always
      do: [{bonus: instinct, amount: 2}, {bonus: evasion, amount: 1}, cannot: [cast, use weapons]]
    Jaws:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: instinct, success: [damage: "{proficiency}d10+7 phy"]}]
    Advantages:
      note: Use it before a roll to sneak or track.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
      also: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
    Physical Defense:
      when: always
      do: [{bonus: thresholds, amount: 3}]
    Snapping Strike:
      when: hits
      given: {target_lacks: Clamped}
      cost: {hope: 1}
      note: Within Melee. You hold them in your mouth.
      do: [{condition: Clamped, counts_as: [restrained, vulnerable]}]

- name: Great Winged Beast
  tier: 3
  about: A bird of prey big enough to ride.
  features:
    Beast Body:
      when: always
      do: [{bonus: finesse, amount: 2}, {bonus: evasion, amount: 3}, cannot: [cast, use weapons]]
    Talons:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: finesse, success: [damage: "{proficiency}d8+6 phy"]}]
    Advantages:
      note: Use it before a roll to deceive, distract or locate.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Bird's-Eye View:
      kind: action
      uses: 1
      per: rest
      note: You can fly whenever you like. Use this from the air.
      do:
        - say: The GM answers one question about what lies beneath, with no roll.
        - offer: Pick the first to roll on the strength of it
          targets: ally
          most: 1
          then: [{condition: this, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Carrier: {note: "As many as two allies can choose to ride along as you move."}

- name: Aquatic Predator
  tier: 3
  about: A sea hunter, like a shark or an orca.
  features:
    Beast Body:
      when: always
      do: [{bonus: agility, amount: 2}, {bonus: evasion, amount: 4}, cannot: [cast, use weapons]]
    Bite:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: agility, success: [damage: "{proficiency}d10+6 phy"]}]
    Advantages:
      note: Use it before a roll to swim or track.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
      also: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
    Aquatic: {note: "Water is as easy for you as air, both to breathe and to get about in."}
    Vicious Maul:
      when: dealing damage
      given: {attack: true}
      cost: {hope: 1}
      do: [{deal: proficiency, amount: 1}, {condition: Vulnerable, until: scene}]

- name: Legendary Beast
  tier: 3
  about: A tier 1 form, grown huge.
  features:
    Beast Body:
      when: always
      do: [cannot: [cast, use weapons]]
      also:
        - when: always
          given: {has: [Agile Scout, Aquatic Scout]}
          do: [{bonus: agility, amount: 2}, {bonus: evasion, amount: 4}]
        - when: always
          given: {has: Household Friend}
          do: [{bonus: instinct, amount: 2}, {bonus: evasion, amount: 4}]
        - when: always
          given: {has: Nimble Grazer}
          do: [{bonus: agility, amount: 2}, {bonus: evasion, amount: 5}]
        - when: always
          given: {has: Pack Predator}
          do: [{bonus: strength, amount: 3}, {bonus: evasion, amount: 3}]
        - when: always
          given: {has: Stalking Arachnid}
          do: [{bonus: finesse, amount: 2}, {bonus: evasion, amount: 4}]
    Strike:
      kind: action
      strike: true
      targets: one
      note: Within Melee. Pick your form with Evolved first.
      do:
        - check: {has: [Agile Scout, Aquatic Scout]}
          then: [{attempt: agility, success: [damage: "{proficiency}d4 phy"]}]
        - check: {has: Household Friend}
          then: [{attempt: instinct, success: [damage: "{proficiency}d6 phy"]}]
        - check: {has: Nimble Grazer}
          then: [{attempt: agility, success: [damage: "{proficiency}d6 phy"]}]
        - check: {has: Pack Predator}
          then: [{attempt: strength, success: [damage: "{proficiency}d8+2 phy"]}]
        - check: {has: Stalking Arachnid}
          then: [{attempt: finesse, success: [damage: "{proficiency}d6+1 phy"]}]
    Advantages:
      note: Use it before a roll that the smaller form has advantage on.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
      also:
        - when: always
          given: {has: [Pack Predator, Stalking Arachnid]}
          do: [{edge: advantage, rolls: attacks}]
    Evolved:
      when: [gained, used]
      note: Pick the tier 1 form that you are a giant of. You have all that it has, with 1 more on its trait and 2 more Evasion.
      manual: Its bonuses, attack and advantages are counted. Apply its other features yourself.
      do:
        - choose:
            Agile Scout: [{condition: Agile Scout, to: self, until: lifted, group: Evolved}]
            Household Friend: [{condition: Household Friend, to: self, until: lifted, group: Evolved}]
            Nimble Grazer: [{condition: Nimble Grazer, to: self, until: lifted, group: Evolved}]
            Pack Predator: [{condition: Pack Predator, to: self, until: lifted, group: Evolved}]
            Aquatic Scout: [{condition: Aquatic Scout, to: self, until: lifted, group: Evolved}]
            Stalking Arachnid: [{condition: Stalking Arachnid, to: self, until: lifted, group: Evolved}]
      also: [{when: dealing damage, do: [{deal: more, amount: 6}]}]

- name: Legendary Hybrid
  tier: 3
  about: Two beasts in one, like a sphinx or a griffon.
  features:
    Beast Body:
      when: always
      do: [{bonus: strength, amount: 2}, {bonus: evasion, amount: 3}, cannot: [cast, use weapons]]
    Rend:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: strength, success: [damage: "{proficiency}d10+8 phy"]}]
    Advantages:
      note: Use it before a roll that one of your four borrowed advantages covers.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Hybrid Features:
      when: gained
      note: This form costs 1 more Stress. It blends two forms of tier 1 or 2, and has four advantages and two features in all, picked from theirs.
      manual: Apply the borrowed features yourself.
      do: [{mark: stress, amount: 1, to: self}]

- name: Massive Behemoth
  tier: 4
  about: A giant of the plains, like a mammoth or a rhinoceros.
  features:
    Beast Body:
      when: always
      do: [{bonus: strength, amount: 3}, {bonus: evasion, amount: 1}, cannot: [cast, use weapons]]
    Gore:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: strength, success: [damage: "{proficiency}d12+12 phy"]}]
    Advantages:
      note: Use it before a roll to locate, protect, scare or sprint.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Carrier: {note: "As many as four allies can choose to ride along as you move."}
    Demolish:
      kind: action
      cost: {hope: 1}
      targets: several
      note: Run straight ahead, as far as Far. Pick everyone within Melee of your path.
      do: [{attempt: strength, success: [damage: "{proficiency}d8+10 phy", condition: Vulnerable]}]
    Undaunted Bulk:
      when: always
      do: [{bonus: thresholds, amount: 2}]

- name: Terrible Lizard
  tier: 4
  about: One of the great dinosaurs.
  features:
    Beast Body:
      when: always
      do: [{bonus: strength, amount: 3}, {bonus: evasion, amount: 2}, cannot: [cast, use weapons]]
    Crush:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: strength, success: [damage: "{proficiency}d12+10 phy"]}]
    Advantages:
      note: Use it before a roll to deceive, scare or track.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
      also: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
    Devastating Strikes:
      when: deals damage
      given: {severity: severe}
      cost: {stress: 1}
      note: Within Melee.
      do: [mark: hp]
    Massive Stride: {note: "Going as far as Far takes no roll. You are too big for broken ground to slow you, unless the GM rules that it does."}

- name: Mythic Aerial Hunter
  tier: 4
  about: A terror of the skies, like a roc or a dragon.
  features:
    Beast Body:
      when: always
      do: [{bonus: finesse, amount: 3}, {bonus: evasion, amount: 4}, cannot: [cast, use weapons]]
    Talons:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: finesse, success: [damage: "{proficiency}d10+11 phy"]}]
    Advantages:
      note: Use it before a roll to deceive, locate or navigate.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
      also: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
    Carrier: {note: "As many as three allies can choose to ride along as you move."}
    Deadly Raptor:
      when: dealing damage
      given: {attack: true, ask: "In this action, did you come straight at them from Close or farther, into Melee?"}
      note: You can fly whenever you like, and any action can take you as far as Far.
      do: [{deal: reroll, amount: "{proficiency}-1"}]

- name: Epic Aquatic Beast
  tier: 4
  about: A giant of the deep, like a whale.
  features:
    Beast Body:
      when: always
      do: [{bonus: agility, amount: 3}, {bonus: evasion, amount: 3}, cannot: [cast, use weapons]]
    Crush:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do:
        - attempt: agility
          success:
            - damage: "{proficiency}d10+10 phy"
            - condition: Restrained
    Advantages:
      note: Use it before a roll to locate, protect, scare or track.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Ocean Master: {note: "Water is as easy for you as air, both to breathe and to get about in. A hit with your Crush leaves the target Restrained for a time, unless you let them go."}
    Unyielding:
      when: marks armor
      note: For an Armor Slot marked against damage. The hit is still softened when you get the slot back.
      do: [{roll: 1d6, results: {5-6: [clear: armor]}}]

- name: Mythic Beast
  tier: 4
  about: A tier 1 or 2 form, grown huge.
  features:
    Beast Body:
      when: always
      do: [cannot: [cast, use weapons]]
      also:
        - when: always
          given: {has: [Agile Scout, Aquatic Scout, Mighty Strider]}
          do: [{bonus: agility, amount: 3}, {bonus: evasion, amount: 5}]
        - when: always
          given: {has: Household Friend}
          do: [{bonus: instinct, amount: 3}, {bonus: evasion, amount: 5}]
        - when: always
          given: {has: Nimble Grazer}
          do: [{bonus: agility, amount: 3}, {bonus: evasion, amount: 6}]
        - when: always
          given: {has: Pack Predator}
          do: [{bonus: strength, amount: 4}, {bonus: evasion, amount: 4}]
        - when: always
          given: {has: [Stalking Arachnid, Striking Serpent]}
          do: [{bonus: finesse, amount: 3}, {bonus: evasion, amount: 5}]
        - when: always
          given: {has: Armored Sentry}
          do: [{bonus: strength, amount: 3}, {bonus: evasion, amount: 4}]
        - when: always
          given: {has: Powerful Beast}
          do: [{bonus: strength, amount: 5}, {bonus: evasion, amount: 4}]
        - when: always
          given: {has: Pouncing Predator}
          do: [{bonus: instinct, amount: 3}, {bonus: evasion, amount: 6}]
        - when: always
          given: {has: Winged Beast}
          do: [{bonus: finesse, amount: 3}, {bonus: evasion, amount: 6}]
    Strike:
      kind: action
      strike: true
      targets: one
      note: Within Melee, or Very Close for a Striking Serpent. Pick your form with Evolved first.
      do:
        - check: {has: [Agile Scout, Aquatic Scout]}
          then: [{attempt: agility, success: [damage: "{proficiency}d6 phy"]}]
        - check: {has: Household Friend}
          then: [{attempt: instinct, success: [damage: "{proficiency}d8 phy"]}]
        - check: {has: Nimble Grazer}
          then: [{attempt: agility, success: [damage: "{proficiency}d8 phy"]}]
        - check: {has: [Pack Predator, Armored Sentry]}
          then: [{attempt: strength, success: [damage: "{proficiency}d10+2 phy"]}]
        - check: {has: Stalking Arachnid}
          then: [{attempt: finesse, success: [damage: "{proficiency}d8+1 phy"]}]
        - check: {has: Powerful Beast}
          then: [{attempt: strength, success: [damage: "{proficiency}d12+4 phy"]}]
        - check: {has: Mighty Strider}
          then: [{attempt: agility, success: [damage: "{proficiency}d10+1 phy"]}]
        - check: {has: Striking Serpent}
          then: [{attempt: finesse, success: [damage: "{proficiency}d10+4 phy"]}]
        - check: {has: Pouncing Predator}
          then: [{attempt: instinct, success: [damage: "{proficiency}d10+6 phy"]}]
        - check: {has: Winged Beast}
          then: [{attempt: finesse, success: [damage: "{proficiency}d6+2 phy"]}]
    Advantages:
      note: Use it before a roll that the smaller form has advantage on.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
      also:
        - when: always
          given: {has: [Pack Predator, Stalking Arachnid, Pouncing Predator]}
          do: [{edge: advantage, rolls: attacks}]
    Evolved:
      when: [gained, used]
      note: Pick the tier 1 or 2 form that you are a giant of. You have all that it has, with 2 more on its trait and 3 more Evasion, and its damage die is a size larger.
      manual: Its bonuses, attack and advantages are counted. Apply its other features yourself.
      do:
        - choose:
            Agile Scout: [{condition: Agile Scout, to: self, until: lifted, group: Evolved}]
            Household Friend: [{condition: Household Friend, to: self, until: lifted, group: Evolved}]
            Nimble Grazer: [{condition: Nimble Grazer, to: self, until: lifted, group: Evolved}]
            Pack Predator: [{condition: Pack Predator, to: self, until: lifted, group: Evolved}]
            Aquatic Scout: [{condition: Aquatic Scout, to: self, until: lifted, group: Evolved}]
            Stalking Arachnid: [{condition: Stalking Arachnid, to: self, until: lifted, group: Evolved}]
            Armored Sentry: [{condition: Armored Sentry, to: self, until: lifted, group: Evolved}]
            Powerful Beast: [{condition: Powerful Beast, to: self, until: lifted, group: Evolved}]
            Mighty Strider: [{condition: Mighty Strider, to: self, until: lifted, group: Evolved}]
            Striking Serpent: [{condition: Striking Serpent, to: self, until: lifted, group: Evolved}]
            Pouncing Predator: [{condition: Pouncing Predator, to: self, until: lifted, group: Evolved}]
            Winged Beast: [{condition: Winged Beast, to: self, until: lifted, group: Evolved}]
      also: [{when: dealing damage, do: [{deal: more, amount: 9}]}]

- name: Mythic Hybrid
  tier: 4
  about: Three beasts in one, like a manticore or a chimera.
  features:
    Beast Body:
      when: always
      do: [{bonus: strength, amount: 3}, {bonus: evasion, amount: 2}, cannot: [cast, use weapons]]
    Rend:
      kind: action
      strike: true
      targets: one
      note: Within Melee.
      do: [{attempt: strength, success: [damage: "{proficiency}d12+10 phy"]}]
    Advantages:
      note: Use it before a roll that one of your five borrowed advantages covers.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]
    Hybrid Features:
      when: gained
      note: This form costs 2 more Stress. It blends three forms of tier 1 to 3, and has five advantages and three features in all, picked from theirs.
      manual: Apply the borrowed features yourself.
      do: [{mark: stress, amount: 2, to: self}]
