const FIRST_WORDS = (
  'acorn amber apple birch breeze brook candle canyon cedar cherry cloud clover comet coral ' +
  'daisy fern forest frost garden ginger harbor hazel honey island jungle lemon mango maple ' +
  'marble meadow melon mint moon ocean olive peach pebble pepper plum river silver snow sunny ' +
  'thunder tulip velvet willow winter'
).split(' ');

const ANIMALS = (
  'badger beetle bison camel crab crane cricket dolphin duck eagle falcon ferret finch fox frog ' +
  'gecko goose heron hippo kitten koala lemur lion lizard magpie monkey mouse otter owl panda ' +
  'parrot penguin pony puffin rabbit raven robin salmon shark sloth snail swan tiger toucan ' +
  'turtle walrus wombat zebra'
).split(' ');

/** A new seed that is easy to say and to spell, such as "maple-otter-42". */
export function drawSeed(): string {
  const below = (count: number): number => Math.floor(Math.random() * count);
  return `${FIRST_WORDS[below(FIRST_WORDS.length)]}-${ANIMALS[below(ANIMALS.length)]}-${10 + below(90)}`;
}

/** The seed of one of a series. */
export const seedOfVolume = (seed: string, volume = 1): string =>
  volume > 1 ? `${seed}, volume ${volume}` : seed;
