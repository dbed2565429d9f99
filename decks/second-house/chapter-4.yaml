# yaml-language-server: $schema=../../schemas/chapter.schema.json
# A language model wrote this chapter.
format: 1
chapter: The Finale
goal: Say who did it, in front of everybody, and make it stick.

cards:
  - id: full-company
    title: Full Company, Please
    text: |
      The curtain is down, and they are all on stage in their overcoats. I have done something
      that I never did before, and brought my stool.

      Mudge has had the six into the band room, one at a time, and taken down what they say.
      Five of them have told him nothing but the truth, if not all of it.

      He will ask you three questions, and you get one answer to each. So lay out everything
      that you have, and talk it over first. There is no hurry now.
    steps:
      - prose: Draw **Clues {clue says-gathercole}, {clue says-nye}, {clue says-thora}, {clue says-alf}, {clue says-desmond} and {clue says-tilly}**. Share them out, and read them in character.
        steps: [{draw: says-gathercole}, {draw: says-nye}, {draw: says-thora}, {draw: says-alf}, {draw: says-desmond}, {draw: says-tilly}]
    choices: [{text: Step into the light, to: where}]

  - id: where
    title: The First Question
    art: art/turnstile.svg
    text: “Nothing has left this pier,” says Mudge, “and I will sign for one thing to be opened. **Where is the money?**”
    choices:
      - text: In Sidney’s hamper
        to: nowhere
        secret: true
        steps: [{say: "Mudge goes in up to the elbow, and finds a very small pair of pyjamas."}]
      - text: In Cleo’s tank
        to: nowhere
        steps: [{say: "Out come seven gallons of water, and ninety sardine lids."}]
      - text: In Bashful’s basket
        to: nowhere
        steps: [{say: "There are two packets of sandwiches, wrapped separately."}]
      - text: In Thora’s dumb-bell
        to: silver
        steps: [{say: "Mudge gives you a long look, and gets out his penknife."}, {mark: wages}]
      - text: In the wardrobe skip
        to: nowhere
        steps: [{say: "It is tights, all the way down."}]

  - id: silver
    title: The Summer’s Takings
    art: art/dock.svg
    text: |
      Twenty pounds at five o’clock, you say, and ninety now. One end unscrews, and the whole
      summer pours out over the boards, and rolls away into the footlights.

      “So *that* is why it would not come up!” cries Thora. “Then I am not finished!” And then,
      as she sees everybody looking at the tin, “Oh.”
    steps: [{add: {case: 1}}]
    choices: [{text: Let Mudge go on, to: nowhere}]

  - id: nowhere
    title: The Second Question
    art: art/kiosk.svg
    text: “Now, this young person,” says Mudge. “She says that she was nowhere, and I have looked there. **Where was Tilly Marsh at 7.32?**”
    choices:
      - text: Working the hoist
        to: who
        secret: true
        steps: [{say: "They try her at the lever. She can’t reach it."}]
      - text: In the Professor’s room
        to: who
        steps: [{say: "“With that *doll*?” she says, and you can see that it is true."}]
      - text: On the stage
        to: her-debut
        steps: [{say: "Somebody laughs, and then stops."}]
      - text: Up in the gallery
        to: who
        steps: [{say: "Six hundred people were staring at the very spot. Not one of them saw her."}]
      - text: Keeping watch at the office
        to: who
        steps: [{say: "She has been outside that door every Monday since Easter, she says, and it was not a Monday."}]

  - id: her-debut
    title: Her Début
    art: art/horse.svg
    text: |
      A hairpin in Number 5, you say, and boots too big for her. She was half of the horse.

      “They called us back,” Tilly whispers. “My first time on any stage. He gave me ten
      shillings, and said that nobody would ever know the difference.”

      Which half? She shuts her mouth. She swore. And both the Pells are looking at the floor.
    steps: [{add: {case: 1}}]
    choices: [{text: Let Mudge go on, to: who}]

  - id: who
    title: The Third Question
    art: art/footlights.svg
    text: Mudge turns to a clean page. It is so quiet that you can hear Cleo drip. “**Who?**”
    choices:
      - text: Mr. Gathercole
        to: wrong-name
        secret: true
        steps: [{say: "There is a pawnbroker who can swear to him, and now he has to say so."}]
      - text: Professor Nye
        to: wrong-name
        steps: [{say: "A lady steps in front of him. She knows where he was, and the answer is yes."}]
      - text: Thora
        to: wrong-name
        steps: [{say: "Miss Anand opens the book, and lays one finger on the line."}]
      - text: Alf Pell
        to: wrong-name
        steps: [{say: "The conductor stands up. He had that face in front of him the whole time, and could name the tooth."}]
      - text: Desmond Pell
        to: named
        steps: [{say: "Nobody moves. Then, one by one, they turn round."}]
      - text: Tilly Marsh
        to: wrong-name
        steps: [{say: "Mudge looks at the feet of the accused, and then, for some time, at you."}]

  - id: named
    title: The Back of the Horse
    text: |
      “But I was on,” says Desmond. “Six hundred people saw me.”

      They saw a horse, you say.

      “Well, I have told the Sergeant just what we did. How could I, if I wasn’t there?”

      His statement names one thing that was not on that stage. **What is it?** You get one try.
    choices:
      - {text: Name it, to: no-bucket, hidden: true, answer: [Bucket, The bucket, A bucket]}
      - {text: Go on without it, to: summing-up}
    wrong: [{goto: summing-up}]
    hints:
      - Lay his statement beside Miss Anand’s page. What did the horse have to do without?
      - It is on the Sergeant’s list, in the wrong room. Cleo collects things.

  - id: no-bucket
    title: No Bucket
    art: art/cleo.svg
    text: |
      It was in Number 3 all evening. Cleo had taken a fancy to the spangles.

      “There was no bucket?” says Desmond. “But there’s always the bucket. What did you *do*?”

      “We danced,” says Alf. It is the first thing that he has said to him since 1915.
    steps: [{add: {case: 1}}]
    choices: [{text: Turn to the Sergeant, to: summing-up}]

  - id: summing-up
    title: Summing Up
    text: |
      You go through it from the top, as you would with any company: the note, the socks, the
      trolley, the clock. You show them who it couldn’t have been, and why each of them lied.

      Mudge follows with his finger. He has had two ideas tonight already, and was fond of
      both. It is a good deal to ask of a man, to have a third.
    steps:
      - if: case < 10
        then: [{roll: 2d6 + case, at_least: 13, text: Make it stick, lose: [{goto: not-proven}]}]
    choices: [{text: Wait, to: confession}]

  - id: confession
    title: Standing Up
    text: |
      “It was a poultry farm,” says Desmond. “I had fifty pounds saved, and I needed two
      hundred, so I put it on the favourite.”

      So it comes out. He told Tilly that it was to see a lady, and gave her his half of the
      horse, boots and all. He shut the trunk, so that Odile should be blamed until morning.
      He has loaded that dumb-bell on every cart for years, and knew it for tin. He never
      thought of the tide; and when he heard, he was sick in the band room.

      “Nineteen years,” he says. “I only wanted to stand up straight.”
    choices:
      - {text: Take your call, to: top-of-the-bill, if: wages and case >= 9}
      - {text: Take your call, to: held-over, if: otherwise}

  - id: wrong-name
    title: A Dreadful Pause
    text: |
      I have heard silences in this building. I was here for the Human Cannonball, the night
      that he didn’t come out. But I never heard one before that you could have sat on.

      Mudge shuts his notebook, and puts the elastic round it. He says that he was young
      himself once, and that it is a mistake to read so much.

      At the back, somebody lets out a long breath, and you turn round too late to see who.
    choices:
      - {text: Get your coats, to: paid-off, if: wages}
      - {text: Get your coats, to: the-bird, if: otherwise}

  - id: top-of-the-bill
    title: Top of the Bill
    art: art/pier.svg
    text: |
      We are paid at midnight, in sixpences, and have a whip-round for a gold watch. Mrs.
      Bright has accepted them both. Odile speaks for Desmond, so he gets one year, and Alf
      writes every week. Tilly is the best back legs on the south coast.

      Next summer’s bill has a line at the very top, where the printer’s name used to go.
      It’s yours. I have it up in my hatch.

      **The best of five endings. You win.**
    ending: Top of the Bill

  - id: held-over
    title: Held Over
    art: art/footlights.svg
    text: |
      It had holes in it that you could have flown a forest through, but it played. Mudge
      tears up the warrant, and takes Desmond ashore, walking upright. Alf goes along as far
      as the turnstile, in step, from habit.

      We are paid on Tuesday. Mr. Gathercole says that you may all come back next year, at the
      same money.

      **The second of five endings. You win.**
    ending: Held Over

  - id: not-proven
    title: Not Proven
    text: |
      “I get muddled,” says Desmond. “It’s dark in there.” And Mudge says that he can’t go
      before the magistrates with half a horse.

      You were right, and the whole company knows it. Odile is never charged. In the morning
      Alf leaves by the early train, with the head on the seat beside him.

      If you have the cards in front of you, what he very nearly said is on card
      {card confession}.

      **The third of five endings. You needed more of a Case.**
    ending: Not Proven

  - id: paid-off
    title: Paid Off
    text: |
      We get our wages, and I don’t say that’s nothing. But no one is ever charged, so it
      sticks to Odile, who is working in Belgium now under another name.

      I lie awake and go through those six statements. One of them doesn’t square with Miss
      Anand’s page, and Miss Anand is never wrong.

      Have another look. If you have the cards in front of you, the answer is on card
      {card confession}.

      **The fourth of five endings.**
    ending: Paid Off

  - id: the-bird
    title: The Bird
    art: art/heckler.svg
    text: |
      The cart goes at seven, and the horse that pulls it seems to find it hard going. We
      walk to the station, those of us with shoes.

      Never mind. It is twice nightly, so you can put the cards back and go on again. Or, if
      you have them in front of you and must know, it is all on card {card confession}.

      **The last of five endings.**
    ending: The Bird

clues:
  - id: says-gathercole
    kind: item
    shown_as: statement
    name: Mr. Gathercole
    ignore: [unused-item]
    text: |
      “Very well: I went ashore, on a private matter. It took seventeen minutes, and I will thank nobody to ask me the time.

      “I came in, I kicked the safe, and I sat down. I have been robbed by artistes all my life, but never in one go.”
  - id: says-nye
    kind: item
    shown_as: statement
    name: Professor Nye
    ignore: [unused-item]
    text: |
      *Given by Sidney.*

      “He may have let it be thought that he was in his room. He was out in the rain, making a fool of himself, and I was there, so my hamper was empty.

      “He does need thirty pounds. He has nothing to show for it, either.”
  - id: says-thora
    kind: item
    shown_as: statement
    name: Thora
    ignore: [unused-item]
    text: |
      “I do my turn, and it is like a feather. Then I hold the rope for Miss Anand until the curtain.

      “At eight I go to practise, and I find that I am an old woman. So I look up a train to my mother. She is in Leeds. So am I, really.”
  - id: says-alf
    kind: item
    shown_as: statement
    name: Alf Pell
    ignore: [unused-item]
    text: |
      “On at twenty-five past. Twice round, a bit of a polka, the same again, and off. What *he* was doing I couldn’t tell you. I don’t look.

      “Yes, I have come into money. No, there isn’t an aunt. I don’t see that I need say any more.”
  - id: says-desmond
    kind: item
    shown_as: statement
    name: Desmond Pell
    ignore: [unused-item]
    text: |
      “On at twenty-five past. Twice round, sit on the bucket, cross the legs, and off. One doesn’t see much, from where I am.

      “I’m sure that Alf was there. Somebody was. I shouldn’t like to get him into any trouble.”
  - id: says-tilly
    kind: item
    shown_as: statement
    name: Tilly Marsh
    ignore: [unused-item]
    text: |
      “I came in at eight minutes past, and went out at twelve minutes to, and the middle part I promised not to say.

      “I never touched Madame, or the money. I was very hot, and I have got a blister, and I would do it again tomorrow.”
