# Reanimated, Vampire and Werewolf are run by mechanics/transformation, so their entries only explain.

- name: Demigod
  about: A mortal with a god's blood, and a god's expectations to meet.
  features:
    Gifted:
      when: always
      do: [{bonus: all, amount: 1}]
      also: [{when: dealing damage, do: [{deal: more, amount: 1}]}]
    Weight of Divinity:
      when: [rolls, reacts]
      given: {result: failure}
      do:
        - choose:
            Mark a Stress:
              - check: {stress_marked_below: all}
                then: [mark: stress]
                otherwise: [gain_fear: 1]
            Give the GM a Fear: [gain_fear: 1]
          to: self
          by: target

- name: Ghost
  about: A dead soul with something left to do.
  features:
    Unfinished Business: {note: "Agree with the GM on the task or longing that holds you here. Once it is settled, you pass on for good."}
    Ephemeral:
      kind: action
      cost: {stress: 2}
      do: [{move: slips through something solid, to: self}]
      also:
        - {when: always, do: [resist: physical]}
        - {when: taking damage, given: {type: magic}, do: [take: double]}

- name: Reanimated
  about: A dead body, up and about again and in need of patching.
  features:
    Corpse: {note: "Resting clears none of your HP unless you have parts from something newly dead. Say how you mend yourself with them."}
    Won't Stay Dead: {note: "If Risk It All goes against you, you can give up an HP slot for good to make it a success, clearing HP and Stress by the Hope Die as usual. Giving up your last slot is your end."}

- name: Shapeshifter
  about: Someone who can wear any ancestry, though never another person's face.
  features:
    Change Shape:
      note: For one downtime move, you take on a different ancestry. Say how you look now.
      manual: Leave a move unspent, and change the ancestry on your sheet.
    Only Skin Deep:
      note: An ancestry gives you just one of its two features, picked as you take it on. Switching to the other takes a downtime move.
      manual: Do not use the other feature, and take off any bonus that it puts on your sheet.

- name: Vampire
  about: One of the undead, kept going by the blood of the living.
  features:
    Fangs: {note: "You can bite someone within Melee, attacking with any trait. A hit does physical damage of one d6 for each point of Proficiency."}
    Feed: {note: "After biting something with blood in it, mark a Stress to gain a token for each HP that it marked, to a limit of 6. A token spent ahead of an action roll turns your Fear Die into a d20. Each long rest costs you one. With none left, your action and reaction rolls have disadvantage."}

- name: Werewolf
  about: Someone with a monstrous wolf inside, which pain lets out.
  features:
    Wolf Form: {note: "On marking HP, you may mark a Stress to become the wolf. It adds 1d10 to your attack rolls and to your damage, but each roll with Hope costs you a Stress. You change back at a rest, or after a Howling Rampage."}
    Howling Rampage: {note: "If your Stress fills while you are the wolf, you lose control. Everyone within Very Close, friend or foe, takes physical damage of one d20 for each of your tiers, and you change back."}
