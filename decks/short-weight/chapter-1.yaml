# yaml-language-server: $schema=../../schemas/chapter.schema.json
format: 1
chapter: The Up Car
goal: Get into the belfry of Upper Tare.
start: 1

cards:
  - id: 1
    title: Tare Foot
    art: art/funicular.svg
    text: |
      Every twenty-five years, the town of Upper Tare must prove that its bell weighs nine
      tons, or forfeit its lake. The Weighing is on Sunday. It is now Friday, and you step
      off the night train with a case of brass weights and a letter from your Chief.

      “Come about Fat Constance?” says the porter. “She went last night, in the storm. Out
      of a tower with a door two feet wide.”

      He looks at your case. “Still, less to weigh.”
    expect:
      - {can_reach: 136, text: The best ending can be won.}
    steps:
      - draw: 1
    choices:
      - {text: Meet the gentleman watching from the waiting room, to: 9}
      - {text: Look round the goods yard, to: 5}
      - {text: Go straight to the mountain railway, to: 14}

  - id: 2
    title: The Water Main
    text: |
      The right-hand arch shelters the town’s water main, which goes up the mountain by
      the shortest route and with no thought for passengers. You climb it astride, case in
      your lap, through a quarter of a mile of wet nettles.

      Halfway up, the iron knocks beneath you. Five knocks, a pause, five more. You have
      inspected a good deal of plumbing, and have never before known it to keep time.
    steps:
      - danger: 1
      - challenge: climbing
        text: Keep your seat on the pipe
        win: [{psychic: 1}]
        lose: [{danger: 1}]
    choices:
      - {text: Follow the pipe into town, to: 20}

  - id: 3
    title: The Up Book
    text: |
      Mrs. Umney reads the Chief’s signature and turns the ledger round. Everything that
      has gone up the mountain in thirty years is here, to the pound.

      “Nine tons never came down my railway,” she says. “Mr. Umney keeps the down book, at
      the top, and he’d have mentioned it. We write daily.” She shows you a luggage label.
      It says *Rain later*, and has been kissed.

      Only three passengers went up last night. She lets you copy the page.
    expect:
      - {always: has 1, text: Mrs. Umney reads the letter.}
    steps:
      - draw: 6
    choices:
      - {text: Board the up car, to: 11}
      - {text: Take the steps beside the track, to: 18}

  - id: 4
    title: Three Doors
    art: art/doors.svg
    text: |
      Round the back, out of the constable’s sight, three low doors are let into the foot
      of the tower. They were built for three guilds that were not on speaking terms. One
      is carved with a fish, one with a sun and one with a crown.

      All three are unlocked, and all three are perfectly dark inside. You have stood here
      before, you think, at about four this morning. In your dream, somebody had left a
      light on.
    choices:
      - {text: Open the fish door, to: 21}
      - {text: Open the sun door, to: 8}
      - {text: Open the crown door, to: 12}

  - id: 5
    title: The Goods Yard
    text: |
      A town can be read from its empties. This spring Upper Tare has sent back a crate
      marked AIR PUMP, a reel that once held forty fathoms of rubber hose, and twelve
      half-hundredweight sugar sacks. It has three hundred inhabitants and no dentist.

      You lift one of the sacks, out of habit, and the Heft comes up your arm like cold
      water.

      When the yard is steady again, you notice a useful iron bar under a fallen
      sleeper.
    steps:
      - draw: 5
      - challenge: strength
        text: Shift the sleeper
        optional: true
        retry: may
        win: [{draw: 4}]
        lose: [{danger: 1}]
    choices:
      - {text: Present yourself at the mountain railway, to: 14}
      - {text: Save the fare and take the steps, to: 18}

  - id: 6
    title: Not in Attendance
    text: |
      “Is the bell in the tower?” you ask.

      “The bell is associated with the tower.”

      “When did you last hear it?”

      “Nobody rings for forty days before a Weighing. We call it the Hush.”

      “And where is the ringer?”

      Mayor Gudgeon opens her mouth, and for once the committee inside has nothing
      prepared. Her cuffs are soaked, and there is a strand of lake weed in her chain of
      office. She has not been to bed.
    steps:
      - pick:
          - text: Lend her your handkerchief and say nothing
            steps:
              - if: not seen 6
                then: [{add: {goodwill: 1}}]
          - text: Quote the penalties for obstruction
            steps: [{add: {goodwill: -1}}, {psychic: 1}]
          - text: Ask about last night’s widow
            if: has 6
            steps:
              - say: “Troy? Nobody of that name ever died here.”
              - psychic: 2
    choices:
      - {text: See what the child wants, to: 15}
      - {text: Make for the tower, to: 23}

  - id: 7
    title: The Viaduct
    text: |
      The line crosses the gorge on three tall arches, and the middle of the footway went
      down the gorge in the night. A notice says that in such an event the linesman will
      use the ladder. It does not say where he keeps it.

      A ledge runs below the rails, and from there you could swing in under any of the
      arches. Each is full of mist. You saw this viaduct in your dream, from a more
      comfortable distance.
    choices:
      - {text: Swing under the left arch, to: 24}
      - {text: Swing under the middle arch, to: 13}
      - {text: Swing under the right arch, to: 2}

  - id: 8
    title: Lost Property
    text: |
      The sun door belongs to the Guild of Bakers, who use it to store whatever has been
      left in the pews. You learn this by walking into it. Twenty-five years of hats,
      crutches and hymn books come down on you in order of arrival.

      You lie still until the constable has finished asking who goes there. Beyond your
      feet, a hatch gives on to the tower stair. Something with a brass rim is digging into
      your ear.
    steps:
      - danger: 2
      - draw: 13
    choices:
      - {text: Crawl through to the stair, to: 17}

  - id: 9
    title: Mr. Sleath
    text: |
      The gentleman wears lavender gloves, and is holding a glass of water to the light.

      “Sleath. Lowland Water Company. This is from their lake, you know. Such a modest
      finish.” He sips. “If there is no bell at noon on Sunday, it comes to us. I am
      desolated, naturally. I came down on the first car to be desolated by telegraph.”

      He lays a visiting card on the table, next to a telegram form that he has not quite
      covered with his hat.
    steps:
      - challenge: perception
        text: Read the telegram upside down
        optional: true
        win: [{draw: 2}]
        lose: [{danger: 1}]
      - if: not drew 3
        then:
          - may: Pocket his card while the porter watches
            then: [{draw: 3}, {add: {goodwill: -1}}]
    choices:
      - {text: Look round the goods yard, to: 5}
      - {text: Go on to the mountain railway, to: 14}

  - id: 10
    title: Bees
    art: art/bees.svg
    text: |
      Every bee on the mountain is attending the tower’s drainpipe. In the midst of them an
      enormous man in an apron is scrubbing the cobbles and weeping.

      “Plock,” he says. “Confectioner. I often scrub here. Did you ever see her, Inspector?
      Lately, I mean? The last month or so? People said that she had never looked better.
      The *lettering*, they said.”

      He has dropped something silver down the grating, and the bees are sitting on it.
    steps:
      - challenge: dexterity
        text: Reach in among the bees
        optional: true
        bonus: {add: 2, if: has 7}
        win: [{draw: 9}]
        lose: [{danger: 2}]
      - if: not drew 10
        then:
          - may: Kneel in the wet and help him scrub
            then: [{danger: 1}, {add: {goodwill: 1}}, {draw: 10}]
    choices:
      - {text: Go round to the tower door, to: 23}

  - id: 11
    title: The Up Car
    text: |
      The railway runs on water. The top car fills its tank, and being heavier, hauls the
      bottom car up. You share yours with a goat, who has a season ticket.

      Just short of the viaduct you slow, sigh and stop. A luggage label comes sliding down
      the signal wire: *Main run dry. Top car light. Lose 40 lb. Umney.*

      There is a ballast cock under the seat, behind the goat. There is also a large red
      lever, and there is the door.
    choices:
      - {text: Get past the goat to the ballast cock, to: 16}
      - {text: Pull the large red lever, to: 22}
      - {text: Climb out and walk, to: 7}

  - id: 12
    title: The Crown Door
    text: |
      The crown door belongs to the Guild of Clockmakers, and opens on the shaft in which
      the clock weight descends. You step in, strike a match, and look up.

      It is a fine cylindrical weight, of cast iron, on a rope that the storm has not
      improved. You put it at four hundredweight. As it gets nearer you revise this to four
      and a quarter.

      The Bureau records that you were correct.
    death: {psychic: -2, to: 4}

  - id: 13
    title: The Linesman’s Ladder
    text: |
      Your foot goes out into the mist and finds a rung, exactly where you dreamed it. This
      sort of thing is why you have never been asked to dinner twice.

      The ladder leads to a niche in which the linesman keeps a stool, a kettle and a view.
      From here you can see the lake, standing very high behind its dam, and a raft moored
      far out where nobody would fish. A dry stair goes on up to the town.
    steps:
      - psychic: 1
      - draw: 8
    choices:
      - {text: Take the stair, to: 20}

  - id: 14
    title: Mrs. Umney
    text: |
      Nobody rides the mountain railway unweighed. Mrs. Umney stands you on a brass plate
      and slides the poise along without looking at it.

      “Hundred and forty, and no breakfast. Case, forty-nine.” She frowns. “Bureau case is
      fifty-six.”

      You show her the empty socket, where the seven-pounder is away being polished. She
      seems relieved that the world still adds up, and enters you in a ledger the size of a
      paving stone. The car is waiting. So are two thousand steps.
    choices:
      - {text: Show the Chief’s letter and ask for the ledger, to: 3, if: has 1}
      - {text: Board the up car, to: 11}
      - {text: Take the steps, to: 18}

  - id: 15
    title: Nib
    text: |
      “Nib Harbottle,” says the child. “Information’s a penny.” She writes you a receipt.

      “My gran’s the ringer. They’re saying she stole it. She’s seventy-one. She’s been
      going out every night since the ringing stopped, and coming home with wet boots, and
      last night she took a whole cheese and didn’t come home at all.”

      She blinks hard at the pump for a while.

      “How much is it to have somebody found? I’ve got a penny.”
    steps:
      - if: not drew 11
        then:
          - may: Take the penny and promise
            then: [{draw: 11}, {add: {goodwill: 1}}]
    choices:
      - {text: Ask why she keeps looking at the pump, to: 25}
      - {text: Follow the sound of bees, to: 10}

  - id: 16
    title: The Alderman
    art: art/alderman.svg
    text: |
      The brass tag on his collar says ALDERMAN. You will learn later that this is no
      nickname: there was a confusion over a ballot paper, and he has since been returned
      twice on his record.

      He has been riding up and down since dawn, and is working through a length of black
      net that he got from a fellow passenger. You explain about the ballast cock. He hears
      you out, still chewing, and then lowers his head to reply.
    steps:
      - challenge: fighting
        text: Debate the Alderman
        win:
          - say: He yields the floor, and his lunch. Water gushes out and the car climbs.
          - draw: 7
          - goto: 20
        lose:
          - say: The motion is carried, and so are you, out of the door.
          - danger: 1
          - goto: 7

  - id: 17
    title: The Ringing Chamber
    text: |
      Ninety steps up is a round room with a rope, a chair and a spittoon, all much used.

      On the wall hangs a photograph of the first Weighing: the bell on the pan of a giant
      balance, the crowd, the top of a bowler hat. Somebody has sliced an inch off the
      bottom, very straight. The cut edge is still white.

      A ladder leads to the belfry hatch, which seems to have been glued shut from above.
    steps:
      - if: has 14
        then:
          - say: Your postcard was taken the same day. Nobody has troubled to cut that.
          - psychic: 1
      - challenge: strength
        text: Put your shoulder to the hatch
        retry: may
        win: [{goto: 26}]
        lose: [{danger: 1}]
    choices:
      - {text: Spend a noisy hour chipping it free, to: 26, steps: [{danger: 1}]}

  - id: 18
    title: Two Thousand Steps
    text: |
      There are two thousand and six. You make a note to write to someone.

      The steps run beside the track, through pines still dripping from the storm. At about
      the nine hundredth you stop to admire your pulse, and see a scrap of black net caught
      on a thorn above the rails, at just the height of a carriage window. It is dry, so it
      came after the rain. The thorn leans out over a good deal of scenery.
    steps:
      - challenge: climbing
        text: Fetch the scrap of net
        optional: true
        retry: may
        win: [{draw: 7}]
        lose: [{danger: 1}]
    choices:
      - {text: Toil on to the viaduct, to: 7}

  - id: 19
    title: The Outside Way
    text: |
      The constable’s orders concern the door. He agrees that they do not cover the wall,
      and holds your coat.

      You go up by the lightning conductor with your case strapped to your back. The stone
      is wet, and higher up it is tacky, which helps. At eighty feet the conductor wanders
      off round a corner, and there is nothing between you and the belfry louvres except a
      gargoyle with the face of a former mayor.
    steps:
      - challenge: climbing
        text: Get past the gargoyle
        bonus: {add: 1, if: level >= 2}
        win: [{goto: 26}]
        lose: [{draw: 16}]

  - id: 20
    title: Upper Tare
    art: art/square.svg
    text: |
      The whole town is standing in Charter Square, under the bunting, carefully not looking
      up. You look up. There is a neat, arched piece of sky where the bell should be.

      A very small woman advances, wearing a chain of office that reaches her knees.

      “Gudgeon. Mayor. Welcome, Inspector. You may have heard that the bell is not at present
      in attendance.”

      Behind her, a child is signalling to you with a receipt book. Somewhere, a great many
      bees are excited.
    choices:
      - {text: Question the Mayor, to: 6}
      - {text: Slip away to the child, to: 15}
      - {text: Follow the sound of bees, to: 10}

  - id: 21
    title: The Well
    text: |
      The fish door belongs to the Guild of Watermen. Inside is the mouth of a well, ten feet
      across, and directly above it a series of trapdoors goes up into the dark.

      The kerb has been scored by a heavy chain. You would be delighted, except that moss has
      already started in the grooves. They are a month old at least, and the whole town saw
      the bell yesterday.

      Small, wet, pointed boot prints lead to the stair. A postcard is pinned beside it.
    steps:
      - psychic: 2
      - draw: 14
    choices:
      - {text: Follow the prints upstairs, to: 17}

  - id: 22
    title: The Large Red Lever
    text: |
      The lever lets go of the cable. There must be occasions when this is what is wanted.

      The car returns to Tare Foot in eleven seconds, a record for the line. The goat steps
      off at the passing loop, as though it were his stop. You continue through the
      buffers, the booking hall and the refreshment room, crossing Mrs. Umney’s brass plate
      too quickly for a reliable reading.

      The Bureau records you as approximate.
    death: {psychic: -1, to: 11}

  - id: 23
    title: Constable Sprake
    text: |
      The tower door is two feet wide, and Constable Sprake covers nearly half of it. He is
      nineteen, and wears his predecessor’s helmet.

      “Nobody’s to go in,” he says, “unless they’re a friend of the town or likely to own
      it by Monday. It’s the scene of a crime.” He lowers his voice. “I’m thinking eagles.”

      You ask how many eagles.

      “Four thousand and thirty-two,” he says. He has shown his working. You begin to like
      him.
    choices:
      - {text: Let the townspeople vouch for you, to: 17, if: goodwill >= 3}
      - {text: Show the Company’s card, to: 17, if: has 3}
      - {text: Stroll round the back, to: 4}
      - {text: Climb the outside, to: 19}

  - id: 24
    title: The Left Arch
    text: |
      You take a firm grip on your case, swing in under the left arch, and place your foot
      confidently on the spot where a ladder would be of most use.

      It is often said that a heavy body and a light one fall at the same rate. You let go
      of the case, and are gratified to see it remain beside you the whole way down.

      The Bureau records the result, and recovers the weights.
    death: {psychic: -1, to: 7}

  - id: 25
    title: The Pump
    text: |
      “It’s been dry since midnight,” says Nib. “And it knocks. They all say it’s air in the
      pipes. That one’s free.”

      You put your ear to the spout. Five knocks, each a little different, as if struck on
      five different bolts. A pause. The same five, in another order.

      You take hold of the handle and lift. It ought to weigh six pounds. For a moment it
      weighs as much as a lake, and the Heft closes over your head.
    steps:
      - draw: 12
      - if: has 11
        then:
          - may: Ring the handbell down the spout
            then: [{draw: 15}]
    choices:
      - {text: Follow the sound of bees, to: 10}
      - {text: Make for the tower, to: 23}

  - id: 26
    title: The Belfry
    art: art/belfry.svg
    text: |
      No bell. The louvres are unbroken. The great trap in the floor is sealed with weeks of
      pigeon dirt. Everything is wet, and your shoes stick.

      From the beam hangs the rope that held her, hook and all. You know rope. This one
      would bear half a ton, on a good day.

      Nib Harbottle, the missing ringer’s granddaughter, arrives with the constable in
      pursuit. “Well?” she says.

      “Nobody took nine tons out of here last night,” you say.

      Overhead, on the roof, a chain clinks.
    expect:
      - {can_reach: 136, text: Nothing missed so far rules out the best ending.}
    steps:
      - if: psychic >= 7
        then: [{draw: 17}]
    goal: true
    returns:
      - {text: Go back to Tare Foot for what you missed, to: 1, steps: [{danger: 2}]}
      - {text: Go back to the square and ask other questions, to: 20, steps: [{danger: 2}]}
      - {text: Go back and try the three doors, to: 4, steps: [{danger: 1}]}

clues:
  - id: 1
    kind: item
    name: The Chief’s letter
    text: |
      Smells of bay rum. “Assist the bearer. I follow Saturday. Have packed your case
      myself. Be exact: I have weighed thirteen stone one since I certified that bell, and
      never been wrong. Near enough is neither. *H. Dunnage, Chief Inspector.*”
    booster: {type: perception, bonus: 1}

  - id: 2
    kind: story
    name: Sleath’s telegram
    text: |
      BELL GONE STOP WAS THIS US STOP IF SO WHY WAS I NOT TOLD

      Either he is innocent, or he is willing to spend sevenpence on seeming so.
    steps: [{psychic: 1}]

  - id: 3
    kind: item
    name: Company visiting card
    text: |
      Thick, lavender and watermarked. On the back: *The bearer is a friend of Progress.* It
      will open doors in Upper Tare, though nobody will be smiling behind them.

  - id: 4
    kind: item
    name: Pinch bar
    text: Three feet of railway iron, for persuading wagons. You leave a chit for it.
    booster: {type: strength, bonus: 1}

  - id: 5
    kind: premonition
    name: The weeping bell
    art: art/weeping-bell.svg
    text: Rain falls indoors. A great bell hangs in it, and does not make a sound.
    steps: [{psychic: 1}]

  - id: 6
    kind: item
    name: Thursday’s up page
    text: |
      *The 6.10 car.*

      Mr. Sleath, with tumbler: 151 lb.

      The Alderman: 112 lb.

      Mrs. Troy, widow, veiled, with handbag: 190 lb. Asked when the scale was last tested.
    steps: [{psychic: 1}]

  - id: 7
    kind: item
    name: Half a black veil
    text: |
      Best mourning net, brand new, and thick enough to keep off bees or acquaintances. One
      edge has been eaten. The rest smells faintly of a barber’s shop.

  - id: 8
    kind: item
    name: Plumb line
    text: Thirty yards of stout cord and a brass bob. It has one opinion, and is right.
    booster: {type: climbing, bonus: 1}

  - id: 9
    kind: item
    name: Sugar tongs
    text: |
      “Keep them,” says Plock. “I shall never work again.” They are silver, very precise,
      and stained to the hinge with something the colour of bronze. It smells of cocoa.
    booster: {type: dexterity, bonus: 1}

  - id: 10
    kind: item
    name: Plock’s peppermints
    text: |
      He presses a bag into your hand. It is marked four ounces and weighs five. Whatever
      else this man has done, he is no thief.
    use: [{danger: -2}]

  - id: 11
    kind: item
    name: Dot’s handbell
    text: |
      “That’s a deposit,” says Nib. “It’s Gran’s. She’s deaf to most things, but she can
      hear this through a wall. I’ll want it back, with her.”

  - id: 12
    kind: premonition
    name: A lamp under water
    art: art/drowned-lamp.svg
    text: Fish go past a lighted window. Somebody in there is extremely cross.
    steps: [{psychic: 1}]

  - id: 13
    kind: item
    name: Reading glass
    text: Labelled *Left in pew nine, during the sermon on Vigilance.*
    booster: {type: perception, bonus: 1}

  - id: 14
    kind: item
    name: Souvenir postcard
    text: |
      *Fat Constance is hoisted home after the First Weighing.* She is seen from below, eight
      feet across and as empty as a cup. The ringer stands by, holding a sledgehammer.

  - id: 15
    kind: story
    name: An answer
    text: |
      The knocking stops. Then it comes back in a fury, all five at once.

      “Air doesn’t do that,” whispers Nib. “Does it?”

      You say that you will have to look into where the pipe goes.
    steps: [{psychic: 2}]

  - id: 16
    kind: story
    name: The former mayor
    text: |
      The gargoyle, like its model, gives way under pressure. You arrive in the square
      together. Constable Sprake writes down *Eagles*, and the Bureau records it.
    death: {psychic: -2, to: 23}

  - id: 17
    kind: premonition
    name: The weight on the chain
    art: art/hanging-weight.svg
    text: Something small is holding something open. Your hand knows it like an old friend’s.
