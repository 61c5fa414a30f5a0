/** SHA-256 (FIPS 180-4). Browsers offer WebCrypto only on HTTPS or localhost, and a playtest is served by plain HTTP. */

const BLOCK_BYTES = 64;
/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);

/** The first 32 bits after the point. */
const fraction = (/** @type {number} */ root) => (root % 1) * 2 ** 32;
const FIRST_STATE = Int32Array.from(PRIMES.slice(0, 8), (prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = Int32Array.from(PRIMES, (prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotated = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * In hexadecimal.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function sha256(bytes) {
  // WebCrypto is several times as fast, and leaves the page's thread free.
  const digest = globalThis.crypto?.subtle ? await crypto.subtle.digest("SHA-256", bytes) : plainDigest(bytes);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Uint8Array} bytes */
function plainDigest(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setBigUint64(padded.length - 8, BigInt(8 * bytes.length));
  const [state, words] = [FIRST_STATE.slice(), new Int32Array(64)];
  for (let start = 0; start < padded.length; start += BLOCK_BYTES) {
    for (let index = 0; index < 16; index++) words[index] = message.getInt32(start + 4 * index);
    absorb(state, words);
  }
  const digest = new DataView(new ArrayBuffer(32));
  for (const [index, word] of state.entries()) digest.setInt32(4 * index, word);
  return digest.buffer;
}

/**
 * The names are the standard's.
 * @param {Int32Array} state
 * @param {Int32Array} words The first 16 are the block.
 */
function absorb(state, words) {
  for (let index = 16; index < 64; index++) {
    const far = words[index - 15];
    const near = words[index - 2];
    const sigma0 = rotated(far, 7) ^ rotated(far, 18) ^ (far >>> 3);
    const sigma1 = rotated(near, 17) ^ rotated(near, 19) ^ (near >>> 10);
    words[index] = words[index - 16] + sigma0 + words[index - 7] + sigma1;
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let round = 0; round < 64; round++) {
    const sum0 = rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22);
    const sum1 = rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25);
    const t1 = h + sum1 + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[round] + words[round];
    const t2 = sum0 + ((a & b) ^ (a & c) ^ (b & c));
    h = g;
    g = f;
    f = e;
    e = (d + t1) | 0;
    d = c;
    c = b;
    b = a;
    a = (t1 + t2) | 0;
  }
  for (const [index, word] of [a, b, c, d, e, f, g, h].entries()) state[index] += word;
}
