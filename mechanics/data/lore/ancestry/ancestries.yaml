- name: Aetheris
  about: Winged, haloed people with angels among their forebears.
  features:
    Hallowed Aura:
      kind: reaction
      when: rolling
      whose: ally
      given: {result: fear, reaction: false}
      optional: true
      uses: 1
      per: long rest
      note: They must be within Close.
      do: [amend: with hope]
    Celestial Wings:
      kind: reaction
      when: marks armor
      given: {ask: "Are you in the air?"}
      cost: {hope: 1}
      uses: 1
      per: scene
      note: You can fly. The Hope pays for the Armor Slot, which you get back.
      do: [clear: armor]

- name: Clank
  about: Thinking machines, each built to its own plan.
  features:
    Purposeful Design:
      when: [gained, used]
      uses: 1
      per: ever
      picks: experience
      note: Say who built you and why, then pick the Experience that suits that job.
      do: [hone: 1]
    Efficient:
      when: rests
      given: {rest: short}
      targets: ally
      note: One of your short rest moves can be a long rest move. Take the short version, then upgrade it here, picking whoever it was for. For a project, leave a move unspent.
      do:
        - choose:
            Tend to All Wounds: [{clear: hp, amount: all, to: target}]
            Clear All Stress: [{clear: stress, amount: all}]
            Repair All Armor: [{clear: armor, amount: all, to: target}]
            Work on a Project: [say: Part of the short rest goes to a project.]

- name: Drakona
  about: Scaled dragon folk, wingless but with a dragon's breath.
  features:
    Scales:
      kind: reaction
      when: damaged
      given: {severity: severe, marked: 1}
      cost: {stress: 1}
      do: [soften: 1]
    Elemental Breath:
      kind: action
      targets: several
      note: One target or a group, within Very Close. It counts as a weapon. Settle on its element when you make your character.
      do: [{attempt: instinct, success: [damage: "{proficiency}d8 mag"]}]

- name: Dwarf
  about: Short, broad and very hard to hurt.
  features:
    Thick Skin:
      kind: reaction
      # An Armor Slot may make a Major hit Minor. One rule for both, so that a hit is offered once.
      when: [damaged, marks armor]
      given: {severity_below: major, marked: 1, marked_below: 2}
      cost: {stress: 2}
      do: [soften: 1]
      also:
        - {when: damaged, given: {severity_below: major, marked: 2}, cost: {stress: 2}, do: [soften: 1]}
    Increased Fortitude:
      kind: reaction
      when: taking damage
      given: {type: physical}
      cost: {hope: 3}
      do: [take: half]

- name: Earthkin
  about: Elemental kin, part stone or soil.
  features:
    Stoneskin:
      when: always
      do: [{bonus: armor score, amount: 1}, {bonus: thresholds, amount: 1}]
    Immovable: {note: "Nothing can shift you or pick you up unless you allow it, so long as you are in contact with the ground."}

- name: Elf
  about: Tall, sharp-sensed people who take a trance in place of sleep.
  features:
    Quick Reactions:
      cost: {stress: 1}
      note: Use it just before the reaction roll.
      do: [{condition: this, to: self, ends: next reaction, gives: [{edge: advantage, rolls: reactions}]}]
    Celestial Trance:
      when: always
      note: You spend your rests in a trance.
      do: [{bonus: moves, amount: 1}]

- name: Emberkin
  about: Elemental kin, part fire.
  features:
    Fireproof:
      kind: reaction
      when: damaged
      given: {marked: 1, ask: "Was that damage from fire?"}
      note: No fire harms you, even a magical one. This undoes such a hit.
      do: [soften: all]
    Ignition:
      kind: action
      given: {lacks: Ignition}
      cost: {stress: 1}
      note: Your primary weapon burns, and lights the place brightly.
      do:
        - condition: this
          to: self
          until: scene
          rules: [{when: dealing damage, given: {weapon: primary}, do: [{deal: more, amount: 1d6}]}]

- name: Faerie
  about: Short-lived fliers with something of the insect about them.
  features:
    Luckbender:
      kind: reaction
      when: rolling
      whose: pc
      given: {result: unsuccessful, reaction: false}
      cost: {hope: 3}
      uses: 1
      per: session
      note: For your own action roll, or that of an ally within Close who agrees. It is not offered on a roll that has already succeeded.
      do: [amend: reroll]
    Wings:
      kind: reaction
      when: being hit
      given: {ask: "Are you in the air?"}
      cost: {stress: 1}
      note: You can fly.
      do: [{amend: add, amount: 2}]

- name: Faun
  about: Horned, hoofed goat folk.
  features:
    Caprine Leap: {note: "A jump to any spot within Close is ordinary movement for you, whatever gap or wall is in the way."}
    Kick:
      when: dealing damage
      given: {attack: true, melee: true}
      cost: {stress: 1}
      do:
        - {deal: more, amount: 2d6}
        - say: "The kick sends one of you, your pick, back to Very Close."

- name: Firbolg
  about: Big, furred cattle folk, some of them called minotaurs.
  features:
    Charge:
      kind: action
      given: {ask: "Did a successful Agility roll just bring you into Melee from Far or Very Far?"}
      cost: {stress: 1}
      targets: several
      note: Every target within Melee of where you stop.
      do: [damage: 1d12 phy]
    Unshakable:
      when: marks stress
      manual: Roll your own d6 for any Stress that you had no room for.
      do: [{roll: "{last}d6", each: true, results: {6: [clear: stress]}}]

- name: Fungril
  about: Mushroom folk of every shape and size.
  features:
    Fungril Network:
      kind: action
      note: A success lets you talk with other fungril, however far off they are.
      do: [{attempt: instinct, difficulty: 12, success: [say: The network carries your words.]}]
    Death Connection:
      kind: action
      cost: {stress: 1}
      note: Lay a hand on someone newly dead, and name a feeling or a sensation.
      do: [say: The GM tells you one of their memories that is tied to it.]

- name: Galapa
  about: Unhurried turtle folk.
  features:
    Shell:
      when: always
      do: [{bonus: thresholds, amount: "{proficiency}"}]
    Retract:
      kind: action
      given: {lacks: Retract}
      cost: {stress: 1}
      note: You pull into your shell. End the condition to come out.
      do:
        - condition: this
          to: self
          until: lifted
          gives: [resist: physical, {edge: disadvantage, rolls: actions}, cannot: move]

- name: Giant
  about: Huge, long-armed people with up to three eyes.
  features:
    Endurance:
      when: always
      do: [{bonus: hp slots, amount: 1}]
    Reach: {note: "Whatever you have that works at Melee, from weapons to spells, works out to Very Close."}

- name: Gnome
  about: Small, deft people who can blink from place to place.
  features:
    Nimble Fingers:
      when: rolling
      given: {trait: finesse, result: unsuccessful}
      cost: {hope: 2}
      do: [amend: reroll hope]
      also:
        - when: rolling
          given: {trait: finesse, result: [success, fear], reaction: false}
          cost: {hope: 2}
          do: [amend: reroll hope]
    Flicker Step:
      kind: action
      uses: 1
      per: scene
      do: [{move: "vanishes, and reappears at a spot in sight within Far", to: self}]

- name: Goblin
  about: Small folk whose great eyes and ears miss little.
  features:
    Surefooted:
      note: Disadvantage never applies to your Agility rolls.
      manual: Leave it off when you roll. If a condition would add it, use this first to cancel it.
      do:
        - condition: this
          to: self
          ends: [next roll, next reaction]
          rules: [{when: always, given: {trait: agility}, do: [{edge: advantage, rolls: all}]}]
    Danger Sense:
      kind: reaction
      when: being hit
      whose: pc
      cost: {stress: 1}
      uses: 1
      per: rest
      note: The attack must be on you, or on an ally within Very Close.
      do: [amend: reroll]

- name: Halfling
  about: Small, lucky folk who always know which way is north.
  features:
    Luckbringer:
      when: session starts
      do: [{gain_hope: 1, to: party}]
    Internal Compass:
      when: rolling
      given: {hope_die: 1, result: fear}
      note: A pair of 1s is a critical, so it is left alone.
      do: [amend: reroll hope]

- name: Human
  about: Tireless people who get used to anything.
  features:
    High Stamina:
      when: always
      do: [{bonus: stress slots, amount: 1}]
    Adaptability:
      when: rolling
      given: {result: unsuccessful, experience: true}
      cost: {stress: 1}
      note: Only for a roll that fails.
      do: [amend: reroll]

- name: Infernis
  about: Horned, fanged people with demons among their forebears.
  features:
    Fearless:
      when: rolling
      given: {result: fear, reaction: false}
      cost: {stress: 2}
      do: [amend: with hope]
    Dread Visage:
      note: Use it before a roll to cow someone hostile.
      do: [{condition: this, to: self, ends: [next roll, next reaction], gives: [{edge: advantage, rolls: all}]}]

- name: Katari
  about: Quick, clawed cat folk.
  features:
    Feline Instincts:
      when: rolling
      given: {trait: agility, result: unsuccessful}
      cost: {hope: 2}
      do: [amend: reroll hope]
      also:
        - when: rolling
          given: {trait: agility, result: [success, fear], reaction: false}
          cost: {hope: 2}
          do: [amend: reroll hope]
    Retracting Claws:
      kind: action
      targets: one
      note: Within Melee.
      do: [{attempt: agility, success: [condition: Vulnerable]}]

- name: Orc
  about: Tusked, muscular people who are at their toughest when cornered.
  features:
    Sturdy:
      when: always
      given: {hp_free_below: 2}
      do: [{edge: disadvantage, rolls: attacks against}]
    Tusks:
      when: dealing damage
      given: {attack: true, melee: true}
      cost: {hope: 1}
      do: [{deal: more, amount: 1d6}]

- name: Ribbet
  about: Hopping, web-footed frog folk.
  features:
    Amphibious: {note: "Water is as easy for you as air, both to breathe and to get about in."}
    Long Tongue:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Close, and it counts as a weapon. Just taking hold of something that far away costs nothing.
      do: [{attempt: finesse, success: [damage: "{proficiency}d12 phy"]}]

- name: Simiah
  about: Ape and monkey folk, as handy with their feet as with their fingers.
  features:
    Natural Climber:
      note: Use it before an Agility roll to climb or to keep your balance.
      do:
        - condition: this
          to: self
          ends: [next roll, next reaction]
          rules: [{when: always, given: {trait: agility}, do: [{edge: advantage, rolls: all}]}]
    Nimble:
      when: always
      do: [{bonus: evasion, amount: 1}]

- name: Skykin
  about: Elemental kin, part wind and cloud.
  features:
    Gale Force:
      kind: action
      cost: {stress: 1}
      targets: ally
      note: Yourself, or an ally within Very Close. You also fall only as fast as you wish, at no cost.
      do: [move: rides the wind as far as Very Far]
    Eye of the Storm:
      kind: action
      cost: {hope: 2}
      targets: ally
      note: Yourself, or an ally within Melee.
      do:
        - condition: this
          until: lifted
          group: Eye of the Storm
          gives: [{bonus: evasion, amount: 1}]
          # Under `ends`, this would also end it with the scene.
          rules: [{when: damaged, whose: source, given: {severity: severe}, do: [end: this]}]

- name: Tidekin
  about: Elemental kin, part water.
  features:
    Amphibious: {note: "Water is as easy for you as air, both to breathe and to get about in."}
    Lifespring:
      kind: action
      cost: {stress: 1}
      uses: 1
      per: rest
      targets: ally
      note: Yourself, or an ally within Very Close. You need a little water to hand.
      do: [{clear: hp, to: target}]
