# What parameters are drawn from, and what witnesses are made of.

# Case-blind regular expressions, searched in the task. The other kinds of task are in task_words.yaml.
task_kinds:
  yes_no: '(?:^|[.!] )(?:is|are|was|were|do|does|did|should|has|have|will|(?:can|could|would)(?! (?:you|i)\b)) (?!you\b)(?:(?! (?:or|and how|and why)\b)[^.?!\n]){3,200}\?\Z'
  multiple_choice: '(?-i:(?<!\S)\(?A[).:] [\s\S]{1,400}?\s\(?B[).:] )'

# Languages that an answer may be asked in. Each needs filler, so each must be a language of the catalog.
answer_languages: [fr, da]
# Letters for "at least N times", and letters for a cap or an exact count.
common_letters: aeinorst
rare_letters: bkpvy

# Single words that can open any paragraph.
openers: [Today, Overall, Sometimes, Naturally, Often, Perhaps, Honestly, Usually, Clearly, Indeed]
# Phrases with no commas, and too many to be learnt by heart. A start phrase runs on into a sentence, so it has no final mark.
start_phrases: [In short, To begin with, Simply put, All things considered, At first glance, Generally speaking,
  In brief, To sum up, Put plainly, As a rule, For a start, In simple terms, First of all, Broadly speaking,
  On the whole, Truth be told, In a nutshell, To be clear, Believe it or not, As it happens, In my view,
  Without further ado, Right then, After some thought]
end_phrases:
  - Is there anything else I can help with?
  - I hope this helps.
  - That is all for now.
  - Thanks for reading.
  - What do you think?
  - Let me know how it goes.
  - And there you have it.
  - Good luck!
  - That should cover it.
  - More soon.
  - Any other questions?
  - Does that make sense?
  - Enjoy the rest of the day!
  - And that is that.
  - Over and out.
  - Take care!
  - Until next time.
  - Thanks for asking.
  - Was that useful?
  - The rest is practice.
  - Nothing more to add.
  - That is the short version.
  - Here ends the answer.
  - Food for thought.
  - Hope that clears it up.
  - See you around!
  - Shall I go on?
  - Happy to say more.
  - Case closed.
  - Keep it in mind.
  - So it goes.
  - Have a lovely week!
  - What else would help?
  - That wraps it up.
  - Stay curious!
  - Simple as that.
  - Best wishes.
  - Questions are welcome.
  - The end.
  - All the best!
  - Is that clear enough?
  - Worth remembering.
  - Time will tell.
  - Cheers!
  - That is my take.
  - Ask again any time.
  - Now it is your turn.
  - Peace!
postscript_markers: [P.S., P.P.S, PS., P.P.S.]
section_markers: [Section, SECTION, Part, Chapter, PART, Step, Point, Topic, Block, CHAPTER]
# In the order in which they would stand.
headers: [Introduction, Background, Overview, Main points, Details, Examples, Summary, Conclusion]
# Text that passes these rules, and can follow one of the `links`. French adds `informal_address`.
examples: {time: "14:30", phone: 202-555-0143, second_person: you}
# For fitted answers: the placeholders of a signature.
signature: [Your name, Date, Town, Phone number, Organisation, Website]

# Joins two sentences of filler into one.
conjunction: and
# Short words that hang a mention on the end of a sentence: "The road turns north with <keyword>."
links: [with, near, for, beside, like, after, without]
# Plain single words in lower case.
nouns: [harbor, garden, window, bridge, meadow, lantern, river, basket, orchard, valley, market, kettle, ladder, island,
  forest, candle, village, pebble, engine, blanket, mirror, cottage, journey, puzzle, saddle, tunnel, compass, feather,
  castle, barrel, station, cloud, stone, wheel, field, tower, bread, music, paper, winter]

# About 140 natural sentences on all kinds of subjects, of 3 to 14 words, with at least 30 of 3 to 5 words.
# None has a comma, a digit, a name, a capital past its first letter, or a first or second person.
# They share as few runs of words as possible. In French at least half have no accent, ç or œ.
filler:
  - The rain stopped.
  - The gate creaked.
  - Night was falling.
  - The soup cooled.
  - Everyone was ready.
  - The tide turned.
  - Nothing was lost.
  - The crowd cheered.
  - Spring came early.
  - The plan worked.
  - The fire burned low.
  - A door swung open.
  - The lake was calm.
  - Good tools last longer.
  - The guests arrived late.
  - A bell rang twice.
  - The ice had melted.
  - Her letter came today.
  - The horses were tired.
  - His coat was wet.
  - The fog lifted slowly.
  - Old habits are stubborn.
  - The shop closes at noon.
  - A fox crossed the lane.
  - The bread is still warm.
  - She found an empty seat.
  - They painted the fence green.
  - The moon rose over town.
  - He missed the last train.
  - Small steps lead to progress.
  - The children built a raft.
  - A storm is moving east.
  - The roof needs new tiles.
  - Fresh snow hid the trail.
  - The choir sang until dusk.
  - Her garden smells of mint.
  - The ferry leaves on the hour.
  - A cat slept under the stairs.
  - The library stays open all evening.
  - Warm air rises toward the ceiling.
  - He sharpened the knife with care.
  - The orchard was heavy with fruit.
  - Two herons stood in the shallows.
  - She wrote her notes in pencil.
  - The road bends around a hill.
  - Most seeds need light and water.
  - A short rest restores the mind.
  - The museum has a new wing.
  - Their boat drifted toward the reeds.
  - The clock in the hall runs fast.
  - A neighbor lent them a long ladder.
  - The baker starts work well before dawn.
  - Wild geese fly south in the autumn.
  - The teacher drew a map from memory.
  - Salt helps to keep fish from spoiling.
  - A thin mist hung above the marsh.
  - The old mill has become a school.
  - He learned to swim in a river.
  - The market was full of ripe melons.
  - She tuned her violin before the concert.
  - Thick walls keep the cellar cool inside.
  - A lantern glowed at the far window.
  - The farmers gathered their hay in time.
  - Clear signs make a station less confusing.
  - The nurse checked on each patient twice.
  - Bees return to the hive as daylight fades.
  - The path to the summit is rather steep.
  - A good question often opens a long discussion.
  - The carpenter measured each board before cutting it.
  - Several families share the well behind the church.
  - The team met early to review its results.
  - An owl called from somewhere in the pines.
  - The recipe calls for butter and brown sugar.
  - Strong winds delayed the flight for an hour.
  - Her uncle repairs bicycles in a tiny shed.
  - The river carries sand down to the coast.
  - Students filled the courtyard after their final exam.
  - A wooden bridge links the two small islands.
  - The tailor chose a soft shade of gray.
  - Ripe tomatoes taste best straight from the vine.
  - The mayor promised to mend the broken fountain.
  - Moss grows thickly on the shaded side of stones.
  - The fishermen mended their nets while the sun set.
  - A careful reader will notice the change in tone.
  - The theater was silent as the curtain went up.
  - Long ago this valley lay under a shallow sea.
  - The postman knows almost every dog on his route.
  - She planted a row of beans along the wall.
  - The engine started at last on the third attempt.
  - Visitors can climb the tower when it is dry.
  - A pot of tea was waiting on the table.
  - The judge listened to both sides without a word.
  - Heavy clouds gathered over the plain during the afternoon.
  - He keeps his old photographs in a tin box.
  - The potter shaped a tall jug from red clay.
  - Regular practice makes a hard skill feel almost natural.
  - The lighthouse can be seen from many miles away.
  - A flock of sheep blocked the only road into town.
  - The librarian found the missing volume behind a dusty shelf.
  - Some desert plants can survive for years without any rain.
  - The twins spent their whole summer digging for buried treasure.
  - An honest mistake is easier to forgive than a lie.
  - The captain studied the charts before choosing a safer course.
  - Fallen leaves slowly turn into rich soil for young trees.
  - The artist mixed blue and yellow until the color matched.
  - A narrow staircase leads from the kitchen to the attic.
  - The villagers hold a festival when the harvest is over.
  - She saved a little money each month for the trip.
  - The doctor advised him to walk more and worry less.
  - Stars appear brighter far from the lights of a city.
  - The workshop smelled of glue and freshly cut cedar planks.
  - A patient gardener knows that roots grow long before flowers do.
  - The night train rolled through sleeping towns and dark empty fields.
  - His grandmother could name every bird that visited her small yard.
  - The builders had to wait until the ground was firm again.
  - A simple drawing can explain more than a page of text.
  - The waiter carried six plates at once and never dropped one.
  - Travelers used to rest their animals at this inn for days.
  - The young goalkeeper made a fine save in the closing minutes.
  - Ocean currents carry warm water to shores that would otherwise freeze.
  - The editor asked for a shorter ending and a clearer title.
  - Someone had left a basket of plums on the front step.
  - The miners came up at sunset with dust on their faces.
  - A sudden gust sent the hat tumbling across the crowded square.
  - The council agreed to plant more trees along the busy main street.
  - Few people noticed when the first swallows came back to the barn.
  - The scientist repeated her experiment until the outcome was beyond all doubt.
  - A cup of hot chocolate was the reward for shoveling the driveway.
  - The hikers filled their bottles at a spring just below the ridge.
  - Each spring the stream overflows and leaves the lower meadow under water.
  - The watchmaker bent over his bench and set the tiny wheel spinning.
  - It took the movers half a day to get the piano upstairs.
  - The smell of roasted chestnuts drifted through the cold and narrow alleys.
  - A wise manager listens to the whole crew before changing the weekly schedule.
  - The last bus had already gone by the time the film was over.
  - Children who hear stories at bedtime often grow up with a love of books.
  - The old oak at the edge of the farm has outlived its many owners.
  - After a long winter the whole town seems to move outdoors at once.
