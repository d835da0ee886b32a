# Stock abilities, by id. Campaigns store the ids, so none may be renamed. docs/abilities.md has the vocabulary.

# Adversaries
minion:
  when: always
  do: [overflow: "{amount}"]
  note: Any damage defeats it.
horde:
  when: dealing damage
  given: {standard: true, hp_marked: half}
  do: [{deal: instead, amount: "{amount}"}]
relentless:
  when: always
  do: [spotlights: "{amount}"]
momentum:
  kind: reaction
  when: hits
  given: {target: pc}
  do: [gain_fear: 1]
group attack:
  kind: action
  cost: {fear: 1}
  targets: one
  count: kin
  do:
    - attack: roll
      hit: [{damage: "{amount}", times: "{count}"}]
  note: Those within Close of the target rush it together.
slow:
  when: spotlight
  do:
    - check: {has: Winding up}
      then: [end: Winding up]
      otherwise:
        - condition: Winding up
          to: self
          until: scene
          rules: [{when: always, do: [cannot: act]}]
mixed damage:
  when: dealing damage
  given: {standard: true}
  do: [deal: mixed]
fierce:
  when: dealing damage
  do: [{deal: more, amount: 2}]
blighted:
  when: always
  given: {blight: true}
  do: [critical_from: 18]
shadow-touched foe:
  when: always
  do: [critical_from: 19]
vampire's curse:
  when: always
  do: [curse: vampire]
wolf's curse:
  when: always
  do: [curse: wolf]
enviromancer:
  when: always
  do: [casts: habitat]

# Conditions
elusive:
  when: always
  do: [{edge: disadvantage, rolls: attacks against}]
hidden:
  like: elusive
  when: attacks
  do: [end: this]
restrained:
  when: always
  do: [cannot: move]
vulnerable:
  when: always
  do: [{edge: advantage, rolls: rolls against}]
hopeless:
  when: always
  do: [cannot: gain hope]

# Weapons and armor
extra die:
  when: dealing damage
  given: {weapon: this}
  do: [deal: extra die]
quick:
  when: always
  given: {weapon: this}
  cost: {stress: 1}
  do: [reach: 2]
scattershot:
  like: on attack
  when: always
  given: {weapon: this}
  do: [reach: all]
paired:
  amount: "1+{tier}"
  when: dealing damage
  given: {weapon: beside, melee: true}
  do: [{deal: more, amount: "{amount}"}]
ammo:
  when: always
  given: {weapon: this}
  do: [ammo: "{amount}"]
sightline:
  when: always
  given: {weapon: this, declared: Sightline}
  cost: {hope: 2}
  do: [{edge: advantage, rolls: attacks}]
quick shot:
  when: dealing damage
  given: {weapon: beside, declared: Quick Shot}
  cost: {hope: 2}
  do: [{deal: more, amount: "{amount}"}]
roped:
  when: always
  given: {weapon: this}
  do: [rope: true]
resonant:
  when: hits
  given: {weapon: primary, result: critical}
  do: [{gain_hope: 1, to: self}]
bonded:
  when: dealing damage
  given: {weapon: this}
  do: [{deal: more, amount: "{level}"}]
splintering:
  when: always
  do: [{bonus: thresholds, amount: "{armor_free}"}]
warded:
  when: taking damage
  given: {type: magic}
  do: [{take: less, amount: "{armor_score}"}]
quiet:
  when: always
  given: {declared: Quiet}
  do: [{bonus: all, amount: "{amount}"}]
startling:
  kind: action
  cost: {stress: 1}
  do: [say: ""]
on hit:
  when: hits
  given: {weapon: this}
  do: [say: ""]
on attack:
  when: attacks
  given: {weapon: this}
  do: [say: ""]

# The standard weapons. One that is paid for before an attack leaves a condition until that attack.
accelerator:
  cost: {stress: 1}
  uses: 1
  do: [{condition: Accelerating, to: self, ends: next attack}, say: ""]
  also: [{when: dealing damage, given: {weapon: this, has: Accelerating}, do: [deal: proficiency]}]
aimed:
  when: always
  given: {weapon: this, lacks: Steady aim, ask: "Is the target Very Close to you, or in Melee with an ally?"}
  do: [{edge: disadvantage, rolls: attacks}]
  also:
    - cost: {stress: 1}
      given: {lacks: Steady aim}
      do: [{condition: Steady aim, to: self, ends: next attack}]
bolstering:
  when: hits
  given: {weapon: this, result: critical}
  targets: allies
  do: [gain_hope: 1]
  note: Everyone within Close, yourself included.
bouncing:
  count: stress
  cost: {stress: "{count}"}
  do: [add_tokens: "{count}"]
  also:
    - {when: always, given: {weapon: this, tokens: 1}, do: [reach: "1+{tokens}"]}
    - {when: attacks, given: {weapon: this, tokens: 1}, do: [remove_tokens: all]}
braced:
  when: damaged
  given: {target: adversary}
  cost: {stress: 2}
  do: [mark: hp]
  note: Within the weapon's range.
burning:
  when: deals damage
  given: {weapon: this, ask: "Did a damage die show its highest face?"}
  do: [mark: stress]
catalytic:
  when: hits
  given: {weapon: this}
  cost: {stress: 1}
  targets: ally
  do: [{condition: this, until: lifted, ends: next attack, gives: [{bonus: attacks, amount: "{amount}"}]}]
  note: Within Close.
charged:
  when: dealing damage
  given: {weapon: beside}
  cost: {stress: 1}
  do: [deal: proficiency]
concussive:
  when: hits
  given: {weapon: this}
  cost: {hope: 1}
  do: [move: is knocked back to Far]
deadly:
  when: deals damage
  given: {weapon: this, severity: severe}
  do: [mark: hp]
deflecting:
  when: being hit
  cost: {armor: 1}
  do: [{amend: add, amount: "{armor_score}"}]
deflecting free slots:
  when: being hit
  cost: {armor: 1}
  do: [{amend: add, amount: "{armor_free}"}]
destructive:
  when: hits
  given: {weapon: this}
  targets: several
  do: [mark: stress]
  note: Every adversary within Very Close.
devastating:
  cost: {stress: 1}
  given: {lacks: Devastating}
  do: [{condition: Devastating, to: self, ends: next attack}]
  also: [{when: dealing damage, given: {weapon: this, has: Devastating}, do: [{deal: die, amount: 20}]}]
disturbing:
  when: deals damage
  given: {weapon: this, target_hp_free_below: 1}
  do: [{offer: Unnerve those within Close, targets: several, then: [mark: stress]}]
doubled up:
  when: hits
  given: {weapon: beside}
  optional: true
  targets: one
  do: [damage: weapon]
  note: Another target within Melee.
draining:
  when: hits
  given: {weapon: this, target_stress_full: false}
  cost: {hope: 1}
  do: [mark: stress, clear: stress]
dueling:
  when: always
  given: {weapon: this, ask: "Is nobody else within Close of the target?"}
  do: [{edge: advantage, rolls: attacks}]
entangling:
  when: hits
  given: {weapon: beside}
  cost: {hope: 1}
  do: [condition: Vulnerable]
  note: Within Very Close.
eruptive:
  when: deals damage
  given: {weapon: this, melee: true}
  targets: several
  do: [{call: [], difficulty: 14, fail: [{damage: "{damage} mag", half: true}]}]
  note: Every other adversary within Very Close.
ethereal:
  when: attacks
  given: {weapon: this, lacks: Conjured blade}
  do: [{mark: stress, to: self}, {condition: Conjured blade, to: self, until: scene}]
exploding:
  when: dealing damage
  given: {weapon: this}
  do: [deal: exploding]
extending:
  given: {lacks: Extended}
  do:
    - choose:
        Very Close: [{condition: Extended, to: self, ends: next attack, modifiers: {attack rolls: -1}}]
        Close: [{condition: Extended, to: self, ends: next attack, modifiers: {attack rolls: -2}}]
        Far: [{condition: Extended, to: self, ends: next attack, modifiers: {attack rolls: -3}}]
        Very Far: [{condition: Extended, to: self, ends: next attack, modifiers: {attack rolls: -4}}]
focused:
  like: paired
  when: dealing damage
  given: {weapon: beside, melee: false, ask: "Is the target within Very Close?"}
  do: [{deal: more, amount: "{amount}"}]
follow-up:
  when: dealing damage
  given: {weapon: beside, melee: true}
  cost: {stress: 1}
  do: [deal: proficiency]
freezing:
  when: deals damage
  given: {weapon: this, marked: 2}
  do: [condition: Restrained]
grappling:
  when: hits
  given: {weapon: this}
  cost: {hope: 1}
  do: [choose: {Restrain them: [condition: Restrained], Pull them in: [move: is pulled into Melee]}]
greedy:
  when: dealing damage
  given: {weapon: this}
  cost: {gold: 1}
  do: [deal: proficiency]
incendiary:
  when: hits
  given: {weapon: this}
  do:
    - {offer: Burn adversaries Very Close to the target, targets: several, then: [mark: hp]}
    - {offer: Burn characters Very Close to the target, targets: allies, then: [mark: hp]}
inverted:
  when: rolls
  given: {attack: true, spell: false, result: fear}
  do: [{gain_hope: 1, to: self}]
invigorating:
  when: hits
  given: {weapon: this}
  do: [{roll: 1d4, results: {4: [clear: stress]}}]
lifestealing:
  when: hits
  given: {weapon: this}
  do: [{roll: 1d6, results: {6: [choose: {Clear an HP: [clear: hp], Clear a Stress: [clear: stress]}]}}]
locked on:
  when: hits
  given: {weapon: this}
  do: [{condition: Locked On, until: scene}]
  also:
    - {when: rolling, given: {weapon: beside, result: failure, target_has: Locked On}, do: [amend: succeed]}
    - {when: hits, given: {weapon: beside, target_has: Locked On}, do: [{end: Locked On, to: target}]}
magnetic:
  when: attacks
  given: {weapon: this}
  cost: {hope: 1}
  targets: several
  do: [{call: [], difficulty: 16, fail: [mark: stress, move: is pulled into Melee with the target]}]
  note: Every adversary Very Close to the target.
nonlethal:
  when: deals damage
  given: {weapon: this, marked: 1}
  do:
    - check: {target_hp_free_below: 1}
      then: [say: ""]
      otherwise: [{clear: hp, to: target, amount: "{marked}"}, {mark: stress, amount: "{marked}"}]
  manual: If the hit marks their last HP, turn its HP into Stress.
omnipresent:
  when: always
  given: {weapon: this, melee: false}
  do: [{edge: disadvantage, rolls: attacks}]
painful:
  when: hits
  given: {weapon: this}
  do: [{mark: stress, to: self}]
parry:
  amount: 6
  when: is hit
  do: [{roll: "{proficiency}d{amount}", results: {}}, say: ""]
  manual: Take the matching dice off the damage.
persuasive:
  cost: {stress: 1}
  given: {lacks: Persuasive}
  do:
    - condition: Persuasive
      to: self
      rules:
        - {when: always, given: {trait: presence}, do: [{bonus: all, amount: "{amount}"}]}
        - {when: [rolls, reacts], given: {trait: presence}, do: [end: this]}
piercing:
  when: deals damage
  given: {weapon: this, severity_below: major, ask: "Was the damage within 2 of their Major threshold?"}
  do: [mark: hp]
poisonous:
  when: deals damage
  given: {weapon: this, result: fear, marked: 1}
  do: [{mark: stress, amount: "{marked}"}]
pompous:
  when: attacks
  given: {weapon: this}
  do: [{roll: "{presence}", results: {1-99: [say: ""]}}]
  manual: Undo the attack of a wielder whose Presence is above 0.
rebounding:
  like: returning
  when: rolling
  given: {weapon: this, result: failure}
  optional: true
  do: [amend: reroll, {amend: add, amount: -1d6}]
reloading:
  when: attacks
  given: {weapon: this}
  do:
    - {check: {has: Unloaded}, then: [{mark: stress, to: self}, end: Unloaded]}
    - {roll: 1d6, results: {1: [{condition: Unloaded, to: self, until: lifted}]}}
  also: [{cost: {stress: 1}, given: {has: Unloaded}, do: [end: Unloaded]}]
returning:
  when: always
  given: {weapon: this}
  do: [returns: true]
ricochet:
  like: quick
  when: always
  given: {weapon: this}
  do: [returns: true]
scary:
  when: hits
  given: {weapon: this}
  do: [mark: stress]
serrated:
  when: dealing damage
  given: {weapon: this}
  do: [{deal: ones, amount: 8}]
sharpwing:
  when: dealing damage
  given: {weapon: this}
  do: [{deal: more, amount: "{agility}"}]
sheltering:
  when: marks armor
  optional: true
  targets: allies
  do: [{soften: 1, to: target}]
  note: Others within Melee who took the same damage.
targeted:
  when: misses
  given: {spell: false}
  cost: {hope: 1}
  do:
    - condition: this
      to: self
      until: lifted
      rules:
        - {when: rolling, given: {attack: true, spell: false, result: failure}, do: [amend: succeed]}
        - {when: hits, given: {spell: false}, do: [end: this]}
timebending:
  like: on attack
  manual: Attack with no target, then deal the damage to the one you pick.
trusty:
  when: always
  given: {weapon: beside}
  do: [{bonus: attacks, amount: "{amount}"}]
venomous:
  when: deals damage
  given: {weapon: this, severity: major}
  do: [condition: Vulnerable]
volleyed:
  cost: {hope: 1}
  given: {lacks: Volleying}
  do: [{condition: Volleying, to: self, ends: next attack}]
  also:
    - {when: always, given: {weapon: this, has: Volleying}, do: [reach: all]}
    - {when: dealing damage, given: {weapon: this, has: Volleying}, do: [deal: half]}

# The standard armor
absorbing:
  when: damaged
  given: {type: magic}
  optional: true
  uses: 1
  do: [clear: armor]
accursed:
  when: marks hp
  given: {attack: true}
  do: [{roll: 1d4, results: {4: [{mark: stress, amount: "{marked}"}]}}]
aquatic:
  when: always
  given: {trait: agility, ask: "Are you underwater?"}
  do: [{edge: advantage, rolls: all}]
attuned:
  when: always
  do: [{bonus: thresholds, amount: "{tier}"}, {bonus: loadout, amount: -1}]
blessed:
  count: hope
  cost: {hope: "{count}"}
  uses: 1
  per: long rest
  do: [say: ""]
  manual: Add the Hope spent to the Hope Die of Risk It All.
bloodthirsty:
  when: hits
  given: {spell: false, melee: true, result: critical}
  do: [clear: hp]
bulky:
  when: damaged
  given: {severity: severe}
  do: [{mark: stress, to: self}]
burning armor:
  when: attacked
  given: {target: adversary, ask: "Is the attacker within Melee?"}
  do: [mark: stress]
channeling:
  when: always
  do: [{bonus: spellcast, amount: "{amount}"}]
divine:
  when: marks armor
  do: [{gain_hope: 1, to: self}]
enchanted:
  when: always
  do: [{bonus: thresholds, amount: "{spellcast}"}]
fortified:
  when: marks armor
  given: {ask: "Was the slot marked against a hit?"}
  do: [soften: 1]
fortune-favored:
  when: rolling
  given: {result: [failure, hope], reaction: false}
  optional: true
  uses: 1
  do: [amend: succeed, amend: with fear]
ghostwalker:
  cost: {stress: 1}
  uses: 1
  per: rest
  do: [say: ""]
hopeful:
  when: spends hope
  count: armor
  up_to: "{last}"
  cost: {armor: "{count}"}
  do: [{gain_hope: "{count}", to: self}]
impenetrable:
  when: marks hp
  given: {hp_free_below: 1}
  cost: {stress: 1}
  uses: 1
  per: rest
  # A hit may go further than the last HP.
  do: [soften: 1, {check: {hp_free_below: 1}, then: [clear: hp]}]
lined:
  when: taking damage
  given: {severity_below: major}
  cost: {stress: 1}
  do: [take: nothing]
magic armor:
  when: damaged
  given: {type: physical}
  do: [say: ""]
  manual: Mark no Armor Slot against this damage.
magnificent:
  when: always
  do: [{bonus: armor score, amount: "{presence}"}]
mnemonic:
  picks: vaulted card
  uses: 1
  do: [recall: picked]
painful armor:
  when: marks armor
  do: [{mark: stress, to: self}]
physical armor:
  when: damaged
  given: {type: magic}
  do: [say: ""]
  manual: Mark no Armor Slot against this damage.
quick-striding:
  when: always
  do: [shrugs: Restrained]
reinforced:
  when: always
  given: {armor_free_below: 1}
  do: [{bonus: thresholds, amount: "{amount}"}]
resilient:
  when: marks armor
  given: {armor_free_below: 1}
  do: [{roll: 1d6, results: {6: [clear: armor]}}]
resplendent:
  when: spends hope
  optional: true
  uses: 1
  do: [clear: armor]
self-healing:
  when: rests
  do: [clear: armor]
sharp:
  when: dealing damage
  given: {attack: true, melee: true}
  do: [{deal: more, amount: 1d4}]
shifting:
  when: being hit
  cost: {armor: 1}
  do: [amend: disadvantage]
stellar:
  cost: {stress: 1}
  given: {lacks: Stellar}
  do:
    - condition: Stellar
      to: self
      rules:
        - {when: always, given: {spell: true}, do: [{edge: advantage, rolls: all}]}
        - {when: [rolls, reacts], given: {spell: true}, do: [end: this]}
timeslowing:
  when: being hit
  cost: {armor: 1}
  do: [{amend: add, amount: 1d4}]
vitreous:
  when: taking damage
  given: {severity: severe}
  cost: {armor: 2}
  do:
    - take: nothing
    - condition: Cracked armor
      to: self
      until: cure
      cure: a downtime move repairs the armor
      modifiers: {major threshold: -5, severe threshold: -5}

# Transformations
unfed:
  when: always
  do: [{edge: disadvantage, rolls: all}]
blood token:
  when: always
  given: {declared: Token}
  do: [{die: fear, sides: 20}]
wolf form:
  when: always
  do: [{bonus: attacks, amount: 1d10}]
  also:
    - when: dealing damage
      do: [{deal: more, amount: 1d10}]
shadow-touched:
  when: dealing damage
  do: [{deal: more, amount: "{scars}"}]
