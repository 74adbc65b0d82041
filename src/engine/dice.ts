import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

// Dice are drawn synchronously, in the Worker, in Node and in a browser. No built-in hash does that in all three.

export type Die = number;

/** Each call draws the next die. */
export type Dice = () => Die;

export const FACES: readonly Die[] = [1, 2, 3, 4, 5, 6];
export const SEED_BYTES = 32;

/** 252 is the largest multiple of six that fits a byte; keeping the rest would favour 1 to 4. */
const FAIR_BYTES = 252;

export function toHex(bytes: Uint8Array): string {
  return bytesToHex(bytes);
}

/** The bytes of a hex text, or nothing unless it holds exactly that many. */
export function fromHex(hex: string, length: number): Uint8Array | undefined {
  return hex.length === length * 2 && !/[^0-9a-f]/i.test(hex) ? hexToBytes(hex) : undefined;
}

function seedBytes(seed: string): Uint8Array {
  const bytes = fromHex(seed, SEED_BYTES);
  if (!bytes) throw new RangeError(`A seed is ${SEED_BYTES} bytes of hex`);
  return bytes;
}

export function commitment(seed: string): string {
  return toHex(sha256(seedBytes(seed)));
}

/** Frozen: every stored game and every Verify depends on this exact stream. */
export function seededDice(seed: string): Dice {
  const key = seedBytes(seed);
  let block: Uint8Array = new Uint8Array();
  let blocks = 0;
  let read = 0;
  return (): Die => {
    for (;;) {
      const byte = block[read++];
      if (byte === undefined) {
        block = hmac(sha256, key, utf8ToBytes(String(blocks++)));
        read = 0;
      } else if (byte < FAIR_BYTES) {
        return (byte % 6) + 1;
      }
    }
  };
}

/** For each step of a game, a number from 0 up to 1. */
export type Luck = (step: number) => number;

/** For the house's bluffs. It is a separate stream of the seed, so that a bluff neither changes a die nor gives one away. */
export function seededLuck(seed: string): Luck {
  return (step: number): number => {
    const block = hmac(sha256, seedBytes(seed), utf8ToBytes(`house:${step}`));
    return new DataView(block.buffer, block.byteOffset).getUint32(0) / 2 ** 32;
  };
}
