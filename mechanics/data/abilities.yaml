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
