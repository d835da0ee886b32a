- name: Arch-Necromancer
  tier: 4
  type: leader
  about: A master of the dead, and well on the way to joining them.
  motives: Wither, raise, outlast
  difficulty: 21
  thresholds: [33, 66]
  hp: 9
  stress: 8
  attack: [Necrotic Blast, 6, far, 4d12+8 mag]
  experiences: {Forbidden Knowledge: 3, Wisdom of Centuries: 3}
  edible: false
  features:
    Dance of Death:
      kind: action
      cost: {stress: 1}
      targets: allies
      most: 1d4
      do:
        - condition: Puppeted
          until: scene
          rules:
            - {when: dealing damage, given: {attack: true}, do: [deal: half]}
            # Not `next attack`, which comes too soon when the hit waits for a character's answer.
            - {when: [hits, misses], do: [end: this]}
            - {when: rolls, whose: pc, do: [end: this]}
        - {spotlight: true, to: target}
        - {offer: Let them strike at full strength, cost: {fear: 1}, then: [{end: Puppeted, to: target}]}
    # The Stress is a rule of its own, so that it waits for an Armor Slot. A token keeps it off Your Life Is Mine.
    Beam of Decay:
      kind: action
      cost: {stress: 2}
      targets: several
      note: Everyone within Far.
      do:
        - remove_tokens: all
        - call: strength
          fail: [damage: 2d20+12 mag, gain_fear: 1]
          success: [{damage: 2d20+12 mag, half: true}]
      also:
        - when: deals damage
          given: {attack: false, marked: 2, tokens_below: 1}
          do: [{mark: stress, amount: 2}, {condition: Vulnerable, until: lifted, ends: roll with hope}]
        - {when: deals damage, given: {tokens: 1}, do: [remove_tokens: all]}
    Open the Gates of Death:
      kind: action
      cost: {fear: 1}
      note: It arrives at Close.
      do: [{summon: Zombie Legion, spotlit: true}]
    Not Today, My Dears:
      kind: reaction
      when: [used, marks hp]
      given: {hp_marked: 7}
      cost: {fear: 1}
      note: Call for any roll to follow the trail before you take the Necromancer off the field.
      do:
        - say: The Necromancer vanishes, off to some refuge.
        - offer: Let a character follow the spell's trail
          targets: one
          then: [{call: instinct, action: true, difficulty: 21, success: [move: senses where the Necromancer went]}]
        - {offer: Take the Necromancer off the field, then: [leave: true]}
    Your Life Is Mine:
      kind: reaction
      when: marks hp
      given: {hp_marked: 6}
      uses: 1
      note: The victim must be within Close.
      do: [{countdown: Your Life Is Mine, start: 2d6, ticks: standard, loop: same}]
      also:
        - when: countdown
          given: {countdown: Your Life Is Mine}
          targets: one
          do:
            - add_tokens: 1
            - damage: 2d10+6 direct mag
              wounded:
                - choose:
                    Clear HP: [{clear: hp, amount: "{marked}"}]
                    Clear Stress: [{clear: stress, amount: "{marked}"}]

- name: Ashen Tyrant
  tier: 4
  type: solo
  about: The Molten Scourge, burned down to cinders and spite.
  motives: Smother, thrash, fight to the end
  difficulty: 18
  thresholds: [29, 55]
  hp: 8
  stress: 5
  attack: [Claws and Teeth, 10, close, 4d12+15 phy]
  experiences: {Hunt from Above: 5}
  features:
    Relentless (4): {like: relentless, amount: 4}
    Cornered:
      cost: {stress: 1}
      note: Use it to pay for a spotlight that would cost a Fear.
      do: [spotlight: true]
    Injured Wings: {when: always, given: {ask: "Is it flying?"}, do: [{bonus: difficulty, amount: 1}]}
    Ashes to Ashes:
      when: [rolls, reacts]
      whose: pc
      given: {result: failure, ask: "Are they within Close of the Tyrant?"}
      do: [{lose_hope: 1, otherwise: [mark: hp]}, gain_fear: 1]
    Desperate Rampage:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Close.
      do: [{attack: roll, hit: [damage: 2d20+2 phy, move: is flung a Close distance away, mark: stress]}]
    Ashen Cloud:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Far.
      do:
        - condition: In the Ash
          until: scene
          ends: source spotlight
          rules:
            - {when: always, do: [{edge: disadvantage, rolls: actions}]}
            - {given: {ask: "Are they out of the ash?"}, do: [end: this]}
      also: [{when: spotlight, whose: ally, do: [{end: In the Ash, to: party}]}]
    Apocalyptic Thrashing:
      kind: action
      given: {stopped: Apocalyptic Thrashing}
      cost: {fear: 1}
      note: It brings the surroundings down on everyone within Far.
      do: [{countdown: Apocalyptic Thrashing, start: 1d12}]
      also:
        - {when: rolls, whose: pc, given: {result: fear}, do: [tick: Apocalyptic Thrashing]}
        - when: countdown
          given: {countdown: Apocalyptic Thrashing}
          targets: several
          do:
            - &thrashing
              call: strength
              fail: [damage: 2d10+10 phy, {condition: Restrained, escape: strength}]
              success: [{damage: 2d10+10 phy, half: true}]
        - when: defeated
          given: {running: Apocalyptic Thrashing}
          do:
            - stop: Apocalyptic Thrashing
            - {offer: Bury everyone within Far as it dies, targets: several, then: [*thrashing]}

- name: Cephilith Abomination
  tier: 4
  type: bruiser
  about: A hulking swamp toad whose see-through hide crawls with parasites.
  motives: Bound, seize, squeeze
  difficulty: 19
  thresholds: [35, 70]
  hp: 7
  stress: 5
  attack: [Meaty Fists, 4, melee, 4d10+10 phy]
  experiences: {Brute: 3}
  features:
    Toxic Skin:
      targets: one
      note: Use it whenever a character touches it, or is touched.
      do:
        - roll: 1d6
          results:
            1-3:
              - choose:
                  Mark an Armor Slot: [{mark: armor, otherwise: [{mark: hp, amount: 2}]}]
                  Mark 2 HP: [{mark: hp, amount: 2}]
                by: target
    Bear Hug:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Melee.
      do:
        - attack: standard
          hit: [{condition: Grappled, counts_as: [vulnerable, restrained], escape: strength, ends: source defeated}]
    Crunch!:
      kind: action
      given: {target_has: Grappled}
      cost: {fear: 1}
      targets: one
      note: Someone this Abomination is holding.
      do: [damage: 4d12 direct phy]
    Tongue Attack:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Far.
      do: [move: is reeled into Melee, spotlight: true]
    Burrowing Leechpoles:
      kind: reaction
      when: [damaged, defeated]
      given: {severity: major}
      targets: several
      note: Every character within Close. Each token is one leechpole.
      do:
        - call: agility
          fail:
            - condition: Leechpoles
              stacks: 2d4
              escape: finesse
              difficulty: 21
              rules: [{when: taking damage, do: [{take: more, amount: "{tokens}"}]}]

- name: Cephilith Hatchling
  tier: 4
  type: minion
  about: A little tentacled thing that clamps to a head and poisons the mind inside.
  motives: Skitter, cling, stupefy
  difficulty: 18
  thresholds: []
  hp: 1
  stress: 1
  attack: [Barbed Suckers, 3, melee, 9 phy]
  experiences: {Psychic: 2}
  features:
    Minion (12): {like: minion, amount: 12}
    Comatize:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Melee.
      do:
        - condition: Latched
          until: lifted
          ends: source defeated
          rules:
            - {when: rolls, whose: pc, given: {result: [failure, fear]}, do: [{mark: stress, to: self}]}
            - {when: marks stress, given: {stress_marked: all}, do: [{death_move: true, to: self}]}
            - {cost: {hope: "{stress_marked}"}, do: [end: this]}
        - mark: stress
      also:
        - given: {ask: "Has its host died?"}
          cost: {fear: 1}
          do: [say: "The body gets up again, and it is someone else.", summon: Cephilith Novitiate]
    Group Attack: {kind: action, like: group attack, amount: 9 phy}

- name: Cephilith Novitiate
  tier: 4
  type: minion
  about: A once-brilliant mortal who traded sanity for power from beyond.
  motives: Convert, herald, pry
  difficulty: 16
  thresholds: []
  hp: 1
  stress: 1
  attack: [Eldritch Might, 2, melee, 12 phy]
  experiences: {Visions: 2}
  edible: false
  features:
    Minion (12): {like: minion, amount: 12}
    Group Attack: {kind: action, like: group attack, amount: 12 phy}
    Sacrifice Self:
      kind: action
      cost: {fear: 1}
      targets: one
      note: It runs at someone within Far and dissolves against them.
      do: [damage: 12 direct mag, {mark: hp, to: self, amount: all}]

- name: Cephilith Priest
  tier: 4
  type: leader
  about: A slick, blank-faced prophet from outside the world, full of worms.
  motives: Preach, shatter wills, open the way
  difficulty: 20
  thresholds: [37, 70]
  hp: 7
  stress: 5
  attack: [Psychic Strike, 8, far, 4d10+10 mag]
  experiences: {Outer Realms: 4}
  edible: false
  features:
    Psychic Blast:
      kind: action
      cost: {fear: 1}
      targets: several
      most: 3
      note: Within Close.
      do:
        - call: knowledge
          fail: [damage: 4d10+10 direct mag, {condition: Vulnerable, until: lifted, ends: spotlight}]
          success: [damage: 2d10+5 direct mag]
    Cerebral Incursion:
      kind: action
      given: {target_has: Vulnerable}
      cost: {fear: 1}
      targets: one
      note: Within Melee. Its fingers reach into their skull.
      do: [{call: strength, fail: [{mark: stress, amount: 1d6}, {clear: stress, amount: "{last}"}]}]
    Telekinetic Grasp:
      kind: reaction
      when: hits
      given: {standard: true, target: pc}
      cost: {stress: 1}
      do: [{condition: Restrained, until: hope spent, ends: source defeated}]

- name: Cephilith Titan
  tier: 4
  type: solo
  about: A tentacled god from beyond, too big for the world it is pushing into.
  motives: Break through, warp, devour the faithful
  difficulty: 20
  thresholds: [38, 68]
  hp: 10
  stress: 10
  attack: [Pseudoclaw, 8, close, 4d8+10 mag]
  experiences: {Chaos: 5, Psychic: 5}
  edible: false
  features:
    Relentless (X): {when: always, do: [spotlights: "{pcs}"]}
    Terrifying:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Dismay every character within Close, targets: several, then: [lose_hope: 1]}
    Merely a Projection:
      when: always
      given: {lacks: Manifest}
      note: What the party sees at first is only an image cast by its mind.
      do: [immune: physical, resist: magic]
    Psychic Scream:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Far.
      do: [{call: instinct, difficulty: 22, fail: [damage: 4d12 direct mag], success: [mark: stress]}]
    Summon Worshippers:
      kind: action
      cost: {fear: 1}
      note: They arrive within Far.
      do:
        - {summon: Cephilith Abomination, amount: 1d4}
        - {offer: Spotlight one of the newcomers, targets: ally, then: [{spotlight: true, to: target}]}
    It's Here…:
      kind: evolution
      when: marks hp
      given: {hp_marked: half, lacks: Manifest}
      do:
        - say: The image tears, and the Titan itself comes through.
        - {clear: hp, amount: all}
        - condition: Manifest
          to: self
          until: lifted
          rules: [{when: deals damage, given: {standard: true, marked: 1}, do: [mark: hp]}]

- name: Cipactli
  tier: 4
  type: solo
  about: A crocodile from the dawn of the world, with jaws all over its body.
  motives: Gorge, stomp, remake the earth
  difficulty: 20
  thresholds: [35, 60]
  hp: 8
  stress: 5
  attack: [Bite, 8, close, 4d8+12 phy]
  experiences: {Hungry: 3, Primordial: 3}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Many Mouths:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Very Close.
      do: [{attack: standard, hit: [mark: stress]}]
    Frenzied Feeding:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character within Close.
      do:
        - call: instinct
          fail: [{damage: 4d6 direct phy, wounded: [{check: {severity: severe}, then: [clear: hp]}]}]
    Quaking Footfalls:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character within Far.
      do:
        - call: agility
          fail: [{mark: stress, amount: 2}, {condition: Vulnerable, until: lifted, ends: damaged}]
          success: [mark: stress]
    Lifeblooded:
      kind: reaction
      when: [damaged, defeated]
      given: {severity: severe}
      do:
        - say: Vines and trees burst up wherever its blood lands.
        - {offer: Snare everyone within Close, targets: several, then: [condition: Restrained]}
    Verdant Explosion:
      kind: reaction
      when: defeated
      do: [say: A rainforest surges out of the carcass and swallows the land around.]

- name: Cloud Titan
  tier: 4
  type: social
  about: A gorgeous, gem-laden giant who keeps house above the clouds.
  motives: Collect, flaunt, gamble
  difficulty: 18
  thresholds: [26, 42]
  hp: 6
  stress: 5
  attack: [Bejeweled Blade, 3, very close, 4d6+8 phy]
  experiences: {Luxury: 3, Nobility: 3}
  edible: false
  features:
    Lightning Strike:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Far. Each arc jumps to someone else, Very Close to the last one struck.
      do:
        - attack: roll
          hit:
            - damage: 4d10+14 mag
            - roll: 1d6
              results:
                4-6:
                  - offer: Arc to a second target
                    targets: one
                    then:
                      - attack: roll
                        hit:
                          - damage: 3d10+14 mag
                          - roll: 1d6
                            results:
                              4-6:
                                - offer: Arc to a third target
                                  targets: one
                                  then:
                                    - attack: roll
                                      hit:
                                        - damage: 2d10+14 mag
                                        - roll: 1d6
                                          results:
                                            4-6:
                                              - offer: Arc to a fourth target
                                                targets: one
                                                then:
                                                  - attack: roll
                                                    hit:
                                                      - damage: 1d10+14 mag
                                                      - roll: 1d6
                                                        results:
                                                          4-6:
                                                            - offer: Arc to a fifth target
                                                              targets: one
                                                              then: [{attack: roll, hit: [damage: 14 mag]}]
    Mist Weaver:
      kind: action
      cost: {fear: 1}
      note: The bank is centered anywhere within Far, and spreads to Close around that spot.
      do: [{condition: Fog Raised, to: self, until: lifted, rules: [{when: marks hp, do: [end: this]}]}]
      also:
        - when: always
          given: {has: Fog Raised, ask: "Is the attacker in the fog or beyond it, so that the Titan is Hidden?"}
          do: [{edge: disadvantage, rolls: attacks against}]
        - when: always
          given: {has: Fog Raised, ask: "Is the Titan's target in the fog?"}
          do: [{edge: advantage, rolls: attacks}]
    Nebulous Transformation:
      kind: action
      cost: {stress: 1}
      note: As vapor it spreads out to Very Close, and may turn solid again at will.
      do:
        - condition: Cloud Form
          to: self
          until: lifted
          ends: source severe
          rules:
            - {when: always, do: [immune: physical]}
            - {when: taking damage, given: {type: magic}, do: [take: double]}
      also: [{given: {has: Cloud Form}, do: [end: Cloud Form]}]
    Unleash the Menagerie:
      kind: action
      count: stress
      cost: {stress: "{count}"}
      uses: 1
      note: They arrive at Close.
      do: [{summon: Griffin, amount: "{count}"}]
    Wind Worker:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Close.
      do: [damage: 4d6+8 phy, move: is blown a Far distance away]
    Double or Nothing:
      kind: reaction
      when: [is hit, is missed]
      given: {result: fear}
      optional: true
      note: The stake is the Fear that this attack just gave you.
      do:
        - roll: 1d6
          results:
            1: [lose_fear: 1]
            2: [gain_fear: 1]
            3: [lose_fear: 1]
            4: [gain_fear: 1]
            5: [lose_fear: 1]
            6: [gain_fear: 1]

- name: Demon Lord Berzug
  tier: 4
  type: solo
  about: A prince of the underworld, built from parts of wolf, crab, lizard and snake.
  motives: Defile, derange, usurp
  difficulty: 20
  thresholds: [35, 70]
  hp: 12
  stress: 8
  attack: [Abyssal Claws, 8, close, 4d12+10 phy]
  experiences: {Infernal Knowledge: 3}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Chaos Lash:
      kind: action
      cost: {stress: 1}
      targets: several
      most: 3
      note: Within Close.
      do: [{call: agility, fail: [damage: 4d20 phy], success: [{damage: 4d20 phy, half: true}]}]
    Gaze into the Abyss:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Far.
      do:
        - call: presence
          fail:
            - roll: 1d6
              results:
                1-2:
                  - move: walks helplessly into Melee with Berzug
                  - {condition: Mesmerized, counts_as: [vulnerable, restrained], escape: instinct}
                3-4:
                  - {condition: Confused, escape: knowledge, rules: [{when: rolls, do: [{mark: stress, to: self}]}]}
                5-6: [{condition: Enthralled, escape: presence}]
      manual: >-
        You may give an Enthralled character one of your spotlights. They close on someone you pick, Close to them,
        and strike with their weapon. Roll that attack on a d20.
    Crushing Strike:
      kind: reaction
      when: deals damage
      given: {standard: true, marked: 1, target: pc}
      cost: {stress: 1}
      note: Let them choose about armor first.
      do: [{mark: stress, amount: "{marked}"}, gain_fear: 1]
    Horrifying: {kind: reaction, when: is missed, given: {target: pc}, do: [gain_fear: 1]}

- name: Dragon Mother Mitera
  tier: 4
  type: solo
  about: The matriarch of dragons, armored in diamond, with a different breath in each of seven throats.
  motives: Dominate, lay waste, drive out
  difficulty: 16
  thresholds: [35, 65]
  hp: 12
  stress: 10
  attack: [Bite & Slash, 8, close, 4d10+10 phy]
  experiences: {Ancient: 5}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Diamond Hide:
      when: arrives
      note: Her tokens keep step with the countdown.
      do: [{countdown: Diamond Hide, start: 7}, {add_tokens: 7, most: 7}]
      also:
        - {when: always, given: {running: Diamond Hide}, do: [{bonus: difficulty, amount: "{tokens}"}]}
        - when: countdown
          given: {countdown: Diamond Hide}
          do:
            - remove_tokens: all
            - condition: Hide Shattered
              to: self
              counts_as: vulnerable
              until: lifted
              rules: [{when: always, do: [{bonus: attacks, amount: 2}]}]
    Elemental Breath:
      kind: action
      note: >-
        Fire, poison and darkness reach Close. Acid and ice catch those she faces, within Close. Lightning starts
        within Far, and each jump is to someone Close to the last. Light runs in a line to Very Far.
      also:
        - given: {lacks: Fire Lost}
          cost: {stress: 1}
          targets: several
          most: 1d4+1
          do:
            - say: She breathes fire.
            - damage: 4d12 mag
            - choose:
                Mark an Armor Slot: [{mark: armor, otherwise: [{mark: hp, amount: 2}]}]
                Mark 2 more HP: [{mark: hp, amount: 2}]
              by: target
        - given: {lacks: Lightning Lost}
          cost: {stress: 1}
          targets: several
          most: 1d6
          do: [say: She breathes lightning., damage: 4d12 mag]
        - given: {lacks: Acid Lost}
          cost: {stress: 1}
          targets: several
          do:
            - say: She breathes acid.
            - call: agility
              fail: [{mark: armor, amount: 2}, {mark: hp, amount: 2}]
              success: [mark: armor, mark: hp]
        - given: {lacks: Poison Lost}
          cost: {stress: 1}
          targets: several
          do:
            - say: She breathes poison.
            - condition: Sickened
              until: lifted
              rules:
                - {when: always, do: [{edge: disadvantage, rolls: actions}]}
                - {cost: {stress: 1d4}, do: [end: this]}
        - given: {lacks: Ice Lost}
          cost: {stress: 1}
          targets: several
          do:
            - say: She breathes ice.
            - damage: 4d8+8 mag
            - {condition: Restrained, escape: strength}
            - {condition: Ground Frozen, to: self, until: scene}
        - given: {lacks: Darkness Lost}
          cost: {stress: 1}
          do:
            - say: She breathes darkness.
            - {condition: Dark Cloud, to: self, until: scene}
            - &in-darkness
              offer: Pick everyone in the cloud
              targets: several
              then:
                - condition: In Darkness
                  counts_as: vulnerable
                  until: scene
                  rules:
                    - when: always
                      given: {ask: "Do they need to see for this roll?"}
                      do: [{edge: disadvantage, rolls: actions}]
                    - {given: {ask: "Are they out of the cloud?"}, do: [end: this]}
        - given: {lacks: Light Lost}
          cost: {stress: 1}
          targets: several
          do:
            - say: She breathes light.
            - damage: 28 direct mag
        - given: {has: Ground Frozen, ask: "Is a character crossing the ice?"}
          targets: one
          do: [{call: agility, fail: [move: can't get across the ice]}]
        - given: {has: Dark Cloud, ask: "Has someone entered the cloud?"}
          do: [*in-darkness]
    Tail Swipe:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Close.
      do:
        - attack: roll
          hit:
            - {damage: 2d20+10 phy, wounded: [{condition: Vulnerable, until: lifted, ends: clears hp}]}
            - move: is swatted out to Far
          miss: [mark: stress]
    Fearsome:
      kind: reaction
      when: hits
      given: {target: pc}
      note: Failed rolls count out to Far.
      do: [gain_fear: 1]
      also: [{when: [rolls, reacts], whose: pc, given: {result: failure}, do: [gain_fear: 1]}]
    Seven-Headed:
      kind: reaction
      when: damaged
      do:
        - roll: 1d8
          results:
            1:
              - check: {has: Fire Lost}
                then: &crack-hide [remove_tokens: 1, tick: Diamond Hide]
                otherwise: [{condition: Fire Lost, to: self, until: lifted}]
            2:
              - check: {has: Lightning Lost}
                then: *crack-hide
                otherwise: [{condition: Lightning Lost, to: self, until: lifted}]
            3:
              - check: {has: Acid Lost}
                then: *crack-hide
                otherwise: [{condition: Acid Lost, to: self, until: lifted}]
            4:
              - check: {has: Poison Lost}
                then: *crack-hide
                otherwise: [{condition: Poison Lost, to: self, until: lifted}]
            5:
              - check: {has: Ice Lost}
                then: *crack-hide
                otherwise: [{condition: Ice Lost, to: self, until: lifted}]
            6:
              - check: {has: Darkness Lost}
                then: *crack-hide
                otherwise:
                  - {condition: Darkness Lost, to: self, until: lifted}
                  - end: Dark Cloud
                  - {end: In Darkness, to: party}
                  - {end: In Darkness, to: allies}
            7:
              - check: {has: Light Lost}
                then: *crack-hide
                otherwise: [{condition: Light Lost, to: self, until: lifted}]
            8: *crack-hide

- name: Fallen Shock Troop
  tier: 4
  type: minion
  about: One of the damned, marched to war by a Fallen master.
  motives: Charge, hack, buy a respite
  difficulty: 18
  thresholds: []
  hp: 1
  stress: 1
  attack: [Cursed Axe, 2, very close, 12 phy]
  edible: false
  features:
    Minion (12): {like: minion, amount: 12}
    Aura of Doom: {when: deals damage, given: {attack: true, marked: 1, target: pc}, do: [lose_hope: 1]}
    Group Attack: {kind: action, like: group attack, amount: 12 phy}

- name: Fallen Sorcerer
  tier: 4
  type: support
  about: A dead spellcaster, still paying off old pacts.
  motives: Covet, shame, break spirits
  difficulty: 19
  thresholds: [26, 42]
  hp: 6
  stress: 5
  attack: [Corrupted Staff, 4, far, 4d6+10 mag]
  experiences: {Ancient Knowledge: 2}
  edible: false
  features:
    Conflagration:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Close.
      do: [{attack: roll, hit: [damage: 2d10+6 direct mag]}]
    Nightmare Tableau:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Far. They see what they dread most.
      do: [{condition: In a Nightmare, counts_as: [restrained, vulnerable], escape: instinct}]
    Slippery:
      kind: reaction
      when: damaged
      given: {attack: true}
      optional: true
      note: It reappears wherever you like, out to Far.
      do: [say: The Sorcerer blinks away.]
    Shackles of Guilt:
      kind: reaction
      when: spotlight
      uses: 1
      note: It catches everyone within Far.
      do: [{countdown: Shackles of Guilt, start: 2d6, ticks: standard, loop: same}]
      also:
        - when: countdown
          given: {countdown: Shackles of Guilt}
          targets: several
          do:
            - condition: Remorseful
              counts_as: vulnerable
              escape: [presence, strength]
              rules:
                - when: rolls
                  given: {result: failure, trait: [presence, strength], ask: "Was that a try at shaking it off?"}
                  do: [{lose_hope: 1, to: self}]
            - mark: stress

- name: Fire Titan Warlord
  tier: 4
  type: leader
  about: A giant general of the forges, who lives for the next campaign.
  motives: Invade, outdo, build engines
  difficulty: 21
  thresholds: [33, 66]
  hp: 9
  stress: 8
  attack: [Maul, 6, very close, 4d10+10 phy]
  experiences: {Tactics: 4}
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    Colossus Crafter:
      when: arrives
      note: The Machine strides in from the rim of the fight.
      do: [{countdown: Colossus Crafter, start: 6}]
      also:
        - {when: spotlight, do: [tick: Colossus Crafter]}
        - when: countdown
          given: {countdown: Colossus Crafter}
          do: [{summon: Gargantuan War Machine, spotlit: true}]
    Release the Hounds:
      kind: action
      cost: {fear: 1}
      note: They arrive at Close.
      do: [{summon: Demonic Hound Pack, amount: 2, spotlit: true}]
    Spinning Strike:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Very Close.
      do: [attack: standard, gain_fear: 1]
    # The source gives this damage no type. It is physical here, like the maul's.
    Ground-Breaking:
      kind: action
      cost: {fear: 1}
      targets: several
      note: One group, within Close. The ground there stays broken.
      do: [{attack: roll, hit: [damage: 4d10+10 direct phy]}]
      also:
        - given: {ask: "Is a character crossing the broken ground?"}
          targets: one
          do: [{call: agility, difficulty: 16, fail: [move: can't get across]}]

- name: Gargantuan War Machine
  tier: 4
  type: solo
  about: A metal giant as tall as a tower, with a furnace for a heart.
  motives: Advance, flatten
  difficulty: 20
  thresholds: [48, 88]
  hp: 10
  stress: 6
  attack: [Fists of Iron, 7, close, 4d12+10 phy]
  experiences: {Unbreakable: 3}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Awesome Size:
      when: arrives
      do:
        - choose:
            Lose a Hope: [{lose_hope: 1, otherwise: [{mark: stress, amount: 1d4}]}]
            Mark 1d4 Stress: [{mark: stress, amount: 1d4}]
          to: party
          by: target
    Rocket Punch:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Close.
      do: [{attack: roll, hit: [damage: 4d12+10 direct phy, {mark: armor, amount: 2}]}]
    Ground-Breaking Stomp:
      kind: action
      cost: {fear: 1}
      targets: several
      note: The foot lands anywhere within Close, and catches every foe Close to the spot. It leaves rubble there.
      do:
        - attack: roll
          hit: [damage: 4d12 direct phy, {condition: Vulnerable, until: lifted, ends: spotlight}]
      also:
        - given: {ask: "Is a character crossing the rubble?"}
          targets: one
          do: [{call: agility, difficulty: 16, fail: [move: can't get across]}]
    Supercharged:
      kind: reaction
      when: spotlight
      do: [tick: Supercharged]
      also:
        - {when: spotlight, uses: 1, do: [{countdown: Supercharged, start: 2d6, loop: same}]}
        - {when: countdown, given: {countdown: Supercharged}, do: [say: Its furnace roars hotter., add_tokens: 1]}
        - when: always
          given: {tokens: 1}
          do: [{bonus: difficulty, amount: "{tokens}"}, {bonus: attacks, amount: "{tokens}"}]
        - {when: dealing damage, given: {standard: true, tokens: 1}, do: [{deal: more, amount: "{tokens}d12"}]}
        - {when: damaged, given: {severity: severe}, do: [remove_tokens: 1]}

- name: Ghastly Legion
  tier: 4
  type: horde
  horde: 10
  about: Rank upon rank of dead soldiers, called up to keep an old vow.
  motives: Muster, engulf, keep faith
  difficulty: 17
  thresholds: [25, 45]
  hp: 8
  stress: 5
  attack: [Spectral Armaments, 2, close, 4d6+10 mag]
  experiences: {Tactics: 2}
  edible: false
  features:
    Horde (2d6+5): {like: horde, amount: 2d6+5}
    Necroplasmic:
      when: always
      do: [immune: physical]
      also: [{when: taking damage, given: {type: magic}, do: [take: double]}]
    Final Act:
      kind: reaction
      when: defeated
      targets: several
      note: Everyone within Close.
      do: [attack: standard]

- name: Griffin
  tier: 4
  type: standard
  about: Eagle in front and lion behind, with an eye for anything that glitters.
  motives: Circle, stoop, hoard
  difficulty: 18
  thresholds: [30, 45]
  hp: 6
  stress: 4
  attack: [Beak & Talons, 4, very close, 4d8+4 phy]
  experiences: {Riches: 5, Keen Senses: 3}
  features:
    Treasure Hoarder:
      when: deals damage
      given: {attack: true, marked: 1, target: pc, ask: "Do they buy off the whole hit, at a bag of gold for each HP?"}
      manual: Take the gold off their sheet. If they used armor on the hit, mark 1 HP again.
      # Softening allows for damage past the last HP, and clearing the rest closes the hit to armor.
      do: [{soften: "{marked}-1", to: target}, {clear: hp, to: target}]
    Swooping Slash:
      kind: action
      targets: one
      note: It flies as far as Far, and strikes someone it passes.
      do: [attack: standard]

- name: Hallowed Archer
  tier: 4
  type: ranged
  about: A blessed soul who serves heaven with a bow.
  motives: Take aim, keep distance, follow orders
  difficulty: 19
  thresholds: [25, 45]
  hp: 3
  stress: 2
  attack: [Sanctified Longbow, 4, far, 4d8+8 phy]
  edible: false
  features:
    Punish the Guilty: {when: dealing damage, given: {target_has: Guilty}, do: [deal: double]}
    Divine Volley: {kind: action, cost: {stress: 1}, targets: several, most: 3, do: [attack: standard]}

- name: Hallowed Choir
  tier: 4
  type: horde
  horde: 6
  about: A flight of angels, singing a hymn too great for mortal ears.
  motives: Exalt, swell, silence doubters
  difficulty: 17
  thresholds: [24, 48]
  hp: 7
  stress: 6
  attack: [Choral Blast, 2, far, 4d10 mag]
  experiences: {Music: 2}
  edible: false
  features:
    Horde (2d10): {like: horde, amount: 2d10}
    Celestial Coda:
      when: arrives
      do: [{countdown: Celestial Coda, start: 3, loop: same}]
      also:
        - {when: gains hope, whose: pc, do: [tick: Celestial Coda]}
        - {when: countdown, given: {countdown: Celestial Coda}, do: [say: The hymn swells., add_tokens: 1]}
        - {when: dealing damage, given: {tokens: 1}, do: [{deal: more, amount: "{tokens}"}]}
    Aural Assault:
      kind: action
      given: {tokens: 1}
      targets: several
      note: Every foe within Close.
      do: [remove_tokens: all, damage: "{last}d12 direct mag"]

- name: Hallowed Soldier
  tier: 4
  type: minion
  about: A dead believer, given wings and a place in heaven's ranks.
  motives: Serve, encircle, chastise
  difficulty: 18
  thresholds: []
  hp: 1
  stress: 2
  attack: [Sword and Shield, 2, melee, 10 phy]
  edible: false
  features:
    Minion (13): {like: minion, amount: 13}
    Divine Flight:
      cost: {fear: 1}
      note: Only on the wing. It covers a Far distance and can still act.
      do: [say: The Soldier streaks through the air.]
    Group Attack: {kind: action, like: group attack, amount: 10 phy}

- name: Harbinger of Death
  tier: 4
  type: skulk
  about: A blind, shrouded rider on a horse of bones.
  motives: Pursue, sentence, reap
  difficulty: 18
  thresholds: [28, 52]
  hp: 6
  stress: 6
  attack: [Great Scythe, 8, close, 4d10+10 phy]
  experiences: {Judgment: 3}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Mount:
      when: always
      given: {lacks: Unhorsed}
      do: [{bonus: difficulty, amount: 2}]
      also:
        - when: damaged
          given: {severity: severe, lacks: Unhorsed}
          do: [{condition: Unhorsed, to: self, until: lifted}]
        - {given: {has: Unhorsed}, cost: {stress: 1}, do: [end: Unhorsed]}
    Fear the Reaper:
      when: defeated
      whose: pc
      note: It reaches out to Far.
      do: [gain_fear: 1]
      also: [{when: defeated, whose: ally, do: [gain_fear: 1]}]
    Decapitate:
      kind: action
      cost: {fear: 2}
      targets: one
      note: Within Melee.
      do: [{attack: roll, hit: [{roll: 1d6, results: {6: [{mark: hp, amount: all}]}}]}]
    Wake the Fallen:
      kind: action
      count: stress
      cost: {fear: 1, stress: "{count}"}
      targets: ally
      note: Pick a defeated ally, within Far.
      do: [{clear: hp, to: target, amount: "{count}"}, {spotlight: true, to: target}]
    Ashes to Ashes, Dust to Dust:
      kind: reaction
      when: taking damage
      cost: {stress: 1}
      targets: ally
      note: The wound passes to another ally, within Far.
      do: [{take: hp fewer, amount: "{marked}"}, {mark: hp, amount: "{marked}"}]
      also:
        # HP that come without damage are marked first, and given back.
        - when: marks hp
          given: {severity_below: minor}
          cost: {stress: 1}
          targets: ally
          do: [{clear: hp, amount: "{marked}"}, {mark: hp, amount: "{marked}"}]

- name: Harbinger of Famine
  tier: 4
  type: support
  about: A starved rider with far too many mouths, trailing a cloud of flies.
  motives: Starve, sap, leave nothing
  difficulty: 18
  thresholds: [26, 42]
  hp: 6
  stress: 5
  attack: [Barbed Lash, 4, close, 4d8+10 phy]
  experiences: {Hunger: 2, Thirst: 2}
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    Mount:
      when: always
      given: {lacks: Unhorsed}
      do:
      - {bonus: difficulty, amount: 2}
      also:
      - when: damaged
        given: {severity: severe, lacks: Unhorsed}
        do:
        - {condition: Unhorsed, to: self, until: lifted}
      - given: {has: Unhorsed}
        cost: {stress: 1}
        do:
        - {end: Unhorsed}
    Hunger Pangs:
      when: arrives
      note: It catches every character within Far.
      do: [{countdown: Hunger Pangs, start: 6, loop: decreasing}]
      also:
        - {when: spotlight, do: [tick: Hunger Pangs]}
        - when: countdown
          given: {countdown: Hunger Pangs}
          targets: several
          do:
            - mark: stress
            - {condition: Ravenous, escape: instinct, rules: [{when: always, do: [cannot: spend hope]}]}
    Drain Essence: {kind: action, cost: {fear: 1}, targets: several, most: 3, do: [damage: 4d6 mag]}
    Too Many Mouths:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Melee.
      do: [{attack: roll, hit: [damage: 4d6 phy, {condition: Restrained, escape: strength, ends: source defeated}]}]
    Withering Touch:
      kind: action
      given: {target_has: Restrained}
      cost: {fear: 1}
      targets: one
      note: Within Melee.
      do:
        - {mark: stress, amount: 2}
        - choose:
            Lose a Hope: [{lose_hope: 1, otherwise: [{mark: hp, amount: 1d4}]}]
            Mark 1d4 HP: [{mark: hp, amount: 1d4}]
          by: target

- name: Harbinger of Pestilence
  tier: 4
  type: leader
  about: A heap of vermin in the shape of a rider, on a horse half eaten away.
  motives: Sicken, spread, befoul
  difficulty: 18
  thresholds: [37, 70]
  hp: 7
  stress: 8
  attack: [Touch of Corruption, 8, melee, 4d10+10 mag]
  experiences: {Rot: 3}
  edible: false
  features:
    Halo of Contagion:
      when: arrives
      note: Adversaries only carry it.
      do: [{condition: Contagious, to: self, until: lifted}]
      also:
        - when: rolls
          whose: pc
          given: {target_lacks: Contagious, ask: "Are they within Very Close of anyone Contagious?"}
          do:
            - roll: 1d6
              results:
                1:
                  - &contagious
                    condition: Contagious
                    until: lifted
                    rules:
                      - {when: always, do: [{edge: disadvantage, rolls: actions}]}
                      - {cost: {hope: 3}, do: [end: this]}
    Mount:
      when: always
      given: {lacks: Unhorsed}
      do:
      - {bonus: difficulty, amount: 2}
      also:
      - when: damaged
        given: {severity: severe, lacks: Unhorsed}
        do:
        - {condition: Unhorsed, to: self, until: lifted}
      - given: {has: Unhorsed}
        cost: {stress: 1}
        do:
        - {end: Unhorsed}
    # The source leaves it open who rolls the d6. Here it is only those who take the damage.
    Locust Swarm:
      kind: action
      cost: {fear: 2}
      targets: several
      note: It settles anywhere within Very Far, and catches every character Close to the spot.
      do:
        - choose:
            Mark an Armor Slot:
              - mark: armor
                otherwise: &locusts [damage: 4d10 direct phy, {roll: 1d6, results: {1-2: [*contagious]}}]
            Take the damage and risk the plague: *locusts
          by: target
    Frog Spawn:
      kind: action
      cost: {fear: 1}
      targets: several
      most: 3
      note: Within Close. They choke on sickly frogs.
      do: [{call: presence, fail: [damage: 4d12 mag, {roll: 1d6, results: {1-3: [*contagious]}}]}]
    Plague Bringer:
      kind: action
      count: stress
      up_to: "{pcs}"
      cost: {stress: "{count}"}
      note: The Legions arrive within Far.
      do:
        - {summon: Zombie Legion, amount: "{count}d4"}
        - {offer: Infect all the newcomers, targets: allies, then: [{condition: Contagious, until: lifted}]}
        - {offer: Spotlight one newcomer for each Stress, targets: allies, then: [{spotlight: true, to: target}]}

- name: Harbinger of War
  tier: 4
  type: bruiser
  about: A horned knight in dark plate, under a flag that drips red.
  motives: Charge, duel, raze
  difficulty: 21
  thresholds: [40, 70]
  hp: 9
  stress: 4
  attack: [Battle Axe, 5, very close, 4d20 phy]
  experiences: {Heavy Armor: 3}
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    Mount:
      when: always
      given: {lacks: Unhorsed}
      do:
      - {bonus: difficulty, amount: 2}
      also:
      - when: damaged
        given: {severity: severe, lacks: Unhorsed}
        do:
        - {condition: Unhorsed, to: self, until: lifted}
      - given: {has: Unhorsed}
        cost: {stress: 1}
        do:
        - {end: Unhorsed}
    Iron Dice:
      kind: action
      cost: {stress: 1}
      targets: one
      do:
        - attack: standard
          edge: advantage
          hit: [mark: hp]
          miss:
            - condition: Vulnerable
              to: self
              until: lifted
              ends: damaged
              rules: [{when: deals damage, do: [end: this]}]
    Supreme Commander:
      kind: action
      cost: {fear: 1}
      uses: 1
      note: They arrive within Close.
      do:
        - {summon: Hallowed Soldier, amount: 1d6}
        - {offer: Spotlight one of the newcomers, targets: ally, then: [{spotlight: true, to: target}]}
    Battering Ram:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: failure}
      cost: {fear: 1}
      note: It charges into Melee, from no farther than Close.
      do: [{attack: standard, edge: advantage, hit: [{condition: Vulnerable, until: lifted, ends: spotlight}]}]

- name: High Seraph
  tier: 4
  type: leader
  about: The winged commander of a god's army.
  motives: Accuse, sentence, strike down
  difficulty: 20
  thresholds: [37, 70]
  hp: 7
  stress: 5
  attack: [Holy Sword, 8, very close, 4d10+10 phy]
  experiences: {Divine Knowledge: 3}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Divine Flight:
      cost: {fear: 1}
      note: Only on the wing. It covers a Far distance and can still act.
      do: [say: The Seraph streaks through the air.]
    Judgment:
      kind: action
      cost: {fear: 1}
      targets: one
      manual: Guilty blocks all Hope. Use /hope set for any that does not come from a roll.
      do:
        - condition: Guilty
          group: Judgment
          until: lifted
          ends: source defeated
          rules: [{when: always, do: [cannot: gain hope]}]
      also:
        - {when: dealing damage, given: {standard: true, target_has: Guilty}, do: [{deal: instead, amount: severe}]}
    God Rays:
      kind: action
      cost: {stress: 1}
      targets: several
      most: 20
      note: Within Very Far.
      do:
        - check: {target_has: Guilty}
          then:
            - call: presence
              edge: disadvantage
              fail: [damage: 4d6+12 mag]
              success: [{damage: 4d6+12 mag, half: true}]
          otherwise:
            - call: presence
              fail: [damage: 4d6+12 mag]
              success: [{damage: 4d6+12 mag, half: true}]
    We Are One:
      kind: action
      cost: {fear: 1}
      uses: 1
      targets: allies
      note: Every other adversary within Far.
      do:
        - condition: In Unison
          until: scene
          rules:
            - {when: dealing damage, given: {attack: true}, do: [deal: half]}
            - {when: [hits, misses], do: [end: this]}
            - {when: rolls, whose: pc, do: [end: this]}
        - {spotlight: true, to: target}

- name: Kraken
  tier: 4
  type: solo
  about: The many-armed horror of the deep, which pulls whole ships under.
  motives: Seize, submerge, devour
  difficulty: 20
  thresholds: [35, 70]
  hp: 11
  stress: 8
  attack: [Tentacles, 7, close, 4d12+10 phy]
  experiences: {Swimming: 3}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Many Tentacles: {when: always, given: {hp_marked_below: 8}, do: [reach: 2]}
    Grapple and Drown:
      kind: action
      targets: one
      note: Within Close.
      do:
        - attack: roll
          hit:
            - offer: Pull them under
              cost: {stress: 1}
              then:
                - condition: Dragged Under
                  counts_as: [restrained, vulnerable]
                  escape: strength
                  ends: [source major, source defeated]
                  rules: [{when: rolls, do: [{mark: stress, to: self}]}]
    Boiling Blast:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Anyone along a straight line, out to Far.
      do:
        - call: agility
          fail: [damage: 4d6+9 phy, {offer: Add a Stress if they used armor, then: [mark: stress]}]
    Momentum: {kind: reaction, like: momentum}

- name: Molten Scourge
  tier: 4
  type: solo
  about: The Obsidian Predator with its shell broken and magma pouring through.
  motives: Scald, flood, drive back
  difficulty: 20
  thresholds: [30, 58]
  hp: 7
  stress: 5
  attack: [Lava-Coated Claws, 9, close, 4d12+4 phy]
  experiences: {Hunt from Above: 5}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Cracked Scales:
      when: [damaged, defeated]
      given: {marked: 1}
      do: [{roll: "{marked}d6", each: true, results: {4-6: [gain_fear: 1]}}]
    # The source leaves it open whether a miss clears the Stress. Here it does not.
    Shattering Might:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Very Close.
      do: [{attack: roll, hit: [damage: 4d8+1 phy, lose_hope: 1, move: is batted out to Close, clear: stress]}]
    Eruption:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Very Close. The lava stays where it fell.
      do: [{call: agility, fail: [damage: 4d6+6 phy, move: is thrown out to Close]}]
      also:
        - given: {ask: "Has someone entered the lava, or acted in it?"}
          targets: several
          do: [{mark: hp, amount: 6}]
    Volcanic Breath:
      kind: reaction
      when: damaged
      given: {severity: major, severity_below: severe}
      do:
        - roll: 1d10
          results:
            8-10:
              - offer: Spew lava over everyone it faces, within Far
                targets: several
                then:
                  - call: agility
                    fail:
                      - damage: 2d10+4 phy
                      - {mark: stress, amount: 1d4}
                      - {condition: Vulnerable, until: lifted, ends: clears stress}
                    success: [{damage: 2d10+4 phy, half: true}, mark: stress]
    Lava Splash:
      kind: reaction
      when: [damaged, defeated]
      given: {attack: true, severity: severe, ask: "Is the attacker within Very Close?"}
      do: [damage: 2d10+4 direct phy]
    Ashen Vengeance (Phase Change):
      kind: reaction
      when: defeated
      do: [{summon: Ashen Tyrant, spotlit: true}]

- name: Obsidian Predator
  tier: 4
  type: solo
  about: A volcano's dragon, plated in black glass.
  motives: Soar, plunge, guard the crater
  difficulty: 19
  thresholds: [33, 65]
  hp: 6
  stress: 5
  attack: [Obsidian Claws, 8, close, 4d10+4 phy]
  experiences: {Hunt from Above: 5}
  features:
    Relentless (2): {like: relentless, amount: 2}
    Flying: {when: always, given: {ask: "Is it flying?"}, do: [{bonus: difficulty, amount: 3}]}
    Obsidian Scales: {when: always, do: [resist: physical]}
    Avalanche Tail:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Close.
      do:
        - attack: roll
          hit:
            - damage: 4d6+4 phy
            - move: is swatted out to Far
            - {condition: Vulnerable, until: lifted, ends: roll with hope}
    Dive-Bomb:
      kind: action
      given: {ask: "Is it flying?"}
      cost: {stress: 1}
      targets: several
      note: It plunges to anywhere within Far, and catches everyone Very Close to the spot.
      do: [{attack: roll, hit: [damage: 2d10+6 phy, mark: stress, lose_hope: 1]}]
    Erupting Rage (Phase Change):
      kind: reaction
      when: defeated
      do: [{summon: Molten Scourge, spotlit: true}]

- name: Oracle of Doom
  tier: 4
  type: solo
  about: A giant, deathless seer to whom every future ends in ruin.
  motives: Foretell, appall, brush off
  difficulty: 20
  thresholds: [38, 68]
  hp: 11
  stress: 10
  attack: [Psychic Attack, 8, far, 4d8+9 mag]
  experiences: {Boundless Knowledge: 4}
  edible: false
  features:
    Terrifying:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Dismay every character within Far, targets: several, then: [lose_hope: 1]}
    Walls Closing In:
      when: [rolls, reacts]
      whose: pc
      given: {result: failure}
      note: It reaches out to Very Far.
      do: [mark: stress]
      also:
        - {when: misses, whose: ally, do: [mark: stress]}
        - {when: reacts, whose: ally, given: {result: failure}, do: [mark: stress]}
    Pronounce Fate:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Far. They are shown what they dread most.
      do:
        - call: knowledge
          fail: [lose_hope: all, damage: 2d20+4 direct mag]
          success: [{damage: 2d20+4 direct mag, half: true}, lose_hope: 1]
    Summon Tormentors:
      kind: action
      cost: {fear: 2}
      uses: 1
      per: long rest
      note: Once a day. Any Minions of Tier 1 or 2 that suit one character's dread. They arrive Close to that character.
      do:
        - choose:
            Apprentice Assassins: [{summon: Apprentice Assassin, amount: 2d4}]
            Cult Initiates: [{summon: Cult Initiate, amount: 2d4}]
            Darkweave Crawlers: [{summon: Darkweave Crawler, amount: 2d4}]
            Giant Rats: [{summon: Giant Rat, amount: 2d4}]
            Rotted Zombies: [{summon: Rotted Zombie, amount: 2d4}]
            Skeleton Dredges: [{summon: Skeleton Dredge, amount: 2d4}]
            Vipers: [{summon: Viper, amount: 2d4}]
            Others, which I will add: [{roll: 2d4, results: {}}]
    Ominous Knowledge: {kind: reaction, note: One look at any mortal tells it something that they dread.}
    Vengeful Fate:
      kind: reaction
      when: marks hp
      given: {attack: true}
      cost: {stress: 1}
      note: Only against an attacker within Very Close.
      do: [move: is hurled out to Far, damage: 2d10+4 phy]

- name: Outer Realms Abomination
  tier: 4
  type: bruiser
  about: Flesh from beyond the world, which never settles on a shape.
  motives: Unmake, engulf, wreck
  difficulty: 19
  thresholds: [35, 71]
  hp: 7
  stress: 5
  attack: [Massive Pseudopod, 2d4, very close, 4d6+13 mag]
  edible: false
  features:
    Chaotic Form: {note: "Its attack modifier is 2d4, rolled afresh each time."}
    Disorienting Presence:
      when: deals damage
      do:
        - call: instinct
          fail:
            - condition: Disoriented
              until: lifted
              ends: next roll
              rules: [{when: always, do: [{edge: disadvantage, rolls: actions}]}]
            - gain_fear: 1
    Reality Quake:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone within Far.
      do: [{call: knowledge, fail: [{condition: Unstuck, until: scene}]}]
      manual: Charge anyone Unstuck a second time for every Hope, Armor Slot, HP and Stress.
    Unreal Form:
      kind: reaction
      when: taking damage
      do:
        - {roll: 1d20, results: {}}
        - {take: less, amount: "{last}"}
        # A hit that comes to nothing never counts as `damaged`.
        - {check: {attack: true}, then: [{roll: "{damage}-{last}", results: {0: [gain_fear: 1]}}]}
      also: [{when: damaged, given: {attack: true, marked_below: 2}, do: [gain_fear: 1]}]

- name: Outer Realms Corrupter
  tier: 4
  type: support
  about: A smear of impossible colors that eats away at the will.
  motives: Dazzle, bewilder, erode
  difficulty: 19
  thresholds: [27, 47]
  hp: 4
  stress: 3
  attack: [Corroding Pseudopod, 7, very close, 4d8+5 mag]
  edible: false
  features:
    Will-Shattering Touch: {when: deals damage, given: {target: pc}, do: [lose_hope: 1]}
    Disgorge Reality Flotsam:
      kind: action
      cost: {stress: 1}
      targets: several
      note: It retches up scraps of other worlds, over everyone within Close.
      do: [{call: knowledge, fail: [{mark: stress, amount: 2}]}]

- name: Outer Realms Thrall
  tier: 4
  type: minion
  about: It was somebody once, and no longer knows who.
  motives: Mob, rend, unnerve
  difficulty: 17
  thresholds: []
  hp: 1
  stress: 1
  attack: [Claws and Teeth, 3, very close, 11 phy]
  edible: false
  features:
    Minion (13): {like: minion, amount: 13}
    Group Attack: {kind: action, like: group attack, amount: 11 phy}

- name: Owl Witch
  tier: 4
  type: support
  about: A huge night bird with a person's face and a grudge to settle.
  motives: Lure, hex, foretell ruin
  difficulty: 19
  thresholds: [27, 47]
  hp: 4
  stress: 3
  attack: [Razor Talons, 7, very close, 4d8+5 phy]
  experiences: {Magic: 2, Night Stalker: 2}
  edible: false
  features:
    Ill Omen:
      manual: For each action roll made within Close, raise the Fear Die by your Fear, then correct the total, outcome, Hope and Fear.
    Witch Barrier: {when: always, do: [resist: magic]}
    Voice Mimicry:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Anyone who can hear it. It sounds like someone they love.
      do: [{call: instinct, fail: [move: "follows the voice, as much as a Far distance"]}]
    Nightmare Stare:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Far.
      do:
        - call: knowledge
          fail:
            - condition: Afflicted
              until: cure
              cure: a companion's downtime move, spent consoling them
              rules: [{when: always, do: [cannot: [clear hp, clear stress]]}]
    Visions of a Violent End:
      kind: reaction
      when: attacked
      cost: {fear: 1}
      do: [{call: presence, fail: [{mark: stress, amount: 1d4}]}]

- name: Perfected Zombie
  tier: 4
  type: bruiser
  about: "A necromancer's masterpiece: a huge corpse that fights better than it did alive."
  motives: Chase, butcher, appall
  difficulty: 20
  thresholds: [40, 70]
  hp: 9
  stress: 4
  attack: [Greataxe, 4, very close, 4d12+15 phy]
  edible: false
  features:
    Terrifying:
      when: hits
      do:
        - gain_fear: 1
        - {offer: Dismay every character within Far, targets: several, then: [lose_hope: 1]}
    Fearsome Presence:
      manual: Refuse any feature aimed at it that a character would pay for with Hope.
    Perfect Strike:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Very Close.
      do: [{attack: standard, hit: [{condition: Vulnerable, until: rest}]}]
    Skilled Opportunist:
      kind: reaction
      when: dealing damage
      whose: ally
      cost: {fear: 1}
      note: The victim must be within Very Close of the Zombie.
      do: [{deal: more, amount: 4d12+15 phy}]

- name: Realm-Breaker
  tier: 4
  type: solo
  about: An embittered god of the Fallen, who has ruined champions for ages.
  motives: Subjugate, scourge, demoralize
  difficulty: 20
  thresholds: [36, 66]
  hp: 8
  stress: 5
  attack: [Barbed Whip, 7, close, 4d8+7 phy]
  experiences: {Conquest: 3, History: 2, Intimidation: 3}
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    Firespite Plate Armor: {when: taking damage, do: [{take: less, amount: 2d10}]}
    Tormenting Lash:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Very Close.
      do:
        - attack: standard
          hit: [{offer: Take a second Armor Slot from those who used one, targets: several, then: [mark: armor]}]
    All-Consuming Rage:
      kind: reaction
      when: spotlight
      uses: 1
      note: >-
        It catches everyone within Far, and Shock Troops rise Very Close to whoever bled. Each token is one outburst.
        The eighth leaves the countdown with nothing to restart from.
      do: [remove_tokens: all, {countdown: All-Consuming Rage, start: 8, ticks: standard, loop: decreasing}]
      also:
        - {when: countdown, given: {countdown: All-Consuming Rage}, do: [add_tokens: 1]}
        - when: countdown
          given: {countdown: All-Consuming Rage}
          targets: several
          do:
            - call: presence
              fail:
                - damage: 2d6+10 direct mag
                  wounded: [{summon: Fallen Shock Troop, amount: "{marked}"}]
              success:
                - damage: 2d6+10 direct mag
                  half: true
                  wounded: [{summon: Fallen Shock Troop, amount: "{marked}"}]
            - check: {tokens: 8}
              then: [{mark: hp, amount: all}, {mark: hp, to: self, amount: all}]
    Doombringer:
      kind: reaction
      when: deals damage
      given: {attack: true, marked: 1}
      targets: several
      note: Every character within Far of the one wounded.
      do: [lose_hope: 1]
    I Have Never Known Defeat (Phase Change):
      kind: reaction
      when: defeated
      do: [{summon: Undefeated Champion, spotlit: true}]

- name: Ruby Dragon
  tier: 4
  type: standard
  about: A jeweled wyrm, so hot inside that rock runs beneath it.
  motives: Smelt, split mountains, guard the hoard
  difficulty: 19
  thresholds: [30, 50]
  hp: 6
  stress: 4
  attack: [Tooth & Claw, 6, close, 4d10+8 phy]
  experiences: {Mountains: 4}
  features:
    Relentless (3): {like: relentless, amount: 3}
    Fearsome:
      when: hits
      given: {target: pc}
      note: Failed rolls count out to Far.
      do: [gain_fear: 1]
      also: [{when: rolls, whose: pc, given: {result: failure}, do: [gain_fear: 1]}]
    Melting Breath:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Every character it faces, within Close.
      do: [{call: agility, fail: [damage: 4d12+10 mag, mark: armor]}]
    Volcanic Fissure:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Lava floods the ground within Close. Pick every character there.
      do:
        - {condition: Rift Open, to: self, until: lifted, ends: source defeated}
        - {call: agility, fail: [damage: 4d8+5 mag], success: [move: leaps clear of the lava]}
      also:
        - given: {has: Rift Open, ask: "Has someone entered the lava?"}
          targets: several
          do: [damage: 4d8+5 mag]
    Hot-Blooded:
      kind: reaction
      when: [is hit, defeated]
      given: {attack: true, ask: "Is the attacker within Very Close?"}
      do: [{mark: armor, otherwise: [{mark: hp, amount: 1d4}]}]

- name: Severed Shadow
  tier: 4
  type: minion
  about: A shadow with no owner, which slides along walls and floors.
  motives: Creep, throttle, shun the light
  difficulty: 19
  thresholds: []
  hp: 1
  stress: 2
  attack: [Strangle, 3, close, 10 mag]
  edible: false
  features:
    Minion (12): {like: minion, amount: 12}
    Shadow Grapple:
      kind: action
      cost: {stress: 1}
      targets: one
      note: Within Close.
      do:
        - attack: roll
          hit:
            - condition: Shadow-Gripped
              counts_as: vulnerable
              until: lifted
              ends: source defeated
              rules: [{when: rolls, do: [{mark: stress, to: self}]}]
    Group Attack: {kind: action, like: group attack, amount: 10 mag}

- name: Supreme Demiurge Adonix
  tier: 4
  type: solo
  about: The greatest of angels, seen by mortals as a hovering pyramid of eyes and steel wings.
  motives: Rule, decree, erase
  difficulty: 20
  thresholds: [35, 70]
  hp: 12
  stress: 10
  attack: [Wing Strike, 8, close, 4d12+10 phy]
  experiences: {Omnipotence: 10, Be Not Afraid: 5}
  edible: false
  features:
    Relentless (4): {like: relentless, amount: 4}
    Elemental Archon:
      kind: action
      cost: {stress: 1}
      note: The Fire Beam is Very Close across, and runs the whole length of the field.
      do:
        - roll: 1d4
          results:
            1:
              - offer: "Fire Beam: pick everyone in its way"
                targets: several
                then: [{call: agility, fail: [damage: severe], success: [damage: minor]}]
            2:
              - offer: "Thunderclap: pick everyone within Far"
                targets: several
                then:
                  - mark: stress
                  - condition: Vulnerable
                    until: lifted
                    ends: source defeated
                    rules: [{when: hits, do: [end: this]}]
            3:
              - offer: "Lightning Bolt: pick someone within Very Far"
                targets: one
                then: [{attack: roll, hit: [damage: 4d8 mag]}]
            4:
              - offer: "Ice Storm: pick the characters within Close"
                targets: several
                then:
                  - call: strength
                    fail:
                      - {mark: stress, amount: 1d4}
                      - {condition: Restrained, until: lifted, rules: [{cost: {hope: 1}, do: [end: this]}]}
      also:
        - given: {ask: "Were the last Lightning Bolt's dice all even, with someone new left to strike?"}
          targets: one
          do: [{attack: roll, hit: [damage: 4d8 mag]}]
    Alpha to Omega:
      kind: evolution
      when: defeated
      given: {lacks: Omega}
      do:
        - {clear: hp, amount: all}
        - {clear: stress, amount: all}
        - {condition: Omega, to: self, until: lifted}
        - offer: Awe every character within Very Far
          targets: several
          then: [{call: presence, fail: [lose_hope: 1, gain_fear: "{last}"]}]
    Forsaken:
      kind: action
      given: {has: Omega, stopped: Forsaken}
      cost: {fear: 1}
      targets: one
      do: [{countdown: Forsaken, start: 1d8}]
      also:
        - {when: spotlight, do: [tick: Forsaken]}
        - {when: countdown, given: {countdown: Forsaken}, do: [{mark: hp, amount: all}]}
        - {when: damaged, given: {severity: severe}, do: [stop: Forsaken]}
    # Testing HP keeps this from firing on the first defeat, when Alpha to Omega has just cleared them.
    Armageddon:
      kind: reaction
      when: defeated
      given: {has: Omega, hp_marked: half}
      do:
        - say: The world buckles as Adonix comes apart.
        - {roll: 1d6, results: {5-6: [{death_move: true, to: party}]}}

- name: Temporal Enforcer
  tier: 4
  type: bruiser
  about: A clockwork giant, sent from beyond time to keep history on its course.
  motives: Track meddlers, correct, obey
  difficulty: 20
  thresholds: [42, 68]
  hp: 8
  stress: 5
  attack: [Adamantine Hammer, 4, very close, 40 direct phy]
  experiences: {Temporal Anomalies: 3}
  edible: false
  features:
    Relentless (2): {like: relentless, amount: 2}
    Time Looper:
      when: arrives
      do: [{countdown: Time Looper, start: 2d6, loop: same}]
      also:
        - {when: spotlight, do: [tick: Time Looper]}
        - when: countdown
          given: {countdown: Time Looper}
          do: [{clear: hp, amount: all}, {clear: stress, amount: all}, end: all]
        - when: damaged
          given: {severity: severe}
          do: [stop: Time Looper, {countdown: Time Looper, start: 2d6, loop: same}]
    Move Between Moments:
      kind: action
      cost: {stress: 1}
      note: It reappears wherever you like, out to Very Far.
      do: [spotlight: true]
    Instant Rewind: {kind: reaction, when: misses, cost: {fear: 1}, do: [attack: standard]}
    Invert Polarity:
      kind: reaction
      cost: {fear: 1}
      uses: 3
      note: Use it on any die, unless that would undo a critical.
      do: [say: The moment runs backward and comes out the other way.]
      manual: Turn that die over to its opposite face, and correct whatever came of the roll.

- name: Undefeated Champion
  tier: 4
  type: solo
  about: The Realm-Breaker with its armor split and nothing held back.
  motives: Slaughter, avenge, win
  difficulty: 18
  thresholds: [35, 58]
  hp: 11
  stress: 5
  attack: [Heart-Shattering Sword, 8, very close, 4d12+13 phy]
  experiences: {Conquest: 3, History: 2, Intimidation: 3}
  edible: false
  features:
    Relentless (3): {like: relentless, amount: 3}
    Faltering Armor: {when: taking damage, do: [{take: less, amount: 1d10}]}
    # Each HP has a rule of its own, so that the Hope for the last waits for an Armor Slot.
    Shattering Strike:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone within Very Close.
      do: [{attack: roll, hit: [damage: standard]}]
      also:
        - {when: deals damage, given: {attack: true, standard: false, marked: 1}, do: [lose_hope: 1]}
        - {when: deals damage, given: {attack: true, standard: false, marked: 2}, do: [lose_hope: 1]}
        - {when: deals damage, given: {attack: true, standard: false, marked: 3}, do: [lose_hope: 1]}
        - {when: deals damage, given: {attack: true, standard: false, marked: 4}, do: [lose_hope: 1]}
    Endless Legions:
      kind: action
      cost: {fear: 1}
      note: They arrive at Far.
      do: [{summon: Fallen Shock Troop, amount: "2*{pcs}"}]
    Circle of Defilement:
      kind: reaction
      when: spotlight
      uses: 1
      note: The circle spreads out to Far.
      do: [{countdown: Circle of Defilement, start: 1d8, ticks: standard}]
      also:
        - when: countdown
          given: {countdown: Circle of Defilement}
          do:
            - {condition: Circle Drawn, to: self, until: scene, ends: source severe}
            - offer: Pick everyone inside the circle
              targets: several
              then:
                - &defiled
                  condition: Defiled
                  counts_as: vulnerable
                  until: scene
                  ends: source severe
                  rules: [{given: {ask: "Are they out of the circle?"}, do: [end: this]}]
        - given: {has: Circle Drawn, ask: "Has someone entered the circle?"}
          targets: several
          do: [*defiled]
    Momentum: {kind: reaction, like: momentum}
    Doombringer:
      kind: reaction
      when: deals damage
      given: {attack: true, marked: 1}
      targets: several
      note: Every character within Far of the one wounded.
      do: [lose_hope: 1]

- name: Water Mother
  tier: 4
  type: solo
  about: A shaggy serpent of the great rivers and lakes, long enough to ring a village.
  motives: Encircle, squeeze, drag under
  difficulty: 20
  thresholds: [40, 70]
  hp: 12
  stress: 8
  attack: [Bite, 8, very close, 4d10+5 phy]
  experiences: {Rivers: 4}
  features:
    Segmented:
      when: taking damage
      given: {attack: true, ask: "Could that attack reach her Head?"}
      note: Place her Head, Center and Tail apart. The Head leads, and only it can bite. Any of the three can be attacked.
      do: [{take: more, amount: 1d10}]
    Eat the World:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every character Close to her Head. Bite once they have all rolled.
      do:
        - {call: strength, fail: [mark: stress, move: is sucked into Melee with her Head]}
        - {offer: Bite everyone in Melee with her Head, targets: several, then: [attack: standard]}
    Constrict:
      kind: action
      cost: {stress: 1}
      targets: several
      note: Everyone in Melee with her Center. She may tighten her coils as any GM turn opens.
      do: [{attack: roll, hit: [damage: 4d8+8 phy, {condition: Coiled, counts_as: restrained, ends: source defeated}]}]
      also:
        - given: {target_has: Coiled}
          cost: {stress: 1}
          uses: 1
          per: turn
          targets: several
          do: [mark: hp]
    Venom Surge:
      kind: reaction
      when: hits
      given: {standard: true}
      cost: {fear: 1}
      do: [{condition: Vulnerable, until: scene}]

- name: Wyrmfiend
  tier: 4
  type: minion
  about: A scaly foot soldier that a dragon made, with no will but its maker's.
  motives: Obey, mob, die gladly
  difficulty: 17
  thresholds: []
  hp: 1
  stress: 1
  attack: [Weapons from the Hoard, 3, melee, 11 phy]
  experiences: {Dragon Bond: 2}
  edible: false
  features:
    Minion (13): {like: minion, amount: 13}
    Venomous Bite:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Within Melee.
      do:
        - attack: roll
          hit:
            - damage: 4d4+4 phy
            - condition: Poisoned
              escape: strength
              difficulty: 20
              rules: [{when: rolls, do: [{roll: 1d6, results: {1-4: [{mark: stress, to: self}]}}]}]
    Group Attack: {kind: action, like: group attack, amount: 11 phy}

- name: Wyrmlings
  tier: 4
  type: horde
  horde: 3
  about: Baby dragons, straight from the egg and all appetite.
  motives: Snap, squabble, gorge
  difficulty: 17
  thresholds: [25, 45]
  hp: 8
  stress: 5
  attack: [Tiny Jaws & Claws, 2, melee, 4d6+10 phy]
  experiences: {Dragon Bond: 2}
  features:
    Horde (2d6+5): {like: horde, amount: 2d6+5}
    Ravenous:
      kind: reaction
      when: deals damage
      given: {attack: true, marked: 1, target: pc}
      cost: {fear: 1}
      uses: 1
      per: turn
      do: [spotlight: true]
    Overwhelm:
      kind: reaction
      when: damaged
      given: {attack: true, severity: minor, severity_below: major}
      cost: {stress: 1}
      note: Only against an attacker in Melee.
      do: [{attack: standard, edge: advantage}]

- name: Xero the Castle Killer
  tier: 4
  type: solo
  about: An upright lizard that looks down on towers.
  motives: Rampage, topple, trample
  difficulty: 20
  thresholds: [35, 70]
  hp: 12
  stress: 10
  attack: [Tail Swipe, 8, close, 4d12+6 phy]
  experiences: {Destruction: 5}
  features:
    Relentless (X): {when: always, do: [spotlights: "{pcs}"]}
    Collateral Damage:
      when: always
      note: Only the lie of the land slows or turns it. It wrecks whatever else is in the way.
      do: [shrugs: Restrained]
    Gigaton Stomp:
      kind: action
      cost: {fear: 1}
      do:
        - offer: Crush the characters in Melee
          targets: several
          then: [damage: 4d12 phy, {condition: Restrained, escape: finesse}]
        - offer: Shake everyone within Close but not in Melee
          targets: several
          then:
            - call: instinct
              fail:
                - move: is thrown out to Far
                - choose:
                    Mark an Armor Slot: [{mark: armor, otherwise: [damage: 4d12 phy]}]
                    Take the damage: [damage: 4d12 phy]
                  by: target
    Power Slide:
      kind: action
      cost: {stress: 1}
      targets: several
      note: It skids as far as Close. Pick every character in its way.
      do:
        - call: strength
          fail:
            - choose:
                Mark 2 Armor Slots: [{mark: armor, amount: 2, otherwise: [damage: severe]}]
                Take Severe damage: [damage: severe]
              by: target
    Radioactive Breath:
      kind: action
      given: {lacks: Discharged, tokens_below: 1}
      cost: {fear: 1}
      note: The beam is for its very next spotlight. It is Close across, and reaches Very Far.
      do: [say: A sickly glow builds in Xero's throat., add_tokens: 1]
      also:
        - when: spotlight
          given: {tokens: 1}
          cost: {tokens: 1}
          targets: several
          do:
            - {condition: Discharged, to: self, until: lifted, ends: source severe}
            - call: agility
              fail: [damage: 4d12+12 direct mag]
              success: [{damage: 4d12+12 direct mag, half: true}]
    Regeneration:
      kind: action
      count: fear
      cost: {fear: "{count}"}
      uses: 3
      do: [{clear: hp, amount: "{count}"}]

- name: Zombie Legion
  tier: 4
  type: horde
  horde: 3
  about: An army of the dead, which decay has done nothing to weaken.
  motives: Hem in, drag down, feed
  difficulty: 17
  thresholds: [25, 45]
  hp: 8
  stress: 5
  attack: [Undead Hands, 2, close, 4d6+10 phy]
  edible: false
  features:
    Horde (2d6+5): {like: horde, amount: 2d6+5}
    Unyielding: {when: always, do: [resist: physical]}
    Relentless (2): {like: relentless, amount: 2}
    Overwhelm:
      kind: reaction
      when: damaged
      given: {attack: true, severity: minor, severity_below: major}
      cost: {stress: 1}
      note: Only against an attacker in Melee.
      do: [{attack: standard, edge: advantage}]
