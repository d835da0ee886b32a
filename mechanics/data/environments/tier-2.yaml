- name: Beach Day
  tier: 2
  type: social
  about: Sun, waves and, for once, nothing to kill.
  motives: Soothe, amuse, restore
  difficulty: 14
  features:
    R&R:
      manual: For a rest here, allow each PC one more downtime move, take no Fear, and leave long-term countdowns where they were.
    Our Story So Far…:
      uses: 1
      targets: several
      most: 2
      note: Pick two PCs who are reminiscing about their adventures.
      do: [gain_hope: 1]
    Local Trouble:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Something petty spoils their day, like louts, an admirer or too much sun. See how they cope.
      do:
        - offer: They handle it badly
          then: [mark: stress]
    Fashion Show:
      kind: reaction
      targets: one
      note: On the first morning, ask what everyone wears, and pick the best dressed.
      do:
        - condition: Fresh Die
          until: cure
          cure: spending it
          rules:
            - do:
                - end: this
                - condition: Looking sharp
                  to: self
                  until: scene
                  rules:
                    - {when: always, do: [{bonus: all, amount: 1d6}]}
                    - {when: [rolls, reacts], do: [end: this]}

- name: Cult Ritual
  tier: 2
  type: event
  about: Worshippers of the Fallen chant by green firelight.
  motives: Defile, invoke, open the way below
  difficulty: 14
  adversaries: [Cult Adept, Cult Fang, Cult Initiate, Secret-Keeper]
  features:
    Desecrated Ground:
      when: always
      whose: pc
      given: {tokens_below: 1}
      note: A token shows that the place has been purified.
      do: [{die: hope, sides: 10}]
      also:
        - given: {tokens_below: 1, ask: "Does the party set about purifying it?"}
          do: [{countdown: Cleansing, start: 6, ticks: progress}]
        - when: countdown
          given: {countdown: Cleansing}
          do: [{add_tokens: 1, most: 1}, say: The taint lifts.]
    Blasphemous Might:
      kind: action
      targets: ally
      note: The rite lends a cultist one gift for free, or all three for a Fear.
      do:
        - choose:
            Advantage on attacks:
              - condition: Imbued
                until: scene
                rules: [{when: always, do: [{edge: advantage, rolls: attacks}]}]
            1d10 more damage:
              - condition: Imbued
                until: scene
                rules: [{when: dealing damage, given: {attack: true}, do: [{deal: more, amount: 1d10}]}]
            Relentless (2):
              - condition: Imbued
                until: scene
                rules: [{when: always, do: [spotlights: 2]}]
        - {spotlight: true, to: target}
      also:
        - cost: {fear: 1}
          targets: ally
          do:
            - condition: Imbued
              until: scene
              rules:
                - {when: always, do: [{edge: advantage, rolls: attacks}, spotlights: 2]}
                - {when: dealing damage, given: {attack: true}, do: [{deal: more, amount: 1d10}]}
            - {spotlight: true, to: target}
    The Summoning:
      kind: reaction
      targets: ally
      note: As the party arrives or the chant begins, pick who leads it. The demon appears within Very Close of them.
      do:
        - {condition: Ritual leader, until: scene}
        - {countdown: Summoning, start: 6}
      also:
        - {when: rolls, whose: pc, given: {result: fear, running: Summoning}, do: [tick: Summoning]}
        - {when: countdown, given: {countdown: Summoning}, do: [summon: Minor Demon]}
        - when: defeated
          whose: ally
          given: {target_has: Ritual leader, running: Summoning}
          do: [stop: Summoning, say: The chant falters and dies.]
    Complete the Ritual:
      kind: reaction
      targets: ally
      note: When an attack or spell is aimed at the leader, pick a cultist within Very Close of them.
      manual: Turn the attack or spell on that cultist.
      do: [mark: stress, move: leaps in front of the leader]

- name: Deadly Dungeon
  tier: 2
  type: exploration
  about: Gloomy halls underground, as rich as they are lethal.
  motives: Drain, ensnare, entice, mislead
  difficulty: 14
  adversaries: [Gobstalker, Green Ooze, Ravenous Mockery, Rust Eater, Giant Brawler, Masked Thief, War Wizard]
  features:
    Twists and Turns:
      when: arrives
      do: [{countdown: The depths, start: 6}]
      also:
        - when: rolls
          whose: pc
          given: {result: success, running: The depths, ask: "Were they finding the way?"}
          do: [tick: The depths]
        - {when: countdown, given: {countdown: The depths}, do: [say: You stand at the guarded heart of the place.]}
    Deep Pockets:
      uses: 1
      per: rest
      targets: one
      note: For a PC who has just succeeded at finding the way, and comes on a body or a hidden store.
      manual: >-
        Hand out a prize for each d6. 1: a handful of gold. 2 to 5: an item or consumable that is common,
        uncommon, rare or legendary, in that order. 6: a weapon or armor of their tier.
      do:
        - choose:
            Spend 1 Hope: [lose_hope: 1, {roll: 1d6, results: {}}]
            Spend 2 Hope: [lose_hope: 2, {roll: 2d6, results: {}}]
            Spend 3 Hope: [lose_hope: 3, {roll: 3d6, results: {}}]
            Spend 4 Hope: [lose_hope: 4, {roll: 4d6, results: {}}]
            Spend 5 Hope: [lose_hope: 5, {roll: 5d6, results: {}}]
            Leave it: []
          by: target
    Wandering Monster:
      kind: reaction
      cost: {fear: 1}
      note: >-
        As the party reaches somewhere new. They appear within Far, and any adversaries of the party's tier or
        lower will do. A token shows that the party is forewarned.
      do:
        - choose:
            Green Oozes: [{summon: Green Ooze, amount: 1d4}]
            Giant Brawlers: [{summon: Giant Brawler, amount: 1d4}]
            Masked Thieves: [{summon: Masked Thief, amount: 1d4}]
            War Wizards: [{summon: War Wizard, amount: 1d4}]
        - roll: 1d6
          results:
            1-2: [say: You hear them coming., {add_tokens: 1, most: 1}]
            3-4: [say: Neither side has the upper hand.]
            5-6:
              - gain_fear: 1
              - {offer: The newcomers strike first, targets: allies, then: [{spotlight: true, to: target}]}
      also:
        - {when: always, whose: pc, given: {tokens: 1}, do: [{edge: advantage, rolls: actions}]}
        - {when: rolls, whose: pc, given: {tokens: 1}, do: [remove_tokens: 1]}
    Booby Traps:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: failure, ask: "Were they finding the way?"}
      note: Spikes, blades, rising water or whatever you like.
      manual: Call for a group action roll to beat the trap.
      do:
        - move: sets off a trap
        - offer: The group fails to beat it
          targets: several
          then:
            - choose:
                Physical: [damage: 2d6+3 phy]
                Magic: [damage: 2d6+3 mag]

- name: Duel
  tier: 2
  type: event
  about: One hero and one foe settle it alone, while their friends look on.
  motives: Single out, taunt, humiliate
  difficulty: null
  features:
    I Demand Satisfaction.:
      targets: one
      note: Pick the PC who is called out. The loser owes the winner a favor, or must yield a point.
      do:
        - choose:
            Accept the duel:
              - {countdown: Victory, start: 6, ticks: progress}
              - {countdown: Defeat, start: 4, ticks: consequence}
            Refuse: [mark: stress, gain_fear: 1]
          by: target
      also:
        - {when: countdown, given: {countdown: Victory}, do: [stop: Defeat, say: The challenger is beaten.]}
        - {when: countdown, given: {countdown: Defeat}, do: [stop: Victory, say: The challenger has won.]}
    Relative Strength:
      manual: It follows the hardest adversary in play. If that is not the challenger, use the challenger's Difficulty.
    Rules of Engagement:
      note: Onlookers may still help, start a group or Tag Team roll, and use features that leave the challenger untouched.
      manual: Allow action rolls from the duelist alone.
    Dirty Tricks:
      kind: action
      cost: {fear: 1}
      targets: one
      note: The challenger or a crony breaks the rules. Pick who might see it.
      do:
        - call: instinct
          success: [move: "spots foul play, and is free to repay it"]

- name: Hallowed Temple
  tier: 2
  type: social
  about: A busy house of prayer, whose clergy tend the sick.
  motives: Comfort, awe, intercede
  difficulty: 13
  adversaries: [Archer Guard, Bladed Guard, Head Guard]
  features:
    A Place of Healing: {when: rests, whose: pc, do: [{clear: hp, amount: all, to: target}]}
    Divine Guidance:
      targets: one
      note: For a PC who prays for answers. Each token is a Hope, theirs to keep or to pass to those they tell of the vision.
      do:
        - choose:
            Their god is honored here:
              - call: instinct
                action: true
                success:
                  - check: {result: fear}
                    then: [move: gets glimpses and a feeling that points the way]
                    otherwise: [move: is answered plainly]
                  - {check: {result: critical}, then: [add_tokens: 1d4]}
                fail:
                  - choose:
                      Mark a Stress to look harder: [mark: stress, move: sees one sharp but unexplained picture]
                      Accept a blur: []
                    by: target
            Their god is unwelcome:
              - call: instinct
                action: true
                edge: disadvantage
                success:
                  - check: {result: fear}
                    then: [move: gets glimpses and a feeling that points the way]
                    otherwise: [move: is answered plainly]
                  - {check: {result: critical}, then: [add_tokens: 1d4]}
                fail:
                  - choose:
                      Mark a Stress to look harder: [mark: stress, move: sees one sharp but unexplained picture]
                      Accept a blur: []
                    by: target
      also:
        - {cost: {tokens: 1}, targets: one, do: [gain_hope: 1]}
    Relentless Hope:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: fear, target_lacks: Faith spent}
      manual: This trades the Fear for a Hope. Correct anything else that the roll's Fear set off, such as a countdown.
      do:
        - choose:
            Mark a Stress to make it Hope:
              - mark: stress
              - lose_fear: 1
              - gain_hope: 1
              - {condition: Faith spent, until: scene}
            Let it stand: []
          by: target
    Divine Censure:
      kind: reaction
      cost: {fear: 1}
      note: Once the party has intruded or given offense. They arrive within Close of the head priest.
      do: [summon: High Seraph, {summon: Bladed Guard, amount: 1d4}]

- name: Haunted City
  tier: 2
  type: exploration
  about: Only ghosts walk these streets now.
  motives: Confuse, lead astray, relive ruin
  difficulty: 14
  adversaries: [Spectral Archer, Spectral Captain, Spectral Guardian]
  features:
    Buried Knowledge:
      targets: one
      note: For a PC digging into the city's past. Whatever they find may have a ghost attached.
      do:
        - call: [instinct, knowledge]
          action: true
          success:
            - check: {result: critical}
              then: [move: "learns something important, and finds a handy relic of it"]
              otherwise:
                - check: {result: hope}
                  then: [move: learns something important]
                  otherwise: [move: pieces together only part of the story]
          fail:
            - choose:
                Mark a Stress to keep looking: [mark: stress, move: finally turns up a lead]
                Give up: []
              by: target
    Ghostly Form:
      when: always
      whose: ally
      note: Any adversary can appear here, as a ghost.
      do: [resist: physical]
      also:
        - {targets: ally, do: [mark: stress, move: drifts through the walls as far as Close]}
    Dead Ends:
      kind: action
      note: >-
        The dead act out a day from their lives, like a fair, a revolt or a robbery. The streets shift to suit,
        so the party is cut off, sent the long way or cast in a part.
    Apocalypse Then:
      kind: action
      cost: {fear: 1}
      note: Put flames, mobs and falling masonry in their way. Knowing the history helps them get out.
      do:
        - say: The city's worst day begins again.
        - {countdown: Escape, start: 5, ticks: progress}
      also:
        - {when: countdown, given: {countdown: Escape}, do: [say: The horror fades behind you.]}

- name: Heist
  tier: 2
  type: event
  about: What the party needs is behind locks and guards.
  motives: Obstruct, divide, lock in, drain
  difficulty: 14
  adversaries: [Head Guard, Minotaur Wrecker, Secret-Keeper, Spectral Guardian]
  features:
    Prep Work:
      targets: several
      note: Before the job, each player names a problem that they foresee, and the scouting, source or tool that answers it.
      do:
        - call: []
          action: true
          success:
            - check: {result: fear}
              then: [move: "gets what they were after, with a catch"]
              otherwise: [move: gets what they were after]
    Infiltration:
      note: Agree on the prize, then use this as the job begins.
      do:
        - {countdown: The prize, start: 12, ticks: progress}
        - {countdown: Discovery, start: 10, ticks: consequence}
      also:
        - {when: countdown, given: {countdown: The prize}, do: [stop: Discovery]}
        - {when: countdown, given: {countdown: Discovery, running: The prize}, do: [gain_fear: 1d4]}
    Saw This Coming:
      uses: 1
      per: session
      targets: one
      note: In a flashback, they turn out to know a way in or a password, or to have a disguise or a common consumable.
      do:
        - check: {target_hope_below: 1}
          then: [move: has no Hope to spend, regain: this]
          otherwise: [lose_hope: 1, move: planned for exactly this]
    Exfiltration:
      kind: reaction
      when: countdown
      given: {countdown: The prize}
      manual: Call for a group action roll to get away.
      do:
        - say: You have it. Now get out.
        - offer: The getaway fails
          then: [{damage: 2d12 direct phy, to: party}, {mark: stress, to: party}]
    Sound the Alarm:
      kind: reaction
      when: countdown
      given: {countdown: Discovery}
      note: Any Tier 2 adversaries will do. The token stands for High Alert.
      do:
        - say: You are seen. The place is on High Alert.
        - {add_tokens: 1, most: 1}
        - choose:
            Minotaur Wreckers: [{summon: Minotaur Wrecker, amount: "{pcs}"}]
            Secret-Keepers: [{summon: Secret-Keeper, amount: "{pcs}"}]
            Spectral Guardians: [{summon: Spectral Guardian, amount: "{pcs}"}]
        - {offer: One of them acts at once, targets: ally, then: [{spotlight: true, to: target}]}
      also:
        - {when: always, whose: ally, given: {tokens: 1}, do: [{bonus: difficulty, amount: 1}]}

- name: Masquerade Ball
  tier: 2
  type: social
  about: The great and the rich scheme behind painted faces.
  motives: Dance, feast, whisper, bargain
  difficulty: 14
  adversaries: [Masked Thief, Master Assassin, Spy, Courtesan, Merchant Baron, Royal Advisor]
  features:
    Costumes Required:
      when: always
      whose: pc
      given: {trait: presence, ask: "Are they playing a false part?"}
      do: [{edge: advantage, rolls: actions}]
    Care to Dance?:
      targets: one
      note: For a PC who tries to sway someone on the dance floor.
      do: [{call: [agility, presence], action: true}]
    Mistaken Identity:
      kind: action
      targets: one
      note: A dignitary takes them for somebody grander still.
      do:
        - choose:
            Play along:
              - call: presence
                success: [move: "may ask for a good turn, a secret or an introduction"]
                fail: [move: is unmasked and may be thrown out, mark: stress]
            Decline: []
          by: target
    Cloak and Dagger:
      kind: action
      cost: {fear: 1}
      targets: one
      note: An agent is about to commit a theft or a murder. Pick who might see it coming.
      do:
        - call: instinct
          action: true
          success: [move: spots the plot in time to act]
          fail: [{check: {result: fear}, then: [move: gets the blame]}]

- name: Mountain Pass
  tier: 2
  type: traversal
  about: A thin, cold trail that zigzags between the summits.
  motives: Freeze, delay, wear down, hint at sorcery
  difficulty: 15
  adversaries: [Bear, Giant Eagle, Glass Snake, Chaos Skull, Minotaur Wrecker, Mortal Hunter]
  features:
    Engraved Sigils:
      targets: one
      note: For a PC studying the runes cut in the rock. A fitting background or Experience shows at once that they feed the wind.
      do:
        - call: knowledge
          action: true
          success:
            - move: "knows what the runes are, who may have cut them and how to undo them"
            - check: {result: critical}
              then:
                - move: sees ridgeborne work in them
                - condition: Knows the runes
                  until: lifted
                  rules:
                    - when: always
                      given: {ask: "Are they undoing the runes?"}
                      do: [{edge: advantage, rolls: actions}]
                    - {when: rolls, given: {ask: "Were they undoing the runes?"}, do: [end: this]}
    Avalanche:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Every PC in the way of the snow.
      do:
        - choose:
            I am using climbing gear:
              - call: [agility, strength]
                edge: advantage
                fail: [move: is swept downhill to Far, damage: 2d20 phy, mark: stress]
                success: [mark: stress]
            I am not:
              - call: [agility, strength]
                fail: [move: is swept downhill to Far, damage: 2d20 phy, mark: stress]
                success: [mark: stress]
          by: target
    Raptor Nest:
      kind: reaction
      note: When the party strays under the eyrie. The birds are hungry, and start at Very Far from a PC.
      do: [{summon: Giant Eagle, amount: 2}]
    Icy Winds:
      kind: reaction
      when: arrives
      do: [{countdown: Icy Winds, start: 4, ticks: standard, loop: same}]
      also:
        - when: countdown
          given: {countdown: Icy Winds}
          do:
            - choose:
                I am dressed for bitter cold: [{call: strength, edge: advantage, fail: [mark: stress]}]
                I am not: [{call: strength, fail: [mark: stress]}]
              by: target
              to: party

- name: Ocean Voyage
  tier: 2
  type: traversal
  about: The party works as deckhands to pay for a long crossing.
  motives: Blow off course, starve, founder, stir the deep
  difficulty: 14
  adversaries: [Electric Eels, Kraken, Shark, Siren, Pirate Captain, Pirate Raiders]
  features:
    Open Water:
      when: arrives
      note: After each tick, use Foul Weather if the number left is odd, or Here There Be Monsters if it is even.
      do: [{countdown: Open Water, start: 8}]
      also:
        - when: rolls
          whose: pc
          given: {result: success, running: Open Water, ask: "Did that help the ship along?"}
          do: [tick: Open Water]
        - {when: countdown, given: {countdown: Open Water}, do: [stop: Pirates, say: The ship makes port.]}
    Rations Run Low:
      when: rolls
      whose: pc
      given: {result: [failure, fear], tokens_below: 1, running: Open Water}
      note: The token shows that the stores are spoiled.
      do: [say: Rot and vermin have got into the stores., {add_tokens: 1, most: 1}]
      also:
        - targets: one
          given: {tokens: 1, running: Open Water, ask: "Is a PC about to roll to help the ship along?"}
          do: [{call: strength, fail: [mark: stress]}]
    Pirates!:
      kind: action
      cost: {fear: 1}
      note: If they catch up, they come aboard within Close of the party.
      do:
        - say: The lookout cries that a raider is following.
        - {countdown: Pirates, start: 4, ticks: consequence}
      also:
        - when: countdown
          given: {countdown: Pirates, running: Open Water}
          do: [gain_fear: 1, summon: Pirate Captain, {summon: Pirate Raiders, amount: 3}]
    Foul Weather:
      kind: reaction
      note: Use it when Open Water drops to an odd number. It may be fog or a gale, and you name the trait to roll.
      do:
        - roll: 1d6
          results:
            4-6:
              - say: The sky turns ugly.
              - {call: [], to: party, fail: [{mark: stress, amount: 1d4}]}
    Here There Be Monsters:
      kind: reaction
      note: Use it when Open Water drops to an even number.
      do:
        - roll: 1d6
          results:
            4-6:
              - choose:
                  Electric Eels: [{summon: Electric Eels, amount: 1d4}]
                  Krakens: [{summon: Kraken, amount: 1d4}]
                  Sharks: [{summon: Shark, amount: 1d4}]
                  Sirens: [{summon: Siren, amount: 1d4}]

- name: Vast Desert
  tier: 2
  type: traversal
  about: Dunes, salt pans and scoured stone, with no water in sight.
  motives: Parch, awe, loom
  difficulty: 14
  adversaries: [Acid Burrower, Jagged Knife Bandit, Landshark, Sandwyrm]
  features:
    Endless Sands:
      targets: one
      note: A roll to find the way. Failing it drains the Water Supply.
      do:
        - call: []
          action: true
          success: [tick: Endless Sands]
          fail:
            - check: {tokens: 1}
              then: [remove_tokens: 1]
              otherwise: [{mark: hp, to: party}, {mark: stress, to: party}]
      also:
        - {when: arrives, do: [{countdown: Endless Sands, start: 8}]}
        - {when: countdown, given: {countdown: Endless Sands}, do: [say: The desert is behind you.]}
    Water Supply:
      when: arrives
      note: The tokens are the party's water. Searching for more takes a downtime move.
      do: [add_tokens: "1+{pcs}"]
      also:
        - when: rests
          whose: pc
          given: {rest: long}
          uses: 1
          per: long rest
          do:
            - check: {tokens: 1}
              then: [remove_tokens: 1]
              otherwise: [{mark: hp, to: party}, {mark: stress, to: party}]
        - targets: one
          do: [{call: knowledge, action: true, success: [add_tokens: 1]}]
    Shifting Sands:
      when: always
      whose: pc
      given: {ask: "Are they following a creature's trail?"}
      do: [{edge: disadvantage, rolls: actions}]
    Thunderstorm:
      kind: action
      cost: {fear: 1}
      note: Everyone picks cover or catching rain. The catchers make a group action roll; choose its outcome here.
      do:
        - say: Rain hammers down. Run for cover, or stay out and catch it?
        - {offer: Pick those who take cover, targets: several, then: [mark: stress]}
        - offer: Pick those who catch rain
          targets: several
          then:
            - choose:
                Success with Hope: [add_tokens: 1d4]
                Success with Fear: [add_tokens: 1]
                Failure with Hope: [mark: stress]
                Failure with Fear:
                  - mark: stress
                  - {offer: Pick the lowest roller, targets: one, then: [damage: 2d8+4 phy]}
    Sandstorm:
      kind: action
      cost: {fear: 1}
      note: It blows for as long as you say.
      do:
        - {damage: 2d6+3 phy, to: party}
        - {condition: Sandstorm, to: self, until: lifted}
      also:
        - when: rolls
          whose: pc
          given: {has: Sandstorm}
          do: [{call: agility, fail: [damage: 2d6+3 phy]}]
        - {given: {has: Sandstorm}, do: [end: Sandstorm, say: The sand settles.]}

- name: Witch's Hut
  tier: 2
  type: exploration
  about: A blind little cottage that stalks about on a giant fowl's feet.
  motives: Unnerve, stall, trap, wander
  difficulty: 14
  adversaries: [Chicken-Foot Hut, Gargoyle, Ravenous Mockery, Scarecrow, Valdenhax, Jack-o'-Lantern, Redcap Biters]
  features:
    Bigger on the Inside:
      note: One room from without. Within is an eerie mansion whose chambers, book rooms and gardens keep changing places.
    Creepy Doll Collection:
      note: Dolls watch from every room. Start it once one of them can see the party.
      do: [{countdown: Dolls, start: 5}]
      also:
        - {when: [rolls, reacts], whose: pc, given: {result: failure}, do: [tick: Dolls]}
        - {when: rolls, whose: pc, given: {result: [success, fear]}, do: [tick: Dolls]}
        - when: countdown
          given: {countdown: Dolls}
          do:
            - say: The dolls climb down from their shelves.
            - {summon: Redcap Biters, amount: "2*{pcs}"}
    Witches' Brew:
      targets: one
      note: A Spellcast Roll, to brew a potion or poison at the witch's cauldron.
      manual: On a success, have them total one d12 more than their tier, rerolling 1s if they wish on a critical. Hand over the consumable with that number.
      do:
        - call: []
          action: true
          fail: [damage: 2d10+2 mag]
          success: [move: bottles something potent]
    Dislocated:
      kind: reaction
      note: Use it each time the door shuts. The party finds out where they are, perhaps a world away, only on opening it.
      do:
        - roll: 1d6
          results:
            4-6: [{offer: The door opens somewhere new, then: [say: This is not where you came in.]}]
