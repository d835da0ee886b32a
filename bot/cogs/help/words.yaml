# The words that people use, for /help's search. Commas separate phrases. Endings, word order and small
# slips don't matter, and each command's name, description and options are searched already.

# Words that say little by themselves.
filler: >-
  a about again all also am an and any anyone anything are as at be been bot but by can cant command could d did
  do does doing dont for from get gets getting go going got had has have he her here him his how i id if ill im in
  into is it its ive just let lets like me much my need now of off on one or our out please s she should so some
  somebody someone something that the their them then there these they thing this those to too try trying up us
  wanna want was way we were what whats when where wheres which who whos why will with work would you your

# Words that only frame a question. These exact spellings are left out of it.
framing: happens, mean, means, explain, lookup, possible, supposed, exactly, actually, really

# Words that ask how a rule works, more than for a command.
asking_why: >-
  rule, ruling, work, explain, mean, what happens when, what happens if, what happens on, what happens at, what is, what are, what does, how does, why, calculate, allowed,
  difference, limit, maximum, stack, count as, how many can, when do, when does

# The word on the left, and others for it.
same:
  adversary: monster, enemy, foe, baddie, bad guy, mob, creature, goblin, bandit, dragon, orc, skeleton, zombie, opponent, ogre, troll, spider, kobold
  character: pc, hero, toon, char, adventurer
  gm: dm, dungeon master, game master, gamemaster, narrator, storyteller
  hp: hit point, hitpoint, health, life, wound
  fight: combat, battle, skirmish
  gold: money, coin, cash, gp, currency, wealth, fund, handful, treasury
  armor: armour, chainmail, plate, breastplate, shield
  weapon: sword, bow, axe, dagger, longsword, longbow, greatsword, crossbow, spear, hammer, mace, gun
  gear: equipment, stuff, belonging, possession, kit
  item: object, trinket
  show: see, view, display, check, look at, read, pull up, bring up, list, print, tell me
  create: make, new, set up, setup, generate, build, prepare, prep, made, built
  remove: delete, get rid of, erase, discard, destroy, wipe, scrap it, trash
  edit: change, modify, adjust, alter, fix, correct, update, tweak
  start: begin, kick off, launch, initiate, commence
  end: finish, stop, wrap up, conclude, close, over, done
  give: hand, pass, transfer, send, lend, gift, share, gave, given
  gain: earn, receive, award, grant, increase
  clear: restore, recover, regain, refill, replenish, reset
  heal: cure, patch up, mend, bandage
  buy: purchase, bought
  switch: swap, exchange
  secret: private, privately, hide, hidden, whisper, invisible, blind
  homebrew: custom, own, home brew, homemade, house
  import: upload, load
  export: download
  countdown: clock, timer, count down
  condition: status, debuff, ailment, affliction
  ally: friend, teammate, buddy, party member, another player, other player, comrade
  party: everyone, everybody, team, whole table, all players, the players
  odds: chance, probability, likely, likelihood, percent, percentage
  difficulty: dc, target number
  trait: attribute, ability score, stat
  ancestry: race, species, heritage, lineage
  colossus: colossi, titan, kaiju, giant
  faction: guild, organization, organisation, clan, gang, cult, kingdom
  merchant: shop, shopkeeper, vendor, store, trader, market
  meal: dinner, supper, lunch, breakfast, food, dish, stew, soup
  travel: journey, trek, voyage, expedition
  rumor: rumour, gossip
  flavor: flavour, taste
  critical: crit, nat 20, natural 20, doubles
  death: dead, dying, died, killed
  mistake: oops, accident, accidentally, misclick, wrong, typo, messed up, screwed up, whoops
  campaign: game
  spell: magic, cantrip, spellcast, spellcasting
  villain: bbeg, big bad, antagonist, nemesis
  objective: goal, scheme, agenda, plot
  point: node, waypoint
  hex: tile
  fly: flight, flying, flew
  take: took, taken
  lose: lost
  find: found
  eat: ate, eaten
  spend: spent
  leave: left
  die: dies
  two: 2nd, second
  player: people, person, user, member

# Within each topic, the most used come first. /help lists them in this order.
commands:
  # Campaign
  play: what can I do, what now, what do I do next, start, get started, menu, my turn, my options, actions, I'm new, beginner, how to play, I am lost, I am stuck, confused, dashboard, panel, buttons, waiting on me, first time, too many commands, main menu, what should I do, where do I begin, how does this bot work, how do I use this, what is waiting, anything to do
  campaign create: start, get started, start a campaign, new game, set up the bot, set up a table, run a game, one shot, become the GM, first time GM, begin an adventure, host, session zero, set this bot up, install, run my own campaign, where do I begin as GM, how to GM
  undo: mistake, wrong button, take back, take that back, revert, reverse, cancel my last action, go back, ctrl z, didn't mean to, rolled by mistake, roll back, rollback, wrong target, clicked twice, shouldn't have, cancel that, cancel a roll, undo a roll, wrong number, wrong character, wrong command, fix a mistake, changed my mind, undo damage, delete my roll
  board show: dashboard, pinned tracker, live status, play by post, pbp, async, pin the party's stats, scoreboard, overview that updates
  session end: end the session, done for tonight, call it a night, wrap up the evening, finish for today, next session, new session, start a session, refresh once per session abilities, stop playing, we're done, that's all for today, end of the night, game over for tonight
  journal: log, history, what happened, search the past, earlier rolls, roll history, who did that, audit, transcript, find an old event, previous actions, past rolls, what did I roll, look back, old messages, event log
  gm inbox: secret messages, GM notifications, my mail, alerts, for my eyes only, messages for the GM
  campaign set: settings, options, configure, config, preferences, turn on, turn off, enable, disable, toggle, house rules, optional rules, reminders, ping players, notifications, stop pinging me, use paper sheets, sheets kept elsewhere, only dice, stop tracking hope automatically, invite only, massive damage, stop strangers joining, lock the campaign, private campaign, turn off automation, manual mode, turn on feasts, turn reminders, nudge players, we use physical sheets
  campaign welcome: start, get started, pick systems, choose mechanics, welcome card, onboarding, intro, tutorial, campaign frame, guided first evening, starter adventure, sample adventure, quickstart, first session, never run a game before
  redo: undo the undo, put it back, reapply, undid too much
  rewind: undo several, undo many steps, go back in time, roll back, rollback, restore an earlier state, retcon, mistake a while ago, undo the whole fight, go back several turns, go back three steps, undo everything since, reset to earlier
  campaign show: who is the GM, current settings, campaign info, which campaign is this
  campaign gm: co GM, second GM, assistant GM, another GM, make someone GM, change the GM, hand over the campaign, transfer ownership, GM role, permissions, promote, admin, step down, let a friend run the game, GM left, two GMs, two people be GM, share GM duties, add a GM, give someone GM powers, be the GM, take over as GM, new GM
  campaign invite: add a player, invite a friend, new player joins, let someone join, allow, unban, how do players join, invite players
  campaign kick: remove a player, ban, boot, throw someone out, problem player, player left the group, player quit, remove someone from the game
  campaign leave: quit the game, drop out, leave the table, leave the group, exit
  campaign bind: another channel, second channel, multiple channels, use in a thread, move the campaign, link a channel, prep channel, whole server, private GM channel
  gm channel: secret GM channel, send secrets to a channel, GM screen, log channel
  campaign rename: change the campaign's name, title
  campaign list: all campaigns, other games on this server, several campaigns
  campaign unbind: unlink a channel, free this channel, detach
  board stop: remove the board, unpin, turn off the tracker
  help: commands, list of commands, manual, documentation, instructions, guide, privacy, delete my data, what data do you keep, gdpr, licence, license
  # Characters
  character build: make a character, character creation, start, join the game, roll up a character, character builder, pregen, premade, pre-generated, ready-made character, pick a class, choose ancestry, subclass, community, random character, wizard, sign up, play a ranger, how do players join, joined late, I'm a new player, which classes are there, choose a class, choose a race, first character, guided, step by step, be a player, join
  character show: sheet, character sheet, my stats, my character, my traits, my numbers, how much hope do I have, how much HP do I have left, how much gold do I have, how much stress, my evasion, my thresholds, my level, profile, my status, armor class, AC, my abilities, balance, who am I, see my character, check my HP, check my hope, my hit points, my stress, my money, how rich am I, my modifiers, my class, my features, my experiences, someone else's sheet, look at a player's sheet
  character create: make a character, new character, add a character, quick character, type in my character, just a name, second character, join the game, enter my paper sheet
  use: cast, cast a spell, use an ability, class feature, activate, drink a potion, healing potion, consumable, use an item, use a domain card, play a card, power, special move, hope feature, beastform, wild shape, rally, prayer dice, sneak attack, healing spell, grimoire, scroll, stance, companion, turn into an animal, druid form, heal with a spell, cast at an adversary, magic attack, use my feature, ancestry feature, subclass feature, stamina potion, trigger an ability, channel, smite, rage, unstoppable, spell, potion, ability
  lookup: what does this card do, look up, definition, describe, spell description, card text, search the SRD, compendium, reference, wiki, glossary, class info, what does a spell do, item info, feature text, monster stat block, rulebook, what does a condition do, ancestry info, which classes are there, list of classes, list of domains, domain card details, identify an item, read a card, what is this ability, search for a spell, find a card, look up a rule, details, weapon details, tell me about
  party: party status, everyone's HP, how is everyone doing, group overview, who is hurt, how much fear does the GM have, current fear, fear tracker, show fear, party health, everyone's hope, see everyone's stats, all the players' sheets, party summary, at a glance, how much fear
  hp clear: heal, healing, heal an ally, recover HP, get health back, regain hit points, remove damage, first aid, restore HP, heal myself, wake an unconscious ally, revive a fallen ally, stabilize, get HP back, unmark HP
  hp mark: lose HP, lose health, mark a wound, hurt myself, subtract HP, reduce my HP, bleed, take a hit point, lose a hit point, track HP, damage myself
  hope spend: use hope, pay hope, lose hope, remove hope, burn a hope, spend inspiration
  hope gain: add hope, get hope, give hope, give a player hope, more hope, inspiration
  stress mark: take stress, add stress, gain stress, stressed, spend stress, pay stress, strain
  stress clear: remove stress, reduce stress, relieve stress, heal stress, destress, calm down, lower stress, relax, get rid of stress
  armor mark: use an armor slot, spend armor, soak, absorb a hit, reduce damage with armor, block
  armor clear: repair armor, fix armor, restore armor slots, get armor back, broken armor
  fear spend: use fear, pay fear, GM move, remove fear, lose fear, interrupt the players, burn fear
  fear gain: add fear, get fear, more fear, take a fear, fear tokens, fear pool
  gold gain: add gold, get paid, reward gold, give the party gold, find gold, payment, income, sell an item, treasure, got some gold, track gold, loot gold, gold
  gold spend: pay, buy, buy something, go shopping, remove gold, lose gold, cost, bribe, buy gear, pay for the inn, buy from a shop, spend money, pay for something, gold
  gold give: pay an ally, split gold, give an ally gold, trade gold, loan
  character advance: level up, leveling, levelling, advancement, gain a level, next level, multiclass, improve my character, increase a trait, upgrade subclass, pick advancements, raise proficiency, respec, feat, spend XP, I leveled, reached level 2, choose level up options, ding
  character level: level up, level up the party, milestone, award XP, experience points, give XP, next tier, raise the level, give the players a level, grant a level, party gains a level, everyone levels up
  card list: my cards, my spells, loadout, vault, my hand, domain cards, spellbook, spell list, swap cards, prepared spells, my deck, known spells, what spells do I have, what cards do I have
  card recall: swap domain cards, take a card out of the vault, bring a card back, prepare a spell, change loadout, recall cost, equip a card
  card vault: swap domain cards, put a card away, store a card, loadout is full, unprepare, bench a card
  card add: learn a spell, new domain card, pick a card, gain an ability, new spell, choose a domain card
  character set: edit my character, change my stats, fix my sheet, change a trait, rename my character, change my name, change class, set evasion, set thresholds, max HP, proficiency, scars, wrong number on my sheet, pronouns, change agility, change strength, change my level, edit my sheet, update my stats, temporary HP, wrong class, increase max stress, portrait
  character experience: add an experience, skills, background, expertise, edit my experiences, skill bonus
  character switch: change character, play another character, active character, alt, two characters, multiple characters, play as, swap character, control
  character import: upload my sheet, bring my character, foundry character, demiplane, dnd beyond, existing character, from another app, json, character file, load a character, pdf
  character away: absent, missing a session, can't make it, afk, sit out, skip a session, vacation, holiday, inactive, player didn't show up, take a break from the game, miss next week, not here, can't come, can't come next session, can't attend, won't be there, player is absent, player is missing, sick, busy, pause my character, step away, skip me, don't wait for me, leave for a while
  character back: I'm back, return, rejoin, resurrect, revive, raise the dead, bring back to life, unretire
  character list: all characters, who is playing, roster, who is in the party, list players
  character counter: tokens, track charges, custom counter, tally, uses left, spell slots, track a resource, tokens on a card, track arrows, temp HP
  hope set: fix hope, wrong hope, change hope
  hp set: fix HP, wrong HP, change HP
  stress set: fix stress, wrong stress
  armor set: wrong armor slots, change marked armor
  fear set: fix fear, wrong fear, reset fear, starting fear
  gold set: fix gold, wrong gold, starting gold
  card remove: forget a spell, unlearn, drop a card, lose a card
  card define: homebrew card, homebrew class, homebrew spell, homebrew ancestry, homebrew subclass, homebrew ability, homebrew magic item, invent a spell, write a domain card, homebrew potion, homebrew
  character export: download my sheet, save my character, back up my character, move my character to another server, copy a character, print my sheet
  character retire: retirement, hang up the sword, stop playing this character, archive a character
  character delete: remove my character, start over, remake my character, duplicate character
  character assign: give a character to another player, change the owner, transfer a character, take over a character
  card forget: remove a homebrew card, remove a homebrew class
  # Rolls
  roll: make a roll, action roll, skill check, ability check, trait roll, duality dice, hope and fear dice, 2d12, roll with advantage, disadvantage, secret roll, reaction roll, saving throw, perception, stealth, sneak, persuade, investigate, athletics, pick a lock, roll agility, strength, finesse, instinct, presence, knowledge, spellcast roll, use an experience, add my experience to a roll, add a modifier, bonus to a roll, test, dodge, insight, intimidate, make a check, contested roll, opposed roll, roll to jump, roll to climb, roll to lie, deception, acrobatics, arcana, search a room, roll against a difficulty, roll with a bonus, hidden roll, what do I roll, pick a pocket, steal, critical
  dice: roll dice, roll a d20, 2d6, d100, roll a die, secret roll, plain dice, normal dice, random number, flip a coin, dice roller, keep highest, exploding dice, r, polyhedral, percentile, roll behind the screen, roll without the players seeing, just roll, roll some dice, GM roll, hidden roll, random table, throw dice, throw 2d8, secret
  group help: help an ally, help a roll, ask for help, aid, help action, need a hand, get advantage from an ally, assist
  group assist: help an ally, help a roll, aid another, give an ally advantage, support, lend a hand, back someone up, boost an ally's roll
  group action: group roll, group check, roll together, work together, teamwork, party roll, all sneak together, skill challenge, cooperate, team effort, all try together, all at once, everyone helps, sneak as a group
  tagteam start: tag team, team attack, combo, combo attack, combined attack, joint attack, attack together, duo move, team up with an ally, double team
  group join: take part in the group roll, contribute to a group action
  tagteam join: accept a tag team, join a combo, partner
  group roll: leader's roll, finish the group action
  group show: find the group action again
  group trait: lead with another trait
  # Rests
  rest short: rest, take a break, breather, nap, catch our breath, heal, heal up, recover, downtime, tend wounds, quick rest, hit dice, repair armor, an hour off
  rest long: rest, sleep, nap, go to bed, overnight, rest for the night, full heal, heal, recover everything, downtime, camp for the night, stay at the inn, refresh abilities, recharge, get my spells back
  rest move: downtime move, downtime activity, tend to wounds, prepare, work on a project, what to do during a rest, repair armor, choose rest actions
  rest finish: end the rest, wake up, done resting, interrupted rest, ambushed while resting, morning
  rest cancel: abort the rest, rest by mistake, never mind the rest
  # Gear
  gear show: inventory, my inventory, my items, what am I carrying, backpack, bag, my weapons, my gear, weapon stats, what do I have, my armor, pack, how much damage does a weapon do, what is equipped, my potions, what I own
  gear equip: switch weapons, change weapon, wield, draw my weapon, wear armor, put on armor, change armor, hold a shield, dual wield, secondary weapon, offhand, don
  gear give: add an item, add to inventory, get a weapon, new weapon, new armor, give a player an item, pick up an item, buy a weapon, buy armor, found an item, reward a magic item, add a potion, acquire
  loot: treasure, random loot, random item, rewards, magic items, chest, hoard, loot table, adversary drops, search the bodies, spoils, roll for treasure, random consumable
  gear hand: give an item to an ally, trade items, give my weapon to an ally, give an ally a potion, trade, hand an item to, give my item to someone, pass an item, give something to an ally, swap items with an ally, give my gear to, hand my rope to
  gear list: weapon list, armor list, all weapons, available weapons, catalog, equipment table, shop, what weapons are there, tier 2 weapons, what weapons can I buy, weapons for sale, browse equipment
  gear drop: remove an item, throw away, remove from inventory, lose an item, sell a weapon, ditch, inventory is full, drop an item, drop my weapon, drop my armor, leave behind
  gear stow: unequip, sheathe, put away my weapon, holster
  gear use: consume, use up an item, use a torch, ammunition, arrows
  gear reload: ammo, out of bullets, reload my gun
  gear retrieve: thrown weapon, get my dagger back
  gear edit: rename my weapon, reskin, reflavor a weapon, change my weapon's damage, enchant, +1 weapon
  gear define weapon: homebrew weapon, create a weapon, invent a weapon, magic weapon
  gear define armor: homebrew armor, create armor, magic armor
  gear forget: remove a homebrew weapon, remove homebrew armor
  # Fights
  attack: hit, strike, swing, shoot, stab, punch, slash, roll to hit, attack an adversary, hit the adversary, fight, kill, melee, ranged attack, unarmed, fire an arrow, weapon attack, attack several targets, throw a dagger, smash, how to fight, make an attack, attack roll, attack with my weapon, damage an adversary with my weapon, sneak attack
  damage take: I got hit, was hit, take damage, took 12 damage, suffer damage, hurt, injured, apply damage to a player, incoming damage, fall damage, falling, trap damage, damage against thresholds, damage a character, ouch, adversary hit me, hits me for, I got hurt, a player takes damage, deal damage to a player, damage to me, record damage
  adversary add: add an adversary, spawn, summon, create an adversary, homebrew adversary, put adversaries in the fight, start a fight, reinforcements, hostile NPC, boss, quick adversary, improvise an adversary, ambush, add to initiative, secret adversary, hide an adversary from the players, drop in an adversary, three adversaries, bring in an adversary, track an adversary, run a fight, set up a fight, adversary, minions
  adversary attack: adversary attacks a player, adversary's turn, attack a player, GM attack, roll for the adversary, adversary hits, NPC attack, attack the party, fights back
  damage roll: roll damage, deal damage, damage an adversary, spell damage, area damage, AoE, critical damage, apply damage, extra damage, how much damage do I do
  fight show: initiative, turn order, whose turn, combat tracker, spotlight, fight status, who goes next, who goes first, start a fight, rounds, battlefield, init, action tracker, whose go, who acts next, see the fight, who is in the fight
  call: saving throw, party makes a saving throw, ask for a roll, request a roll, ask the party to roll, party rolls, make a player roll, prompt a check, party perception check, reaction roll from the party, dex save, trap, set a difficulty, group save, have them roll, tell the players to roll, make the players roll, ask a player for a check, everyone roll, group saving throw, demand a roll, all make a check
  adversary use: adversary ability, adversary feature, special attack, fear feature, legendary action, breath weapon, adversary casts a spell, boss move, spotlight an adversary, activate an adversary
  adversary show: adversary HP left, adversary stats, stat block, list adversaries, what are we fighting, how hurt is the adversary, who is still standing, adversary's difficulty, adversary
  fight end: end the fight, fight is over, we won, victory, end the scene, end the encounter, after the fight, flee, retreat, run away, leave the fight, all adversaries are dead, stop fighting
  death avoid: death, death move, death saves, out of HP, zero HP, 0 HP, last HP, unconscious, knocked out, I'm down, downed, KO, my character died, scar, survive, don't want to die, faint, I'm dying, going to die, bleeding out, all my HP are marked, no HP left, die
  death risk: death, death move, death saves, out of HP, zero HP, 0 HP, last HP, gamble my life, my character died, roll to live or die, I'm dying, no HP left, die
  death blaze: death, death move, out of HP, last stand, heroic death, sacrifice, go out with a bang, die heroically, my character died
  adversary hp: heal an adversary, hurt an adversary, change an adversary's HP, kill an adversary, mark HP on an adversary
  adversary stress: stress an adversary, adversary marks stress
  adversary remove: delete an adversary, adversary flees, runs away, despawn, dismiss
  adversary clear: remove dead adversaries, remove all adversaries, clean up, clear the battlefield, bodies
  environment start: set the scene, location, scenery, terrain effects, hazard, lair actions, environment stat block, weather, tavern scene, social scene
  adversary edit: change an adversary's stats, rename an adversary, buff, nerf, make an adversary stronger, weaker, tougher, adversary resistance, scale an adversary, boss is too weak, adversary is too strong, boss is too easy
  adversary reveal: show the players an adversary, unhide an adversary, spring the ambush, show its stats to the players
  adversary keep: save an adversary, reuse an adversary, save a homebrew adversary for later
  adversary feature add: give an adversary an ability, homebrew adversary ability, add an action, passive
  damage defenses: resistance, resistant, immune, immunity, half damage
  damage dynamite: explosive, bomb, grenade, blow up, TNT
  death infirmary: hospital, nurse, non-lethal, less lethal, no death
  death persist: undead refuses to die
  adversary experience: adversary skill
  adversary feature remove: remove an adversary's ability
  adversary forget: remove a saved adversary
  # Encounters
  encounter create: prepare a fight, plan a fight, build an encounter, encounter builder, balance a fight, design a fight, battle points, challenge rating, CR, prep for next session, fight budget, ahead of time, in advance
  encounter add: put adversaries in an encounter, add to a prepared fight
  encounter start: start a fight, run the encounter, roll initiative, begin the prepared fight, deploy
  encounter suggest: random encounter, generate a fight, suggest adversaries, balanced fight, how many adversaries should I use, recommend adversaries, quick fight, auto build, pick adversaries for me, fair fight, what should my party fight, adversaries for my level
  odds fight: is this fight too hard, too easy, deadly, TPK, will the party survive, simulate a fight, can they win, fight difficulty, balanced, test an encounter, will it kill my players, odds of winning, how dangerous, is the encounter fair, too strong for the party, wipe the party, can my players handle, beatable
  adversary browse: bestiary, monster manual, find an adversary, search adversaries, list of adversaries, adversaries by tier, SRD adversaries, stat blocks, available adversaries
  encounter show: battle points, is it balanced, encounter budget, encounter difficulty, too hard
  encounter list: my prepared fights, saved encounters
  encounter edit: make the fight harder, make the fight easier, place an encounter on the map
  encounter remove: delete a prepared fight
  # Notes and memory
  note add: take notes, write something down, remember an NPC, jot, add a quest, record a name, keep track of NPCs, secret note, GM notes, memo, backstory, worldbuilding, lore, reminder to self, diary, add an NPC, save an NPC's name, keep a record, make a note, write it down, journal entry, whisper to the GM, tell the GM a secret
  session recap: recap, summary, summarize, summarise, what happened last session, last time, last week, previously on, catch up, what did I miss, session notes, session log, highlights, what did we do, previous session, refresher
  session resume: where were we, where did we leave off, pick up where we left off, continue, last time, last week, catch me up, back after a break, start the session, remind me, what was going on, what did I miss
  note list: my notes, quest log, quests, NPC list, find a note, who was that NPC, forgot a name, what was the innkeeper called, edit a note, delete a note, reveal a note, search notes, people we met, handouts
  session chronicle: whole story, story so far, campaign history, website, publish, keepsake, book of the campaign, html, wiki, share our story, timeline
  Save as note: save a message, bookmark, pin a message, keep a chat post, quote
  # Conditions and countdowns
  condition add: apply a condition, poisoned, poison, stunned, prone, knocked down, grappled, restrained, vulnerable, hidden, hide, blinded, frightened, charmed, paralyzed, on fire, burning, asleep, tied up, status effect, buff, temporary bonus, inflict, mark someone as, make an adversary vulnerable, slowed, concentration, give a condition, add a status, put to sleep, bleeding wound, dazed, entangled, pinned down, turn invisible, knock prone, blessed
  condition clear: remove a condition, no longer, cure poison, dispel, end an effect, get rid of vulnerable, remove restrained, stop being hidden, wears off, stand up, not poisoned anymore, take off a condition, cleanse, isn't any more, not restrained any more
  countdown create: countdown, start a countdown, progress clock, ticking clock, chase, time limit, deadline, time pressure, progress bar, long-term project, track progress, ritual, ticking bomb, looping countdown, track a clock, add a clock, rounds until, turns until
  countdown tick: advance a countdown, move the countdown, tick down, fill a segment, reduce a countdown, count down by one
  condition show: what conditions do I have, active effects, who is vulnerable, what is affecting me
  countdown show: how much time is left, active countdowns, how long until
  condition escape: break free, shake off, get loose, escape a grapple, struggle, save to end, get out of restrained, untie, stuck in a web, trapped, get out, wriggle free, break out
  countdown edit: reset a countdown, restart a countdown, rename a countdown
  countdown reveal: show the players a countdown
  countdown remove: cancel a countdown, stop a countdown
  # Maps
  map show: map, where are we, world map, see the map, our location, hex map, overworld, our position, surroundings, what is nearby
  map generate: create a map, random map, random world, new world, hexcrawl, hex crawl, wilderness, sandbox, procedural
  map reveal: fog of war, uncover hexes, show the players part of the map, unhide an area
  map place add: add a town, add a city, village, dungeon, landmark, put a location on the map, ruin, point of interest, marker, settlement
  map set: edit a hex, change terrain, paint the map, draw a road, add a river, add a forest, add mountains, biome
  map hex: what is in this hex, hex details, hex key
  map import: upload my map, my own map, homebrew map, text mapper, hexographer, worldographer
  point add: point crawl, pointcrawl, add a location, named places, node map
  point connect: link locations, road between two places, add a path, trail, shortcut
  point list: known locations, places we know
  map rumor tell: hear a rumor, give the players a rumor, plot hook, tavern talk
  map encounter add: put an adversary in a hex, hide an ambush on the map, stock a hex
  map region add: expand the map, bigger map, extend the world, new area
  map rumor add: write a rumor, homebrew rumor
  map export: download the map, save the map
  map region show: region details
  map erase: delete a hex
  point dangers: how dangerous is the road, danger levels
  point reveal: discover a secret path
  # Travel
  travel go: move, walk, go north, south, east, west, head to, next hex, move on the map, travel to a town, go somewhere, move the party, march, ride, keep going, go to the next place, travel, go to, move to another hex, journey on, cross the mountains, leave town
  travel show: where are we, where can we go, which way, what day is it, current location, directions, exits, travel status, where should we go next
  travel start: start a journey, set out, set off, hit the road, overland travel, place the party on the map, depart, start a hexcrawl, explore the wilderness, teleport the party
  camp make: camp, set up camp, make camp, pitch tents, sleep outdoors, keep watch, camp for the night, rest in the wild, campsite
  travel vessel: boat, ship, sail, cross the sea, ocean, cross a river, lake, raft, ferry, canoe, water travel, swim, book passage
  travel roll: navigate, navigation, travel check, survival check, get lost, guide the party
  travel explore: search the area, scout, explore a hex, look around, discover, survey
  supplies show: rations, provisions, how much food is left, our supplies, water, days of food
  supplies buy: buy rations, buy provisions, stock up, resupply
  travel route: plan a route, plot a course, set a destination
  travel encounter: random encounter, wandering adversary, encounter on the road, roll an encounter
  travel wait: pass time, skip days, time skip, advance the day, fast forward, stay put
  travel stop: end the journey, arrive, stop traveling, reached town
  supplies search: scavenge for supplies, forage for camping supplies
  travel set: exhaustion, fatigue, tired
  travel day: change the date, calendar, wrong day
  doom create: doom track, looming threat, apocalypse, impending doom, world ending, fronts, grim portents
  doom show: how close is the doom, portents
  doom mark: advance the doom, things get worse
  camp recover: night on alert, bad night's sleep
  travel halt: stop here
  supplies find: give the party rations
  supplies drop: abandon supplies
  adversary spell: enviromancer, habitat magic
  # Tech
  scrap gather: salvage, scavenge, collect scrap, loot parts, junk, loot a robot, find scrap, machine parts
  iconic craft: craft, crafting, craft an upgrade, build an upgrade, upgrade my weapon, forge, make an item, improve my weapon, tinker, smith, mod, gadget
  iconic upgrades: what can I craft, blueprints, crafting recipes, crafting list, available upgrades, schematics, what parts do I need, what can I build, what can I afford
  scrap show: my scrap, my parts, credits, my materials, components, quantum, my relics
  iconic design: create an iconic weapon, signature weapon, ikonis, motherboard, personal weapon
  merchant show: shop, go shopping, what is for sale, prices, wares, visit a merchant
  merchant buy: buy, buy parts, buy scrap, buy from a merchant, spend credits
  merchant sell: sell, sell to a merchant, sell my loot
  scrap sell: sell junk, sell parts, cash in, get credits
  merchant create: create a shop, open a store, add a merchant
  iconic install: attach an upgrade, slot an augment, equip an upgrade
  iconic show: my iconic weapon, my upgrades
  scrap give: trade parts, give an ally scrap
  scrap roll: my share of scrap
  scrap table: scrap values, what is scrap worth
  iconic swap: replace an upgrade
  iconic uninstall: remove an upgrade, detach
  iconic dismantle: break down, recycle, disassemble, refund parts
  scrap grant: reward scrap
  merchant restock: refresh the shop
  iconic define: homebrew upgrade, homebrew blueprint
  scrap link: plug in, network
  scrap drop: throw away junk
  # Colossi
  colossus show: see the colossus, who is on the colossus, body parts, weak spot
  colossus climb: climb, climb the colossus, scale, jump onto, climb a huge adversary, move to the head, grab on, mount
  colossus sample: example colossus, premade colossus, try a colossus fight, huge boss, colossus fight
  colossus reveal: colossus appears, start the colossus fight
  colossus create: build a colossus, huge adversary, giant boss, multi-part boss, shadow of the colossus, enormous, massive adversary
  colossus segment add: add a limb, body part, arm, leg, head, torso
  colossus spotlight: colossus's turn, colossus attacks
  colossus dismount: jump off, climb down, fall off, thrown off
  colossus break: break a limb, cripple
  colossus defeat: kill the colossus, topple
  colossus power: power die, siphon
  colossus pull: grappling hook
  # Transformations
  transformation gain: become a vampire, become a werewolf, turn into, undead, reanimated, ghost, demigod, shapeshifter, lycanthropy, shadow-touched, transform a character, corruption, vampire, werewolf
  transformation show: my transformation, my vampire powers
  transformation shift: wolf form, turn into a wolf, shapeshift, full moon, wolf out
  transformation feed: drink blood, suck blood, vampire feeding
  transformation bite: fangs, vampire bite
  transformation remove: cure lycanthropy, cure vampirism, human again
  transformation frenzy: rampage, berserk
  adversary bite: infect, bitten
  transformation remains: eat a corpse
  # Bonfires and flight
  bonfire light: light a fire, campfire, sacred flame, checkpoint, dark souls, grimdark
  flight takeoff: fly, start flying, take off, ride my broom, airborne, soar
  flight artifact: broom, broomstick, magic carpet, wings, flying item, magic school
  flight roll: flying check, aerial maneuver, race through the air
  flight land: stop flying, touch down
  bonfire show: known bonfires, who has the torch
  bonfire kindle: feed the fire, fuel, firewood
  flight show: who is flying
  bonfire torch pass: give an ally the torch
  bonfire extinguish: put out the fire, douse
  flight lose: broom broke
  flight recover: found my broom
  # Fairy tales
  curse add: curse, curse a player, put a curse on, hex someone, jinx, bewitch, cursed
  villain start: create a villain, build a villain together, design the villain as a group, collaborative villain, villain questions
  curse lift: break a curse, remove a curse, cure a curse, uncurse
  curse show: who is cursed, am I cursed, how to end my curse
  villain dossier: what we know about the villain, villain summary
  adversary transform: second phase, boss phase, change form, adversary shapeshifts
  adversary form add: multi-phase boss, add a phase, alternate form
  villain show: villain card
  villain follow-up: ask more about the villain
  villain skip: next player's turn at the villain
  villain finish: end villain building
  villain edit: change my answer
  villain rename: name the villain
  villain erase: remove my answer
  villain leave: quit villain building
  # The Hunt
  hunt start: monster hunt, hunt a monster, mystery, investigation, track a beast, witcher, bounty, contract, monster of the week
  hunt show: clue board, our clues, what clues have we found, evidence, leads
  hunt clue: add a clue, write a clue, plant evidence, hint
  hunt reveal: give the players a clue, found a clue
  hunt beat: next stage of the hunt, advance the hunt
  hunt monster: design the quarry, monster's weakness
  hunt end: finish the hunt, mystery solved
  # Odds
  odds roll: odds, what are my chances, odds of success, how likely am I to succeed, odds to hit, will I make it, odds of a critical, math
  odds faces: are the dice fair, rigged, dice statistics, unlucky, luck, biased, roll stats, dice hate me, is it random, dice are broken, dice are cursed, bad rolls, keep rolling badly, cheating, roll distribution
  odds cook: what should we cook, best meal, best ingredients, optimal recipe
  odds route: fastest way, safest route, shortest path, how far, how long to get there, how many days, distance, pathfinding, best way to, how long does it take to travel
  odds dish: how good will the meal be, expected rating
  faction forecast: predict the factions, what will the factions do, upcoming weeks
  # Files
  library import: upload homebrew, import homebrew, upload adversaries, import adversaries, homebrew content, spreadsheet, csv, excel, json, bulk add, third party content, expansion, obsidian, foundry compendium, import weapons, import cards, homebrew
  library paste: paste a stat block, copy and paste an adversary, homebrew adversary, from a PDF, stat block text, freshcutgrass
  campaign export: backup, back up, save the campaign, download everything, save the game, archive, move to another server, copy the campaign, save our progress, download my data
  campaign import: restore a backup, load a save, move to another server, migrate, load the campaign
  library template: example file, file format, blank spreadsheet, which columns
  library list: my homebrew, what have I imported
  library export: download homebrew, share homebrew
  library remove: delete homebrew
  cookbook export: download recipes, print the cookbook
  campaign delete: wipe everything, start over, reset the campaign, erase all data, end the campaign for good, start from scratch
  # Feasts
  harvest: gather ingredients, forage, find food, butcher, collect herbs, hunt for food, get ingredients, carve, skin, meat from an adversary, pick mushrooms, berries, fishing, monster parts, find something to eat, look for food, gather food, pick plants, harvest an adversary, loot ingredients, forage in the forest
  feast: cook, cooking, cook a meal, make a meal, make dinner, start cooking, kitchen, beast feast, add ingredients to the pot, bake, hungry, campfire meal, cauldron
  pot eat: eat, eat the meal, have dinner, dine, my portion, heal from food, split the meal rating
  pantry show: my ingredients, what food do we have, ingredient list, larder, food inventory, ingredients we carry
  cookbook list: recipes, our recipes, recipe book, what have we cooked, known dishes
  cookbook cook: cook a known recipe, same meal again, repeat a dish
  pantry add: add an ingredient, give a player an ingredient, buy ingredients, groceries
  pantry give: trade ingredients, give an ally an ingredient
  restaurant order: eat out, buy a meal, order food, tavern meal, inn, diner, pay for dinner
  pot join: join the meal, eat without ingredients
  cookbook show: read a recipe, ingredients of a dish
  pantry drop: too many ingredients, remove an ingredient
  pot remove: wrong ingredient, take it out of the pot
  pot chef: change the cook, who cooks
  pot close: cancel cooking, stop cooking
  pantry define: homebrew ingredient, create an ingredient, special ingredient
  pantry inspire: random ingredient, ingredient ideas
  cookbook edit: rename a recipe, name our dish
  pot leave: skip the meal
  pot rolls: cooking rolls
  pantry edit: change an ingredient
  # Factions
  faction tick: advance the factions, faction turn, next week, advance a week, world moves on, between sessions, run the factions, weekly, time passes, move the factions, living world, make the factions act, factions do things
  faction show: factions, list factions, what are the factions doing, politics, powers, faction progress
  faction create: add a faction, new faction, rival group, noble house, thieves guild
  faction objective add: faction goal, faction plan, faction project, faction countdown, what a faction wants
  faction relate: alliance, allies, rivals, at war, rival factions, faction relationship, reputation, standing, diplomacy, hate each other, hostile
  faction web: relationship map, faction diagram, graph, chart, who is allied with whom, who hates whom
  faction objective tick: sabotage a faction, hinder a faction, help a faction, setback, foil a plan
  faction asset add: faction resources, faction strengths
  faction problem add: faction weakness, faction trouble
  faction reveal: players discover a faction
  faction edit: rename a faction
  faction remove: disband

# The pages of docs/rules, the most read first. Their headings and text are searched already.
rules:
  core: basic rules, basics, how rolls work, hope and fear, duality dice, roll with fear, roll with hope, success with fear, critical success, matching dice, advantage, disadvantage, what is hope, what is fear, maximum fear, maximum hope, what is stress, stress is full, how rests work, how many short rests, short or long rest, bags and chests, how gold works, how experiences work, range, movement, what happens on a critical, what is fear for, what can I spend hope on, run out of stress, outcomes, failure with hope, difficulty, traits, critical
  conditions: how conditions work, vulnerable, restrained, hidden, how death works, death moves, what happens when I die, out of HP, zero HP, scars, how countdowns work, unconscious
  fights: how fights work, how damage works, damage thresholds, minor major severe, how armor works, evasion, armor class, critical hit, critical damage, proficiency, resistance, direct damage, physical or magic damage, unarmed, opportunity attack, several targets, thresholds, what are thresholds, how many HP do I mark, how attacks work, armor slots
  features: spotlight, initiative, turn order, GM turn, how minions work, hordes, adversary features, environments, called rolls, relentless, how many actions, actions per turn
  first-evening: guided first evening, starter adventure, sample adventure, quickstart, tutorial, first session, the fog bell
  adversaries: how adversaries work, adversary numbers by tier, what players see of an adversary, typical stats
  characters: character creation rules, how leveling works, mixed ancestry, half elf, multiclass, loadout limit, how many cards, vault, advancements, tiers, starting gear
  using: how abilities work, what is automated, reactions, once per rest, once per session, tokens, passive abilities, how spells work, spell slots
  teamwork: how helping works, how tag teams work, how group actions work
  gear: how gear works, burden, two-handed, dual wield, carrying capacity, encumbrance, inventory limit, how many weapons, weapon features, armor score
  dice: dice notation, dice syntax, avrae, dice maiden, keep highest, drop lowest, exploding dice, reroll
  encounters: how battle points work, balancing fights, challenge rating, scaling adversaries, encounter budget
  feasts: how cooking works, flavors, flavor dice, meal rating, how many ingredients can I carry, how feasts work
  factions: how factions work, faction relationships, faction week
  travel: how travel works, hex crawl, hexploration, endurance, exhaustion, travel speed, days per hex, resting on the road
  maps: how maps work, map file format, regions, habitats
  point-crawls: how point crawls work, havens, camping supplies
  hex-hazards: how doom tracks work, blight, frostbitten, nauseated
  tech: how scrap works, credits, tech damage, tech link, sci-fi
  iconic-weapons: how crafting works, how upgrades work, upgrade slots
  colossi: how colossi work, how climbing works, segments
  transformations: how vampires work, how werewolves work, how transformations work, infirmary
  bonfires-and-flight: how bonfires work, how flying works
  curses-and-forms: how curses work, boss phases
  villain: how villain building works
  hunt: how hunts work, five beats, liminal clues
  lore: how loot works, loot rarity, how homebrew cards work
  notes: who can read my notes, are notes secret
  play: how the play panel works, what the panel shows
  memory: how the board works, reminders, play by post, how recaps work
  odds: how odds are worked out
  character-files: which character files can be imported, foundry character
  imports: import columns, spreadsheet format
  other-tools: foundry, obsidian, other apps, VTT, roll20
  editions: SRD version, errata, 1.0 or 2.0, edition differences
