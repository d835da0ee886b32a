- name: Premium Bedroll
  roll: 1
  does:
    when: rests
    do: [clear: stress]

- name: Piper Whistle
  roll: 2
  does:
    note: Its shrill, unmistakable note carries for a mile.

- name: Charging Quiver
  roll: 3
  does:
    note: Use it when your primary weapon shoots arrows from this quiver. End it if you change weapons.
    given: {lacks: Charging Quiver}
    do: [{condition: this, to: self, until: lifted}]
    also:
      - when: dealing damage
        given: {has: Charging Quiver, weapon: primary}
        do: [{deal: more, amount: "{tier}"}]

- name: Alistair’s Torch
  roll: 4
  does:
    note: It kindles whenever you wish, and can turn a whole cavern to daylight.

- name: Speaking Orbs
  roll: 5
  does:
    note: Whoever has one of the two can talk to whoever has the other, however far away.

- name: Manacles
  roll: 6
  does:
    note: Lockable wrist irons, and their key.

- name: Arcane Cloak
  roll: 7
  does:
    note: If you have a Spellcast trait, you can change its hue, fabric and size as you please while you wear it.

- name: Woven Net
  roll: 8
  does:
    kind: action
    targets: one
    note: Only against something small.
    do:
      - attempt: finesse
        success: [{condition: Netted, counts_as: restrained, until: cure, cure: An attack roll of 16 or more}]

- name: Fire Jar
  roll: 9
  does:
    uses: 1
    per: long rest
    do: [say: "You tip it out, and the liquid bursts into flame."]

- name: Suspended Rod
  roll: 10
  does:
    note: Switch it on and it hangs fixed where it is, even in midair, until it is switched off.

- name: Glamour Stone
  roll: 11
  does:
    cost: {hope: 1}
    note: Storing the looks of someone in sight is free.
    do: [say: An illusion makes you look like the person stored in the stone.]

- name: Empty Chest
  roll: 12
  does:
    note: What it holds shows only if you open it with the right password or gesture.

- name: Companion Case
  roll: 13
  does:
    note: It has room for one small pet. With the pet inside, nothing can hurt either of them.

- name: Piercing Arrows
  roll: 14
  does:
    when: dealing damage
    given: {attack: true, spell: false, ask: "Did you shoot one of these arrows?"}
    uses: 3
    per: rest
    do: [{deal: more, amount: "{proficiency}"}]

- name: Valorstone
  roll: 15
  does:
    note: Use it to give Resilient to your armor, if that has no feature. On a 6, your last Armor Slot does its work and stays unmarked. End it if you change armor.
    given: {lacks: Valorstone}
    do: [{condition: this, to: self, until: lifted}]
    also:
      - when: marks armor
        given: {has: Valorstone, armor_free_below: 1}
        do: [{roll: 1d6, results: {6: [clear: armor]}}]

- name: Skeleton Key
  roll: 16
  does:
    note: Use it just before a Finesse roll to unlock a door.
    do: [{condition: this, to: self, ends: next roll, gives: [{edge: advantage, rolls: actions}]}]

- name: Arcane Prism
  roll: 17
  features:
    Light the Prism:
      given: {lacks: Prism spent}
      uses: 1
      per: long rest
      targets: allies
      note: Set it down and pick the allies within Close of it. It stays put while lit, and the bonus ends for anyone who leaves.
      do:
        - {condition: Prism lit, to: self, until: lifted}
        - {condition: Prism light, until: lifted, gives: [{bonus: spellcast, amount: 1}]}
    Enter the Prism's Light:
      given: {has: Prism lit}
      targets: allies
      note: For allies who come within Close of it later.
      do: [{condition: Prism light, until: lifted, gives: [{bonus: spellcast, amount: 1}]}]
    Put Out the Prism:
      given: {has: Prism lit}
      do:
        - {end: [Prism lit, Prism light], to: party}
        - {condition: Prism spent, to: self, until: lifted, ends: long rest}

- name: Minor Stamina Potion Recipe
  roll: 18
  does:
    note: Takes one downtime move and a creature's bone. Use it before you pick your other moves.
    do:
      - give: Minor Stamina Potion
      - {condition: Downtime spent, to: self, ends: source rest, stacks: 1, gives: [{bonus: moves, amount: "-{tokens}"}]}

- name: Minor Health Potion Recipe
  roll: 19
  does:
    note: Takes one downtime move and some bottled blood. Use it before you pick your other moves.
    do:
      - give: Minor Health Potion
      - {condition: Downtime spent, to: self, ends: source rest, stacks: 1, gives: [{bonus: moves, amount: "-{tokens}"}]}

- name: Homing Compasses
  roll: 20
  does:
    note: Each needle of the pair always swings to its twin, at any distance.

- name: Corrector Sprite
  roll: 21
  does:
    uses: 1
    per: rest
    note: A little coach who lives in your ear. Use it just before you attack.
    do: [{condition: this, to: self, ends: next attack, gives: [{edge: advantage, rolls: attacks}]}]

- name: Gecko Gloves
  roll: 22
  does:
    note: Walls and ceilings are yours to crawl on.

- name: Lorekeeper
  roll: 23
  does:
    when: always
    given: {ask: "Are you rolling against a creature in the book?"}
    note: It has room for notes on three enemies.
    do: [{bonus: actions, amount: 1}]

- name: Vial of Darksmoke Recipe
  roll: 24
  does:
    cost: {stress: 1}
    note: Takes one downtime move. Use it before you pick your other moves.
    do:
      - give: Vial of Darksmoke
      - {condition: Downtime spent, to: self, ends: source rest, stacks: 1, gives: [{bonus: moves, amount: "-{tokens}"}]}

- name: Bloodstone
  roll: 25
  does:
    note: Use it to give Brutal to your primary weapon, if that has no feature. End it if you change weapons.
    given: {lacks: Bloodstone}
    do: [{condition: this, to: self, until: lifted}]
    also:
      - {when: dealing damage, given: {has: Bloodstone, weapon: primary}, do: [deal: exploding]}

- name: Greatstone
  roll: 26
  does:
    note: Use it to give Powerful to your primary weapon, if that has no feature. End it if you change weapons.
    given: {lacks: Greatstone}
    do: [{condition: this, to: self, until: lifted}]
    also:
      - {when: dealing damage, given: {has: Greatstone, weapon: primary}, do: [deal: extra die]}

- name: Glider
  roll: 27
  does:
    cost: {stress: 1}
    do: [say: "It opens in mid-fall, and you drift down unhurt."]

- name: Ring of Silence
  roll: 28
  does:
    cost: {hope: 1}
    do: [say: You tread without a sound until you rest.]

- name: Calming Pendant
  roll: 29
  does:
    when: marks stress
    given: {stress_marked: all}
    do: [{roll: 1d6, results: {5-6: [clear: stress]}}]

- name: Dual Flask
  roll: 30
  does:
    note: It keeps two liquids apart, and a catch picks which one pours.

- name: Bag of Ficklesand
  roll: 31
  features:
    Coax the Sand:
      kind: action
      do: [{attempt: presence, difficulty: 10, success: [say: "The bag's weight soars or drops, as you ask."]}]
    Blow the Sand:
      kind: action
      targets: one
      note: You have to get it in their eyes.
      do: [{attempt: finesse, difficulty: 10, success: [condition: Vulnerable]}]

- name: Ring of Resistance
  roll: 32
  does:
    kind: reaction
    when: taking damage
    given: {attack: true}
    optional: true
    uses: 1
    per: long rest
    do: [take: half]

- name: Phoenix Feather
  roll: 33
  does:
    manual: When you Avoid Death, add 1 to the roll that decides the scar. More feathers add nothing.

- name: Box of Many Goods
  roll: 34
  does:
    uses: 1
    per: long rest
    manual: Roll on the consumable table for what you find, and add it to your inventory.
    do:
      - roll: 1d12
        results:
          1-6: [say: There is nothing inside.]
          7-10: [say: "You find a common consumable, picked by chance."]
          11-12: [say: "You find two common consumables, picked by chance."]

- name: Airblade Charm
  roll: 35
  does:
    kind: action
    uses: 3
    per: rest
    targets: one
    note: Hung on a Melee weapon, it carries this attack out to Close.
    do: [attempt: weapon]

- name: Portal Seed
  roll: 36
  does:
    note: Sown, it becomes a gate in 24 hours, leading to wherever else you have sown one. Any magic damage wrecks a gate.

- name: Paragon’s Chain
  roll: 37
  features:
    Dedicate the Chain:
      pile: Dedication
      note: Takes one downtime move, in which you bind the chain to a belief of yours. Use it before you pick your other moves.
      do:
        - {add_tokens: 1, most: 1}
        - {condition: Downtime spent, to: self, ends: source rest, stacks: 1, gives: [{bonus: moves, amount: "-{tokens}"}]}
    Live by the Chain:
      pile: Dedication
      given: {tokens: 1}
      cost: {hope: 1}
      uses: 1
      per: long rest
      note: Use it just before a roll that plainly serves that belief.
      do:
        - {condition: this, to: self, ends: [next roll, next reaction], gives: [{die: hope, sides: 20}]}

- name: Elusive Amulet
  roll: 38
  does:
    uses: 1
    per: long rest
    note: Keep still, and you stay Hidden even from someone with a clear view.
    do: [{condition: this, to: self, counts_as: hidden, until: cure, cure: Moving}]

- name: Hopekeeper Locket
  roll: 39
  does:
    given: {hope_below: 1}
    cost: {tokens: 1}
    do: [{gain_hope: 1, to: self}]
    also:
      - when: rests
        given: {rest: long, hope: 6, tokens_below: 1}
        cost: {hope: 1}
        do: [add_tokens: 1]

- name: Infinite Bag
  roll: 40
  does:
    note: It never fills up, and whatever you put in is always to hand.

- name: Stride Relic
  roll: 41
  does:
    when: always
    note: No other relic may be carried with it.
    do: [{bonus: agility, amount: 1}]

- name: Bolster Relic
  roll: 42
  does:
    when: always
    note: No other relic may be carried with it.
    do: [{bonus: strength, amount: 1}]

- name: Control Relic
  roll: 43
  does:
    when: always
    note: No other relic may be carried with it.
    do: [{bonus: finesse, amount: 1}]

- name: Attune Relic
  roll: 44
  does:
    when: always
    note: No other relic may be carried with it.
    do: [{bonus: instinct, amount: 1}]

- name: Charm Relic
  roll: 45
  does:
    when: always
    note: No other relic may be carried with it.
    do: [{bonus: presence, amount: 1}]

- name: Enlighten Relic
  roll: 46
  does:
    when: always
    note: No other relic may be carried with it.
    do: [{bonus: knowledge, amount: 1}]

- name: Honing Relic
  roll: 47
  does:
    picks: experience
    uses: 1
    per: ever
    note: No other relic may be carried with it.
    manual: If you part with it, lower that Experience by 1 again.
    do: [hone: 1]

- name: Flickerfly Pendant
  roll: 48
  does:
    note: Your physical Melee weapons shimmer, and reach out to Very Close.

- name: Lakestrider Boots
  roll: 49
  does:
    note: Water bears your weight like turf.

- name: Clay Companion
  roll: 50
  does:
    note: Mould it into any animal and it acts like one, webs, wings and all. It is the same friend with the same memories in every shape, though its habits may change.

- name: Mythic Dust Recipe
  roll: 51
  does:
    note: Takes one downtime move and a handful of powdered gold. Use it before you pick your other moves.
    do:
      - give: Mythic Dust
      - {condition: Downtime spent, to: self, ends: source rest, stacks: 1, gives: [{bonus: moves, amount: "-{tokens}"}]}

- name: Shard of Memory
  roll: 52
  does:
    cost: {hope: 2}
    uses: 1
    per: long rest
    picks: vaulted card
    note: You pay no Recall Cost.
    do: [recall: picked]

- name: Gem of Alacrity
  roll: 53
  does:
    kind: action
    targets: one
    note: Set in your primary weapon, it lets you attack with Agility, at the weapon's usual range.
    do: [attempt: [weapon, agility]]

- name: Gem of Might
  roll: 54
  does:
    kind: action
    targets: one
    note: Set in your primary weapon, it lets you attack with Strength, at the weapon's usual range.
    do: [attempt: [weapon, strength]]

- name: Gem of Precision
  roll: 55
  does:
    kind: action
    targets: one
    note: Set in your primary weapon, it lets you attack with Finesse, at the weapon's usual range.
    do: [attempt: [weapon, finesse]]

- name: Gem of Insight
  roll: 56
  does:
    kind: action
    targets: one
    note: Set in your primary weapon, it lets you attack with Instinct, at the weapon's usual range.
    do: [attempt: [weapon, instinct]]

- name: Gem of Audacity
  roll: 57
  does:
    kind: action
    targets: one
    note: Set in your primary weapon, it lets you attack with Presence, at the weapon's usual range.
    do: [attempt: [weapon, presence]]

- name: Gem of Sagacity
  roll: 58
  does:
    kind: action
    targets: one
    note: Set in your primary weapon, it lets you attack with Knowledge, at the weapon's usual range.
    do: [attempt: [weapon, knowledge]]

- name: Ring of Unbreakable Resolve
  roll: 59
  does:
    cost: {hope: 4}
    uses: 1
    per: session
    do: [say: The Fear that the GM has just spent does nothing.]

- name: Belt of Unity
  roll: 60
  does:
    cost: {hope: 5}
    uses: 1
    per: session
    manual: The three of you roll separately, keep one roll for all, and add up your damage if it is an attack. Pay no further Hope.
    do: [say: You lead two allies in one Tag Team Roll.]

- name: Caltrops
  roll: 1
  table: 2
  does:
    note: Scatter them about you, out to Very Close. Use this when someone hurries across.
    do:
      - {offer: Adversaries run across, targets: several, then: [mark: stress]}
      - {offer: Characters run across, targets: allies, then: [mark: stress]}

- name: Grapnel
  roll: 2
  table: 2
  does:
    note: Use it just before a roll to scale a cliff, a wall or the like.
    do: [{condition: this, to: self, ends: next roll, gives: [{edge: advantage, rolls: actions}]}]

- name: Ball Bearings
  roll: 3
  table: 2
  does:
    note: A bag of slick little steel balls.

- name: Box of Dragon Dust
  roll: 4
  table: 2
  does:
    note: A tin of powder that catches fire readily.

- name: Nighthawker’s Ring
  roll: 5
  table: 2
  does:
    cost: {hope: 1}
    do: [say: "For this scene, its gem turns a warmer hue as you near concealed treasure, and a colder one as you stray."]

- name: Elven Spyglass
  roll: 6
  table: 2
  does:
    note: Things look 100 times nearer through it.

- name: Gourmet Granules
  roll: 7
  table: 2
  does:
    note: A pinch makes any meal tasty and wholesome, even a spoiled one.

- name: Collapsible Pole
  roll: 8
  table: 2
  does:
    note: It is 18 feet long, and folds into six joined lengths of 3 feet.

- name: Blackwing Quill
  roll: 9
  table: 2
  does:
    note: A pen that is always inked and always sharp.

- name: Silee’s Folding Knife
  roll: 10
  table: 2
  does:
    note: Only its own handle can stop its 3 inches of blade.

- name: Windup Toy
  roll: 11
  table: 2
  does:
    note: A clockwork strixwolf cub, which you can set to do easy tricks.

- name: Loaded Dice
  roll: 12
  table: 2
  does:
    kind: action
    do:
      - attempt: finesse
        difficulty: 14
        success:
          - say: They land as you wish.
          - {check: {result: fear}, then: [say: Every onlooker spots the cheat.]}
        fail:
          - {check: {result: fear}, then: [say: Every onlooker spots the cheat.]}

- name: Hollowbark Horn
  roll: 13
  table: 2
  does:
    note: Sound it, and a little forest animal comes to run one easy errand.

- name: Self-Tying Rope
  roll: 14
  table: 2
  does:
    note: It knots and unknots at your word.

- name: Thief’s Compass
  roll: 15
  table: 2
  does:
    note: Inside, it shows the nearest way out. Outside, it shows the nearest way in.

- name: Traveler’s Bell
  roll: 16
  table: 2
  does:
    uses: 1
    per: long rest
    do: [say: "For an hour, hard country parts to give you the quickest route that is safe."]

- name: Mandragorian Torch
  roll: 17
  table: 2
  does:
    note: It shines for whoever holds it, and for nobody else.

- name: Boots of Supple Mystique
  roll: 18
  table: 2
  does:
    note: The ground keeps no mark of your passing.

- name: Zephyr’s Jar
  roll: 19
  table: 2
  does:
    note: Uncork it empty in foul weather, and it swallows the storm and clears the sky. Uncork it again to let the storm out.

- name: Returning Ring
  roll: 20
  table: 2
  does:
    when: always
    given: {weapon: primary}
    do: [returns: true]

- name: Kingfisher’s Net
  roll: 21
  table: 2
  does:
    uses: 1
    per: long rest
    do: [say: "You land a living fish from any water at all, even a puddle."]

- name: Titan’s Girdle
  roll: 22
  table: 2
  does:
    uses: 1
    per: scene
    note: Use it just before you attack.
    do:
      - condition: this
        to: self
        rules:
          - {when: dealing damage, given: {attack: true}, do: [{deal: proficiency, amount: 1}, end: this]}
          - {when: rolls, given: {attack: true, result: failure}, do: [end: this]}

- name: Iron Veil
  roll: 23
  table: 2
  does:
    note: The fey can't see you while this mail is over your head.

- name: Furball Bag
  roll: 24
  table: 2
  does:
    uses: 1
    per: rest
    do: [{roll: 2d20, results: {2-40: [say: "That many gentle, nameless furry things tumble out, each as big as a cat."]}}]

- name: Whisperstep Anklet
  roll: 25
  table: 2
  does:
    note: At a walk or slower, your feet make no noise.

- name: Enchanter’s Loupe
  roll: 26
  table: 2
  does:
    note: No illusion or enchantment fools you while you peer through it.

- name: Escher’s Mirrorball
  roll: 27
  table: 2
  does:
    uses: 1
    per: long rest
    do: [say: "The silver ball takes a picture of everything around it, and shows it until you take a long rest."]

- name: Cheater’s Coin
  roll: 28
  table: 2
  does:
    cost: {hope: 1}
    do: [say: The toss comes up whichever way you want.]

- name: Gravewarden’s Bell
  roll: 29
  table: 2
  does:
    note: It sounds by itself if a spirit or one of the undead stirs anywhere out to Far.

- name: Reliquary of the Sightless Saint
  roll: 30
  table: 2
  does:
    manual: When you Risk It All, count your Hope Die as 1 higher.

- name: Map of Revelation
  roll: 31
  table: 2
  does:
    note: Bind it to a single creature, and it marks where they are until you bind it to another.

- name: Dagginae’s Obsidian Slate
  roll: 32
  table: 2
  does:
    note: Whatever you scratch on this black glass fades, and returns at a command of your choosing.

- name: Gadiman’s Backpack
  roll: 33
  table: 2
  does:
    cost: {hope: 1}
    uses: 1
    per: rest
    do: [say: "You find an ordinary object of your choice inside, no bigger than a cubic foot."]

- name: Eclipse Coin
  roll: 34
  table: 2
  does:
    uses: 1
    per: rest
    note: A coin toss, in which 1 is heads and 2 is tails.
    do:
      - roll: 1d2
        results:
          1: [{condition: Eclipse heads, to: self, until: lifted, ends: next hit, gives: [{bonus: attacks, amount: 1}]}]
          2:
            - condition: Eclipse tails
              to: self
              until: lifted
              gives: [{bonus: evasion, amount: 1}]
              rules: [{when: is missed, do: [end: this]}]

- name: Sorcerer’s Hat
  roll: 35
  table: 2
  does:
    uses: 1
    per: rest
    picks: vaulted card
    note: The card must hold a spell, have a Recall Cost no higher than your tier, and not be vaulted for good. You get one casting. Then put it back with Borrowed card, in your Use menu.
    do:
      - condition: Borrowed card
        to: self
        until: lifted
        gives: [{bonus: loadout, amount: 1}]
        rules: [{picks: card, do: [vault: picked, end: this]}]
      - recall: picked

- name: Ghoulskin Gloves
  roll: 36
  table: 2
  does:
    when: dealing damage
    given: {attack: true, spell: false, unarmed: false, type: physical}
    note: Only with a weapon.
    do: [deal: mixed]

- name: Gloves of Alacrity
  roll: 37
  table: 2
  does:
    given: {ask: "Did you just mark a Stress to reload?"}
    note: Reloading costs you no Stress, so this hands it back.
    do: [clear: stress]

- name: Insomniac’s Periapt
  roll: 38
  table: 2
  does:
    when: rests
    given: {ask: "Did you clear neither HP nor Stress in this rest?"}
    do:
      - condition: this
        to: self
        until: rest
        gives: [{bonus: attacks, amount: 2}, {deal: more, amount: 2}]

- name: Wildrider’s Saddle
  roll: 39
  table: 2
  does:
    note: Any beast that wears it knows what its rider's orders mean.

- name: Soul-Twin Circlets
  roll: 40
  table: 2
  does:
    cost: {hope: 1}
    do: [say: You and the wearer of the matching circlet trade positions.]

- name: Namer’s Oracle
  roll: 41
  table: 2
  does:
    uses: 1
    per: session
    do: [say: The runes spell out the whole name of whomever you touched most recently.]

- name: Crucible Frames
  roll: 42
  table: 2
  does:
    cost: {hope: 1}
    uses: 3
    per: rest
    note: The lenses show you where things and creatures are frail. Use them just before you attack.
    do: [{condition: this, to: self, ends: next attack, gives: [{edge: advantage, rolls: attacks}]}]

- name: Two-Faced Aegis Brooch
  roll: 43
  table: 2
  does:
    uses: 1
    per: rest
    note: A coin toss, in which 1 is heads and 2 is tails.
    do:
      - roll: 1d2
        results:
          1:
            - condition: Aegis heads
              to: self
              until: lifted
              rules: [{when: taking damage, given: {type: physical}, do: [take: nothing, end: this]}]
          2:
            - condition: Aegis tails
              to: self
              until: lifted
              rules: [{when: taking damage, given: {type: magic}, do: [take: nothing, end: this]}]

- name: Knockback Bracelets
  roll: 44
  table: 2
  does:
    note: When your weapon hits, you may send the target flying as far as Close from where they stood.

- name: Force Disc
  roll: 45
  table: 2
  does:
    note: A flat, glimmering platter 4 feet across, which hovers level with its pebble and 3 feet to the north. The pebble weighs a hundredth of the platter's load.

- name: Molepaw Mittens
  roll: 46
  table: 2
  does:
    cost: {hope: 1}
    do: [say: "For 10 minutes, soil parts for you like water, and you can swim in it."]

- name: Timekeeper’s Pendant
  roll: 47
  table: 2
  does:
    when: always
    do: [{bonus: moves, amount: 1}]

- name: Iron Dagger Pendant
  roll: 48
  table: 2
  does:
    cost: {hope: 1}
    uses: 1
    per: long rest
    do: [say: "Name a creature. Until you take a long rest, the pendant tugs toward wherever they are."]

- name: Collar of Ascendancy
  roll: 49
  table: 2
  does:
    note: A beast can converse in the common tongue while it has this on.

- name: Temporal Sanctuary
  roll: 50
  table: 2
  does:
    targets: allies
    note: Pick everyone who will rest inside, before they pick their downtime moves.
    do: [{condition: this, ends: source rest, gives: [{bonus: moves, amount: 1}]}]

- name: Hero’s Helm
  roll: 51
  table: 2
  does:
    when: hits
    given: {result: critical}
    targets: allies
    note: Pick every ally out to Close, but not yourself.
    do: [gain_hope: 1]

- name: Rings of Friendship
  roll: 52
  table: 2
  does:
    targets: ally
    note: If the wearer of the matching ring agrees, their Hope can pay for something of yours. Each use passes you one, to spend at once.
    do: [lose_hope: 1, {gain_hope: "{last}", to: self}]

- name: Rings of Camaraderie
  roll: 53
  table: 2
  does:
    given: {stress_marked: 1}
    targets: ally
    note: If the wearer of the matching ring agrees, they can mark Stress in your place. Each use passes them one that you have just marked.
    do:
      - {mark: stress, otherwise: [say: They have no room for it.]}
      - {clear: stress, amount: "{last}"}

- name: Rings of Alliance
  roll: 54
  table: 2
  does:
    uses: 1
    per: session
    manual: This Tag Team Roll costs no Hope, and you may still start your usual one this session. Put back whatever it takes.
    do: [say: You start a Tag Team Roll with the wearer of the matching ring.]

- name: Phobophage’s Circlet
  roll: 55
  table: 2
  does:
    uses: 1
    per: scene
    note: Use it each time that the GM pays Fear for something. Only a 4 uses it up for the scene.
    do: [{roll: 1d4, results: {1-3: [regain: this], 4: [clear: stress]}}]

- name: Quillshawl
  roll: 56
  table: 2
  does:
    kind: reaction
    when: attacked
    given: {target: adversary, ask: "Did they attack from within Melee?"}
    do: [{call: [], difficulty: 12, fail: [mark: hp]}]

- name: Warp Pendant
  roll: 57
  table: 2
  does:
    cost: {stress: 1}
    uses: 1
    per: rest
    do: [say: You blink to any spot in plain view.]

- name: Portal Frames
  roll: 58
  table: 2
  does:
    note: Two little frames, red and blue. What goes in at either comes out of its twin.

- name: Communion Relic
  roll: 59
  table: 2
  does:
    cost: {hope: 1}
    uses: 1
    per: rest
    note: No other relic may be carried with it.
    manual: Add that Experience to your roll as a plain bonus.
    do: [say: You borrow one Experience from an ally.]

- name: Augur’s Relic
  roll: 60
  table: 2
  does:
    uses: 1
    per: long rest
    note: No other relic may be carried with it.
    manual: Give yourself the Hope that the feature costs.
    do: [say: Your Hope feature is free this once.]
