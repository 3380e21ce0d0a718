import { sum } from '#kernel';

/** No two look alike. There are 23, a prime, so the check character catches any one slip and any swap of two. */
const ALPHABET = '234679ACDEFHJKMNPRTUWXY';
const LENGTH = 8;

/** A code or an outside reference as it is compared: without case, spaces or punctuation. */
export const codeKey = (typed: string) => typed.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '');

const checkOf = (body: string) =>
  ALPHABET.charAt(sum(Array.from(body, (letter, place) => ALPHABET.indexOf(letter) * (place + 1))) % ALPHABET.length);

const hyphenated = (key: string) => `${key.slice(0, LENGTH / 2)}-${key.slice(LENGTH / 2)}`;

/** A code such as `K7RD-M3XA`, from a number of at least 48 bits that nobody can predict. */
export function codeFrom(secretNumber: number): string {
  const digits = Array.from({ length: LENGTH - 1 }, (_, place) => Math.floor(secretNumber / ALPHABET.length ** place));
  const body = digits.map((digit) => ALPHABET.charAt(digit % ALPHABET.length)).join('');
  return hyphenated(body + checkOf(body));
}

/** The code as it is written, or null if it cannot be one of ours. */
export function readCode(typed: string): string | null {
  const key = codeKey(typed);
  const isShaped = key.length === LENGTH && Array.from(key).every((letter) => ALPHABET.includes(letter));
  return isShaped && key.endsWith(checkOf(key.slice(0, -1))) ? hyphenated(key) : null;
}
