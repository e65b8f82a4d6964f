// SHA-256, as in FIPS 180-4. Browsers withhold their own on a plain-http address.

/** @param {number} count */
function firstPrimes(count) {
  /** @type {number[]} */
  const primes = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime)) primes.push(number);
  }
  return primes;
}

/** The first 32 bits after the point. @param {number} number */
const fraction = (number) => ((number % 1) * 2 ** 32) | 0;
const START = firstPrimes(8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = firstPrimes(64).map((prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const turned = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {string} text */
function padded(text) {
  const bytes = new TextEncoder().encode(text);
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  blocks.set(bytes);
  blocks[bytes.length] = 0x80;
  const data = new DataView(blocks.buffer);
  data.setUint32(blocks.length - 4, bytes.length * 8);
  return data;
}

/** @type {(data: DataView, offset: number) => Int32Array} */
function schedule(data, offset) {
  const words = new Int32Array(64);
  for (let index = 0; index < 16; index++) words[index] = data.getInt32(offset + index * 4);
  for (let index = 16; index < 64; index++) {
    const [far, near] = [words[index - 15], words[index - 2]];
    const low = turned(far, 7) ^ turned(far, 18) ^ (far >>> 3);
    const high = turned(near, 17) ^ turned(near, 19) ^ (near >>> 10);
    words[index] = words[index - 16] + low + words[index - 7] + high;
  }
  return words;
}

/** The hash of a text's UTF-8, in hex. @param {string} text */
export function sha256(text) {
  const data = padded(text);
  let hash = START;
  for (let offset = 0; offset < data.byteLength; offset += 64) {
    let state = hash;
    schedule(data, offset).forEach((word, round) => {
      const [a, b, c, d, e, f, g, h] = state;
      const choice = (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g));
      const vote = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = h + choice + ROUNDS[round] + word;
      state = [(sum + vote) | 0, a, b, c, (d + sum) | 0, e, f, g];
    });
    hash = hash.map((word, index) => (word + state[index]) | 0);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
