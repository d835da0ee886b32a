- name: Abandoned Grove
  tier: 1
  type: exploration
  about: The druids left long ago, and the forest has grown over their circle.
  motives: Beckon, remember, entangle
  difficulty: 11
  adversaries: [Bear, Dire Wolf, Glass Snake, Minor Treant, Sylvan Soldier, Young Dryad]
  features:
    Overgrown Battlefield:
      targets: one
      note: >-
        For a PC reading the signs of an old fight. The clues: snapped arms and torn earth; a mossy log that is
        a dead treant; trunks bent by sorcery. A fitting background or Experience earns one more, and an honest
        reply to one question.
      do:
        - call: instinct
          action: true
          success:
            - check: {result: fear}
              then: [move: finds two clues]
              otherwise: [move: finds three clues]
          fail:
            - choose:
                Mark a Stress for one clue:
                  - mark: stress
                  - condition: On the trail
                    until: scene
                    rules:
                      - when: always
                        given: {ask: "Are they studying the grove?"}
                        do: [{edge: advantage, rolls: actions}]
                      - {when: rolls, given: {ask: "Were they studying the grove?"}, do: [end: this]}
                Give up: []
              by: target
    Barbed Vines:
      kind: action
      targets: several
      note: Everyone within Very Close of a spot you pick.
      do:
        - call: agility
          fail: [damage: 1d8+3 phy, {condition: Restrained, escape: [finesse, strength]}]
      also:
        - targets: several
          given: {ask: "Have their vines taken 6 damage or more?", target_has: Restrained}
          do: [{end: Restrained, to: target}]
    You Are Not Welcome Here:
      kind: action
      note: The wood's keepers challenge the trespassers.
      do:
        - summon: Young Dryad
        - {summon: Sylvan Soldier, amount: 2}
        - {summon: Minor Treant, amount: "{pcs}"}
    Defiler:
      kind: action
      cost: {fear: 1}
      note: It forms within Far of a PC.
      do: [{summon: Minor Chaos Elemental, spotlit: true}]

- name: Abandoned Mine
  tier: 1
  type: traversal
  about: Miles of dark shafts, dug by a company that came to grief.
  motives: Choke, cave in, separate, bewilder
  difficulty: 11
  adversaries: [Darkweave Crawler, Darkweave Spinner, Darkweave Swarmlings, Poltergeist, Will-o'-the-Wisps]
  features:
    Pitch Black:
      targets: several
      note: Find out how each PC sees down here, and pick those with nothing dependable.
      do:
        - condition: In the dark
          until: cure
          cure: getting a steady light
          rules: [{when: always, do: [{edge: disadvantage, rolls: all}]}]
    Labyrinth:
      when: arrives
      note: >-
        The oddities: a seam of ore or gems; old gear, with an adamantine cart that could be fixed; a vision of
        how the crew died; dried bodies; scraps of darkweave web.
      do: [{countdown: The way out, start: 4, ticks: progress}]
      also:
        - when: rolls
          whose: pc
          given: {result: hope, ask: "Were they looking for the way?"}
          do: [move: comes upon something odd]
        - {when: countdown, given: {countdown: The way out}, do: [say: The tunnels are behind you.]}
    Into the Spider's Web:
      kind: action
      cost: {fear: 1}
      note: The party is in her nest, and she comes down within Close of one of them.
      do: [{summon: Darkweave Queen, spotlit: true}]
    Impending Collapse:
      kind: reaction
      when: rolls
      whose: pc
      given: {result: fear}
      do:
        - check: {running: Collapse}
          then: [tick: Collapse]
          otherwise:
            - check: {tokens_below: 1}
              then:
                - add_tokens: 1
                - say: Dust sifts from the roof.
                - {countdown: Collapse, start: 2}
      note: Its token records that the roof has begun to go, which happens only once.
      also:
        - when: countdown
          given: {countdown: Collapse}
          do:
            - call: agility
              to: party
              fail: [damage: 1d8+3 phy, condition: Restrained]

- name: Alchemist's Abandoned Workshop
  tier: 1
  type: exploration
  about: Someone tried to cheat death here, with coils, jars and a storm.
  motives: Reanimate, crackle, overload
  difficulty: 11
  adversaries: [Construct, Minor Fire Elemental, Patchwork Zombie Hulk, Swarm of Rats]
  features:
    Cabinet of Curiosities:
      uses: 1
      targets: one
      note: For a PC rummaging among the pickled organs and stained scalpels.
      do:
        - {call: instinct, action: true, success: [move: turns up something handy]}
    Strange Machinery:
      targets: one
      note: For a PC tinkering with one of the devices.
      do:
        - call: knowledge
          action: true
          success: [move: coaxes it into life]
          fail: [move: wrecks it in a spray of sparks and acid, damage: 1d8+4 direct mag]
    It's Alive!:
      kind: action
      note: Make the storm worse at each tick. The creature rises anywhere in the room.
      do:
        - say: Thunder rolls toward the rods on the roof.
        - {countdown: Lightning, start: 6, ticks: standard}
      also:
        - when: countdown
          given: {countdown: Lightning}
          do:
            - say: A bolt hits, the machines burst, and something sits up.
            - offer: Blast those within Close of the machines
              targets: several
              then: [{call: agility, fail: [damage: 1d10 mag]}]
            - summon: Failed Experiment
            - offer: Count the PCs within Very Close of the creature
              targets: several
              then: [gain_fear: "{targets}"]

- name: Ambushed
  tier: 1
  type: event
  about: Enemies lie in wait, and the party walks right in.
  motives: Encircle, divide, overrun
  difficulty: null
  features:
    Relative Strength: {note: It is as hard as the hardest adversary in play.}
    Surprise!:
      kind: action
      targets: ally
      note: The trap is sprung. Pick who strikes first.
      do: [gain_fear: 2, {spotlight: true, to: target}]

- name: Ambushers
  tier: 1
  type: event
  about: This time it is the party that lies in wait.
  motives: Flee, close ranks, shield the weak
  difficulty: null
  features:
    Relative Strength: {note: It is as hard as the hardest adversary in play.}
    Where Did They Come From?:
      kind: reaction
      note: Use it as the party springs its trap. The token stands for their opening blow.
      do: [lose_fear: 2, {add_tokens: 1, most: 1}]
      also:
        - {when: always, whose: pc, given: {tokens: 1}, do: [{edge: advantage, rolls: attacks}]}
        - {when: attacks, whose: pc, given: {tokens: 1}, do: [remove_tokens: 1]}


- name: Bustling Marketplace
  tier: 1
  type: social
  about: Stalls, hawkers and shoppers of every rank, packed into one square.
  motives: Haggle, dazzle, profit
  difficulty: 10
  adversaries: [Bladed Guard, Head Guard, Masked Thief, Merchant]
  features:
    Tip the Scales:
      targets: one
      note: For a PC who sweetens a conversation with coin.
      manual: Take a handful of gold from them.
      do:
        - condition: Greased palm
          until: scene
          rules:
            - {when: always, given: {trait: presence}, do: [{edge: advantage, rolls: actions}]}
            - {when: rolls, given: {trait: presence}, do: [end: this]}
    Unexpected Find:
      kind: action
      note: A stall has just what a PC is after, be it a taste of home, a tome, a reagent, a map or a key.
    Sticky Fingers:
      kind: action
      targets: one
      manual: On a failure, remove an item that you pick, and return it if the chase is won.
      do:
        - call: instinct
          action: true
          success: [move: spots a pickpocket in time]
          fail:
            - move: is robbed by someone already at Close range and running
            - {countdown: Catch the thief, start: 6, ticks: progress}
            - {countdown: The thief gets away, start: 4, ticks: consequence}
      also:
        - when: countdown
          given: {countdown: Catch the thief}
          do: [stop: The thief gets away, say: The pickpocket is cornered.]
        - when: countdown
          given: {countdown: The thief gets away}
          do: [stop: Catch the thief, say: The pickpocket has gone to ground.]
    Crowd Closes In:
      kind: reaction
      targets: one
      note: For a PC who wanders off alone.
      do: [move: loses the others in the throng]

- name: Cliffside Ascent
  tier: 1
  type: traversal
  about: A wall of rock, high enough for a slip to kill.
  motives: Tempt upward, crumble, drop
  difficulty: 12
  adversaries: [Construct, Deeproot Defender, Giant Scorpion, Glass Snake]
  features:
    The Climb:
      targets: one
      note: For a PC climbing bare rock. One who trusts the spikes uses Pitons Left Behind.
      do:
        - call: []
          action: true
          success:
            - check: {result: critical}
              then: [{tick: The Climb, amount: 3}]
              otherwise:
                - check: {result: hope}
                  then: [{tick: The Climb, amount: 2}]
                  otherwise: [tick: The Climb]
          fail:
            - {check: {result: fear}, then: [{tick: The Climb, up: true}]}
      also:
        - {when: arrives, do: [{countdown: The Climb, start: 12}]}
        - {when: countdown, given: {countdown: The Climb}, do: [say: Everyone is over the edge and safe.]}
    Pitons Left Behind:
      targets: one
      note: In place of The Climb, for a PC who uses the old iron spikes.
      do:
        - call: []
          action: true
          success:
            - check: {result: critical}
              then: [{tick: The Climb, amount: 3}]
              otherwise:
                - check: {result: hope}
                  then: [{tick: The Climb, amount: 2}]
                  otherwise: [tick: The Climb]
          fail:
            - check: {result: fear}
              then:
                - choose:
                    Mark a Stress to hang on: [mark: stress]
                    Lose ground: [{tick: The Climb, up: true}]
                  by: target
    Fall:
      kind: action
      cost: {fear: 1}
      targets: one
      note: The party has one action in which to catch them.
      do:
        - move: loses their grip and drops
        - offer: Nobody catches them
          then:
            - {tick: The Climb, amount: 2, up: true}
            - choose:
                The Climb is at 8 or more: [damage: 1d12 phy]
                The Climb is at 4 to 7: [damage: 2d12 phy]
                The Climb is at 3 or less: [damage: 3d12 phy]

- name: Corrupted Swamp
  tier: 1
  type: traversal
  about: A blighted mire where everything stinks, stings or rots.
  motives: Infect, fester, warp
  difficulty: 11
  adversaries:
    - Skeleton Archer
    - Skeleton Dredge
    - Skeleton Knight
    - Skeleton Warrior
    - Brawny Zombie
    - Rotted Zombie
    - Shambling Zombie
    - Zombie Pack
    - Spectral Guardian
    - Giant Rat
    - Green Ooze
    - Tangle Bramble
  features:
    Swamp Sickness:
      when: rests
      whose: pc
      given: {rest: long, target_lacks: Sickened}
      note: >-
        The condition's tokens are the Sickened Die. A player may give up healing to lower it, one for each HP
        that they just cleared.
      do:
        - call: strength
          fail:
            - condition: Sickened
              until: cure
              cure: giving up healing until the die is gone
              stacks: 1
              rules:
                - {when: always, do: [{bonus: actions, amount: "-{tokens}"}]}
                - when: rests
                  given: {rest: long, ask: "Did they sleep in the swamp?"}
                  do: [{call: strength, to: self, difficulty: 11, fail: [{add_tokens: 1, most: 4}]}]
                - when: clears hp
                  count: tokens
                  do:
                    - {mark: hp, amount: "{count}", to: self}
                    - remove_tokens: "{count}"
                    - {check: {tokens_below: 1}, then: [end: this]}
    Soggy and Slogging It:
      targets: one
      note: The mud limits a move made with an action to Very Close. Use this for a PC who tries to go farther.
      do:
        - choose:
            Mark a Stress to force a path: [mark: stress, {call: [], action: true}]
            Wade with disadvantage: [{call: [], action: true, edge: disadvantage}]
          by: target
    Rotbloom:
      kind: action
      cost: {fear: 1}
      targets: several
      note: Everyone in a cloud of pollen that you place within Far.
      do:
        - call: [strength, instinct]
          fail: [damage: 1d6+3 mag, {condition: Vulnerable, until: scene}]
    Dancing Lights:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Only as a rest begins. If nobody searches, treat it as a failed search.
      manual: >-
        Searching costs the searcher a downtime move, though on a success both take their moves as usual.
        A PC who is not found gets none this rest.
      do:
        - move: follows pale lights off into the mire
        - offer: Another PC goes looking
          targets: one
          then:
            - call: []
              action: true
              success: [move: leads the wanderer back]
              fail: [say: "The wanderer staggers in much later, filthy and unrested."]

- name: Cursed Graveyard
  tier: 1
  type: exploration
  about: Acres of leaning stones and green tombs, whose tenants do not sleep.
  motives: Entomb, smother, tempt, haunt
  difficulty: 11
  adversaries: [Deeproot Defender, Phantom, Skeleton Warrior, Zombie Pack, Patchwork Zombie Hulk]
  features:
    Room for One More:
      when: defeated
      whose: pc
      note: A Specter can talk but touch nothing, and dies for good by straying beyond Close of their body.
      manual: Skip their death move, which this replaces.
      do:
        - {condition: Specter, until: cure, cure: clearing an HP, ends: clears hp}
        - move: rises from their body as a ghost
    Hallowed Ground:
      targets: one
      note: For a PC who looks over the untouched chapel in the middle.
      do:
        - {call: instinct, action: true, success: [move: senses that the chapel is warded against the dead]}
      also:
        - when: always
          whose: pc
          given: {ask: "Are they in the chapel, battling or banishing the dead?"}
          do: [{edge: advantage, rolls: actions}]
    Misty Miasma:
      kind: action
      cost: {fear: 1}
      note: Place the fog within Far. The token shows that it is there.
      do: [say: A clammy fog oozes out of the graves., {add_tokens: 1, most: 1}]
      also:
        - when: rolls
          whose: pc
          given: {result: fear, tokens: 1, ask: "Are they in the fog?"}
          do: [mark: stress]
    The Dead Arise:
      kind: action
      cost: {fear: 1}
      targets: one
      note: Rotten fingers clutch at their ankles.
      do:
        - call: [agility, presence]
          fail: [mark: stress, condition: Restrained]
    The Dead Don't Die Easy:
      kind: reaction
      when: defeated
      whose: ally
      manual: If it stays up, undo whatever else its fall set off, such as a last blast or a loosened grip.
      do:
        - roll: 1d6
          results: {5-6: [{clear: hp, to: target}, move: refuses to fall]}

- name: Grand Feast
  tier: 1
  type: social
  about: The whole town is at table, and nobody is holding back.
  motives: Gather, toast, indulge
  difficulty: 11
  # The source suggests a "Guard", which is no entry's name.
  adversaries: [Apprentice Assassin, Archer Guard, Bladed Guard, Head Guard, Merchant, Petty Noble, Sellsword, Spy]
  features:
    Loose Lips & Fast Friends:
      when: always
      whose: pc
      given: {trait: presence, ask: "Are they mingling with the guests?"}
      do: [{edge: advantage, rolls: actions}]
    The Evening's Entertainment:
      kind: action
      targets: several
      note: Pick those who put on a show, a contest or a game. Gifts can be claimed only while the feast lasts.
      do:
        - {call: [], action: true, success: [{condition: Honored Guest, until: lifted}]}
      also:
        - targets: one
          given: {ask: "Do they ask the host for their gift?", target_has: Honored Guest}
          do: [move: is given a present, {end: Honored Guest, to: target}]
    There's Always That One…:
      kind: action
      cost: {fear: 1}
      targets: one
      manual: Allow them no action roll except to get away.
      do:
        - move: is cornered by a dreadful bore
        - condition: Trapped
          rules: [{when: rolls, given: {result: failure}, do: [{mark: stress, to: self}]}]
    Last Call:
      kind: reaction
      targets: several
      note: As the night ends, pick everyone who joined in.
      do:
        - {clear: stress, amount: all, to: target}
        - gain_hope: 1
        - check: {target_has: Honored Guest}
          then: [{clear: hp, amount: all, to: target}, gain_hope: 1, {end: Honored Guest, to: target}]
        - offer: Some of them had too much
          targets: several
          then:
            - call: strength
              fail:
                - condition: Hungover
                  until: rest
                  rules: [{when: always, do: [{bonus: actions, amount: -1}]}]

- name: Hold the Line
  tier: 1
  type: event
  about: A friend needs time, and the enemy keeps coming.
  motives: Swamp, exhaust, break through
  difficulty: 11
  # The source suggests five families, whose members these are.
  adversaries:
    - Archer Guard
    - Bladed Guard
    - Head Guard
    - Jagged Knife Bandit
    - Jagged Knife Hexer
    - Jagged Knife Kneebreaker
    - Jagged Knife Lackey
    - Jagged Knife Lieutenant
    - Jagged Knife Shadow
    - Jagged Knife Sniper
    - Pirate Captain
    - Pirate Raiders
    - Pirate Tough
    - Skeleton Archer
    - Skeleton Dredge
    - Skeleton Knight
    - Skeleton Warrior
    - Brawny Zombie
    - Rotted Zombie
    - Shambling Zombie
    - Zombie Pack
  features:
    Bodyguards:
      note: The party shields an NPC, the Charge, who is busy with a rite, a repair or the like. Use this as each wave is wiped out.
      do: [tick: Task]
      also:
        - {when: arrives, do: [{countdown: Task, start: "{pcs}"}]}
        - {when: countdown, given: {countdown: Task}, do: [say: The work is done.]}
    I Must Not Fail!:
      note: Use this for each attack on the Charge, which needs no roll. At 0 they run, fall or die, as you see fit.
      do: [tick: Resolve]
      also:
        - {when: arrives, do: [{countdown: Resolve, start: "{pcs}"}]}
        - {when: countdown, given: {countdown: Resolve}, do: [say: The one you guard can take no more.]}
    Swarming Multitudes: {when: always, whose: ally, do: [spotlights: 2]}
    Waves upon Waves:
      kind: reaction
      note: Use it whenever the field is empty. They enter at Far from the Charge, and any Tier 1 Minion will do.
      do:
        - choose:
            Sellswords: [{summon: Sellsword, amount: "{pcs}+{pcs}"}]
            Lackeys: [{summon: Jagged Knife Lackey, amount: "{pcs}+{pcs}"}]
            Skeletons: [{summon: Skeleton Dredge, amount: "{pcs}+{pcs}"}]
            Zombies: [{summon: Rotted Zombie, amount: "{pcs}+{pcs}"}]

- name: Local Festival
  tier: 1
  type: social
  about: Seven days of holiday that draw the whole district, high and low.
  motives: Commemorate, introduce, unite
  difficulty: 11
  # The source also suggests a "Commoner", which has no entry.
  adversaries: [Bladed Guard, Head Guard, Merchant, Petty Noble, Jagged Knife Bandit, Jagged Knife Lackey]
  features:
    Remember, Remember:
      targets: one
      note: >-
        For a PC recalling the holiday's lore. The player invents it, on these topics: the harvest or trade that
        it honors; the reason it was skipped a year ago; how a neighboring land's version differs. You pick what
        a failure gets wrong.
      do:
        - call: knowledge
          action: true
          success:
            - check: {result: critical}
              then: [move: tells us two things about the festival]
              otherwise: [move: tells us one thing about the festival]
          fail: [move: tells us one thing that is only partly so, gain_fear: 1]
    Political Machinations:
      targets: one
      note: For a PC who meddles in the deals and quarrels. A contact offers work, news or an introduction.
      do:
        - call: presence
          action: true
          success: [move: wins the ear of someone who matters]
          fail: [mark: stress]
    Let the Games Begin!:
      kind: action
      note: Use it once a PC enters the contests, and give them rivals.
      do:
        - {countdown: The party wins, start: 5, ticks: progress}
        - {countdown: The rivals win, start: 5, ticks: consequence}
      also:
        - {when: countdown, given: {countdown: The party wins}, do: [stop: The rivals win]}
        - {when: countdown, given: {countdown: The rivals win}, do: [stop: The party wins]}
    Legendary Local:
      kind: action
      note: >-
        A being out of the town's tales arrives to close the festival. Courtesy also earns a boon, like an omen
        or a charm. Each token is a Hope for the party to share out.
      do:
        - choose:
            They are courteous: [add_tokens: 1d4]
            They give offense: [{damage: 1d6+2 mag, to: party}, gain_fear: 1]
      also:
        - {cost: {tokens: 1}, targets: one, do: [gain_hope: 1]}

- name: Local Tavern
  tier: 1
  type: social
  about: The noisy taproom where everyone in town ends up.
  motives: Welcome, gossip, hire
  difficulty: 10
  adversaries: [Bladed Guard, Head Guard, Harrier, Sellsword, Spellblade, Weaponmaster, Merchant]
  features:
    What's the Talk of the Town?:
      targets: one
      note: For a PC who asks around.
      do:
        - say: "There is talk of someone's past, of paying work, of old tales and of trouble in town."
        - call: presence
          action: true
          success:
            - check: {result: critical}
              then: [move: picks three topics to hear about]
              otherwise: [move: picks two topics to hear about]
          fail: [move: picks one topic and endures a long ramble, mark: stress]
    Sing For Your Supper:
      targets: one
      given: {target_lacks: Has performed}
      note: For a PC who entertains the room.
      manual: Give them the handfuls of gold rolled.
      do:
        - {condition: Has performed, until: scene}
        - call: presence
          action: true
          success:
            - check: {result: critical}
              then: [{roll: 2d4, results: {2-8: [move: is tipped that many handfuls]}}]
              otherwise: [{roll: 1d4, results: {1-4: [move: is tipped that many handfuls]}}]
          fail: [mark: stress]
    Mysterious Stranger:
      kind: action
      note: Someone hooded is watching from a dark corner.
    Someone Comes to Town:
      kind: action
      note: A person of note walks in, with a job to offer or a tie to a PC's past.
    Bar Fight!:
      kind: action
      cost: {fear: 1}
      note: The token shows that the brawl is on.
      do: [say: Fists and tankards start to fly., {add_tokens: 1, most: 1}]
      also:
        - targets: one
          given: {tokens: 1, ask: "Is a PC crossing the room?"}
          do: [{call: [agility, presence], action: true, fail: [damage: 1d6+2 phy]}]
        - targets: one
          given: {tokens_below: 1, ask: "Is a PC trying to start a brawl?"}
          do:
            - call: []
              action: true
              success: [say: Fists and tankards start to fly., {add_tokens: 1, most: 1}]
        - {given: {tokens: 1, ask: "Is the brawl over?"}, do: [remove_tokens: all]}

- name: Outpost Town
  tier: 1
  type: social
  about: The last beds and shops before the ruins, at the edge of the map.
  motives: Fleece, egg on, exploit
  difficulty: 12
  adversaries:
    - Jagged Knife Hexer
    - Jagged Knife Kneebreaker
    - Jagged Knife Lackey
    - Jagged Knife Lieutenant
    - Jagged Knife Shadow
    - Jagged Knife Sniper
    - Masked Thief
    - Merchant
  features:
    Rumors Abound:
      targets: one
      note: For a PC asking after news of the wider world. A reply must be true, but may leave things out.
      do:
        - call: presence
          action: true
          success:
            - check: {result: critical}
              then: [move: hears two pieces of news and may ask more about one]
              otherwise:
                - check: {result: hope}
                  then: [move: "hears two pieces of news, one or both touching their past"]
                  otherwise: [move: hears something worrying that touches their past]
          fail:
            - choose:
                Mark a Stress to pry: [mark: stress, move: drags out one useful rumor]
                Let it go: []
              by: target
    Society of the Broken Compass: {note: "Delvers have a club here, for bragging, drinking and plotting against each other."}
    Rival Party: {note: A second band of adventurers is after the same prize.}
    It'd Be a Shame If Something Happened to Your Store:
      kind: action
      note: A gang's collectors lean on a shopkeeper in full view of the party.
    Wrong Place, Wrong Time:
      kind: reaction
      cost: {fear: 1}
      note: Only after dark or in an empty alley. The muggers step out at Close from a PC.
      do:
        - summon: Jagged Knife Kneebreaker
        - {summon: Jagged Knife Lackey, amount: "{pcs}"}
        - summon: Jagged Knife Lieutenant
        - offer: Add one more for a big party
          then:
            - choose:
                Hexer: [summon: Jagged Knife Hexer]
                Sniper: [summon: Jagged Knife Sniper]

- name: Raging River
  tier: 1
  type: traversal
  about: Deep, fast water, and no way over but through.
  motives: Block, sweep off, separate
  difficulty: 10
  adversaries:
    - Bear
    - Glass Snake
    - Jagged Knife Hexer
    - Jagged Knife Kneebreaker
    - Jagged Knife Lackey
    - Jagged Knife Lieutenant
    - Jagged Knife Shadow
    - Jagged Knife Sniper
  features:
    Dangerous Crossing:
      when: arrives
      do: [{countdown: Crossing, start: 4, ticks: progress}]
      also:
        - when: rolls
          whose: pc
          given: {result: [failure, fear], running: Crossing}
          do:
            - call: agility
              fail:
                - damage: 1d6+1 phy
                - move: is dragged downstream as far as Close
                - {condition: Vulnerable, until: cure, cure: reaching a bank}
              success: [mark: stress]
        - {when: countdown, given: {countdown: Crossing}, do: [say: Everyone is on the far bank.]}
    Undertow:
      kind: action
      cost: {fear: 1}
      targets: one
      do:
        - call: agility
          fail:
            - damage: 1d6+1 phy
            - move: is dragged downstream as far as Close
            - {condition: Vulnerable, until: cure, cure: reaching a bank}
          success: [mark: stress]
    Patient Hunter:
      kind: action
      cost: {fear: 1}
      note: It surfaces at the water, within Close of a PC. Open with its Spinning Serpent.
      do: [{summon: Glass Snake, spotlit: true}]

- name: Raiding Party
  tier: 1
  type: event
  about: Pirates have landed, and the waterfront is theirs for the taking.
  motives: Burn, rush, ransack
  difficulty: 11
  adversaries: [Pirate Captain, Pirate Raiders, Pirate Tough]
  features:
    Rally the Locals:
      when: arrives
      do: [{countdown: Rally, start: 5}]
      also:
        - when: rolls
          whose: pc
          given: {result: success, running: Rally, ask: "Did that help to save the town?"}
          do: [tick: Rally]
        - when: countdown
          given: {countdown: Rally}
          do:
            - say: The townsfolk take heart and take up arms.
            - condition: Morale Die
              to: party
              until: cure
              cure: spending it
              rules:
                - do:
                    - end: this
                    - choose:
                        On an action or reaction roll:
                          - condition: Heartened
                            to: self
                            until: scene
                            rules:
                              - {when: always, do: [{bonus: all, amount: 1d6}]}
                              - {when: [rolls, reacts], do: [end: this]}
                        On damage:
                          - condition: Heartened
                            to: self
                            until: scene
                            rules:
                              - {when: dealing damage, do: [{deal: more, amount: 1d6}]}
                              - {when: deals damage, do: [end: this]}
                      by: target
                      to: self
    Parley:
      targets: one
      note: For a PC who tries to invoke the pirates' code before their Captain.
      do:
        - call: knowledge
          action: true
          success:
            - say: The Captain calls a halt and will listen.
            - offer: A PC bargains for a truce or a surrender
              targets: one
              then: [{call: presence, action: true}]
    Fire the Cannons!:
      kind: action
      count: fear
      up_to: 3
      cost: {fear: "{count}"}
      targets: several
      note: One shot for each Fear, three at most, landing anywhere. Pick every PC within Close of any of them.
      do:
        - call: agility
          fail: [damage: 1d8+3 phy]
          success:
            - choose:
                Mark a Stress: [mark: stress]
                Take half damage: [{damage: 1d8+3 phy, half: true}]
              by: target
    Take Captives:
      kind: reaction
      when: defeated
      whose: ally
      given: {target_named: Pirate, running: Pirate losses}
      do: [tick: Pirate losses]
      also:
        - {when: arrives, do: [{countdown: Pirate losses, start: "{pcs}"}]}
        - when: countdown
          given: {countdown: Pirate losses}
          do:
            - roll: 1d6
              results:
                5-6:
                  - say: The raiders grab hostages and make for their ship.
                  - {countdown: Hostages, start: 4, ticks: standard}
        - {when: countdown, given: {countdown: Hostages}, do: [say: "The ship is gone, and the hostages with it."]}
