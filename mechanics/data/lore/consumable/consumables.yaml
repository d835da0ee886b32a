- name: Stride Potion
  roll: 1
  does:
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: always, given: {trait: agility}, do: [{bonus: all, amount: 1}]}
          - {when: [rolls, reacts], given: {trait: agility}, do: [end: this]}

- name: Bolster Potion
  roll: 2
  does:
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: always, given: {trait: strength}, do: [{bonus: all, amount: 1}]}
          - {when: [rolls, reacts], given: {trait: strength}, do: [end: this]}

- name: Control Potion
  roll: 3
  does:
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: always, given: {trait: finesse}, do: [{bonus: all, amount: 1}]}
          - {when: [rolls, reacts], given: {trait: finesse}, do: [end: this]}

- name: Attune Potion
  roll: 4
  does:
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: always, given: {trait: instinct}, do: [{bonus: all, amount: 1}]}
          - {when: [rolls, reacts], given: {trait: instinct}, do: [end: this]}

- name: Charm Potion
  roll: 5
  does:
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: always, given: {trait: presence}, do: [{bonus: all, amount: 1}]}
          - {when: [rolls, reacts], given: {trait: presence}, do: [end: this]}

- name: Enlighten Potion
  roll: 6
  does:
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: always, given: {trait: knowledge}, do: [{bonus: all, amount: 1}]}
          - {when: [rolls, reacts], given: {trait: knowledge}, do: [end: this]}

- name: Minor Health Potion
  roll: 7
  does:
    do: [{clear: hp, amount: 1d4}]

- name: Minor Stamina Potion
  roll: 8
  does:
    do: [{clear: stress, amount: 1d4}]

- name: Grindletooth Venom
  roll: 9
  does:
    note: Goes on your primary weapon, which must deal physical damage.
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - when: dealing damage
            given: {weapon: primary, type: physical}
            do: [{deal: more, amount: 1d6}, end: this]

- name: Varik Leaves
  roll: 10
  does:
    do: [{gain_hope: 2, to: self}]

- name: Vial of Moondrip
  roll: 11
  does:
    do: [say: Even pitch dark is clear to your eyes until you rest.]

- name: Unstable Arcane Shard
  roll: 12
  does:
    kind: action
    targets: several
    note: Thrown at one group, out to Far.
    do: [{attempt: finesse, success: [damage: 1d20 mag]}]

- name: Potion of Stability
  roll: 13
  does:
    note: Drink it before you pick your downtime moves.
    do:
      - condition: this
        to: self
        ends: source rest
        gives: [{bonus: moves, amount: 1}]

- name: Improved Grindletooth Venom
  roll: 14
  does:
    note: Goes on your primary weapon, which must deal physical damage.
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - when: dealing damage
            given: {weapon: primary, type: physical}
            do: [{deal: more, amount: 1d8}, end: this]

- name: Morphing Clay
  roll: 15
  does:
    cost: {hope: 1}
    do: [say: "You remould your face, and nobody knows you until you rest."]

- name: Vial of Darksmoke
  roll: 16
  does:
    kind: reaction
    when: being hit
    optional: true
    do: [{amend: add, amount: "{agility}d6kh1"}]

- name: Jumping Root
  roll: 17
  does:
    do: [say: "You get one jump out to Far, and it takes no roll."]

- name: Snap Powder
  roll: 18
  does:
    cost: {stress: 1}
    do: [clear: hp]

- name: Health Potion
  roll: 19
  does:
    do: [{clear: hp, amount: 1d4+1}]

- name: Stamina Potion
  roll: 20
  does:
    do: [{clear: stress, amount: 1d4+1}]

- name: Armor Stitcher
  roll: 21
  does:
    count: hope
    up_to: "{armor_marked}"
    cost: {hope: "{count}"}
    do: [{clear: armor, amount: "{count}"}]

- name: Gill Salve
  roll: 22
  does:
    do: [say: "Water is as good as air to you, for one minute per level."]

- name: Replication Parchment
  roll: 23
  does:
    do: [say: "It takes an exact copy of the page that you press it to, and is plain paper afterwards."]

- name: Improved Arcane Shard
  roll: 24
  does:
    kind: action
    targets: several
    note: Thrown at one group, out to Far.
    do: [{attempt: finesse, success: [damage: 2d20 mag]}]

- name: Major Stride Potion
  roll: 25
  does:
    do: [{condition: this, to: self, until: rest, gives: [{bonus: agility, amount: 1}]}]

- name: Major Bolster Potion
  roll: 26
  does:
    do: [{condition: this, to: self, until: rest, gives: [{bonus: strength, amount: 1}]}]

- name: Major Control Potion
  roll: 27
  does:
    do: [{condition: this, to: self, until: rest, gives: [{bonus: finesse, amount: 1}]}]

- name: Major Attune Potion
  roll: 28
  does:
    do: [{condition: this, to: self, until: rest, gives: [{bonus: instinct, amount: 1}]}]

- name: Major Charm Potion
  roll: 29
  does:
    do: [{condition: this, to: self, until: rest, gives: [{bonus: presence, amount: 1}]}]

- name: Major Enlighten Potion
  roll: 30
  does:
    do: [{condition: this, to: self, until: rest, gives: [{bonus: knowledge, amount: 1}]}]

- name: Blood of the Yorgi
  roll: 31
  does:
    do: [say: "You teleport to any spot in sight, out to Very Far."]

- name: Homet’s Secret Potion
  roll: 32
  does:
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: rolling, given: {attack: true, result: success}, do: [amend: critical, end: this]}

- name: Redthorn Saliva
  roll: 33
  does:
    note: Goes on your primary weapon, which must deal physical damage.
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - when: dealing damage
            given: {weapon: primary, type: physical}
            do: [{deal: more, amount: 1d12}, end: this]

- name: Channelstone
  roll: 34
  does:
    picks: vaulted card
    note: The card must be a spell or a grimoire. You get one use of it. Then put it back with Borrowed card, in your Use menu.
    do:
      - condition: Borrowed card
        to: self
        until: lifted
        gives: [{bonus: loadout, amount: 1}]
        rules: [{picks: card, do: [vault: picked, end: this]}]
      - recall: picked

- name: Mythic Dust
  roll: 35
  does:
    note: Goes on your primary weapon, which must deal magic damage.
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - when: dealing damage
            given: {weapon: primary, type: magic}
            do: [{deal: more, amount: 1d12}, end: this]

- name: Acidpaste
  roll: 36
  does:
    do: [say: It flares and burns through the wall or surface that you smear it on.]

- name: Hopehold Flare
  roll: 37
  does:
    targets: allies
    note: Reaches allies out to Close.
    do:
      - condition: this
        until: scene
        rules:
          - when: spends hope
            do: [{roll: "{last}d6", each: true, results: {6: [{gain_hope: 1, to: self}]}}]

- name: Major Arcane Shard
  roll: 38
  does:
    kind: action
    targets: several
    note: Thrown at one group, out to Far.
    do: [{attempt: finesse, success: [damage: 4d20 mag]}]

- name: Featherbone
  roll: 39
  does:
    do: [say: "You fall as fast or as slowly as you like, for one minute per level."]

- name: Circle of the Void
  roll: 40
  does:
    cost: {stress: 1}
    note: Opens a void out to Far, where nobody can cast and magic damage harms nobody. While it is open, your Use menu lets you say who is inside. The effect ends for anyone who leaves.
    do:
      - condition: Void open
        to: self
        until: scene
        rules:
          - given: {ask: "Are characters inside the void?"}
            targets: allies
            do: [{condition: In the void, until: scene, gives: [immune: magic, cannot: cast]}]
          - given: {ask: "Are adversaries inside the void?"}
            targets: several
            do: [{condition: In the void, until: scene, gives: [immune: magic, cannot: cast]}]

- name: Sun Tree Sap
  roll: 41
  does:
    manual: On a 1, add the scar to your sheet.
    do:
      - roll: 1d6
        results:
          1: [say: You glimpse the far side of death and come back with a scar.]
          2-4: [{clear: stress, amount: 3}]
          5-6: [{clear: hp, amount: 2}]

- name: Dripfang Poison
  roll: 42
  does:
    targets: one
    note: They have to swallow it.
    do: [damage: 8d10 direct mag]

- name: Major Health Potion
  roll: 43
  does:
    do: [{clear: hp, amount: 1d4+2}]

- name: Major Stamina Potion
  roll: 44
  does:
    do: [{clear: stress, amount: 1d4+2}]

- name: Ogre Musk
  roll: 45
  does:
    do: [say: "Until you rest, neither skill nor magic can follow your trail."]

- name: Wingsprout
  roll: 46
  does:
    do: [say: "You grow wings and can fly, for one minute per level."]

- name: Jar of Lost Voices
  roll: 47
  does:
    kind: action
    targets: several
    note: Hurts anyone out to Far who is not braced for the din, which lasts one minute per point of your Instinct.
    do:
      - damage: 6d8 mag
      - {offer: It catches characters too, targets: allies, then: [damage: 6d8 mag]}

- name: Dragonbloom Tea
  roll: 48
  does:
    kind: action
    targets: several
    note: You breathe fire on every adversary ahead of you, out to Close.
    do: [{attempt: instinct, success: [damage: "{proficiency}d20 phy"]}]

- name: Bridge Seed
  roll: 49
  does:
    do: [say: Climbable vines join where you stand to a spot out to Far. They last until you take a short rest.]

- name: Sleeping Sap
  roll: 50
  does:
    note: You sleep the whole night through, and get this when you wake.
    do: [{clear: stress, amount: all}]

- name: Feast of Xuria
  roll: 51
  does:
    do: [{clear: hp, amount: all}, {clear: stress, amount: all}, {gain_hope: 1d4, to: self}]

- name: Bonding Honey
  roll: 52
  does:
    do: [say: Two things that you join with it never come apart.]

- name: Shrinking Potion
  roll: 53
  does:
    note: You are half as big. End it whenever you like.
    do:
      - condition: this
        to: self
        until: rest
        gives: [{bonus: agility, amount: 2}, {bonus: proficiency, amount: -1}]

- name: Growing Potion
  roll: 54
  does:
    note: You are twice as big. End it whenever you like.
    do:
      - condition: this
        to: self
        until: rest
        gives: [{bonus: strength, amount: 2}, {bonus: proficiency, amount: 1}]

- name: Knowledge Stone
  roll: 55
  does:
    note: It works only if you have it on you at your death.
    manual: One ally adds one of your loadout cards to their own loadout or vault.
    do: [say: Something that you knew lives on in a friend.]

- name: Sweet Moss
  roll: 56
  does:
    note: Only while resting.
    do:
      - choose:
          Clear HP: [{clear: hp, amount: 1d10}]
          Clear Stress: [{clear: stress, amount: 1d10}]

- name: Blinding Orb
  roll: 57
  does:
    kind: action
    targets: several
    note: The flash dazzles every target out to Close.
    do: [{condition: Vulnerable, until: lifted, ends: marks hp}]

- name: Death Tea
  roll: 58
  does:
    note: Land a critical attack before you take a long rest, and it slays its target. Otherwise the tea kills you.
    manual: If the tea kills you, record the death yourself.
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: hits, given: {result: critical}, do: [{mark: hp, amount: all}, end: this]}
          - {when: rests, given: {rest: long}, do: [say: The tea has had no other life and takes yours., end: this]}

- name: Mirror of Marigold
  roll: 59
  does:
    kind: reaction
    when: taking damage
    cost: {hope: 1}
    do: [take: nothing]

- name: Stardrop
  roll: 60
  does:
    kind: action
    targets: several
    note: Comets rain on every target out to Very Far.
    do: [damage: 8d20 phy]

- name: Warding Candle
  roll: 1
  table: 2
  does:
    do: [say: "For an hour its light reaches Close, and nobody who means harm to someone inside can step in."]

- name: Iridian Dust
  roll: 2
  table: 2
  does:
    targets: several
    note: Pick those whom the clinging powder coats.
    do:
      - {end: Hidden, to: target}
      - {condition: this, until: lifted, gives: [shrugs: Hidden]}

- name: Verglasian Seed
  roll: 3
  table: 2
  does:
    do: [say: "Water turns to ice at once, out to Close."]

- name: Cupbearer’s Bezoar
  roll: 4
  table: 2
  does:
    do: [say: No poison affects you until you take a long rest.]

- name: Mossmantle Potion
  roll: 5
  table: 2
  does:
    do: [say: You have flawless camouflage in the wild until you rest.]

- name: Lyrebird Lozenge
  roll: 6
  table: 2
  does:
    do: [say: "For this scene, you can speak in the exact voice of anyone whom you have heard."]

- name: Vial of Featherfall
  roll: 7
  table: 2
  does:
    do: [say: "For 10 minutes, no fall hurts you."]

- name: Chimeric Saliva
  roll: 8
  table: 2
  does:
    note: Goes on one physical weapon.
    manual: Until you rest, enter that weapon's damage as magic.
    do: [{condition: this, to: self, until: rest}]

- name: Packet of Space Dust
  roll: 9
  table: 2
  does:
    do: [say: Whatever you dust floats upward for an hour. There is enough for about a hamper's worth of things.]

- name: Pipeweed
  roll: 10
  table: 2
  does:
    targets: allies
    note: Only on a short rest in which you take the Clear Stress move. Pick yourself and everyone else who took it.
    do: [{clear: stress, to: target}]

- name: Deathseer’s Powder
  roll: 11
  table: 2
  does:
    do: [say: "Dusted on someone newly dead, it replays their last minute as a ghostly scene."]

- name: Slayer’s Salt
  roll: 12
  table: 2
  does:
    do: [say: "You pour a line across doorways or windows. While it is whole, the undead can't pass."]

- name: Yakamel Milk
  roll: 13
  table: 2
  does:
    do:
      - condition: this
        to: self
        until: lifted
        rules: [{when: clears hp, do: [end: this, clear: hp]}]

- name: Glowmoss Mushroom
  roll: 14
  table: 2
  does:
    do: [say: Its crumbled bits shed strong blue light until you take a long rest.]

- name: Red Ooze Oil
  roll: 15
  table: 2
  does:
    note: Goes on your primary weapon.
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: dealing damage, given: {weapon: primary}, do: [{deal: more, amount: 1d8 mag}]}
          - when: deals damage
            given: {weapon: primary}
            do:
              - end: this
              - condition: Ignited
                rules: [{when: spotlight, do: [{damage: 1d4 mag, to: self}]}]

- name: Instant Camp
  roll: 16
  table: 2
  does:
    do: [say: "The box springs open as a safe tent for six, and stands until you finish a long rest."]

- name: Bundle of Spiderlegs
  roll: 17
  table: 2
  does:
    do: [say: Walls are as good as floors to you until you rest.]

- name: Ciscan Fog Bottle
  roll: 18
  table: 2
  does:
    note: Mist spreads out to Close. While it hangs there, your Use menu lets you say who steps in.
    do:
      - condition: Ciscan fog
        to: self
        until: scene
        rules:
          - given: {ask: "Did characters enter the mist?"}
            targets: allies
            do: [{clear: stress, to: target}, condition: Hidden]
          - given: {ask: "Did adversaries enter the mist?"}
            targets: several
            do: [{clear: stress, to: target}, condition: Hidden]

- name: Snapthorn Seed
  roll: 19
  table: 2
  does:
    kind: action
    targets: several
    note: Lands anywhere in sight. Its vines seize everyone out to Close from there.
    do:
      - condition: Restrained
      - {offer: It catches characters too, targets: allies, then: [{condition: Restrained, until: temporary}]}

- name: Sprite Bottle
  roll: 20
  table: 2
  does:
    kind: reaction
    when: defeated
    given: {hp_free_below: 1}
    note: It breaks by itself as your last HP is marked.
    do: [{clear: hp, amount: all}]

- name: Gravity Bomb
  roll: 21
  table: 2
  does:
    do: [say: It lands out to Far. Everyone and everything within Close of it is dragged in to Melee of the spot.]

- name: Gossip Flower
  roll: 22
  table: 2
  does:
    do: [say: "Set in earth, it blooms at once and listens for as long as a week. Pick it, and it repeats it all at the same pace and dies."]

- name: Displacement Token
  roll: 23
  table: 2
  does:
    do: [say: "Two false copies of you appear and do as you wish. Damage dispels one, and both fade when you rest."]

- name: Night Hag’s Dust
  roll: 24
  table: 2
  does:
    targets: one
    note: You have to puff it into their face.
    do:
      - condition: this
        until: lifted
        gives: [cannot: clear stress]
        rules: [{when: rests, whose: source, given: {rest: long}, do: [end: this]}]

- name: Self-Sewing Thread
  roll: 25
  table: 2
  does:
    do:
      - choose:
          Clear HP: [clear: hp]
          Clear Armor Slots: [{clear: armor, amount: 2}]

- name: Stonemason’s Fortune
  roll: 26
  table: 2
  does:
    do: [say: "A stone wall springs up where the brick lands: 6 feet high, 10 long and 2 thick."]

- name: Mnemonic Potion
  roll: 27
  table: 2
  does:
    note: The next Experience that you use is free, so its Hope comes back after the roll.
    manual: If you have no Hope to put up, add the Experience as a plain bonus.
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: [rolls, reacts], given: {experience: true}, do: [{gain_hope: 1, to: self}, end: this]}

- name: Salamander Salve
  roll: 28
  table: 2
  does:
    do: [say: Heat can't harm you until you rest.]

- name: Green Ooze Oil
  roll: 29
  table: 2
  does:
    note: Goes on your primary weapon.
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: dealing damage, given: {weapon: primary}, do: [{deal: more, amount: 1d8 mag}]}
          - when: deals damage
            given: {weapon: primary}
            do:
              - end: this
              - {condition: Corroded, gives: [{bonus: thresholds, amount: -2}]}

- name: Sunlight Orb
  roll: 30
  table: 2
  does:
    do: [say: "For 24 hours it looks like a sunny day, out to Very Far."]

- name: Moonlight Orb
  roll: 31
  table: 2
  does:
    do: [say: "For 24 hours it looks like a night under the moon, out to Very Far."]

- name: Midas Flask
  roll: 32
  table: 2
  does:
    note: The gold was one ordinary object, which you douse and lose.
    do: [gain_gold: 1]

- name: Staff of Reversal
  roll: 33
  table: 2
  does:
    do: [say: "You snap it, and one enchantment or magical change of shape out to Far is undone."]

- name: Berserker’s Brew
  roll: 34
  table: 2
  does:
    note: Your Strength rises by your Instinct, and your Finesse and Knowledge fall by as much. The change is at least 1.
    do:
      - {roll: "{instinct}", results: {}}
      - check: {last: 1}
        then:
          - condition: this
            to: self
            until: rest
            ends: defeated
            gives:
              - {bonus: strength, amount: "{source_instinct}"}
              - {bonus: finesse, amount: "-{source_instinct}"}
              - {bonus: knowledge, amount: "-{source_instinct}"}
        otherwise:
          - condition: this
            to: self
            until: rest
            ends: defeated
            gives: [{bonus: strength, amount: 1}, {bonus: finesse, amount: -1}, {bonus: knowledge, amount: -1}]

- name: Emberite Shard
  roll: 35
  table: 2
  does:
    kind: action
    targets: several
    note: Bursts at a spot out to Far, and reaches Close from there.
    do:
      - call: []
        difficulty: 16
        fail:
          - damage: 3d6 mag
          - condition: Ablaze
            until: temporary
            rules:
              - when: attacks
                do: &burn [{roll: 1d4, results: {1: [{mark: hp, to: self}], 4: [end: this]}}]
              - {when: rolls, given: {attack: false}, do: *burn}

- name: Arcticite Shard
  roll: 36
  table: 2
  does:
    kind: action
    targets: several
    note: Bursts at a spot out to Far, and reaches Close from there.
    do:
      - call: []
        difficulty: 16
        fail:
          - damage: 3d6 mag
          - {condition: Restrained, until: temporary}

- name: Fulgurite Shard
  roll: 37
  table: 2
  does:
    kind: action
    targets: several
    note: Bursts at a spot out to Far, and reaches Close from there.
    do:
      - call: []
        difficulty: 16
        fail:
          - damage: 3d6 mag
          - {mark: stress, amount: 1d4}

- name: Demiurge’s Draught
  roll: 38
  table: 2
  does:
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {when: dealing damage, given: {attack: true}, do: [{deal: proficiency, amount: 1}, end: this]}

- name: Cockerel Claw Tea
  roll: 39
  table: 2
  does:
    manual: Restore every use that a long rest would give back to your features.
    do: [say: Your features are as fresh as after a night's sleep.]

- name: Potion of Vigilance
  roll: 40
  table: 2
  does:
    do:
      - condition: this
        to: self
        until: lifted
        ends: marks hp
        gives: [{bonus: evasion, amount: 1}]

- name: Cacophonous Concoction
  roll: 41
  table: 2
  does:
    do: [say: Whoever tries to report your words or deeds of the coming hour produces only gibberish.]

- name: Nightmare Mead
  roll: 42
  table: 2
  does:
    do: [say: You learn what most frightens the next person whose gaze you meet., gain_fear: 1]

- name: Stake of Abjuration
  roll: 43
  table: 2
  does:
    note: Drive it in and declare a law, which holds out to Far from it. Your Use menu then lets you say who breaks it.
    do:
      - condition: this
        to: self
        until: rest
        rules:
          - {given: {ask: "Did an adversary break your law?"}, targets: several, do: [mark: stress]}
          - {given: {ask: "Did a character break your law?"}, targets: allies, do: [mark: stress]}

- name: Psychopomp’s Shroud
  roll: 44
  table: 2
  does:
    do: [say: "Laid on someone newly dead, it holds their ghost, who helps you until dawn and then departs with it."]

- name: Phial of Deep Ink
  roll: 45
  table: 2
  does:
    do: [say: "For an hour you are an octopus-like thing about as big as you were: eight-limbed, pliant, rubbery and able to breathe water."]

- name: Mesmer’s Tonic
  roll: 46
  table: 2
  does:
    do: [say: "Until you rest, you hear the passing thoughts of anyone out to Very Close, and nothing else."]

- name: Invisibility Potion
  roll: 47
  table: 2
  does:
    note: You count as Hidden, and an attack that deals no damage does not reveal you.
    do: [{condition: this, to: self, counts_as: hidden, until: rest, ends: next damage}]

- name: Formoid Serum
  roll: 48
  table: 2
  does:
    do: [say: "For this scene you are 16 million ants, and can still use all your gear, loot and features."]

- name: Steelskin Salve
  roll: 49
  table: 2
  does:
    do:
      - condition: this
        to: self
        until: scene
        gives: [{bonus: thresholds, amount: "{source_tier}"}]

- name: Godling’s Pomelo
  roll: 50
  table: 2
  does:
    do: [{clear: hp, amount: all}, {clear: stress, amount: all}]

- name: Snakeskin Spirit
  roll: 51
  table: 2
  does:
    manual: Take one scar off your sheet.
    do: [say: You shed your skin and a scar goes with it.]

- name: Magic-User’s Malison
  roll: 52
  table: 2
  does:
    picks: vaulted card
    note: The card must hold a spell, and not be vaulted for good. You get one casting. Then put it back with Borrowed card, in your Use menu.
    do:
      - condition: Borrowed card
        to: self
        until: lifted
        gives: [{bonus: loadout, amount: 1}]
        rules: [{picks: card, do: [vault: picked, end: this]}]
      - recall: picked

- name: Quintessential Severant
  roll: 53
  table: 2
  does:
    do: [say: "The blade breaks as it severs one supernatural tie: a charm, a pact, a leash or a holy vow, for instance."]

- name: Mask of the Echoed Self
  roll: 54
  table: 2
  does:
    note: Only as you level up.
    manual: Rearrange your trait scores among your traits as you like.
    do: [say: The mask is your face from now on.]

- name: Necroprancer’s Bell
  roll: 55
  table: 2
  does:
    do: [say: "You smash it, and a mount of bare bones digs itself up to obey you until dawn."]

- name: Drakemantle
  roll: 56
  table: 2
  does:
    note: While it lasts you are part dragon, and can fly.
    do:
      - condition: this
        to: self
        until: scene
        gives: [{bonus: thresholds, amount: 5}, {bonus: proficiency, amount: 1}]

- name: Gambler’s Fallacy
  roll: 57
  table: 2
  does:
    note: Take out the jar, then feed it gold and throw it from your Use menu. It lands out to Far and blasts everyone within Close of the spot. The gold is lost.
    do:
      - condition: this
        to: self
        until: lifted
        rules:
          - {given: {ask: "Put in a handful of gold?"}, cost: {gold: 1}, do: [add_tokens: 1]}
          - given: {tokens: 1, ask: "Throw the jar?"}
            targets: several
            do:
              - {roll: "{tokens}d20", results: {}}
              - damage: "{last} mag"
              - {offer: It catches characters too, targets: allies, then: [damage: "{last} mag"]}
              - end: this

- name: Lionheart Tonic
  roll: 58
  table: 2
  does:
    do:
      - condition: this
        to: self
        until: lifted
        ends: roll with fear
        gives: [{bonus: proficiency, amount: 1}]

- name: Tears of the Undying Hero
  roll: 59
  table: 2
  does:
    manual: If your last HP would be marked while this lasts, skip the death move. Take one more action roll, then sleep until an ally heals you with Tend to Wounds.
    do:
      - condition: this
        to: self
        until: lifted
        ends: long rest
        rules:
          - {when: defeated, do: [say: "You make no death move. You have one more action roll, and then you sleep."]}

- name: Featherstep Potion
  roll: 60
  table: 2
  does:
    do:
      - condition: this
        to: self
        until: rest
        gives: [{bonus: evasion, amount: "{source_tier}"}]
